#pragma once

#import "Pointers/Census.h"
#import "Pointers/Policy.h"
#import <Foundation/NSMapTable.h>
#include <optional>
#include <unordered_map>
#include <vector>

namespace foundation {

/// The storage of NSMapTable and NSHashTable. An entry is dead, and unseen,
/// once a weak key or value has been freed; dead entries are swept out as the
/// table grows.
///
/// An entry leaves the table before it is relinquished: a -dealloc may use it.
class PointerTable {
public:
  /// Weakly held objects in these are kept alive by the autorelease pool.
  struct Entry {
    Item key = nullptr;
    Item value = nullptr;
  };

  /// Set only while the table is empty.
  Policy keys, values;

  PointerTable() = default;
  PointerTable(const PointerTable &) = delete;
  ~PointerTable() { clear(); }

  /// Gives an empty table, which belongs to `owner`, the policies and entries
  /// of another.
  void copy(PointerTable &other, id owner);

  /// Leaves out dead entries, in amortised constant time.
  NSUInteger size();
  std::optional<Entry> find(Item key);
  bool contains(Item key);
  std::optional<Entry> any();
  std::vector<Entry> entries();

  /// Keeps the key that is there already, if any.
  void set(Item key, Item value);
  /// For a table with no values: puts `key` in the place of an equal one.
  void replaceKey(Item key);
  void remove(Item key);
  void clear();

  /// These work on a snapshot, since weak entries can vanish at any time.
  NSUInteger enumerateKeys(NSFastEnumerationState *state);
  NSEnumerator *enumerator(Item Entry::*part);
  /// For the C functions: a snapshot in memory from malloc, freed after its
  /// last entry.
  NSMapEnumerator beginEnumeration();
  static std::optional<Entry> next(NSMapEnumerator &enumeration);

private:
  struct Slot : Entry {
    Census::Ticket ticket;
  };
  /// By hash. Nodes never move, as weak slots require.
  using Slots = std::unordered_multimap<NSUInteger, Slot>;

  bool isWeak() const { return keys.isWeak() || values.isWeak(); }
  std::optional<Entry> load(Slot &slot);
  bool isDead(Slot &slot);
  Slots::iterator locate(Item key, NSUInteger hash);
  void enrol(Slot &slot);
  void withdraw(Slot &slot);
  void relinquish(Slot &slot);
  void sweep();

  Slots slots;
  size_t sizeAtNextSweep = 0;
  unsigned long mutations = 0;
  /// Begins when a large weak table is first counted.
  std::optional<Census> census;
};

} // namespace foundation
