#import "Collection/ObjectList.h"
#include <cstring>
#include <utility>

namespace foundation {

ObjectList::~ObjectList() {
  for (id object : *this)
    [object release];
}

// A capacity is only a hint, so an absurd one must not exhaust memory.
void ObjectList::reserve(NSUInteger capacity) {
  constexpr NSUInteger limit = 1 << 20;
  slots.reserve(capacity < limit ? capacity : limit);
}

// Waiting until the gap outgrows the contents pays for the move.
void ObjectList::reclaimFront() {
  if (head <= size())
    return;
  slots.erase(slots.begin(), slots.begin() + head);
  head = 0;
}

void ObjectList::insert(NSUInteger index, id object) {
  mutations++;
  if (index < size() / 2) {
    if (!head) {
      NSUInteger gap = size() / 2;
      slots.insert(slots.begin(), gap, nil);
      head = gap;
    }
    head--;
    std::memmove(begin(), begin() + 1, index * sizeof(id));
    begin()[index] = object;
  } else {
    if (slots.empty())
      slots.reserve(4);
    slots.insert(slots.begin() + head + index, object);
  }
  [object retain];
}

void ObjectList::remove(NSUInteger index) {
  mutations++;
  id removed = begin()[index];
  if (index < size() / 2) {
    std::memmove(begin() + 1, begin(), index * sizeof(id));
    head++;
  } else {
    slots.erase(slots.begin() + head + index);
  }
  reclaimFront();
  [removed release];
}

void ObjectList::set(NSUInteger index, id object) {
  mutations++;
  id replaced = begin()[index];
  begin()[index] = [object retain];
  [replaced release];
}

void ObjectList::exchange(NSUInteger first, NSUInteger second) {
  mutations++;
  std::swap(begin()[first], begin()[second]);
}

void ObjectList::replace(NSRange range, const id *objects, NSUInteger count) {
  mutations++;
  Objects removed(begin() + range.location, begin() + NSMaxRange(range));
  if (range.location == 0 && count == 0) {
    head += range.length;
  } else {
    auto first = slots.begin() + head + range.location;
    slots.insert(slots.erase(first, first + range.length), objects,
                 objects + count);
  }
  reclaimFront();
  for (NSUInteger i = 0; i < count; i++)
    [objects[i] retain];
  for (id object : removed)
    [object release];
}

NSUInteger ObjectList::enumerate(NSFastEnumerationState *state) {
  return yieldContiguous(begin(), size(), &mutations, state);
}

} // namespace foundation
