#import "Collection/ObjectTable.h"
#import <Foundation/NSException.h>
#include <algorithm>
#include <new>
#include <utility>

namespace foundation {

// Many a -hash is an address or a small number, so its bits are spread first.
ObjectTable::Hash ObjectTable::hashOf(id key) {
  constexpr uint64_t GoldenRatio = 0x9e3779b97f4a7c15;
  uint64_t mixed = [key hash] * GoldenRatio;
  return ((mixed ^ mixed >> 32) * GoldenRatio) >> 32;
}

void ObjectTable::reserve(NSUInteger capacity) {
  if (capacity <= buckets.size() / 2)
    return;
  if (capacity >= None / 2)
    [NSException raise:NSMallocException
                format:@"a collection cannot grow to %lu keys", capacity];
  entries.reserve(capacity);
  buckets.assign(2 * capacity, None);
  for (Index index = oldest; index != None; index = entries[index].later)
    entries[index].next = std::exchange(bucket(entries[index].hash), index);
}

inline ObjectTable::Index ObjectTable::locate(id key, Hash hash) {
  Index index = count ? bucket(hash) : None;
  for (; index != None; index = entries[index].next)
    if (const Entry &entry = entries[index];
        entry.key == key || (entry.hash == hash && [key isEqual:entry.key]))
      break;
  return index;
}

ObjectTable::Value *ObjectTable::find(id key) {
  Index index = locate(key);
  return index == None ? nullptr : &entries[index].value;
}

id ObjectTable::member(id key) {
  Index index = locate(key);
  return index == None ? nil : entries[index].key;
}

id ObjectTable::objectForKey(id key) {
  Index index = locate(key);
  return index == None ? nil : entries[index].value.object;
}

ObjectTable::Index ObjectTable::append(id retainedKey, Hash hash) {
  if (count == buckets.size() / 2)
    reserve(std::max<NSUInteger>(4, 2 * size()));
  Index index = firstUnused;
  if (index == None) {
    index = entries.size();
    entries.emplace_back();
  } else {
    firstUnused = entries[index].next;
  }
  Index next = std::exchange(bucket(hash), index);
  entries[index] = {retainedKey, {}, hash, next, newest, None};
  (newest == None ? oldest : entries[newest].later) = index;
  newest = index;
  count++;
  noteChangeOfKeys();
  return index;
}

ObjectTable::Value &ObjectTable::add(id key) {
  Hash hash = hashOf(key);
  Index index = locate(key, hash);
  if (index == None) {
    [key retain];
    index = append(key, hash);
  }
  return entries[index].value;
}

ObjectTable::Value &ObjectTable::addCopy(id key) {
  Hash hash = hashOf(key);
  Index index = locate(key, hash);
  if (index == None) {
    // A copy may equal a key that its original does not.
    id copy = [key copyWithZone:nullptr];
    if (copy != key)
      index = locate(copy, hash);
    if (index == None)
      index = append(copy, hash);
    else
      [copy autorelease];
  }
  return entries[index].value;
}

void ObjectTable::setObject(id object, id key) {
  Value &value = addCopy(key);
  mutations++;
  id replaced = std::exchange(value.object, object);
  [object retain];
  [replaced release];
}

void ObjectTable::remove(id key) { erase(locate(key)); }

void ObjectTable::removeIdentical(id key) {
  Index index = locate(key);
  if (index == None || entries[index].key != key)
    for (index = oldest; index != None && entries[index].key != key;)
      index = entries[index].later;
  erase(index);
}

void ObjectTable::erase(Index index) {
  if (index == None)
    return;
  Entry erased = entries[index];
  Index *link = &bucket(erased.hash);
  while (*link != index)
    link = &entries[*link].next;
  *link = erased.next;
  (erased.earlier == None ? oldest : entries[erased.earlier].later) =
      erased.later;
  (erased.later == None ? newest : entries[erased.later].earlier) =
      erased.earlier;
  entries[index] = {};
  entries[index].next = std::exchange(firstUnused, index);
  count--;
  noteChangeOfKeys();
  [erased.key release];
  [erased.value.object release];
}

void ObjectTable::clear() {
  std::vector<Entry> removed = std::exchange(entries, {});
  buckets = std::vector<Index>();
  count = 0;
  oldest = newest = firstUnused = None;
  noteChangeOfKeys();
  for (const Entry &entry : removed) {
    [entry.key release];
    [entry.value.object release];
  }
}

NSUInteger ObjectTable::enumerate(id owner, NSFastEnumerationState *state,
                                  id *buffer, NSUInteger capacity) {
  struct Cursor {
    Index next;
    unsigned long mutations;
  };
  static_assert(sizeof(Cursor) <= sizeof state->extra);
  if (state->state >= size())
    return 0;
  if (state->state == 0)
    new (state->extra) Cursor{oldest, mutations};
  Cursor &cursor = *std::launder(reinterpret_cast<Cursor *>(state->extra));
  // The loop's own check would come too late to stop a stale entry's use.
  if (cursor.mutations != mutations) {
    objc_enumerationMutation(owner);
    return 0;
  }
  NSUInteger found = 0;
  for (; found < capacity && cursor.next != None;
       cursor.next = entries[cursor.next].later)
    buffer[found++] = entries[cursor.next].key;
  state->state += found;
  state->itemsPtr = buffer;
  state->mutationsPtr = &mutations;
  return found;
}

void ObjectTable::enumerate(id owner,
                            void (^block)(id key, id object, BOOL *stop)) {
  unsigned long expected = changesOfKeys;
  BOOL stop = NO;
  for (Index index = oldest; index != None; index = entries[index].later) {
    block(entries[index].key, entries[index].value.object, &stop);
    if (stop)
      return;
    if (changesOfKeys != expected)
      return objc_enumerationMutation(owner);
  }
}

} // namespace foundation
