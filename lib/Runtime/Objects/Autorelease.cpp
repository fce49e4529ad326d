#include "Objects/Autorelease.h"

#include "Dispatch/Lookup.h"
#include "Model/Trace.h"
#include "Objects/StraightLine.h"

#include <Block.h>
#include <new>
#include <utility>

static constinit AutoreleasePoolPage noPage;
constinit thread_local ThreadPool threadPool = {&noPage, false, nullptr, 0};

namespace {

using Page = AutoreleasePoolPage;

/// In a parked return address: the result is a system library's.
constexpr uintptr_t FromLibrary = uintptr_t{1} << 63;

FOR_DEBUGGER Page *hotPage() {
  return threadPool.hotPage == &noPage ? nullptr : threadPool.hotPage;
}

FOR_DEBUGGER Page *coldPage() {
  Page *page = hotPage();
  while (page && page->parent)
    page = page->parent;
  return page;
}

ALWAYS_INLINE void flushParked() {
  if (threadPool.parked) [[unlikely]]
    objc_autorelease(std::exchange(threadPool.parked, nullptr));
}

/// Frees an empty page, and those after it.
void freePages(Page *page) {
  if (!page)
    return;
  if (page->parent)
    page->parent->child = nullptr;
  else
    threadPool.hotPage = &noPage;
  while (page)
    free(std::exchange(page, page->child));
}

/// A dealloc may add more objects meanwhile.
ALWAYS_INLINE void releaseUntil(id *stop) {
  for (flushParked(); threadPool.hotPage->next != stop; flushParked()) {
    Page *page = threadPool.hotPage;
    if (!page->empty()) [[likely]]
      objc_release(*--page->next);
    else if (page->parent)
      threadPool.hotPage = page->parent;
    else // A dealloc has popped an outer pool.
      return;
  }
}

void drainAtThreadExit(void *) {
  flushParked();
  if (Page *page = coldPage()) {
    releaseUntil(page->begin());
    freePages(page);
  }
  threadPool.drainsAtExit = false;
}

NEVER_INLINE void arrangeDrainAtExit() {
  static const pthread_key_t exitKey = [] {
    pthread_key_t key;
    if (pthread_key_create(&key, drainAtThreadExit) != 0)
      _objc_fatal("out of thread-specific keys");
    return key;
  }();
  pthread_setspecific(exitKey, &threadPool);
  threadPool.drainsAtExit = true;
}

Page *addPage(Page *parent) {
  void *memory = aligned_alloc(Page::SIZE, Page::SIZE);
  if (!memory)
    _objc_fatal("out of memory");
  auto *page = new (memory) Page{.thread = pthread_self(), .parent = parent};
  page->next = page->begin();
  if (parent) {
    parent->child = page;
    page->depth = parent->depth + 1;
  }
  return page;
}

NEVER_INLINE id *autoreleaseFullPage(id obj, Page *page) {
  threadPool.hotPage = page->child ? page->child : addPage(page);
  return threadPool.hotPage->add(obj);
}

NEVER_INLINE id *autoreleaseNoPage(id obj) {
  if (obj != POOL_BOUNDARY && options.debugMissingPools) {
    _objc_inform("MISSING POOLS: (%#lx) Object %p of class %s autoreleased "
                 "with no pool in place - just leaking",
                 pthread_self(), obj, obj->ISA()->name());
    return nullptr;
  }
  arrangeDrainAtExit();
  threadPool.hotPage = addPage(nullptr);
  return threadPool.hotPage->add(obj);
}

NEVER_INLINE id *autoreleaseSlowly(id obj) {
  flushParked();
  Page *page = hotPage();
  if (!page)
    return autoreleaseNoPage(obj);
  return page->full() ? autoreleaseFullPage(obj, page) : page->add(obj);
}

ALWAYS_INLINE id *autoreleaseFast(id obj) {
  Page *page = threadPool.hotPage;
  if (threadPool.parked || page->full()) [[unlikely]]
    return autoreleaseSlowly(obj);
  return page->add(obj);
}

/// Stops the program unless a pool of this thread begins at `stop`. The page is
/// looked for in the chain, since a stale token's may have been freed.
ALWAYS_INLINE Page *pageOfPool(id *stop) {
  auto *wanted =
      reinterpret_cast<Page *>(reinterpret_cast<uintptr_t>(stop) & -Page::SIZE);
  Page *page = threadPool.hotPage;
  while (page && page != wanted)
    page = page->parent;
  if (!page || stop < page->begin() || stop >= page->next ||
      *stop != POOL_BOUNDARY) [[unlikely]]
    _objc_fatal("Invalid or prematurely-freed autorelease pool %p.",
                static_cast<void *>(stop));
  return page;
}

[[gnu::cold]] void printHighWater() {
  constexpr size_t step = 256;
  size_t pending = hotPage()->pending();
  Page *cold = coldPage();
  if (pending <= cold->hiwat + step)
    return;
  cold->hiwat = pending;
  _objc_inform("POOL HIGHWATER: new high water mark of %zu pending releases "
               "for thread %#lx",
               pending, pthread_self());
}

/// Spare pages save a loop from allocating them anew at each turn.
NEVER_INLINE void trimAfter(Page *page) {
  constexpr unsigned MaxSparePages = 128;
  if (options.debugMissingPools && page->pending() == 0)
    return freePages(page);
  for (unsigned spare = 0; page && spare <= MaxSparePages; ++spare)
    page = page->child;
  freePages(page);
}

NEVER_INLINE void prepareToPark() {
  flushParked();
  if (!threadPool.drainsAtExit)
    arrangeDrainAtExit();
}

bool hasOtherOwners(id obj) {
  isa_t isa = obj->loadIsa();
  return isa.nonpointer && (isa.extra_rc > 1 || isa.has_sidetable_rc);
}

/// What a claim does with the result, if it gets the parked reference and if it
/// does not.
using Then = id (*)(id obj);

id leave(id obj) { return obj; }

id letGo(id obj) {
  objc_release(obj);
  return obj;
}

template <Then ifTaken, Then otherwise>
NEVER_INLINE id claimByReadingCode(id obj, uintptr_t returnAddress) {
  uintptr_t parkedAt = threadPool.parkedReturnAddress;
  // Programs count on a new object from Foundation to last as long as the pool.
  if (parkedAt & FromLibrary && !hasOtherOwners(obj)) {
    flushParked();
    return otherwise(obj);
  }
  parkedAt &= ~FromLibrary;
  if (!isJustBefore(parkedAt, returnAddress) &&
      !runsStraightInto(parkedAt, returnAddress))
    return otherwise(obj);
  threadPool.parked = nullptr;
  return ifTaken(obj);
}

/// Takes the parked reference, if this is the claim of the call that returned
/// it. Each way ends in a jump, so that the usual ones need no frame.
template <Then ifTaken, Then otherwise>
ALWAYS_INLINE id claim(id obj, void *returnAddress) {
  auto address = reinterpret_cast<uintptr_t>(returnAddress);
  if (!hasStorage(obj))
    return obj;
  if (threadPool.parked != obj)
    return otherwise(obj);
  if (!isJustBefore(threadPool.parkedReturnAddress, address)) [[unlikely]]
    return claimByReadingCode<ifTaken, otherwise>(obj, address);
  threadPool.parked = nullptr;
  return ifTaken(obj);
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
  return static_cast<void *>(autoreleaseFast(POOL_BOUNDARY));
}

void objc_autoreleasePoolPop(void *token) {
  auto *stop = static_cast<id *>(token);
  Page *page = pageOfPool(stop);
  bool isUnusual = page != threadPool.hotPage || options.printPoolHighWater ||
                   options.debugMissingPools;
  if (isUnusual && options.printPoolHighWater) [[unlikely]]
    printHighWater();
  releaseUntil(stop);
  if (isUnusual) [[unlikely]]
    trimAfter(threadPool.hotPage);
}

id _objc_rootAutorelease(id obj) {
  if (!hasStorage(obj))
    return obj;
  TRACE(RefCount, obj->ISA(), "refcount: autorelease %s %p", obj->ISA()->name(),
        obj);
  autoreleaseFast(obj);
  return obj;
}

id objc_autorelease(id obj) {
  if (!hasStorage(obj))
    return obj;
  if (obj->ISA()->hasInlineRR()) [[likely]] {
    autoreleaseFast(obj);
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
  if (threadPool.parked || !threadPool.drainsAtExit) [[unlikely]]
    prepareToPark();
  threadPool.parked = obj;
  threadPool.parkedReturnAddress = reinterpret_cast<uintptr_t>(returnAddress);
  return obj;
}

NEVER_INLINE id objc_autoreleaseReturnValue(id obj) {
  return _objc_autoreleaseReturnValueTo(obj, _OBJC_RETURN_ADDRESS());
}

NEVER_INLINE id objc_retainAutoreleaseReturnValue(id obj) {
  return _objc_autoreleaseReturnValueTo(objc_retain(obj),
                                        _OBJC_RETURN_ADDRESS());
}

NEVER_INLINE id objc_retainAutoreleasedReturnValue(id obj) {
  return claim<leave, objc_retain>(obj, _OBJC_RETURN_ADDRESS());
}

NEVER_INLINE id objc_unsafeClaimAutoreleasedReturnValue(id obj) {
  return claim<letGo, leave>(obj, _OBJC_RETURN_ADDRESS());
}

id _objc_libraryReturnValueTo(id obj, void *returnAddress) {
  return _objc_autoreleaseReturnValueTo(
      obj, reinterpret_cast<void *>(reinterpret_cast<uintptr_t>(returnAddress) |
                                    FromLibrary));
}

NEVER_INLINE id _objc_libraryRetainReturnValue(id obj) {
  if (threadPool.parked == obj)
    threadPool.parkedReturnAddress &= ~FromLibrary;
  return claim<leave, objc_retain>(obj, _OBJC_RETURN_ADDRESS());
}

static void printPage(Page *page) {
  _objc_inform("[%p]  ................  PAGE %s %s %s",
               static_cast<void *>(page), page->full() ? "(full)" : "",
               page == hotPage() ? "(hot)" : "", page->parent ? "" : "(cold)");
  for (id &slot : std::span(page->begin(), page->next)) {
    void *address = static_cast<void *>(&slot);
    if (slot == POOL_BOUNDARY)
      _objc_inform("[%p]  ################  POOL %p", address, address);
    else
      _objc_inform("[%p]  %16p  %s", address, slot, object_getClassName(slot));
  }
}

void _objc_autoreleasePoolPrint() {
  flushParked();
  _objc_inform("##############");
  _objc_inform("AUTORELEASE POOLS for thread %#lx", pthread_self());
  _objc_inform("%zu releases pending.", hotPage() ? hotPage()->pending() : 0);
  for (Page *page = coldPage(); page;
       page = page == hotPage() ? nullptr : page->child)
    printPage(page);
  _objc_inform("##############");
}
