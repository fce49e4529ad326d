// How a collection that Core Foundation made treats its values, which need not
// be objects.
#pragma once

#import "CF/Bridge.h"
#include <unordered_map>
#include <vector>

namespace foundation {

using Pointers = std::vector<const void *>;

class Callbacks {
public:
  Callbacks() = default;
  /// From any of the public structs. Null means no callbacks at all.
  template <class Public> Callbacks(const Public *callbacks) {
    if (!callbacks)
      return;
    retainer = callbacks->retain;
    releaser = callbacks->release;
    describer = callbacks->copyDescription;
    if constexpr (requires { callbacks->equal; })
      comparer = callbacks->equal;
    if constexpr (requires { callbacks->hash; })
      hasher = callbacks->hash;
  }
  bool operator==(const Callbacks &) const = default;

  const void *retain(const void *value) const {
    return retainer ? retainer(kCFAllocatorSystemDefault, value) : value;
  }
  void release(const void *value) const {
    if (releaser)
      releaser(kCFAllocatorSystemDefault, value);
  }
  bool equal(const void *first, const void *second) const {
    return first == second || (comparer && comparer(first, second));
  }
  CFHashCode hash(const void *value) const {
    return hasher ? hasher(value) : CFHashCode(value);
  }
  NSString *describe(const void *value) const;

  bool comparesLike(const Callbacks &other) const {
    return comparer == other.comparer;
  }
  /// Whether the values are known to be objects.
  bool holdsObjects() const {
    return describer == CFCopyDescription || comparer == CFEqual;
  }

private:
  CFArrayRetainCallBack retainer = nullptr;
  CFArrayReleaseCallBack releaser = nullptr;
  CFArrayCopyDescriptionCallBack describer = nullptr;
  CFArrayEqualCallBack comparer = nullptr;
  CFSetHashCallBack hasher = nullptr;
};

/// The storage of a dictionary, or with no value callbacks, of a set.
/// What is removed is released last, since that may use the table.
class CallbackTable {
public:
  Callbacks keys, values;

  struct Entry {
    const void *key, *value;
  };

  CallbackTable() = default;
  CallbackTable(const CallbackTable &) = delete;
  ~CallbackTable() { clear(); }

  size_t size() const { return entries.size(); }
  const Entry *find(const void *key);
  /// Keeps an equal key that is there already.
  void set(const void *key, const void *value);
  void remove(const void *key);
  void clear();
  /// Either may be null.
  void getEntries(const void **keys, const void **values) const;

  bool operator==(CallbackTable &other);
  NSUInteger enumerateKeys(NSFastEnumerationState *state);

private:
  using Entries = std::unordered_multimap<CFHashCode, Entry>;
  Entries::iterator locate(const void *key, CFHashCode hash);

  Entries entries;
  unsigned long mutations = 0;
};

/// Raises unless `isMutable`.
void requireMutable(id collection, SEL method, bool isMutable);

} // namespace foundation
