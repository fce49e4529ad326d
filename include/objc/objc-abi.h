/* The functions that a compiler calls. Programs seldom need them by name.
 * Clang's ARC specification, under "Runtime support", defines most of them. */
#ifndef _OBJC_ABI_H
#define _OBJC_ABI_H

#include <objc/objc.h>
#include <objc/runtime.h>

/* Common messages, which are not sent unless the class overrides the method. */

OBJC_EXPORT id objc_alloc(Class cls) OBJC_RETURNS_RETAINED;
OBJC_EXPORT id objc_allocWithZone(Class cls) OBJC_RETURNS_RETAINED;
OBJC_EXPORT id objc_alloc_init(Class cls) OBJC_RETURNS_RETAINED;
OBJC_EXPORT id objc_opt_new(Class cls) OBJC_RETURNS_RETAINED;
OBJC_EXPORT id objc_opt_self(id obj);
OBJC_EXPORT Class objc_opt_class(id obj);
OBJC_EXPORT BOOL objc_opt_isKindOfClass(id obj, Class cls);
OBJC_EXPORT BOOL objc_opt_respondsToSelector(id obj, SEL sel);

/* Strong references */

OBJC_EXPORT id objc_retain(id obj);
OBJC_EXPORT void objc_release(id obj);
OBJC_EXPORT id objc_autorelease(id obj);
OBJC_EXPORT id objc_retainAutorelease(id obj);
OBJC_EXPORT id objc_retainBlock(id block);
OBJC_EXPORT void objc_storeStrong(id *location, id obj);

/* Results. A caller that claims its result at once takes over the callee's
 * reference, and the object never enters a pool. */

OBJC_EXPORT id objc_autoreleaseReturnValue(id obj);
OBJC_EXPORT id objc_retainAutoreleaseReturnValue(id obj);
OBJC_EXPORT id objc_retainAutoreleasedReturnValue(id obj);
OBJC_EXPORT id objc_unsafeClaimAutoreleasedReturnValue(id obj);
/* For a callee that cannot tail-call: it passes its own return address. */
OBJC_EXPORT id _objc_autoreleaseReturnValueTo(id obj, void *returnAddress);
/* For system libraries. A result that nothing else owns can be claimed only by
 * the second of these, so for a program it is in the pool. */
OBJC_EXPORT id _objc_libraryReturnValueTo(id obj, void *returnAddress);
OBJC_EXPORT id _objc_libraryRetainReturnValue(id obj);

/* Weak references; see also <objc/runtime.h>. */

OBJC_EXPORT id objc_initWeak(id *location, id obj);
OBJC_EXPORT id objc_loadWeakRetained(id *location);
OBJC_EXPORT void objc_destroyWeak(id *location);
OBJC_EXPORT void objc_copyWeak(id *to, id *from);
OBJC_EXPORT void objc_moveWeak(id *to, id *from);

/* Autorelease pools */

OBJC_EXPORT void *objc_autoreleasePoolPush(void);
OBJC_EXPORT void objc_autoreleasePoolPop(void *token);

/* Synthesised accessors */

OBJC_EXPORT id objc_getProperty(id self, SEL _cmd, ptrdiff_t offset,
                                BOOL atomic);
/* shouldCopy is 0 to retain, 1 to copy and 2 to make a mutable copy. */
OBJC_EXPORT void objc_setProperty(id self, SEL _cmd, ptrdiff_t offset, id value,
                                  BOOL atomic, signed char shouldCopy);
OBJC_EXPORT void objc_setProperty_atomic(id self, SEL _cmd, id value,
                                         ptrdiff_t offset);
OBJC_EXPORT void objc_setProperty_nonatomic(id self, SEL _cmd, id value,
                                            ptrdiff_t offset);
OBJC_EXPORT void objc_setProperty_atomic_copy(id self, SEL _cmd, id value,
                                              ptrdiff_t offset);
OBJC_EXPORT void objc_setProperty_nonatomic_copy(id self, SEL _cmd, id value,
                                                 ptrdiff_t offset);
OBJC_EXPORT void objc_copyStruct(void *dest, const void *src, ptrdiff_t size,
                                 BOOL atomic, BOOL hasStrong);
OBJC_EXPORT void objc_copyCppObjectAtomic(void *dest, const void *src,
                                          void (*copy)(void *dest,
                                                       const void *src));

#endif
