#pragma once

#import <Foundation/NSPointerFunctions.h>
#include <bit>
#include <optional>

namespace foundation {

/// An element of a pointer collection: an object, another pointer or an
/// integer.
using Item = const void *;

/// How a collection holds, hashes, compares and describes its items. Without a
/// function, an item is only its own bits.
struct Policy {
  using Size = NSUInteger (*)(Item);

  /// The other, older form of the functions, from NSCreateMapTable and its kin.
  struct Callbacks {
    id table;
    NSUInteger (*hash)(id, Item);
    BOOL (*isEqual)(id, Item, Item);
    void (*retain)(id, Item);
    void (*release)(id, void *);
    NSString *(*describe)(id, Item);
  };

  NSPointerFunctionsOptions options =
      NSPointerFunctionsOpaqueMemory | NSPointerFunctionsOpaquePersonality;
  NSUInteger (*hashFunction)(Item, Size) = nullptr;
  BOOL (*isEqualFunction)(Item, Item, Size) = nullptr;
  Size sizeFunction = nullptr;
  NSString *(*descriptionFunction)(Item) = nullptr;
  void (*relinquishFunction)(Item, Size) = nullptr;
  void *(*acquireFunction)(Item, Size, BOOL) = nullptr;
  Callbacks callbacks = {};

  /// Gives nothing if the options make no sense.
  static std::optional<Policy> forOptions(NSPointerFunctionsOptions options);
  /// For an initialiser: gives up `receiver` and raises instead.
  static Policy forOptions(NSPointerFunctionsOptions options, id receiver,
                           SEL method);
  /// The same, if `functions` is nil.
  static Policy of(NSPointerFunctions *functions, id receiver, SEL method);
  /// From the public structs, whose functions take the table by its own class.
  /// That for values lacks the first two.
  template <class Table>
  static Policy forCallbacks(Table *table, NSUInteger (*hash)(Table *, Item),
                             BOOL (*isEqual)(Table *, Item, Item),
                             const auto &others) {
    return {.callbacks = {
                table, std::bit_cast<decltype(Callbacks::hash)>(hash),
                std::bit_cast<decltype(Callbacks::isEqual)>(isEqual),
                std::bit_cast<decltype(Callbacks::retain)>(others.retain),
                std::bit_cast<decltype(Callbacks::release)>(others.release),
                std::bit_cast<decltype(Callbacks::describe)>(others.describe)}};
  }
  /// An autoreleased object with the same functions.
  NSPointerFunctions *functions() const;

  bool isWeak() const;
  /// Whether the items are objects that the collection vouches for.
  bool holdsLiveObjects() const;
  /// Whether zero is an item, and not the lack of one.
  bool holdsIntegers() const;

  /// A slot holds one item, and does not move while it is weak.
  void acquire(Item *slot, Item item) const;
  void relinquish(Item *slot) const;
  /// A weakly held object is kept alive by the autorelease pool.
  Item load(Item *slot) const;
  /// Whether the slot is weak and its object has been freed. Keeps nothing
  /// alive.
  bool isDead(Item *slot) const;
  /// Whether the slot holds `item`, or its equal. Keeps nothing alive.
  bool holds(Item *slot, Item item) const;

  NSUInteger hash(Item item) const;
  bool match(Item a, Item b) const;
  NSString *describe(Item item) const;
};

} // namespace foundation
