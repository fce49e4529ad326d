// Retain counts.
//
// The count is extra_rc plus whatever the side table holds. When extra_rc
// overflows, RC_HALF stays and RC_HALF moves out; a release that finds it empty
// borrows that back. So a count that hovers near the limit rarely takes a lock.
#include "Objects/RefCount.h"

#include "Dispatch/Lookup.h"
#include "Model/SideTable.h"
#include "Model/Trace.h"
#include "Objects/Autorelease.h"

namespace {

enum class Outcome : uint8_t {
  Counted,
  Overflowed,
  Borrowed,
  ReachedZero,
  AlreadyDeallocating,
};

Outcome sidetable_retain(id obj, SideTable &table) REQUIRES(table.slock) {
  if (obj->ISA()->isRealizedMetaClass()) // a class is never freed
    return Outcome::Counted;
  SideCount &count = table.refcnts[obj];
  if (count.deallocating)
    return Outcome::AlreadyDeallocating;
  ++count.retains;
  return Outcome::Counted;
}

Outcome sidetable_release(id obj, SideTable &table) REQUIRES(table.slock) {
  if (obj->ISA()->isRealizedMetaClass())
    return Outcome::Counted;
  SideCount &count = table.refcnts[obj];
  if (count.deallocating)
    return Outcome::AlreadyDeallocating;
  if (count.retains == 0) {
    count.deallocating = 1;
    return Outcome::ReachedZero;
  }
  --count.retains;
  return Outcome::Counted;
}

NEVER_INLINE Outcome rootRetain_overflow(id obj) {
  SideTable &table = SideTables()[obj];
  Guard guard(table.slock);
  for (isa_t old = obj->loadIsa(); old.nonpointer;) {
    if (old.isDeallocating())
      return Outcome::AlreadyDeallocating;
    isa_t next(old.bits + RC_ONE);
    bool overflows = old.extra_rc == RC_MAX;
    if (overflows) {
      next.extra_rc = RC_HALF;
      next.has_sidetable_rc = 1;
    }
    if (!obj->exchangeIsa(old, next))
      continue;
    if (!overflows)
      return Outcome::Counted;
    table.refcnts[obj].retains += RC_HALF;
    return Outcome::Overflowed;
  }
  return sidetable_retain(obj, table);
}

NEVER_INLINE Outcome rootRelease_underflow(id obj) {
  SideTable &table = SideTables()[obj];
  Guard guard(table.slock);
  for (isa_t old = obj->loadIsa(); old.nonpointer;) {
    if (old.isDeallocating())
      return Outcome::AlreadyDeallocating;
    isa_t next(old.bits - RC_ONE);
    bool borrows = old.extra_rc == 0;
    if (borrows) {
      next.extra_rc = RC_HALF - 1;
      next.has_sidetable_rc = table.refcnts[obj].retains > RC_HALF;
    }
    if (!obj->exchangeIsa(old, next))
      continue;
    if (!borrows)
      return next.isDeallocating() ? Outcome::ReachedZero : Outcome::Counted;
    if (next.has_sidetable_rc)
      table.refcnts[obj].retains -= RC_HALF;
    else
      table.refcnts.erase(obj);
    return Outcome::Borrowed;
  }
  return sidetable_release(obj, table);
}

ALWAYS_INLINE Outcome rootRetain(id obj, isa_t isa) {
  return retainInIsa(obj, isa) ? Outcome::Counted : rootRetain_overflow(obj);
}

/// With one owner and no weak reference, no other thread can be using the
/// object, so its last release needs no atomic operation.
ALWAYS_INLINE bool releaseAsOnlyOwner(id obj, isa_t isa) {
  isa_t next(isa.bits - RC_ONE);
  if (!next.nonpointer || !next.isDeallocating() || next.weakly_referenced)
    return false;
  __atomic_store_n(&obj->isa.bits, next.bits, __ATOMIC_RELAXED);
  return true;
}

ALWAYS_INLINE Outcome rootRelease(id obj, isa_t isa) {
  if (releaseAsOnlyOwner(obj, isa))
    return Outcome::ReachedZero;
  while (isa.nonpointer && isa.extra_rc != 0) {
    isa_t next(isa.bits - RC_ONE);
    if (obj->exchangeIsa(isa, next)) [[likely]]
      return next.isDeallocating() ? Outcome::ReachedZero : Outcome::Counted;
  }
  return rootRelease_underflow(obj);
}

NEVER_INLINE void deallocAroundHandoff(id obj) {
  HandoffSetAside setAside;
  send<void>(obj, SELECTOR(dealloc));
}

ALWAYS_INLINE void sendDealloc(id obj, Class cls) {
  if (threadPool.parked) [[unlikely]]
    return deallocAroundHandoff(obj);
  if (cls->hasInfo(RW_HAS_DEFAULT_DEALLOC))
    return _objc_rootDealloc(obj);
  send<void>(obj, SELECTOR(dealloc));
}

/// The count is read beforehand: after a release, the object may be gone.
[[gnu::cold]] Outcome traceCount(id obj, const char *verb, int step,
                                 Outcome (*change)(id)) {
  const char *name = obj->ISA()->name();
  uintptr_t before = _objc_rootRetainCount(obj);
  Outcome outcome = change(obj);
  if (outcome == Outcome::AlreadyDeallocating) {
    _objc_inform("refcount: %s %s %p: already deallocating", verb, name, obj);
    return outcome;
  }
  _objc_inform("refcount: %s %s %p: %lu -> %lu", verb, name, obj, before,
               before + step);
  if (outcome == Outcome::Overflowed)
    _objc_inform("refcount:   extra_rc overflowed: %lu stay in the isa, %lu "
                 "move to the side table",
                 RC_HALF, RC_HALF);
  else if (outcome == Outcome::Borrowed)
    _objc_inform("refcount:   extra_rc was 0: borrowed %lu from the side table",
                 RC_HALF);
  return outcome;
}

} // namespace

