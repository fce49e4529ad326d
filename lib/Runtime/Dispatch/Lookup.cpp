// What happens when objc_msgSend misses the cache.
#include "Dispatch/Lookup.h"

#include "Classes/Hierarchy.h"
#include "Classes/Realize.h"
#include "Dispatch/Forward.h"
#include "Dispatch/Initialize.h"
#include "Dispatch/MessageLog.h"
#include "Dispatch/Offsets.h"
#include "Model/Trace.h"

#pragma clang diagnostic ignored "-Winvalid-offsetof"
static_assert(offsetof(objc_class, superclass) == CLASS_SUPERCLASS);
static_assert(offsetof(objc_class, cache._bucketsAndMaybeMask) ==
              CLASS_CACHE_BUCKETS);
static_assert(offsetof(objc_class, cache._maybeMask) == CLASS_CACHE_MASK);
static_assert(offsetof(bucket_t, _imp) == BUCKET_IMP);
static_assert(sizeof(bucket_t) == BUCKET_SIZE);
static_assert(sizeof(bucket_t) == SelectorAlignment);
static_assert(offsetof(method_t, imp) == METHOD_IMP);

static_assert(offsetof(_objc_class_v2, buckets) == CLASS_CACHE_BUCKETS);
static_assert(offsetof(_objc_class_v2, mask) == CLASS_CACHE_MASK);
static_assert(offsetof(_objc_class_v2, bits) == offsetof(objc_class, bits));
static_assert(_OBJC_CLASS_INLINE_RR == FAST_HAS_DEFAULT_RR);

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

void fillCache(Class cls, SEL sel, IMP imp) REQUIRES(runtimeLock) {
  // While messages are logged, each has to miss.
  if (!cls->isInitialized() || objcMsgLogEnabled)
    return;
  BucketState state = BucketState::Live;
  if (!imp)
    state = BucketState::Absent;
  else if (SanitizerMustSeeSends || isTraced(Trace::Send, cls) ||
           isStandIn(imp))
    state = BucketState::Observed;
  uint32_t before = cls->cache.capacity();
  cls->cache.insert(sel, {state, imp});
  if (cls->cache.capacity() != before)
    PRINT_IF(printCaches, "CACHES: %s%s grows from %u to %u buckets",
             cls->name(), cls->isMetaClass() ? " (meta)" : "", before,
             cls->cache.capacity());
}

/// Whether a message is being sent, or the runtime is only asking.
enum class Purpose : bool { Question, Send };

void log_and_fill_cache(Class cls, IMP imp, SEL sel, Class implementer,
                        Purpose purpose) REQUIRES(runtimeLock) {
  if (objcMsgLogEnabled && purpose == Purpose::Send)
    logMessageSend(cls, implementer, sel);
  fillCache(cls, sel, imp);
}

IMP searchAndCache(Class cls, SEL sel, Purpose purpose) REQUIRES(runtimeLock) {
  realizeLocked(cls);
  for (Class curClass = cls; curClass; curClass = curClass->getSuperclass()) {
    if (Method method = findOwnMethod(curClass, sel)) {
      IMP imp = method->loadImp();
      log_and_fill_cache(cls, imp, sel, curClass, purpose);
      return imp;
    }
  }
  return nullptr;
}

/// Lets go of the lock while the resolver runs, and then searches again.
IMP resolveMethod_locked(Class cls, SEL sel, Purpose purpose)
    REQUIRES(runtimeLock) {
  {
    Unlocked unlocked(runtimeLock);
    resolveMethod(cls, sel);
  }
  IMP imp = searchAndCache(cls, sel, purpose);
  if (!imp && !isBeingResolved(cls, sel))
    fillCache(cls, sel, nullptr);
  return imp;
}

IMP searchOrResolve(Class cls, SEL sel, Purpose purpose) {
  Guard guard(runtimeLock);
  IMP imp = searchAndCache(cls, sel, purpose);
  return imp ? imp : resolveMethod_locked(cls, sel, purpose);
}

/// Null if there is no method even after the resolver has been asked.
IMP lookUpImpOrNil(Class cls, SEL sel) {
  cache_t::Entry cached = cls->cache.find(sel);
  return cached.state != BucketState::Stale
             ? cached.imp
             : searchOrResolve(cls, sel, Purpose::Question);
}

void askResolver(Class receiver, SEL resolver, SEL sel) {
  if (findImp(receiver->ISA(), resolver))
    send<BOOL>(receiver, resolver, sel);
}

void resolveInstanceMethod(Class cls, SEL sel) {
  askResolver(cls, SELECTOR(resolveInstanceMethod), sel);
}

void resolveClassMethod(Class meta, SEL sel) {
  askResolver(meta->data()->nonMetaClass, SELECTOR(resolveClassMethod), sel);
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

static ALWAYS_INLINE IMP findImpFor(Purpose purpose, Class cls, SEL sel) {
  cache_t::Entry cached = cls->cache.find(sel);
  if (cached.state != BucketState::Stale)
    return cached.imp;
  Guard guard(runtimeLock);
  return searchAndCache(cls, sel, purpose);
}

IMP findImp(Class cls, SEL sel) {
  return findImpFor(Purpose::Question, cls, sel);
}

IMP findImpToSend(Class cls, SEL sel) {
  return findImpFor(Purpose::Send, cls, sel);
}

void resolveMethod(Class cls, SEL sel) {
  if (isBeingResolved(cls, sel))
    return;
  Resolution resolution = {cls, sel, currentResolution};
  currentResolution = &resolution;
  ScopeExit finish([&] { currentResolution = resolution.outer; });

  if (cls->isMetaClass())
    resolveClassMethod(cls, sel);
  // For a metaclass this reaches the root class, whose instance methods it has.
  if (!cls->isMetaClass() || !findImp(cls, sel))
    resolveInstanceMethod(cls, sel);
  if (IMP imp = options.printResolving ? findImp(cls, sel) : nullptr)
    _objc_inform("RESOLVE: method %c[%s %s] dynamically resolved to %p",
                 cls->methodSign(), cls->name(), sel_getName(sel),
                 reinterpret_cast<void *>(imp));
}

IMP lookUpImpOrForward(id self, SEL sel, Class cls) {
  bool traced = isTraced(Trace::Send, cls);
  cache_t::Entry cached = cls->cache.find(sel);
  if (traced)
    traceSend(self, sel, cls, cached.state);
  if (cached.state != BucketState::Stale)
    return cached.imp;
  if (cls->hasInfo(RW_ZOMBIE))
    reportMessageToZombie(self, sel);

  // A class is quicker to realize from itself than from its metaclass.
  if (!cls->isRealized() && cls->isMetaClass() && self && classOf(self) == cls)
    realized(static_cast<Class>(self));
  initializeClass(cls);
  if (traced)
    traceSearch(cls, sel);
  return searchOrResolve(cls, sel, Purpose::Send);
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
