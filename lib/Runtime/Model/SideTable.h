// What an object has no room for: the rest of its count, and its weak
// references.
#pragma once

#include "Model/WeakTable.h"
#include "Support/PointerMap.h"

struct SideCount {
  /// With a nonpointer isa, what overflowed from extra_rc. With a raw one, the
  /// whole count less one, so that a new object needs no entry.
  uintptr_t retains : 63;
  /// For a raw isa only.
  uintptr_t deallocating : 1;
};

using RefcountMap = PointerMap<SideCount>;

struct SideTable {
  SpinLock slock;
  /// Apart from `slock`, because a weak load holds it around a retain.
  SpinLock weakLock;
  RefcountMap refcnts GUARDED_BY(slock);
  weak_table_t weak_table GUARDED_BY(weakLock);
};

INTERNAL StripedMap<SideTable> SideTablesMap;

FOR_DEBUGGER ALWAYS_INLINE StripedMap<SideTable> &SideTables() {
  return SideTablesMap;
}
