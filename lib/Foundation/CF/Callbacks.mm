#import "CF/Callbacks.h"
#import "Support/Raise.h"
#include <utility>

static const void *retainObject(CFAllocatorRef, const void *object) {
  return CFRetain(object);
}
static void releaseObject(CFAllocatorRef, const void *object) {
  CFRelease(object);
}
static const void *copyObject(CFAllocatorRef, const void *object) {
  return [(id)object copy];
}

const CFArrayCallBacks kCFTypeArrayCallBacks = {0, retainObject, releaseObject,
                                                CFCopyDescription, CFEqual};
const CFDictionaryKeyCallBacks kCFTypeDictionaryKeyCallBacks = {
    0, retainObject, releaseObject, CFCopyDescription, CFEqual, CFHash};
const CFDictionaryKeyCallBacks kCFCopyStringDictionaryKeyCallBacks = {
    0, copyObject, releaseObject, CFCopyDescription, CFEqual, CFHash};
const CFDictionaryValueCallBacks kCFTypeDictionaryValueCallBacks = {
    0, retainObject, releaseObject, CFCopyDescription, CFEqual};
const CFSetCallBacks kCFTypeSetCallBacks = {
    0, retainObject, releaseObject, CFCopyDescription, CFEqual, CFHash};
const CFSetCallBacks kCFCopyStringSetCallBacks = {
    0, copyObject, releaseObject, CFCopyDescription, CFEqual, CFHash};
const CFBinaryHeapCallBacks kCFStringBinaryHeapCallBacks = {
    0, retainObject, releaseObject, CFCopyDescription,
    [](const void *first, const void *second, void *) {
      return CFStringCompare((CFStringRef)first, (CFStringRef)second, 0);
    }};

namespace foundation {

NSString *Callbacks::describe(const void *value) const {
  NSString *text = describer ? CFBridgingRelease(describer(value)) : nil;
  return text ?: [NSString stringWithFormat:@"<%p>", value];
}

CallbackTable::Entries::iterator CallbackTable::locate(const void *key,
                                                       CFHashCode hash) {
  for (auto [entry, end] = entries.equal_range(hash); entry != end; ++entry)
    if (keys.equal(entry->second.key, key))
      return entry;
  return entries.end();
}

const CallbackTable::Entry *CallbackTable::find(const void *key) {
  if (!key && keys.holdsObjects())
    return nullptr;
  auto entry = locate(key, keys.hash(key));
  return entry == entries.end() ? nullptr : &entry->second;
}

void CallbackTable::set(const void *key, const void *value) {
  CFHashCode hash = keys.hash(key);
  value = values.retain(value);
  mutations++;
  if (auto entry = locate(key, hash); entry != entries.end())
    values.release(std::exchange(entry->second.value, value));
  else
    entries.emplace(hash, Entry{keys.retain(key), value});
}

void CallbackTable::remove(const void *key) {
  auto entry = locate(key, keys.hash(key));
  if (entry == entries.end())
    return;
  Entry removed = entry->second;
  entries.erase(entry);
  mutations++;
  keys.release(removed.key);
  values.release(removed.value);
}

void CallbackTable::clear() {
  mutations++;
  for (auto &[hash, removed] : std::exchange(entries, {})) {
    keys.release(removed.key);
    values.release(removed.value);
  }
}

void CallbackTable::getEntries(const void **keys, const void **values) const {
  for (auto &[hash, entry] : entries) {
    if (keys)
      *keys++ = entry.key;
    if (values)
      *values++ = entry.value;
  }
}

bool CallbackTable::operator==(CallbackTable &other) {
  if (size() != other.size() || !keys.comparesLike(other.keys) ||
      !values.comparesLike(other.values))
    return false;
  for (auto &[hash, entry] : entries)
    if (const Entry *theirs = other.find(entry.key);
        !theirs || !values.equal(entry.value, theirs->value))
      return false;
  return true;
}

NSUInteger CallbackTable::enumerateKeys(NSFastEnumerationState *state) {
  if (state->state++)
    return 0;
  void *snapshot =
      [NSMutableData dataWithLength:size() * sizeof(id)].mutableBytes;
  getEntries(static_cast<const void **>(snapshot), nullptr);
  state->itemsPtr = static_cast<id *>(snapshot);
  state->mutationsPtr = &mutations;
  return size();
}

void requireMutable(id collection, SEL method, bool isMutable) {
  if (!isMutable)
    raiseInMethod(NSInternalInconsistencyException, collection, method,
                  @"mutating method sent to immutable object");
}

} // namespace foundation
