#include "Model/Cache.h"

#include "Support/Diagnostics.h"

#include <cstdlib>
#include <span>

constinit bucket_t _objc_empty_cache;

namespace {

constexpr uintptr_t StateMask = 3;
constexpr uint32_t InitialCapacity = 8;
constexpr uint32_t SpareBuckets = 6;
/// A table this small may grow just to give each selector its first bucket.
constexpr uint32_t CheapCapacity = 64;

uintptr_t keyFor(SEL sel, BucketState state) {
  return reinterpret_cast<uintptr_t>(sel) | static_cast<uintptr_t>(state);
}

uintptr_t selectorOf(uintptr_t key) { return key & ~StateMask; }

BucketState stateOf(uintptr_t key) {
  return static_cast<BucketState>(key & StateMask);
}

bucket_t *firstBucket(bucket_t *buckets, uint32_t mask, uintptr_t sel) {
  return buckets + (sel & mask) / sizeof(bucket_t);
}

/// The selector's own bucket, or else the empty one that it would take.
bucket_t *scan(bucket_t *bucket, uintptr_t sel) {
  for (;; ++bucket) {
    uintptr_t key = bucket->key.load(std::memory_order_acquire);
    if (!key || selectorOf(key) == sel)
      return bucket;
  }
}

void markStale(bucket_t &bucket) {
  if (uintptr_t key = bucket.key.load(std::memory_order_relaxed))
    bucket.key.store(selectorOf(key) |
                     static_cast<uintptr_t>(BucketState::Stale));
}

/// What only the writer needs. The buckets follow it in memory.
struct Table {
  Table *outgrown;
  uint32_t capacity;
  uint32_t occupied;

  static Table *create(uint32_t capacity) {
    auto *table = static_cast<Table *>(allocateOrDie(
        sizeof(Table) + (capacity + SpareBuckets + 1) * sizeof(bucket_t)));
    table->capacity = capacity;
    return table;
  }

  static Table *of(bucket_t *buckets) {
    return buckets == &_objc_empty_cache
               ? nullptr
               : reinterpret_cast<Table *>(buckets) - 1;
  }

  /// All but the last, which ends every probe.
  std::span<bucket_t> buckets() {
    return {reinterpret_cast<bucket_t *>(this + 1), capacity + SpareBuckets};
  }
  uint32_t mask() const { return (capacity - 1) * sizeof(bucket_t); }
  bool isLast(bucket_t *bucket) {
    return bucket == buckets().data() + buckets().size();
  }

  /// Inline probes try only the first bucket, so collisions are worth memory.
  bool shouldGrowBeforeTaking(bucket_t *bucket, uintptr_t sel) {
    bool collides = bucket != firstBucket(buckets().data(), mask(), sel);
    return 4 * (occupied + 1) > 3 * capacity ||
           (collides && (capacity < CheapCapacity || capacity < 4 * occupied));
  }

  /// Fails if a probe runs off the end.
  bool copyFrom(Table &old) {
    for (bucket_t &source : old.buckets()) {
      uintptr_t key = source.key.load(std::memory_order_relaxed);
      if (!key || stateOf(key) == BucketState::Stale)
        continue;
      bucket_t *target =
          scan(firstBucket(buckets().data(), mask(), key), selectorOf(key));
      if (isLast(target))
        return false;
      target->imp.store(source.imp.load(), std::memory_order_relaxed);
      target->key.store(key, std::memory_order_relaxed);
      ++occupied;
    }
    return true;
  }
};

} // namespace

bucket_t *cache_t::probe(SEL sel) const {
  auto address = reinterpret_cast<uintptr_t>(sel);
  uint32_t currentMask = mask.load(std::memory_order_acquire);
  bucket_t *table = buckets.load(std::memory_order_acquire);
  return scan(firstBucket(table, currentMask, address), address);
}

cache_t::Entry cache_t::find(SEL sel) const {
  bucket_t *bucket = probe(sel);
  // An empty bucket may just have gone to another selector.
  uintptr_t key = bucket->key.load(std::memory_order_acquire);
  if (!key || selectorOf(key) != reinterpret_cast<uintptr_t>(sel))
    return {BucketState::Stale, nullptr};
  BucketState state = stateOf(key);
  if (state == BucketState::Stale || state == BucketState::Absent)
    return {state, nullptr};
  return {state, bucket->imp.load(std::memory_order_acquire)};
}

void cache_t::grow() {
  Table *old = Table::of(buckets.load());
  Table *table = Table::create(old ? 2 * old->capacity : InitialCapacity);
  while (old && !table->copyFrom(*old)) {
    uint32_t larger = 2 * table->capacity;
    free(table);
    table = Table::create(larger);
  }
  table->outgrown = old;
  buckets.store(table->buckets().data(), std::memory_order_release);
  mask.store(table->mask(), std::memory_order_release);
}

void cache_t::insert(SEL sel, Entry entry) {
  auto address = reinterpret_cast<uintptr_t>(sel);
  // Not a registered selector, but a string that was cast to one.
  if (address % sizeof(bucket_t) != 0 || address == 0)
    return;

  bucket_t *bucket = probe(sel);
  if (!bucket->key.load(std::memory_order_relaxed)) {
    Table *table = Table::of(buckets.load());
    while (!table || table->isLast(bucket) ||
           table->shouldGrowBeforeTaking(bucket, address)) {
      grow();
      table = Table::of(buckets.load());
      bucket = probe(sel);
    }
    ++table->occupied;
  }
  // A reader that matched the old key may yet load the IMP, so never clear it.
  if (entry.imp)
    bucket->imp.store(entry.imp, std::memory_order_release);
  bucket->key.store(keyFor(sel, entry.state), std::memory_order_release);
}

void cache_t::forget(SEL sel) { markStale(*probe(sel)); }

void cache_t::forgetAll() {
  if (Table *table = Table::of(buckets.load()))
    for (bucket_t &bucket : table->buckets())
      markStale(bucket);
}

void cache_t::destroy() {
  Table *table = Table::of(buckets.load());
  mask = 0;
  buckets = &_objc_empty_cache;
  while (table) {
    Table *outgrown = table->outgrown;
    free(table);
    table = outgrown;
  }
}
