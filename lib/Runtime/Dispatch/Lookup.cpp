// What happens when objc_msgSend misses the cache.
#include "Dispatch/Lookup.h"

#include "Classes/Hierarchy.h"
#include "Classes/Realize.h"
#include "Dispatch/Forward.h"
#include "Dispatch/Initialize.h"
#include "Dispatch/Offsets.h"
#include "Model/Trace.h"

#pragma clang diagnostic ignored "-Winvalid-offsetof"
static_assert(offsetof(objc_class, superclass) == CLASS_SUPERCLASS);
static_assert(offsetof(objc_class, cache.buckets) == CLASS_CACHE_BUCKETS);
static_assert(offsetof(objc_class, cache.mask) == CLASS_CACHE_MASK);
static_assert(offsetof(bucket_t, imp) == BUCKET_IMP);
static_assert(sizeof(bucket_t) == BUCKET_SIZE);
static_assert(sizeof(bucket_t) == SelectorAlignment);
static_assert(offsetof(method_t, imp) == METHOD_IMP);

static_assert(offsetof(_objc_class_v1, buckets) == CLASS_CACHE_BUCKETS);
static_assert(offsetof(_objc_class_v1, mask) == CLASS_CACHE_MASK);
static_assert(offsetof(_objc_class_v1, flags) ==
              offsetof(objc_class, cache.flags));
static_assert(_OBJC_CLASS_INLINE_RR == FAST_INLINE_RR);

namespace {

/// ThreadSanitizer cannot see the assembly's loads, and with them it would miss
/// that a cached method comes after +initialize.
constexpr bool SanitizerMustSeeSends = __has_feature(thread_sanitizer);

/// A resolver's questions about its own selector must not call it again.
struct Resolution {
  Class cls;
  SEL sel;
  Resolution *outer;
};
constinit thread_local Resolution *currentResolution = nullptr;

bool isBeingResolved(Class cls, SEL sel) {
  for (Resolution *active = currentResolution; active; active = active->outer)
    if (active->cls == cls && active->sel == sel)
      return true;
  return false;
}

void remember(Class cls, SEL sel, IMP imp) REQUIRES(runtimeLock) {
  if (!cls->isInitialized())
    return;
  BucketState state = BucketState::Live;
  if (!imp)
    state = BucketState::Absent;
  else if (SanitizerMustSeeSends || isTraced(Trace::Send, cls))
    state = BucketState::Observed;
  cls->cache.insert(sel, {state, imp});
}

IMP searchAndCache(Class cls, SEL sel, bool cacheAbsence) {
  Guard guard(runtimeLock);
  realizeLocked(cls);
  Method method = findMethod(cls, sel);
  IMP imp = method ? method->loadImp() : nullptr;
  if (imp || cacheAbsence)
    remember(cls, sel, imp);
  return imp;
}

IMP resolveAndCache(Class cls, SEL sel) {
  resolveMethod(cls, sel);
  return searchAndCache(cls, sel, !isBeingResolved(cls, sel));
}

/// Null if there is no method even after the resolver has been asked.
IMP lookUpImpOrNil(Class cls, SEL sel) {
  cache_t::Entry cached = cls->cache.find(sel);
  if (cached.state != BucketState::Stale)
    return cached.imp;
  IMP imp = searchAndCache(cls, sel, false);
  return imp ? imp : resolveAndCache(cls, sel);
}

void askResolver(Class receiver, SEL resolver, SEL sel) {
  if (findImp(receiver->ISA(), resolver))
    send<BOOL>(receiver, resolver, sel);
}

[[gnu::cold]] void traceSend(id self, SEL sel, Class cls, BucketState state) {
  const char *outcome = "cache hit";
  if (state == BucketState::Stale)
    outcome = "cache miss";
  else if (state == BucketState::Absent)
    outcome = "cached as missing";
  _objc_inform("send: %c[%s %s] to %p: %s", cls->methodSign(), cls->name(),
               sel_getName(sel), self, outcome);
}

[[gnu::cold]] void traceSearch(Class cls, SEL sel) {
  Guard guard(runtimeLock);
  for (; cls; cls = cls->getSuperclass()) {
    bool found = findOwnMethod(cls, sel);
    _objc_inform("send:   %s in %s %s", found ? "found" : "not",
                 cls->isMetaClass() ? "metaclass" : "class", cls->name());
    if (found)
      return;
  }
}

} // namespace

IMP findImp(Class cls, SEL sel) {
  cache_t::Entry cached = cls->cache.find(sel);
  return cached.state == BucketState::Stale ? searchAndCache(cls, sel, false)
                                            : cached.imp;
}

void resolveMethod(Class cls, SEL sel) {
  if (isBeingResolved(cls, sel))
    return;
  Resolution resolution = {cls, sel, currentResolution};
  currentResolution = &resolution;
  ScopeExit finish([&] { currentResolution = resolution.outer; });

  if (cls->isMetaClass()) {
    askResolver(cls->data()->nonMetaClass, SELECTOR(resolveClassMethod), sel);
    if (findImp(cls, sel))
      return;
  }
  // For a metaclass this reaches the root class, whose instance methods it has.
  askResolver(cls, SELECTOR(resolveInstanceMethod), sel);
}

/// Called by the messengers. Null means that the message is to be forwarded.
extern "C" IMP lookUpImpOrForward(id self, SEL sel, Class cls) {
  bool traced = isTraced(Trace::Send, cls);
  cache_t::Entry cached = cls->cache.find(sel);
  if (traced)
    traceSend(self, sel, cls, cached.state);
  if (cached.state != BucketState::Stale)
    return cached.imp;
  if (cls->has(FAST_ZOMBIE))
    reportMessageToZombie(self, sel);

  // A class is quicker to realize from itself than from its metaclass.
  if (!cls->isRealized() && cls->isMetaClass() && self && classOf(self) == cls)
    realized(static_cast<Class>(self));
  initializeClass(cls);
  if (traced)
    traceSearch(cls, sel);
  IMP imp = searchAndCache(cls, sel, false);
  return imp ? imp : resolveAndCache(cls, sel);
}

BOOL class_respondsToSelector(Class cls, SEL sel) {
  return cls && sel && lookUpImpOrNil(cls, sel);
}

IMP class_getMethodImplementation(Class cls, SEL name) {
  if (!cls || !name)
    return nullptr;
  initializeClass(cls);
  IMP imp = lookUpImpOrNil(cls, name);
  return imp ? imp : _objc_msgForward;
}

IMP class_getMethodImplementation_stret(Class cls, SEL name) {
  IMP imp = class_getMethodImplementation(cls, name);
  return imp == _objc_msgForward ? _objc_msgForward_stret : imp;
}
