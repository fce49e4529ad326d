#pragma once

#import "Collection/Objects.h"

namespace foundation {

/// The storage of a mutable array: retained objects, contiguous so that
/// for...in reads them in place. Spare room at the front makes both ends cheap
/// to change.
///
/// A removed object is released last, since its -dealloc may use the list.
class ObjectList {
public:
  ObjectList() = default;
  ObjectList(const ObjectList &) = delete;
  ~ObjectList();

  NSUInteger size() const { return slots.size() - head; }
  id *begin() { return slots.data() + head; }
  id *end() { return slots.data() + slots.size(); }
  id operator[](NSUInteger index) const { return slots[head + index]; }

  void reserve(NSUInteger capacity);
  void insert(NSUInteger index, id object);
  void remove(NSUInteger index);
  void set(NSUInteger index, id object);
  void exchange(NSUInteger first, NSUInteger second);
  void replace(NSRange range, const id *objects, NSUInteger count);

  NSUInteger enumerate(NSFastEnumerationState *state);

private:
  void reclaimFront();
  void reserveFront(NSUInteger count);

  Objects slots;
  /// How many slots at the front are unused.
  NSUInteger head = 0;
  unsigned long mutations = 0;
};

/// Hands for...in all that it has not yet seen of `objects`.
inline NSUInteger yieldContiguous(id *objects, NSUInteger count,
                                  unsigned long *mutations,
                                  NSFastEnumerationState *state) {
  if (state->state >= count)
    return 0;
  NSUInteger seen = state->state;
  state->state = count;
  state->itemsPtr = objects + seen;
  state->mutationsPtr = mutations;
  return count - seen;
}

} // namespace foundation
