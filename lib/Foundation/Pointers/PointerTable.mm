#import "Pointers/PointerTable.h"
#import "Collection/ObjectList.h"
#import <Foundation/NSData.h>
#include <algorithm>
#include <cstdlib>

namespace foundation {

void PointerTable::copy(PointerTable &other, id owner) {
  keys = other.keys;
  values = other.values;
  keys.callbacks.table = values.callbacks.table = owner;
  @autoreleasepool {
    for (Entry entry : other.entries())
      set(entry.key, entry.value);
  }
}

std::optional<PointerTable::Entry> PointerTable::load(Slot &slot) {
  Entry entry = {keys.load(&slot.key), values.load(&slot.value)};
  if ((keys.isWeak() && !entry.key) || (values.isWeak() && !entry.value))
    return std::nullopt;
  return entry;
}

bool PointerTable::isDead(Slot &slot) {
  return keys.isDead(&slot.key) || values.isDead(&slot.value);
}

PointerTable::Slots::iterator PointerTable::locate(Item key, NSUInteger hash) {
  for (auto [candidate, end] = slots.equal_range(hash); candidate != end;
       ++candidate)
    if (keys.holds(&candidate->second.key, key))
      return candidate;
  return slots.end();
}

static id weakObject(const Policy &policy, Item *slot) {
  return policy.isWeak() ? (id)policy.load(slot) : nil;
}

void PointerTable::enrol(Slot &slot) {
  if (!census)
    return;
  @autoreleasepool {
    if (load(slot))
      slot.ticket = census->enrol(weakObject(keys, &slot.key),
                                  weakObject(values, &slot.value));
  }
}

void PointerTable::withdraw(Slot &slot) {
  if (!slot.ticket)
    return;
  @autoreleasepool {
    Census::withdraw(slot.ticket, weakObject(keys, &slot.key),
                     weakObject(values, &slot.value));
  }
}

void PointerTable::relinquish(Slot &slot) {
  withdraw(slot);
  keys.relinquish(&slot.key);
  values.relinquish(&slot.value);
}

NSUInteger PointerTable::size() {
  constexpr size_t QuickToScan = 64;
  if (!isWeak())
    return slots.size();
  if (slots.size() <= QuickToScan)
    return std::count_if(slots.begin(), slots.end(),
                         [this](auto &slot) { return !isDead(slot.second); });
  if (!census) {
    census.emplace();
    for (auto &slot : slots)
      enrol(slot.second);
  }
  return census->size();
}

std::optional<PointerTable::Entry> PointerTable::find(Item key) {
  auto slot = locate(key, keys.hash(key));
  return slot == slots.end() ? std::nullopt : load(slot->second);
}

bool PointerTable::contains(Item key) {
  auto slot = locate(key, keys.hash(key));
  return slot != slots.end() && !values.isDead(&slot->second.value);
}

// Dead entries go as they are met, so that no later call has to pass them.
std::optional<PointerTable::Entry> PointerTable::any() {
  while (!slots.empty()) {
    if (auto entry = load(slots.begin()->second))
      return entry;
    relinquish(slots.extract(slots.begin()).mapped());
  }
  return std::nullopt;
}

std::vector<PointerTable::Entry> PointerTable::entries() {
  std::vector<Entry> live;
  for (auto &slot : slots)
    if (auto entry = load(slot.second))
      live.push_back(*entry);
  return live;
}

void PointerTable::sweep() {
  std::vector<Slots::node_type> removed;
  for (auto slot = slots.begin(); slot != slots.end();) {
    auto current = slot++;
    if (isDead(current->second))
      removed.push_back(slots.extract(current));
  }
  sizeAtNextSweep = 2 * slots.size();
  for (Slots::node_type &node : removed)
    relinquish(node.mapped());
}

void PointerTable::set(Item key, Item value) {
  mutations++;
  if (isWeak() && slots.size() >= sizeAtNextSweep)
    sweep();
  NSUInteger hash = keys.hash(key);
  auto found = locate(key, hash);
  if (found == slots.end()) {
    // The node joins the table once it is whole, since copying an item may
    // raise.
    Slots::node_type node = slots.extract(slots.emplace(hash, Slot()));
    keys.acquire(&node.mapped().key, key);
    values.acquire(&node.mapped().value, value);
    return enrol(slots.insert(std::move(node))->second);
  }
  Slot &slot = found->second;
  // Memory that the table owns must not be freed for being put in again.
  if (!values.isWeak() && slot.value == value &&
      !(values.options & NSPointerFunctionsCopyIn))
    return;
  withdraw(slot);
  if (values.isWeak())
    values.relinquish(&slot.value);
  Item replaced = slot.value;
  values.acquire(&slot.value, value);
  enrol(slot);
  if (!values.isWeak())
    values.relinquish(&replaced);
}

void PointerTable::replaceKey(Item key) {
  auto slot = locate(key, keys.hash(key));
  if (slot == slots.end())
    return set(key, nullptr);
  // Only compared, so that a weak key is not kept alive.
  if (__atomic_load_n(&slot->second.key, __ATOMIC_RELAXED) == key)
    return;
  Slots::node_type replaced = slots.extract(slot);
  set(key, nullptr);
  relinquish(replaced.mapped());
}

void PointerTable::remove(Item key) {
  auto slot = locate(key, keys.hash(key));
  if (slot == slots.end())
    return;
  mutations++;
  relinquish(slots.extract(slot).mapped());
}

void PointerTable::clear() {
  mutations++;
  sizeAtNextSweep = 0;
  Slots removed;
  removed.swap(slots);
  census.reset();
  for (auto &slot : removed)
    relinquish(slot.second);
}

/// Autoreleased memory that holds one part of each entry.
static NSData *snapshot(const std::vector<PointerTable::Entry> &entries,
                        Item PointerTable::Entry::*part) {
  std::vector<Item> parts;
  parts.reserve(entries.size());
  for (const PointerTable::Entry &entry : entries)
    parts.push_back(entry.*part);
  return [NSData dataWithBytes:parts.data() length:parts.size() * sizeof(Item)];
}

NSUInteger PointerTable::enumerateKeys(NSFastEnumerationState *state) {
  if (state->state)
    return 0;
  NSData *live = snapshot(entries(), &Entry::key);
  return yieldContiguous((id *)live.bytes, live.length / sizeof(id), &mutations,
                         state);
}

NSEnumerator *PointerTable::enumerator(Item Entry::*part) {
  NSData *parts = snapshot(entries(), part);
  NSUInteger count = parts.length / sizeof(id);
  // The enumerator may outlive both the table and the current pool.
  if ((part == &Entry::key ? keys : values).holdsLiveObjects())
    return [[NSArray arrayWithObjects:(id *)parts.bytes
                                count:count] objectEnumerator];
  __block NSUInteger next = 0;
  return _NSEnumeratorWithBlock(^id {
    return next < count ? ((id *)parts.bytes)[next++] : nil;
  });
}

NSMapEnumerator PointerTable::beginEnumeration() {
  std::vector<Entry> live = entries();
  auto *copy = static_cast<Entry *>(std::malloc(live.size() * sizeof(Entry)));
  std::copy(live.begin(), live.end(), copy);
  return {0, live.size(), copy};
}

std::optional<PointerTable::Entry>
PointerTable::next(NSMapEnumerator &enumeration) {
  if (enumeration._position < enumeration._count)
    return static_cast<Entry *>(enumeration._entries)[enumeration._position++];
  NSEndMapTableEnumeration(&enumeration);
  return std::nullopt;
}

} // namespace foundation
