#pragma once

#import "Collection/Cluster.h"
#include <unordered_map>

namespace foundation {

/// The storage of dictionaries and sets: retained keys, found by -hash and
/// -isEqual:. A key is hashed once, however often the table grows. Keys are
/// enumerated in the order they were added, which is the same in every run.
///
/// A removed object is released last, since its -dealloc may use the table.
class ObjectTable {
public:
  struct Key {
    id object;
    NSUInteger hash;
  };
  struct Value;
  using Entry = std::pair<const Key, Value>;
  struct Value {
    /// A dictionary's value, which is retained.
    id object = nil;
    /// For a set to use as it likes.
    NSUInteger number = 0;

  private:
    friend ObjectTable;
    Entry *earlier = nullptr, *later = nullptr;
  };

  ObjectTable() = default;
  ObjectTable(const ObjectTable &) = delete;
  ~ObjectTable() { clear(); }

  NSUInteger size() const { return entries.size(); }
  /// In no particular order.
  auto begin() const { return entries.begin(); }
  auto end() const { return entries.end(); }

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
  struct Hash {
    size_t operator()(const Key &key) const noexcept { return key.hash; }
  };
  struct Equal {
    bool operator()(const Key &sought, const Key &stored) const;
  };
  using Entries = std::unordered_map<Key, Value, Hash, Equal>;

  Entries::iterator locate(id key);
  void append(Entry &entry);
  void erase(Entries::iterator entry);
  void noteChangeOfKeys() {
    mutations++;
    changesOfKeys++;
  }

  Entries entries;
  Entry *oldest = nullptr, *newest = nullptr;
  unsigned long mutations = 0;
  unsigned long changesOfKeys = 0;
};

} // namespace foundation