bool _objc_rootTryRetain(id obj) {
  if (!hasStorage(obj))
    return true;
  Outcome outcome = isTraced(Trace::RefCount, obj->ISA())
                        ? traceCount(obj, "retain", 1, rootRetain_overflow)
                        : rootRetain(obj, obj->loadIsa());
  return outcome != Outcome::AlreadyDeallocating;
}

id _objc_rootRetain(id obj) {
  _objc_rootTryRetain(obj);
  return obj;
}

bool _objc_rootReleaseWasZero(id obj) {
  if (!hasStorage(obj))
    return false;
  Outcome outcome = isTraced(Trace::RefCount, obj->ISA())
                        ? traceCount(obj, "release", -1, rootRelease_underflow)
                        : rootRelease(obj, obj->loadIsa());
  return outcome == Outcome::ReachedZero;
}

void _objc_rootRelease(id obj) {
  if (_objc_rootReleaseWasZero(obj))
    sendDealloc(obj, obj->ISA());
}

uintptr_t _objc_rootRetainCount(id obj) {
  if (!hasStorage(obj))
    return UINTPTR_MAX;
  SideTable &table = SideTables()[obj];
  Guard guard(table.slock);
  isa_t isa = obj->loadIsa();
  SideCount *count = table.refcnts.find(obj);
  return (isa.nonpointer ? isa.extra_rc : 1) + (count ? count->retains : 0);
}

bool _objc_rootIsDeallocating(id obj) {
  if (!hasStorage(obj))
    return false;
  if (isa_t isa = obj->loadIsa(); isa.nonpointer)
    return isa.isDeallocating();
  SideTable &table = SideTables()[obj];
  Guard guard(table.slock);
  SideCount *count = table.refcnts.find(obj);
  return count && count->deallocating;
}

static NEVER_INLINE id retainSlowly(id obj) {
  return obj->ISA()->hasCustomRR() ? send(obj, SELECTOR(retain))
                                   : _objc_rootRetain(obj);
}

static NEVER_INLINE void releaseSlowly(id obj) {
  obj->ISA()->hasCustomRR() ? send<void>(obj, SELECTOR(release))
                            : _objc_rootRelease(obj);
}

id objc_retain(id obj) {
  if (!hasStorage(obj))
    return obj;
  isa_t isa = obj->loadIsa();
  if (isa.getClass()->hasInlineRR() && retainInIsa(obj, isa)) [[likely]]
    return obj;
  return retainSlowly(obj);
}

void objc_release(id obj) {
  if (!hasStorage(obj))
    return;
  isa_t isa = obj->loadIsa();
  if (isa.getClass()->hasInlineRR()) [[likely]] {
    if (releaseAsOnlyOwner(obj, isa))
      return sendDealloc(obj, isa.getClass());
    if (isa.extra_rc > 1 && obj->exchangeIsa(isa, isa_t(isa.bits - RC_ONE)))
      return;
  }
  releaseSlowly(obj);
}

void objc_storeStrong(id *location, id obj) {
  id previous = *location;
  if (obj == previous)
    return;
  objc_retain(obj);
  *location = obj;
  objc_release(previous);
}
