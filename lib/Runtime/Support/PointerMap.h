#pragma once

#include "Support/Probing.h"

#include <type_traits>

/// A hash table from non-null addresses to plain values.
///
/// Unlike std::unordered_map it is valid when zeroed, needs no allocation for
/// each entry, and disguises its keys. It has no destructor: clear() it.
template <class Value> class PointerMap {
public:
  size_t size() const { return count; }

  Value *find(const void *key) const {
    if (count == 0)
      return nullptr;
    Slot &slot = table.find(Key::of(key).value);
    return slot.key() ? &slot.value : nullptr;
  }

  /// Adds a zeroed value if there is none. Earlier references become invalid.
  Value &operator[](const void *key) {
    if (table.needsRoomFor(count + 1)) [[unlikely]]
      table = table.resized(table.grownCapacity());
    Slot &slot = table.find(Key::of(key).value);
    if (!slot.key()) {
      slot = {Key::of(key), Value()};
      ++count;
    }
    return slot.value;
  }

  bool erase(const void *key) {
    if (count == 0)
      return false;
    Slot &slot = table.find(Key::of(key).value);
    if (!slot.key())
      return false;
    table.erase(slot);
    if (table.isMostlyIdle(--count)) [[unlikely]]
      table = table.resized(table.capacity() / 4);
    return true;
  }

  /// Calls visit(void *key, Value &), which must not add or erase entries.
  template <class Visit> void forEach(Visit visit) const {
    table.forEach([&](Slot &slot) { visit(slot.address.get(), slot.value); });
  }

  void clear() {
    free(table.slots);
    *this = {};
  }

private:
  static_assert(std::is_trivially_copyable_v<Value>);
  using Key = DisguisedPtr<void>;

  struct Slot {
    Key address;
    [[no_unique_address]] Value value;

    uintptr_t key() const { return address.value; }
  };

  Probing<Slot> table = {};
  size_t count = 0;
};

struct Present {};
using PointerSet = PointerMap<Present>;
