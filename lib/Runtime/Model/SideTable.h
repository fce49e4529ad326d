// The part of a retain count that is not in the isa.
#pragma once

#include "Support/PointerMap.h"

struct SideCount {
  /// With a nonpointer isa, what overflowed from extra_rc. With a raw one, the
  /// whole count less one, so that a new object needs no entry.
  uintptr_t retains : 63;
  /// For a raw isa only.
  uintptr_t deallocating : 1;
};

struct SideTable {
  SpinLock lock;
  PointerMap<SideCount> counts GUARDED_BY(lock);
};

INTERNAL Striped<SideTable> sideTables;
