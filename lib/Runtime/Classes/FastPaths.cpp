// Works out which messages a class may skip, and what its instances need.
#include "Classes/Hierarchy.h"
#include "Model/Selectors.h"
#include "Model/Trace.h"

constinit bool objcMsgLogEnabled = false;

namespace {

/// The methods that stand or fall together.
enum Group : uint8_t { RR = 1, AWZ = 2, Core = 4, Init = 8, Dealloc = 16 };

/// A method that the runtime does the work of, while nobody has replaced it.
struct DefaultMethod {
  char *name;
  bool isClassMethod;
  Group group;
  IMP imp = nullptr;

  SEL selector() const { return reinterpret_cast<SEL>(name); }
};

constinit DefaultMethod defaultMethods[] = {
    {builtinSelectors.retain, false, RR},
    {builtinSelectors.release, false, RR},
    {builtinSelectors.autorelease, false, RR},
    {builtinSelectors.retainCount, false, RR},
    {builtinSelectors.allowsWeakReference, false, RR},
    {builtinSelectors.retainWeakReference, false, RR},
    {builtinSelectors.alloc, true, AWZ},
    {builtinSelectors.allocWithZone, true, AWZ},
    {builtinSelectors.init, false, Init},
    {builtinSelectors.dealloc, false, Dealloc},
    {builtinSelectors.self, false, Core},
    {builtinSelectors.class_, false, Core},
    {builtinSelectors.isKindOfClass, false, Core},
    {builtinSelectors.respondsToSelector, false, Core},
    {builtinSelectors.new_, true, Core},
    {builtinSelectors.self, true, Core},
    {builtinSelectors.class_, true, Core},
    {builtinSelectors.isKindOfClass, true, Core},
    {builtinSelectors.respondsToSelector, true, Core},
};

constexpr uint16_t CxxFlags = FAST_CACHE_HAS_CXX_CTOR | FAST_CACHE_HAS_CXX_DTOR;

unsigned defaultGroups(Class cls) REQUIRES(runtimeLock) {
  unsigned groups = 0, overridden = 0;
  for (const DefaultMethod &expected : defaultMethods) {
    if (expected.isClassMethod != cls->isMetaClass())
      continue;
    groups |= expected.group;
    Method method = findMethod(cls, expected.selector());
    if (!method || method->loadImp() != expected.imp)
      overridden |= expected.group;
  }
  // objc4 always sends these two, so whoever is watching should see them sent.
  if (IsDebugRuntime || isTraced(Trace::Send, cls) || objcMsgLogEnabled)
    overridden |= Init | Dealloc;
  return groups & ~overridden;
}

uint16_t updateCxxMethods(Class cls) REQUIRES(runtimeLock) {
  class_rw_t *rw = cls->data();
  rw->cxxConstruct = findOwnMethod(cls, SELECTOR(cxx_construct));
  rw->cxxDestruct = findOwnMethod(cls, SELECTOR(cxx_destruct));
  Class superclass = cls->getSuperclass();
  uint16_t flags = superclass ? superclass->cache._flags & CxxFlags : 0;
  if (rw->cxxConstruct)
    flags |= FAST_CACHE_HAS_CXX_CTOR;
  if (rw->cxxDestruct)
    flags |= FAST_CACHE_HAS_CXX_DTOR;
  return flags;
}

uint16_t sizeFlags(Class cls) {
  size_t size = cls->alignedInstanceSize() + FAST_CACHE_ALLOC_DELTA16;
  bool plain = cls->data()->instanceAlignment == AllocationQuantum;
  return plain && size <= FAST_CACHE_ALLOC_MASK ? size : 0;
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
  unsigned groups = cls->isInitialized() ? defaultGroups(cls) : 0;
  auto flagIf = [groups](Group group, uint32_t flag) {
    return groups & group ? flag : 0;
  };

  cls->cache.setBits(
      CxxFlags | FAST_CACHE_ALLOC_MASK | FAST_CACHE_HAS_DEFAULT_AWZ |
          FAST_CACHE_HAS_DEFAULT_CORE,
      (cls->isMetaClass() ? 0 : updateCxxMethods(cls)) | sizeFlags(cls) |
          flagIf(AWZ, FAST_CACHE_HAS_DEFAULT_AWZ) |
          flagIf(Core, FAST_CACHE_HAS_DEFAULT_CORE));

  constexpr uint32_t derived =
      RW_HAS_DEFAULT_RR | RW_HAS_DEFAULT_INIT | RW_HAS_DEFAULT_DEALLOC;
  uint32_t info = flagIf(RR, RW_HAS_DEFAULT_RR) |
                  flagIf(Init, RW_HAS_DEFAULT_INIT) |
                  flagIf(Dealloc, RW_HAS_DEFAULT_DEALLOC);
  cls->changeInfo(info, derived & ~info);

  if (groups & RR && !isTraced(Trace::RefCount, cls))
    cls->bits.bits |= FAST_HAS_DEFAULT_RR;
  else
    cls->bits.bits &= ~FAST_HAS_DEFAULT_RR;
}
