// What the output of objc-rewrite needs. It includes no standard header, so
// that it takes no name from the user's program that Objective-C leaves free.

#ifndef OBJC_REWRITE_H
#define OBJC_REWRITE_H

// Goes up when new output needs something that an older header lacks.
#define OBJC_REWRITE_FORMAT 2

#if defined(OBJC_REWRITE_NEEDS) && OBJC_REWRITE_NEEDS > OBJC_REWRITE_FORMAT
#error "this file was written by a newer objc-rewrite than is installed"
#endif

// The file was C with or without objects, so it gets C's library headers.
#ifdef OBJC_REWRITE_FROM_C
#undef _GNU_SOURCE
#define _GLIBCXX_INCLUDE_NEXT_C_HEADERS
// The headers in objc/libc++ stand in for these two.
#define _LIBCPP_MATH_H
#define _LIBCPP_STDLIB_H
// In C, `{0}` clears a whole struct.
#pragma GCC diagnostic ignored "-Wmissing-field-initializers"
#ifdef __clang__
#pragma clang diagnostic ignored "-Wextern-c-compat"
#pragma clang diagnostic ignored "-Wmain"
#pragma clang diagnostic ignored "-Wunknown-warning-option"
#pragma clang diagnostic ignored "-Wvla-cxx-extension"
#endif
#endif

// As libstdc++ does: glibc's inline isalpha would bypass Foundation's.
#define __NO_CTYPE 1

#include <objc/rewrite/base.h>
#include <objc/rewrite/flags.h>

#include <objc/rewrite/arc-variables.h>
#include <objc/rewrite/arc.h>
#include <objc/rewrite/blocks.h>
#include <objc/rewrite/c.h>
#include <objc/rewrite/cxx.h>
#include <objc/rewrite/exceptions.h>
#include <objc/rewrite/ivars.h>
#include <objc/rewrite/literals.h>
#include <objc/rewrite/metadata.h>
#include <objc/rewrite/sends.h>

#ifdef OBJC_REWRITE_INLINE
#include <objc/rewrite/inline.h>
#endif

#endif
