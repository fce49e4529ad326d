#pragma once

#import "Collection/Objects.h"
#import <Foundation/NSPointerFunctions.h>
#include <unordered_map>

namespace foundation {

/// The storage of NSMapTable and NSHashTable. Keys and values are each held
/// strongly, weakly or not at all. An entry is dead, and unseen, once a weak
/// key or value has been freed; dead entries are swept out as the table grows.
class PointerTable {
public:
  using Options = NSPointerFunctionsOptions;

  /// Weakly held objects in these are kept alive by the autorelease pool.
  struct Entry {
    id key = nil;
    id value = nil;
  };

  PointerTable() = default;
  PointerTable(const PointerTable &) = delete;
  ~PointerTable() { clear(); }

  /// Only for an empty table. Raises if an option is not one that we declare.
  void configure(id owner, SEL method, Options keys, Options values);
  /// Only for an empty table.
  void copy(PointerTable &other);

  NSUInteger size();
  /// These give nil for both parts if there is no such entry.
  Entry find(id key);
  Entry any();
  std::vector<Entry> entries();

  /// Keeps the key that is there already, if any.
  void set(id key, id value);
  void remove(id key);
  void clear();

  /// These work on a snapshot, since weak entries can vanish at any time.
  NSUInteger enumerateKeys(NSFastEnumerationState *state);
  NSEnumerator *enumerator(id Entry::*part);

  bool valuesMatch(id a, id b) const { return values.match(a, b); }
  NSString *describeKey(id key) const { return keys.describe(key); }
  NSString *describeValue(id value) const { return values.describe(value); }

private:
  /// How one side of an entry is held, hashed and compared.
  struct Policy {
    Options options = 0;

    Options memory() const { return options & 0xff; }
    Options personality() const { return options & 0xff00; }
    bool isWeak() const { return memory() == NSPointerFunctionsWeakMemory; }
    bool isStrong() const { return memory() == NSPointerFunctionsStrongMemory; }
    bool usesIsEqual() const {
      return personality() == NSPointerFunctionsObjectPersonality;
    }

    void acquire(id *slot, id object) const;
    id load(id *slot) const;
    void relinquish(id *slot) const;
    NSUInteger hash(id object) const;
    bool match(id a, id b) const;
    NSString *describe(id object) const;
  };

  /// By hash. Nodes never move, as weak slots require.
  using Slots = std::unordered_multimap<NSUInteger, Entry>;

  Entry load(Entry &stored);
  bool isDead(Entry &stored);
  Slots::iterator locate(id key, NSUInteger hash);
  void discard(Slots &removed);
  void sweep();

  Policy keys, values;
  Slots slots;
  size_t sizeAtNextSweep = 0;
  unsigned long mutations = 0;
};

} // namespace foundation
