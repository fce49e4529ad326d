#include "Objects/Autorelease.h"

#include "Dispatch/Lookup.h"
#include "Model/Trace.h"
#include "Objects/StraightLine.h"

#include <Block.h>
#include <utility>

constinit thread_local ThreadPool threadPool = {};

namespace {

constexpr size_t InitialSlots = 512;
/// A stack that has grown past this is given back once it is nearly empty.
constexpr size_t MaxIdleSlots = size_t{64} * 1024;
/// In a parked return address: the result is a system library's.
constexpr uintptr_t FromLibrary = uintptr_t{1} << 63;

size_t depth() { return threadPool.top - threadPool.base; }
size_t capacity() { return threadPool.limit - threadPool.base; }

ALWAYS_INLINE void flushParked() {
  if (threadPool.parked) [[unlikely]]
    objc_autorelease(std::exchange(threadPool.parked, nullptr));
}

/// A dealloc may add more objects meanwhile, and may move the stack.
void releaseDownTo(size_t targetDepth) {
  for (flushParked(); depth() > targetDepth; flushParked())
    objc_release(*--threadPool.top);
}

void drainAtThreadExit(void *) {
  releaseDownTo(0);
  free(threadPool.base);
  threadPool = {};
}

NEVER_INLINE void resizeStack(size_t slots) {
  static const pthread_key_t exitKey = [] {
    pthread_key_t key;
    if (pthread_key_create(&key, drainAtThreadExit) != 0)
      _objc_fatal("out of thread-specific keys");
    return key;
  }();
  pthread_setspecific(exitKey, &threadPool);

  size_t used = depth();
  auto *base = static_cast<id *>(realloc(threadPool.base, slots * sizeof(id)));
  if (!base)
    _objc_fatal("out of memory");
  threadPool.base = base;
  threadPool.top = base + used;
  threadPool.limit = base + slots;
}

NEVER_INLINE void makeRoom() {
  flushParked();
  if (threadPool.top == threadPool.limit)
    resizeStack(std::max(InitialSlots, 2 * capacity()));
}

ALWAYS_INLINE void push(id obj) {
  if (threadPool.parked || threadPool.top == threadPool.limit) [[unlikely]]
    makeRoom();
  *threadPool.top++ = obj;
}

bool hasOtherOwners(id obj) {
  isa_t isa = obj->loadIsa();
  return isa.nonpointer && (isa.extra_rc > 1 || isa.has_sidetable_rc);
}

NEVER_INLINE bool claimByReadingCode(id obj, uintptr_t returnAddress) {
  uintptr_t parkedAt = threadPool.parkedReturnAddress;
  // Programs count on a new object from Foundation to last as long as the pool.
  if (parkedAt & FromLibrary && !hasOtherOwners(obj))
    return false;
  parkedAt &= ~FromLibrary;
  return isJustBefore(parkedAt, returnAddress) ||
         runsStraightInto(parkedAt, returnAddress);
}

/// Takes the parked reference, if this is the claim of the call that returned
/// it.
ALWAYS_INLINE bool claim(id obj, void *returnAddress) {
  auto address = reinterpret_cast<uintptr_t>(returnAddress);
  if (threadPool.parked != obj)
    return false;
  if (!isJustBefore(threadPool.parkedReturnAddress, address)) [[unlikely]]
    if (!obj || !claimByReadingCode(obj, address))
      return false;
  threadPool.parked = nullptr;
  return true;
}

} // namespace

HandoffSetAside::HandoffSetAside()
    : parked(std::exchange(threadPool.parked, nullptr)),
      returnAddress(threadPool.parkedReturnAddress) {}

HandoffSetAside::~HandoffSetAside() {
  flushParked();
  threadPool.parked = parked;
  threadPool.parkedReturnAddress = returnAddress;
}

void *objc_autoreleasePoolPush() {
  push(nullptr);
  return reinterpret_cast<void *>(depth());
}

void objc_autoreleasePoolPop(void *token) {
  size_t boundary = reinterpret_cast<uintptr_t>(token) - 1;
  if (boundary >= depth() || threadPool.base[boundary])
    _objc_fatal("Invalid or prematurely-freed autorelease pool %p.", token);
  releaseDownTo(boundary);
  if (capacity() > MaxIdleSlots && depth() < InitialSlots) [[unlikely]]
    resizeStack(InitialSlots);
}

id _objc_rootAutorelease(id obj) {
  if (!hasStorage(obj))
    return obj;
  TRACE(RefCount, obj->ISA(), "refcount: autorelease %s %p", obj->ISA()->name(),
        obj);
  push(obj);
  return obj;
}

id objc_autorelease(id obj) {
  if (!hasStorage(obj))
    return obj;
  if (obj->ISA()->has(FAST_INLINE_RR)) [[likely]] {
    push(obj);
    return obj;
  }
  return obj->ISA()->hasCustomRR() ? send(obj, SELECTOR(autorelease))
                                   : _objc_rootAutorelease(obj);
}

id objc_retainAutorelease(id obj) { return objc_autorelease(objc_retain(obj)); }

id _objc_autoreleaseReturnValueTo(id obj, void *returnAddress) {
  // A stack block is not counted, and could be gone by the time of a flush.
  if (!hasStorage(obj) ||
      obj->ISA() == reinterpret_cast<Class>(_NSConcreteStackBlock))
    return obj;
  // A thread that has a stack also has it drained when it exits.
  if (threadPool.parked || !threadPool.base) [[unlikely]]
    makeRoom();
  threadPool.parked = obj;
  threadPool.parkedReturnAddress = reinterpret_cast<uintptr_t>(returnAddress);
  return obj;
}

NEVER_INLINE id objc_autoreleaseReturnValue(id obj) {
  return _objc_autoreleaseReturnValueTo(obj, __builtin_return_address(0));
}

NEVER_INLINE id objc_retainAutoreleaseReturnValue(id obj) {
  return _objc_autoreleaseReturnValueTo(objc_retain(obj),
                                        __builtin_return_address(0));
}

NEVER_INLINE id objc_retainAutoreleasedReturnValue(id obj) {
  return claim(obj, __builtin_return_address(0)) ? obj : objc_retain(obj);
}

NEVER_INLINE id objc_unsafeClaimAutoreleasedReturnValue(id obj) {
  if (claim(obj, __builtin_return_address(0)))
    objc_release(obj);
  return obj;
}

id _objc_libraryReturnValueTo(id obj, void *returnAddress) {
  return _objc_autoreleaseReturnValueTo(
      obj, reinterpret_cast<void *>(reinterpret_cast<uintptr_t>(returnAddress) |
                                    FromLibrary));
}

NEVER_INLINE id _objc_libraryRetainReturnValue(id obj) {
  if (threadPool.parked == obj)
    threadPool.parkedReturnAddress &= ~FromLibrary;
  return claim(obj, __builtin_return_address(0)) ? obj : objc_retain(obj);
}

void _objc_autoreleasePoolPrint() {
  flushParked();
  _objc_inform("##############");
  _objc_inform("AUTORELEASE POOLS for thread %#lx", pthread_self());
  _objc_inform("%zu releases pending.", depth());
  for (id &slot : std::span(threadPool.base, threadPool.top)) {
    if (slot)
      _objc_inform("[%p]  %16p  %s", static_cast<void *>(&slot), slot,
                   object_getClassName(slot));
    else
      _objc_inform("[%p]  ################  POOL", static_cast<void *>(&slot));
  }
  _objc_inform("##############");
}
