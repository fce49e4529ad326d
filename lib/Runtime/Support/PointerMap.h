#pragma once

#include "Support/Diagnostics.h"
#include "Support/Locks.h"

#include <cstdlib>
#include <type_traits>

/// A hash table from non-null addresses to plain values.
///
/// Unlike std::unordered_map it is valid when zeroed, needs no allocation for
/// each entry, and hides its keys, so that a leak checker still reports an
/// object that only the runtime's tables know. It has no destructor: clear()
/// it.
template <class Value> class PointerMap {
public:
  size_t size() const { return count; }

  Value *find(const void *key) const {
    if (count == 0)
      return nullptr;
    Slot &slot = slots[probe(hide(key))];
    return slot.key ? &slot.value : nullptr;
  }

  /// Adds a zeroed value if there is none. Earlier references become invalid.
  Value &operator[](const void *key) {
    if (4 * (count + 1) > 3 * capacity) [[unlikely]]
      rehash(capacity ? 2 * capacity : MinCapacity);
    Slot &slot = slots[probe(hide(key))];
    if (!slot.key) {
      slot = {hide(key), Value()};
      ++count;
    }
    return slot.value;
  }

  bool erase(const void *key) {
    if (count == 0)
      return false;
    size_t hole = probe(hide(key));
    if (!slots[hole].key)
      return false;
    // Close the gap, so that no probe sequence is cut short.
    for (size_t at = next(hole); slots[at].key; at = next(at)) {
      if (distance(home(slots[at].key), at) >= distance(hole, at)) {
        slots[hole] = slots[at];
        hole = at;
      }
    }
    slots[hole] = {};
    --count;
    if (capacity > MaxIdleCapacity && 16 * count < capacity) [[unlikely]]
      rehash(capacity / 4);
    return true;
  }

  /// Calls visit(void *key, Value &), which must not add or erase entries.
  template <class Visit> void forEach(Visit visit) const {
    for (size_t at = 0; at < capacity; ++at)
      if (slots[at].key)
        visit(reinterpret_cast<void *>(-slots[at].key), slots[at].value);
  }

  void clear() {
    free(slots);
    *this = {};
  }

private:
  static_assert(std::is_trivially_copyable_v<Value>);
  static constexpr size_t MinCapacity = 8;
  static constexpr size_t MaxIdleCapacity = 256;

  struct Slot {
    uintptr_t key;
    [[no_unique_address]] Value value;
  };

  static uintptr_t hide(const void *key) {
    return -reinterpret_cast<uintptr_t>(key);
  }
  // The top bits of the hash have already chosen the stripe.
  size_t home(uintptr_t key) const {
    return (hashAddress(key) >> 28) & (capacity - 1);
  }
  size_t next(size_t at) const { return (at + 1) & (capacity - 1); }
  size_t distance(size_t from, size_t to) const {
    return (to - from) & (capacity - 1);
  }

  size_t probe(uintptr_t key) const {
    size_t at = home(key);
    while (slots[at].key && slots[at].key != key)
      at = next(at);
    return at;
  }

  NEVER_INLINE void rehash(size_t newCapacity) {
    Slot *old = slots;
    size_t oldCapacity = capacity;
    slots = static_cast<Slot *>(allocateOrDie(newCapacity * sizeof(Slot)));
    capacity = newCapacity;
    for (size_t at = 0; at < oldCapacity; ++at)
      if (old[at].key)
        slots[probe(old[at].key)] = old[at];
    free(old);
  }

  Slot *slots = nullptr;
  size_t capacity = 0;
  size_t count = 0;
};

struct Present {};
using PointerSet = PointerMap<Present>;
