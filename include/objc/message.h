/* The functions that send messages. Cast each to the method's type first.
 *
 * The _stret forms are for results that x86-64 returns through a hidden first
 * argument, _fpret for long double and _fp2ret for its complex form. On arm64
 * they are other names for the plain functions. */
#ifndef _OBJC_MESSAGE_H
#define _OBJC_MESSAGE_H

#include <objc/objc.h>
#include <objc/runtime.h>

#ifndef OBJC_SUPER
#define OBJC_SUPER
struct objc_super {
  OBJC_UNSAFE_UNRETAINED id receiver;
  /* objc_msgSendSuper searches from this class, objc_msgSendSuper2 from its
   * superclass. */
  OBJC_UNSAFE_UNRETAINED Class super_class;
};
#endif

#if OBJC_OLD_DISPATCH_PROTOTYPES
#define OBJC_MESSENGER(result, name, ...) OBJC_EXPORT result name(__VA_ARGS__)
#else
#define OBJC_MESSENGER(result, name, ...) OBJC_EXPORT void name(void)
#endif

#ifdef __clang__
#pragma clang diagnostic push
#pragma clang diagnostic ignored "-Wincompatible-library-redeclaration"
#endif

OBJC_MESSENGER(id, objc_msgSend, id, SEL, ...);
OBJC_MESSENGER(void, objc_msgSend_stret, id, SEL, ...);
OBJC_MESSENGER(long double, objc_msgSend_fpret, id, SEL, ...);
OBJC_MESSENGER(void, objc_msgSend_fp2ret, id, SEL, ...);

OBJC_MESSENGER(id, objc_msgSendSuper, struct objc_super *, SEL, ...);
OBJC_MESSENGER(void, objc_msgSendSuper_stret, struct objc_super *, SEL, ...);
OBJC_MESSENGER(id, objc_msgSendSuper2, struct objc_super *, SEL, ...);
OBJC_MESSENGER(void, objc_msgSendSuper2_stret, struct objc_super *, SEL, ...);

/* Call a given method, with no lookup. */
OBJC_MESSENGER(id, method_invoke, id, Method, ...);
OBJC_MESSENGER(void, method_invoke_stret, id, Method, ...);

/* The implementation of a method that the receiver does not have. */
OBJC_MESSENGER(id, _objc_msgForward, id, SEL, ...);
OBJC_MESSENGER(void, _objc_msgForward_stret, id, SEL, ...);

#ifdef __clang__
#pragma clang diagnostic pop
#endif

#undef OBJC_MESSENGER

#endif
