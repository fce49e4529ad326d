// Open addressing, for the runtime's tables of addresses.
#pragma once

#include "Support/Diagnostics.h"
#include "Support/Locks.h"

#include <cstdlib>

/// A pointer that a leak checker does not see, so that it still reports an
/// object that only the runtime's tables know. Null is 0.
template <class T> struct DisguisedPtr {
  uintptr_t value;

  static DisguisedPtr of(const T *pointer) {
    return {-reinterpret_cast<uintptr_t>(pointer)};
  }
  FOR_DEBUGGER T *get() const { return reinterpret_cast<T *>(-value); }
  uintptr_t key() const { return value; }
};

/// A view of `mask + 1` slots, which is a power of two. A slot's `key()` is 0
/// if it is empty, and at least one always is.
template <class Slot> struct Probing {
  Slot *slots;
  size_t mask;

  size_t capacity() const { return slots ? mask + 1 : 0; }
  bool needsRoomFor(size_t count) const { return 4 * count > 3 * (mask + 1); }
  size_t grownCapacity() const { return slots ? 2 * capacity() : 8; }
  bool isMostlyIdle(size_t count) const {
    return mask > 255 && 16 * count <= mask;
  }

  /// The key's slot, or else the empty one that it would take.
  Slot &find(uintptr_t key) const {
    size_t at = home(key);
    while (slots[at].key() && slots[at].key() != key)
      at = (at + 1) & mask;
    return slots[at];
  }

  /// How far a filled slot is from where its probe starts.
  size_t displacement(const Slot &slot) const {
    return (&slot - slots - home(slot.key())) & mask;
  }

  /// Closes the gap, so that no probe is cut short.
  void erase(Slot &slot) const {
    size_t hole = &slot - slots;
    for (size_t at = (hole + 1) & mask; slots[at].key(); at = (at + 1) & mask) {
      if (displacement(slots[at]) >= ((at - hole) & mask)) {
        slots[hole] = slots[at];
        hole = at;
      }
    }
    slots[hole] = {};
  }

  template <class Visit> void forEach(Visit visit) const {
    for (size_t at = 0; at < capacity(); ++at)
      if (slots[at].key())
        visit(slots[at]);
  }

  /// Moves the entries to new slots, and frees these.
  NEVER_INLINE Probing resized(size_t newCapacity) const {
    Probing other = {
        static_cast<Slot *>(allocateOrDie(newCapacity * sizeof(Slot))),
        newCapacity - 1};
    forEach([&](const Slot &slot) { other.find(slot.key()) = slot; });
    free(slots);
    return other;
  }

private:
  // The top bits of the hash have already chosen the stripe.
  size_t home(uintptr_t key) const { return (hashAddress(key) >> 28) & mask; }
};
