#import "Collection/ObjectTable.h"
#include <new>
#include <tuple>

namespace foundation {

bool ObjectTable::Equal::operator()(const Key &sought,
                                    const Key &stored) const {
  return sought.object == stored.object ||
         (sought.hash == stored.hash && [sought.object isEqual:stored.object]);
}

ObjectTable::Entries::iterator ObjectTable::locate(id key) {
  if (!key || entries.empty())
    return entries.end();
  return entries.find(Key{key, [key hash]});
}

ObjectTable::Value *ObjectTable::find(id key) {
  auto entry = locate(key);
  return entry == entries.end() ? nullptr : &entry->second;
}

id ObjectTable::member(id key) {
  auto entry = locate(key);
  return entry == entries.end() ? nil : entry->first.object;
}

id ObjectTable::objectForKey(id key) {
  auto entry = locate(key);
  return entry == entries.end() ? nil : entry->second.object;
}

void ObjectTable::append(Entry &entry) {
  entry.second.earlier = newest;
  (newest ? newest->second.later : oldest) = &entry;
  newest = &entry;
}

ObjectTable::Value &ObjectTable::add(id key) {
  auto [entry, isNew] = entries.try_emplace(Key{key, [key hash]});
  if (isNew) {
    append(*entry);
    [key retain];
    noteChangeOfKeys();
  }
  return entry->second;
}

ObjectTable::Value &ObjectTable::addCopy(id key) {
  NSUInteger hash = [key hash];
  auto entry = entries.find(Key{key, hash});
  if (entry == entries.end()) {
    // A copy may equal a key that its original does not.
    id copy = [key copyWithZone:nullptr];
    bool isNew;
    std::tie(entry, isNew) = entries.try_emplace(Key{copy, hash});
    if (isNew) {
      append(*entry);
      noteChangeOfKeys();
    } else {
      [copy autorelease];
    }
  }
  return entry->second;
}

void ObjectTable::setObject(id object, id key) {
  Value &value = addCopy(key);
  mutations++;
  id replaced = value.object;
  value.object = [object retain];
  [replaced release];
}

void ObjectTable::remove(id key) { erase(locate(key)); }

void ObjectTable::removeIdentical(id key) {
  auto entry = locate(key);
  if (entry == entries.end() || entry->first.object != key)
    for (entry = entries.begin();
         entry != entries.end() && entry->first.object != key;)
      ++entry;
  erase(entry);
}

void ObjectTable::erase(Entries::iterator entry) {
  if (entry == entries.end())
    return;
  id storedKey = entry->first.object, object = entry->second.object;
  Entry *earlier = entry->second.earlier, *later = entry->second.later;
  (earlier ? earlier->second.later : oldest) = later;
  (later ? later->second.earlier : newest) = earlier;
  entries.erase(entry);
  noteChangeOfKeys();
  [storedKey release];
  [object release];
}

void ObjectTable::clear() {
  Entries removed;
  removed.swap(entries);
  oldest = newest = nullptr;
  noteChangeOfKeys();
  for (auto &[key, value] : removed) {
    [key.object release];
    [value.object release];
  }
}

NSUInteger ObjectTable::enumerate(id owner, NSFastEnumerationState *state,
                                  id *buffer, NSUInteger capacity) {
  struct Cursor {
    Entry *next;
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
  NSUInteger count = 0;
  for (; count < capacity && cursor.next;
       cursor.next = cursor.next->second.later)
    buffer[count++] = cursor.next->first.object;
  state->state += count;
  state->itemsPtr = buffer;
  state->mutationsPtr = &mutations;
  return count;
}

void ObjectTable::enumerate(id owner,
                            void (^block)(id key, id object, BOOL *stop)) {
  unsigned long expected = changesOfKeys;
  BOOL stop = NO;
  for (Entry *entry = oldest; entry; entry = entry->second.later) {
    block(entry->first.object, entry->second.object, &stop);
    if (stop)
      return;
    if (changesOfKeys != expected)
      return objc_enumerationMutation(owner);
  }
}

} // namespace foundation
