/* Fast paths that optimised code inlines at its call sites.
 *
 * They read the runtime's own structures, so those layouts are ABI. This is
 * version 2 of them: a runtime that breaks them drops _objc_inline_abi_v2, and
 * older programs then fail to load.
 *
 * Rewritten code includes this, so it takes no name that is not reserved. */
#ifndef _OBJC_INLINE_H
#define _OBJC_INLINE_H

#include <objc/objc-isa.h>
#include <objc/objc-threads.h>

#define _OBJC_INLINE inline __attribute__((__always_inline__))
#define _OBJC_LIKELY(condition) __builtin_expect(!!(condition), 1)

/* ThreadSanitizer has to see every load. */
#if defined(__SANITIZE_THREAD__)
#define _OBJC_WATCHED_LOADS
#elif defined(__has_feature)
#if __has_feature(thread_sanitizer)
#define _OBJC_WATCHED_LOADS
#endif
#endif

typedef void (*_objc_imp)(void);

struct _objc_bucket_v2 {
  const void *sel;
  _objc_imp imp;
};

struct _objc_class_v2 {
  struct _objc_class_v2 *isa;
  struct _objc_class_v2 *superclass;
  char *buckets;
  unsigned mask;
  unsigned flagsAndOccupied;
  unsigned long bits;
};

/* In bits: retain and release are NSObject's, and nobody is tracing them. */
#define _OBJC_CLASS_INLINE_RR 4

/* arm64 has two isa layouts, and only the runtime knows which it has. */
extern "C" __attribute__((__visibility__("default")))
const struct _objc_isa_layout {
  unsigned long classMask;
  unsigned long rcOne;
} _objc_inline_abi_v2;

/* The class for each value of a pointer's top four bits. It is null for nil,
 * and for an extended tag. */
extern "C" __attribute__((__visibility__("default")))
const struct _objc_class_v2 *const *const _objc_inline_taggedClasses;

#ifdef __x86_64__
#define _OBJC_ISA_CLASS_MASK ((unsigned long)_OBJC_ISA_X86_64_MASK)
#define _OBJC_ISA_RC_ONE ((unsigned long)1 << _OBJC_ISA_X86_64_RC_SHIFT)
__attribute__((__used__)) static const void *const _objc_inline_abi_in_use =
    &_objc_inline_abi_v2;
#else
#define _OBJC_ISA_CLASS_MASK (_objc_inline_abi_v2.classMask)
#define _OBJC_ISA_RC_ONE (_objc_inline_abi_v2.rcOne)
#endif

_OBJC_INLINE unsigned long _objc_loadIsa(const void *obj) {
  return __atomic_load_n((const unsigned long *)obj, __ATOMIC_RELAXED);
}

_OBJC_INLINE const struct _objc_class_v2 *_objc_classOfIsa(unsigned long isa) {
  return (const struct _objc_class_v2 *)(isa & _OBJC_ISA_CLASS_MASK);
}

/* A selector is aligned as a bucket is, so masking it gives an offset. */
_OBJC_INLINE struct _objc_bucket_v2 *
_objc_firstBucket(const struct _objc_class_v2 *cls, const void *sel) {
#if defined(__x86_64__) && !defined(_OBJC_WATCHED_LOADS)
  /* Compilers do not fold an atomic load into another instruction. */
  struct _objc_bucket_v2 *bucket;
  __asm__ __volatile__("{imull $16, %1, %k0|imul %k0, %1, 16}\n\t"
                       "{andq %2, %0|and %0, %2}\n\t"
                       "{addq %3, %0|add %0, %3}"
                       : "=&r"(bucket)
                       : "m"(cls->mask), "r"(sel), "m"(cls->buckets)
                       : "cc");
  return bucket;
#else
  unsigned long offset =
      (unsigned long)sel &
      (unsigned long)__atomic_load_n(&cls->mask, __ATOMIC_ACQUIRE) << 4;
  return (struct _objc_bucket_v2 *)(__atomic_load_n(&cls->buckets,
                                                    __ATOMIC_ACQUIRE) +
                                    offset);
#endif
}

_OBJC_INLINE _objc_imp _objc_probe(const struct _objc_class_v2 *cls,
                                   const void *sel, _objc_imp onMiss) {
  struct _objc_bucket_v2 *bucket = _objc_firstBucket(cls, sel);
  const void *found = __atomic_load_n(&bucket->sel, __ATOMIC_ACQUIRE);
  /* After a bucket that is in use there is another, or the end marker. */
  if (_OBJC_LIKELY(found == sel) ||
      (found && __atomic_load_n(&(++bucket)->sel, __ATOMIC_ACQUIRE) == sel))
    return __atomic_load_n(&bucket->imp, __ATOMIC_RELAXED);
  return onMiss;
}

/* What to call for a send: the method itself if it is in the first two buckets
 * that the cache would try, or else `messenger`, a form of objc_msgSend. */
_OBJC_INLINE _objc_imp _objc_cachedImp(const void *receiver, const void *sel,
                                       _objc_imp messenger) {
  const struct _objc_class_v2 *cls;
  if (_OBJC_LIKELY((long)receiver > 0)) {
    cls = _objc_classOfIsa(_objc_loadIsa(receiver));
  } else {
    cls = _objc_inline_taggedClasses[(unsigned long)receiver >> 60];
    if (!cls)
      return messenger;
  }
  return _objc_probe(cls, sel, messenger);
}

/* The method for a send to super from `currentClass`, or null if the send must
 * go through objc_msgSendSuper2. */
_OBJC_INLINE _objc_imp _objc_cachedSuperImp(const void *currentClass,
                                            const void *sel) {
  const struct _objc_class_v2 *cls =
      (const struct _objc_class_v2 *)currentClass;
  return _objc_probe(__atomic_load_n(&cls->superclass, __ATOMIC_RELAXED), sel,
                     nullptr);
}

/* Replaces the isa by `newIsa` if the count may be changed in place. */
_OBJC_INLINE bool _objc_exchangeCount(void *obj, unsigned long isa,
                                      unsigned long newIsa) {
  return isa & 1 &&
         __atomic_load_n(&_objc_classOfIsa(isa)->bits, __ATOMIC_RELAXED) &
             _OBJC_CLASS_INLINE_RR &&
         _objc_exchangeWord((unsigned long *)obj, &isa, newIsa);
}

/* Both return false, having done nothing, where objc_retain or objc_release
 * must be called. The count is in the isa's top bits, and neither takes it to
 * or from 0. */

_OBJC_INLINE bool _objc_retainInline(void *obj) {
  if ((long)obj <= 0)
    return true;
  unsigned long isa = _objc_loadIsa(obj), newIsa = isa + _OBJC_ISA_RC_ONE;
  return _OBJC_LIKELY(newIsa >= 2 * _OBJC_ISA_RC_ONE &&
                      _objc_exchangeCount(obj, isa, newIsa));
}

_OBJC_INLINE bool _objc_releaseInline(void *obj) {
  if ((long)obj <= 0)
    return true;
  unsigned long isa = _objc_loadIsa(obj);
  return isa >= 2 * _OBJC_ISA_RC_ONE &&
         _objc_exchangeCount(obj, isa, isa - _OBJC_ISA_RC_ONE);
}

#endif
