#pragma once

#import "Collection/Cluster.h"
#include <vector>

namespace foundation {

/// The storage of dictionaries and sets: retained keys, found by -hash and
/// -isEqual:. A key is hashed once, however often the table grows. Keys are
/// enumerated in the order they were added, which is the same in every run.
///
/// A removed object is released last, since its -dealloc may use the table.
class ObjectTable {
public:
  /// It moves when a key is added.
  struct Value {
    /// A dictionary's value, which is retained.
    id object = nil;
    /// For a set to use as it likes.
    NSUInteger number = 0;
  };

  ObjectTable() = default;
  ObjectTable(const ObjectTable &) = delete;
  ~ObjectTable() { clear(); }

  NSUInteger size() const { return count; }
  /// Makes room for that many keys in all.
  void reserve(NSUInteger capacity);

  /// These give null if no key is equal to `key`.
  Value *find(id key);
  id member(id key);
  id objectForKey(id key);

  /// Retains `key`, unless an equal one is there already.
  Value &add(id key);
  /// These copy `key`, unless an equal one is there already.
  Value &addCopy(id key);
  void setObject(id object, id key);
  void remove(id key);
  /// Finds the key even if it has changed since it was hashed.
  void removeIdentical(id key);
  void clear();

  NSUInteger enumerate(id owner, NSFastEnumerationState *state, id *buffer,
                       NSUInteger capacity);
  /// The block may replace values, but must not add or remove keys.
  void enumerate(id owner, void (^block)(id key, id object, BOOL *stop));

private:
  using Index = uint32_t;
  using Hash = uint32_t;
  static constexpr Index None = UINT32_MAX;

  struct Entry {
    /// Nil if the entry is unused.
    id key;
    Value value;
    Hash hash;
    /// The next in its bucket, or the next that is unused.
    Index next;
    /// Its neighbours in the order of adding.
    Index earlier, later;
  };

  static Hash hashOf(id key);
  Index &bucket(Hash hash) {
    return buckets[(uint64_t{hash} * buckets.size()) >> 32];
  }
  Index locate(id key, Hash hash);
  Index locate(id key) {
    return key && count ? locate(key, hashOf(key)) : None;
  }
  Index append(id retainedKey, Hash hash);
  void erase(Index index);
  void noteChangeOfKeys() {
    mutations++;
    changesOfKeys++;
  }

  std::vector<Entry> entries;
  /// Two for each entry that there is room for, so that most have one at most.
  std::vector<Index> buckets;
  Index count = 0, oldest = None, newest = None, firstUnused = None;
  unsigned long mutations = 0;
  unsigned long changesOfKeys = 0;
};

} // namespace foundation
