/* Fast paths that optimised code inlines at its call sites.
 *
 * They read the runtime's own structures, so those layouts are ABI. This is
 * version 1 of them: a runtime that changes them drops _objc_inline_abi_v1, and
 * older programs then fail to load.
 *
 * Rewritten code includes this, so it takes no name that is not reserved. */
#ifndef _OBJC_INLINE_H
#define _OBJC_INLINE_H

#include <objc/objc-isa.h>

#define _OBJC_INLINE inline __attribute__((__always_inline__))
#define _OBJC_LIKELY(condition) __builtin_expect(!!(condition), 1)

typedef void (*_objc_imp_v1)(void);

struct _objc_bucket_v1 {
  const void *sel;
  _objc_imp_v1 imp;
};

struct _objc_class_v1 {
  struct _objc_class_v1 *isa;
  struct _objc_class_v1 *superclass;
  char *buckets;
  unsigned mask; /* a selector masked by it is the offset of its bucket */
  unsigned short flags;
};

/* In flags: retain and release are NSObject's, and nobody is tracing them. */
#define _OBJC_CLASS_INLINE_RR 1

/* arm64 has two isa layouts, and only the runtime knows which it has. */
extern "C" __attribute__((__visibility__("default")))
const struct _objc_isa_layout_v1 {
  unsigned long classMask;
  unsigned long rcOne;
} _objc_inline_abi_v1;

#ifdef __x86_64__
#define _OBJC_ISA_CLASS_MASK ((unsigned long)_OBJC_ISA_X86_64_MASK)
#define _OBJC_ISA_RC_ONE ((unsigned long)1 << _OBJC_ISA_X86_64_RC_SHIFT)
__attribute__((__used__)) static const void *const _objc_inline_abi_in_use =
    &_objc_inline_abi_v1;
#else
#define _OBJC_ISA_CLASS_MASK (_objc_inline_abi_v1.classMask)
#define _OBJC_ISA_RC_ONE (_objc_inline_abi_v1.rcOne)
#endif

_OBJC_INLINE unsigned long _objc_loadIsa(const void *obj) {
  return __atomic_load_n((const unsigned long *)obj, __ATOMIC_RELAXED);
}

_OBJC_INLINE const struct _objc_class_v1 *_objc_classOfIsa(unsigned long isa) {
  return (const struct _objc_class_v1 *)(isa & _OBJC_ISA_CLASS_MASK);
}

_OBJC_INLINE _objc_imp_v1 _objc_probe(const struct _objc_class_v1 *cls,
                                      const void *sel, _objc_imp_v1 onMiss) {
  unsigned long offset =
      (unsigned long)sel & __atomic_load_n(&cls->mask, __ATOMIC_ACQUIRE);
  char *buckets = __atomic_load_n(&cls->buckets, __ATOMIC_ACQUIRE);
  struct _objc_bucket_v1 *bucket = (struct _objc_bucket_v1 *)(buckets + offset);
  if (_OBJC_LIKELY(__atomic_load_n(&bucket->sel, __ATOMIC_ACQUIRE) == sel))
    return __atomic_load_n(&bucket->imp, __ATOMIC_RELAXED);
  return onMiss;
}

/* What to call for a send: the method itself if it is in the first bucket that
 * the cache would try, or else `messenger`, a form of objc_msgSend. */
_OBJC_INLINE _objc_imp_v1 _objc_cachedImp(const void *receiver, const void *sel,
                                          _objc_imp_v1 messenger) {
  if (_OBJC_LIKELY((long)receiver > 0))
    return _objc_probe(_objc_classOfIsa(_objc_loadIsa(receiver)), sel,
                       messenger);
  return messenger;
}

/* The method for a send to super from `currentClass`, or null if the send must
 * go through objc_msgSendSuper2. */
_OBJC_INLINE _objc_imp_v1 _objc_cachedSuperImp(const void *currentClass,
                                               const void *sel) {
  const struct _objc_class_v1 *cls =
      (const struct _objc_class_v1 *)currentClass;
  return _objc_probe(__atomic_load_n(&cls->superclass, __ATOMIC_RELAXED), sel,
                     nullptr);
}

/* Replaces the isa by `newIsa` if the count may be changed in place. */
_OBJC_INLINE bool _objc_exchangeCount(void *obj, unsigned long isa,
                                      unsigned long newIsa) {
  return isa & 1 &&
         __atomic_load_n(&_objc_classOfIsa(isa)->flags, __ATOMIC_RELAXED) &
             _OBJC_CLASS_INLINE_RR &&
         __atomic_compare_exchange_n((unsigned long *)obj, &isa, newIsa, true,
                                     __ATOMIC_RELEASE, __ATOMIC_RELAXED);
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
