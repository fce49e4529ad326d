// What the other headers of GCD share.
#pragma once

#include "../os/object.h"
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#define DISPATCH_EXPORT OS_EXPORT
#define DISPATCH_INLINE OS_INLINE
#define DISPATCH_NOESCAPE OS_NOESCAPE
#define DISPATCH_RETURNS_RETAINED OS_OBJECT_RETURNS_RETAINED

/// The plain link names are libdispatch's own, for code that calls it directly.
#define DISPATCH_WRAPS(name) __asm__("objc_dispatch_" #name)

#if OS_OBJECT_USE_OBJC
OS_OBJECT_DECL(dispatch_object);
#define DISPATCH_DECL(name) OS_OBJECT_DECL_SUBCLASS(name, dispatch_object)
#define DISPATCH_DECL_SUBCLASS(name, base) OS_OBJECT_DECL_SUBCLASS(name, base)
#else
typedef void *dispatch_object_t;
#define DISPATCH_DECL(name) OS_OBJECT_DECL(name)
#define DISPATCH_DECL_SUBCLASS(name, base) typedef base##_t name##_t
#endif

DISPATCH_DECL(dispatch_queue);

typedef void (*dispatch_function_t)(void *context);
#ifdef __BLOCKS__
typedef void (^dispatch_block_t)(void);
#endif
