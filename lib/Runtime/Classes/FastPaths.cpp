// Works out which messages a class may skip, and what its instances need.
#include "Classes/Hierarchy.h"
#include "Model/Selectors.h"
#include "Model/Trace.h"

namespace {

/// A method that the runtime does the work of, while nobody has replaced it.
struct DefaultMethod {
  char *name;
  bool isClassMethod;
  uint16_t flag;
  IMP imp = nullptr;

  SEL selector() const { return reinterpret_cast<SEL>(name); }
};

constinit DefaultMethod defaultMethods[] = {
    {builtinSelectors.retain, false, FAST_DEFAULT_RR},
    {builtinSelectors.release, false, FAST_DEFAULT_RR},
    {builtinSelectors.autorelease, false, FAST_DEFAULT_RR},
    {builtinSelectors.retainCount, false, FAST_DEFAULT_RR},
    {builtinSelectors.allowsWeakReference, false, FAST_DEFAULT_RR},
    {builtinSelectors.retainWeakReference, false, FAST_DEFAULT_RR},
    {builtinSelectors.alloc, true, FAST_DEFAULT_AWZ},
    {builtinSelectors.allocWithZone, true, FAST_DEFAULT_AWZ},
    {builtinSelectors.init, false, FAST_DEFAULT_INIT},
    {builtinSelectors.dealloc, false, FAST_DEFAULT_DEALLOC},
    {builtinSelectors.self, false, FAST_DEFAULT_CORE},
    {builtinSelectors.class_, false, FAST_DEFAULT_CORE},
    {builtinSelectors.isKindOfClass, false, FAST_DEFAULT_CORE},
    {builtinSelectors.respondsToSelector, false, FAST_DEFAULT_CORE},
    {builtinSelectors.new_, true, FAST_DEFAULT_CORE},
    {builtinSelectors.self, true, FAST_DEFAULT_CORE},
    {builtinSelectors.class_, true, FAST_DEFAULT_CORE},
    {builtinSelectors.isKindOfClass, true, FAST_DEFAULT_CORE},
    {builtinSelectors.respondsToSelector, true, FAST_DEFAULT_CORE},
};

constexpr uint16_t CxxFlags = FAST_HAS_CXX_CTOR | FAST_HAS_CXX_DTOR;
/// objc4 always sends these two, so whoever is watching should see them sent.
constexpr uint16_t UnwatchedFlags = FAST_DEFAULT_INIT | FAST_DEFAULT_DEALLOC;
constexpr uint16_t DerivedFlags = UnwatchedFlags | FAST_INLINE_RR |
                                  FAST_DEFAULT_RR | FAST_DEFAULT_AWZ |
                                  FAST_DEFAULT_CORE | CxxFlags;

uint16_t defaultMethodFlags(Class cls) REQUIRES(runtimeLock) {
  uint16_t groups = 0, overridden = 0;
  for (const DefaultMethod &expected : defaultMethods) {
    if (expected.isClassMethod != cls->has(FAST_META))
      continue;
    groups |= expected.flag;
    Method method = findMethod(cls, expected.selector());
    if (!method || method->loadImp() != expected.imp)
      overridden |= expected.flag;
  }
  uint16_t flags = groups & ~overridden;
  if (flags & FAST_DEFAULT_RR && !isTraced(Trace::RefCount, cls))
    flags |= FAST_INLINE_RR;
  if (IsDebugRuntime || isTraced(Trace::Send, cls))
    flags &= ~UnwatchedFlags;
  return flags;
}

uint16_t updateCxxMethods(Class cls) REQUIRES(runtimeLock) {
  class_rw_t *rw = cls->data();
  rw->cxxConstruct = findOwnMethod(cls, SELECTOR(cxx_construct));
  rw->cxxDestruct = findOwnMethod(cls, SELECTOR(cxx_destruct));
  Class superclass = cls->getSuperclass();
  uint16_t flags = superclass ? superclass->cache.flags & CxxFlags : 0;
  if (rw->cxxConstruct)
    flags |= FAST_HAS_CXX_CTOR;
  if (rw->cxxDestruct)
    flags |= FAST_HAS_CXX_DTOR;
  return flags;
}

/// 0 if instances are too large for the field, or need more than malloc gives.
uint16_t fastInstanceSize(Class cls) {
  size_t size = roundUp(cls->alignedInstanceSize(), AllocationQuantum);
  bool plain = cls->data()->instanceAlignment == AllocationQuantum;
  return plain && size <= UINT16_MAX ? size : 0;
}

} // namespace

void recordDefaultMethods(Class root) {
  for (DefaultMethod &method : defaultMethods)
    method.imp = findOwnMethod(method.isClassMethod ? root->ISA() : root,
                               method.selector())
                     ->imp;
}

bool affectsFastPaths(SEL sel) {
  for (const DefaultMethod &method : defaultMethods)
    if (method.selector() == sel)
      return true;
  return sel == SELECTOR(cxx_construct) || sel == SELECTOR(cxx_destruct);
}

void updateFastPaths(Class cls) {
  uint16_t flags = cls->has(FAST_META) ? 0 : updateCxxMethods(cls);
  if (cls->isInitialized())
    flags |= defaultMethodFlags(cls);
  cls->cache.fastInstanceSize = fastInstanceSize(cls);
  cls->cache.flags &= flags | ~DerivedFlags;
  cls->set(flags);
}
