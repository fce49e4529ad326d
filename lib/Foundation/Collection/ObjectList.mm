#import "Collection/ObjectList.h"
#include <algorithm>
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

void ObjectList::reserveFront(NSUInteger count) {
  if (head >= count)
    return;
  NSUInteger gap = count + size() / 2;
  slots.insert(slots.begin(), gap, nil);
  head += gap;
}

void ObjectList::insert(NSUInteger index, id object) {
  mutations++;
  if (index < size() / 2) {
    reserveFront(1);
    head--;
    std::memmove(begin(), begin() + 1, index * sizeof(id));
    begin()[index] = object;
  } else {
    if (slots.empty())
      slots.reserve(4);
    if (index == size())
      slots.push_back(object);
    else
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
  // Only the shorter side moves.
  if (range.location < size() - NSMaxRange(range)) {
    reserveFront(count);
    id *front = begin();
    head += range.length - count;
    std::memmove(begin(), front, range.location * sizeof(id));
  } else {
    auto last = slots.begin() + head + NSMaxRange(range);
    if (count > range.length)
      slots.insert(last, count - range.length, nil);
    else
      slots.erase(last - (range.length - count), last);
  }
  std::copy_n(objects, count, begin() + range.location);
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
