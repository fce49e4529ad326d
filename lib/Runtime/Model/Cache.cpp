#include "Model/Cache.h"

#include "Support/Diagnostics.h"

#include <cstdlib>
#include <span>

constinit bucket_t _objc_empty_cache;

namespace {

constexpr uint32_t INIT_CACHE_SIZE = 4;
constexpr uint32_t MAX_CACHE_SIZE = 1 << 16;

/// What follows the buckets.
struct Trailer {
  bucket_t endMarker;
  /// The table before this one, of half the size.
  bucket_t *outgrown;
};

Trailer &trailerOf(bucket_t *buckets, uint32_t capacity) {
  return *reinterpret_cast<Trailer *>(buckets + capacity);
}

uintptr_t keyFor(SEL sel, BucketState state) {
  return reinterpret_cast<uintptr_t>(sel) | static_cast<uintptr_t>(state);
}

uint32_t cache_hash(SEL sel, uint32_t mask) {
  return reinterpret_cast<uintptr_t>(sel) / sizeof(bucket_t) & mask;
}

void markStale(bucket_t &bucket) {
  if (SEL sel = bucket.sel())
    bucket._sel = keyFor(sel, BucketState::Stale);
}

} // namespace

/// The selector's own bucket, or else the empty one that it would take.
bucket_t &cache_t::probe(SEL sel) const {
  uint32_t first = cache_hash(sel, mask());
  bucket_t *table = buckets();
  for (bucket_t *bucket = table + first;;) {
    uintptr_t key = bucket->_sel.load(std::memory_order_acquire);
    if (key == bucket_t::EndMarker)
      bucket = table;
    else if (!key ||
             (key & ~bucket_t::StateMask) == reinterpret_cast<uintptr_t>(sel))
      return *bucket;
    else
      ++bucket;
  }
}

cache_t::Entry cache_t::find(SEL sel) const {
  bucket_t &bucket = probe(sel);
  // An empty bucket may just have gone to another selector.
  uintptr_t key = bucket._sel.load(std::memory_order_acquire);
  auto state = static_cast<BucketState>(key & bucket_t::StateMask);
  if (!key || key != keyFor(sel, state))
    return {BucketState::Stale, nullptr};
  if (state == BucketState::Stale || state == BucketState::Absent)
    return {state, nullptr};
  return {state, bucket.imp(nullptr, nullptr)};
}

void cache_t::reallocate(uint32_t newCapacity) {
  auto *table = static_cast<bucket_t *>(
      allocateOrDie(newCapacity * sizeof(bucket_t) + sizeof(Trailer)));
  Trailer &trailer = trailerOf(table, newCapacity);
  trailer.endMarker._sel = bucket_t::EndMarker;
  trailer.endMarker._imp = reinterpret_cast<uintptr_t>(table);
  trailer.outgrown = buckets();
  _bucketsAndMaybeMask.store(table, std::memory_order_release);
  _maybeMask.store(newCapacity - 1, std::memory_order_release);
  _occupied = 0;
}

void cache_t::insert(SEL sel, Entry entry) {
  // Not a registered selector, but a string that was cast to one.
  if (!sel || reinterpret_cast<uintptr_t>(sel) % sizeof(bucket_t) != 0)
    return;

  if (!probe(sel).sel()) {
    // As in objc4, the end marker counts towards the three quarters.
    if (occupied() + 2 > capacity() / 4 * 3) {
      if (capacity() == MAX_CACHE_SIZE)
        return;
      reallocate(capacity() ? 2 * capacity() : INIT_CACHE_SIZE);
    }
    ++_occupied;
  }
  bucket_t &bucket = probe(sel);
  // A reader that matched the old key may yet load the IMP, so never clear it.
  if (entry.imp)
    bucket._imp.store(reinterpret_cast<uintptr_t>(entry.imp),
                      std::memory_order_release);
  bucket._sel.store(keyFor(sel, entry.state), std::memory_order_release);
}

void cache_t::forget(SEL sel) { markStale(probe(sel)); }

void cache_t::forgetAll() {
  for (bucket_t &bucket : std::span(buckets(), capacity()))
    markStale(bucket);
}

void cache_t::destroy() {
  bucket_t *table = buckets();
  for (uint32_t size = capacity(); size >= INIT_CACHE_SIZE; size /= 2) {
    bucket_t *outgrown = trailerOf(table, size).outgrown;
    free(table);
    table = outgrown;
  }
  _maybeMask = 0;
  _bucketsAndMaybeMask = &_objc_empty_cache;
}
