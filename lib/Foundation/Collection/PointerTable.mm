#import "Collection/PointerTable.h"
#import "Collection/Description.h"
#import "Collection/ObjectList.h"
#import <Foundation/NSData.h>
#import <objc/objc-internal.h>

namespace foundation {

void PointerTable::Policy::acquire(id *slot, id object) const {
  if (isWeak())
    objc_initWeakOrNil(slot, object);
  else if (!isStrong())
    *slot = object;
  else
    *slot = options & NSPointerFunctionsCopyIn ? [object copyWithZone:nullptr]
                                               : [object retain];
}

id PointerTable::Policy::load(id *slot) const {
  return isWeak() ? objc_loadWeak(slot) : *slot;
}

void PointerTable::Policy::relinquish(id *slot) const {
  if (isWeak())
    objc_destroyWeak(slot);
  else if (isStrong())
    [*slot release];
}

NSUInteger PointerTable::Policy::hash(id object) const {
  return usesIsEqual() ? [object hash] : reinterpret_cast<NSUInteger>(object);
}

bool PointerTable::Policy::match(id a, id b) const {
  return a == b || (usesIsEqual() && [a isEqual:b]);
}

NSString *PointerTable::Policy::describe(id object) const {
  if (personality() == NSPointerFunctionsOpaquePersonality)
    return [NSString stringWithFormat:@"%p", object];
  return _NSDescriptionOf(object);
}

void PointerTable::configure(id owner, SEL method, Options keyOptions,
                             Options valueOptions) {
  for (Policy policy : {Policy{keyOptions}, Policy{valueOptions}}) {
    bool isOpaque = policy.memory() == NSPointerFunctionsOpaqueMemory;
    bool isObject =
        policy.usesIsEqual() ||
        policy.personality() == NSPointerFunctionsObjectPointerPersonality;
    if (isObject ? !(isOpaque || policy.isStrong() || policy.isWeak())
                 : !(isOpaque && policy.personality() ==
                                     NSPointerFunctionsOpaquePersonality))
      raiseInMethod(NSInvalidArgumentException, [owner autorelease], method,
                    @"unsupported options %#lx", policy.options);
  }
  keys.options = keyOptions;
  values.options = valueOptions;
}

void PointerTable::copy(PointerTable &other) {
  keys = other.keys;
  values = other.values;
  @autoreleasepool {
    for (Entry entry : other.entries())
      set(entry.key, entry.value);
  }
}

PointerTable::Entry PointerTable::load(Entry &stored) {
  Entry entry = {keys.load(&stored.key), values.load(&stored.value)};
  return entry.key && entry.value ? entry : Entry();
}

// Has a pool of its own, so that asking keeps nothing alive.
bool PointerTable::isDead(Entry &stored) {
  @autoreleasepool {
    return !load(stored).key;
  }
}

PointerTable::Slots::iterator PointerTable::locate(id key, NSUInteger hash) {
  auto [candidate, end] = slots.equal_range(hash);
  for (; candidate != end; ++candidate) {
    @autoreleasepool {
      id stored = keys.load(&candidate->second.key);
      if (stored && keys.match(key, stored))
        return candidate;
    }
  }
  return slots.end();
}

NSUInteger PointerTable::size() {
  NSUInteger count = slots.size();
  if (keys.isWeak() || values.isWeak())
    for (auto &slot : slots)
      count -= isDead(slot.second);
  return count;
}

PointerTable::Entry PointerTable::find(id key) {
  auto slot = key ? locate(key, keys.hash(key)) : slots.end();
  return slot == slots.end() ? Entry() : load(slot->second);
}

PointerTable::Entry PointerTable::any() {
  for (auto &slot : slots) {
    Entry entry = load(slot.second);
    if (entry.key)
      return entry;
  }
  return {};
}

std::vector<PointerTable::Entry> PointerTable::entries() {
  std::vector<Entry> live;
  for (auto &slot : slots) {
    Entry entry = load(slot.second);
    if (entry.key)
      live.push_back(entry);
  }
  return live;
}

// Entries leave the table before they are released: a -dealloc may use it.
void PointerTable::discard(Slots &removed) {
  for (auto &slot : removed) {
    keys.relinquish(&slot.second.key);
    values.relinquish(&slot.second.value);
  }
}

void PointerTable::sweep() {
  Slots removed;
  for (auto slot = slots.begin(); slot != slots.end();) {
    auto current = slot++;
    if (isDead(current->second))
      removed.insert(slots.extract(current));
  }
  sizeAtNextSweep = 2 * slots.size();
  discard(removed);
}

void PointerTable::set(id key, id value) {
  mutations++;
  if ((keys.isWeak() || values.isWeak()) && slots.size() >= sizeAtNextSweep)
    sweep();
  NSUInteger hash = keys.hash(key);
  auto slot = locate(key, hash);
  if (slot == slots.end()) {
    Entry &stored = slots.emplace(hash, Entry())->second;
    keys.acquire(&stored.key, key);
    values.acquire(&stored.value, value);
  } else if (values.isWeak()) {
    objc_storeWeakOrNil(&slot->second.value, value);
  } else {
    id replaced = slot->second.value;
    values.acquire(&slot->second.value, value);
    values.relinquish(&replaced);
  }
}

void PointerTable::remove(id key) {
  auto slot = key ? locate(key, keys.hash(key)) : slots.end();
  if (slot == slots.end())
    return;
  mutations++;
  auto removed = slots.extract(slot);
  keys.relinquish(&removed.mapped().key);
  values.relinquish(&removed.mapped().value);
}

void PointerTable::clear() {
  mutations++;
  sizeAtNextSweep = 0;
  Slots removed;
  removed.swap(slots);
  discard(removed);
}

/// Autoreleased memory that holds one part of each entry.
static NSData *snapshot(const std::vector<PointerTable::Entry> &entries,
                        id PointerTable::Entry::*part) {
  Objects parts;
  for (const PointerTable::Entry &entry : entries)
    parts.push_back(entry.*part);
  return [NSData dataWithBytes:parts.data() length:parts.size() * sizeof(id)];
}

NSUInteger PointerTable::enumerateKeys(NSFastEnumerationState *state) {
  if (state->state)
    return 0;
  NSData *live = snapshot(entries(), &Entry::key);
  return yieldContiguous((id *)live.bytes, live.length / sizeof(id), &mutations,
                         state);
}

NSEnumerator *PointerTable::enumerator(id Entry::*part) {
  std::vector<Entry> live = entries();
  const Policy &policy = part == &Entry::key ? keys : values;
  // The enumerator may outlive both the table and the current pool.
  NSMutableArray *owner = [NSMutableArray array];
  NSData *parts = snapshot(live, part);
  if (policy.isStrong() || policy.isWeak())
    for (const Entry &entry : live)
      [owner addObject:entry.*part];
  __block NSUInteger next = 0;
  return _NSEnumeratorWithBlock(^id {
    if (next == parts.length / sizeof(id))
      return nil;
    return owner.count ? owner[next++]
                       : static_cast<const id *>(parts.bytes)[next++];
  });
}

} // namespace foundation
