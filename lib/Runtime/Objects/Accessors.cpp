// What synthesised accessors call. An atomic one takes a lock that is chosen by
// the ivar's address.
#include "Objects/Accessors.h"

#include "Dispatch/Lookup.h"
#include "Objects/Sync.h"

#include <cstring>
#include <utility>

namespace {

struct PropertyLock {
  SpinLock lock;
};

constinit StripedMap<PropertyLock> propertyLocks;

enum class Keep : uint8_t { Retained, Copy, MutableCopy };

id loadRetainedAtomically(id *slot) {
  Guard guard(propertyLocks[static_cast<void *>(slot)].lock);
  return objc_retain(*slot);
}

id exchangeAtomically(id *slot, id value) {
  Guard guard(propertyLocks[static_cast<void *>(slot)].lock);
  return std::exchange(*slot, value);
}

ALWAYS_INLINE void reallySetProperty(id self, ptrdiff_t offset, id value,
                                     bool atomic, Keep keep) {
  if (offset == 0) { // a property that is backed by isa
    object_setClass(self, static_cast<Class>(value));
    return;
  }
  id *slot = self->slotAt(offset);
  void *zone = nullptr;
  if (keep == Keep::Copy)
    value = send(value, SELECTOR(copyWithZone), zone);
  else if (keep == Keep::MutableCopy)
    value = send(value, SELECTOR(mutableCopyWithZone), zone);
  else if (!atomic && *slot == value)
    return;
  else
    value = objc_retain(value);
  objc_release(atomic ? exchangeAtomically(slot, value)
                      : std::exchange(*slot, value));
}

} // namespace

NEVER_INLINE id objc_getProperty(id self, SEL, ptrdiff_t offset, BOOL atomic) {
  if (offset == 0)
    return object_getClass(self);
  id *slot = self->slotAt(offset);
  if (!atomic)
    return *slot;
  return _objc_autoreleaseReturnValueTo(loadRetainedAtomically(slot),
                                        _OBJC_RETURN_ADDRESS());
}

void objc_setProperty(id self, SEL, ptrdiff_t offset, id value, BOOL atomic,
                      signed char shouldCopy) {
  Keep keep = shouldCopy ? Keep::Copy : Keep::Retained;
  reallySetProperty(self, offset, value, atomic,
                    shouldCopy == 2 ? Keep::MutableCopy : keep);
}

void objc_setProperty_atomic(id self, SEL, id value, ptrdiff_t offset) {
  reallySetProperty(self, offset, value, true, Keep::Retained);
}

void objc_setProperty_nonatomic(id self, SEL, id value, ptrdiff_t offset) {
  reallySetProperty(self, offset, value, false, Keep::Retained);
}

void objc_setProperty_atomic_copy(id self, SEL, id value, ptrdiff_t offset) {
  reallySetProperty(self, offset, value, true, Keep::Copy);
}

void objc_setProperty_nonatomic_copy(id self, SEL, id value, ptrdiff_t offset) {
  reallySetProperty(self, offset, value, false, Keep::Copy);
}

// Either address may be the ivar, so these two lock both.

void objc_copyStruct(void *dest, const void *src, ptrdiff_t size, BOOL atomic,
                     BOOL /*hasStrong*/) {
  if (!atomic) {
    memmove(dest, src, size);
    return;
  }
  PairGuard guard(propertyLocks[dest].lock, propertyLocks[src].lock);
  memmove(dest, src, size);
}

void objc_copyCppObjectAtomic(void *dest, const void *src,
                              void (*copy)(void *, const void *)) {
  // The copy is user code, which may use other atomic properties.
  const void *first = std::min<const void *>(dest, src);
  const void *second = std::max<const void *>(dest, src);
  enterMonitor(first);
  enterMonitor(second);
  ScopeExit unlock([=] {
    exitMonitor(second);
    exitMonitor(first);
  });
  copy(dest, src);
}

void propertyLocksAtFork(ForkStep step) { propertyLocks.atFork(step); }
