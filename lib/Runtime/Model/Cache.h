// The method cache: a hash table for each class, read without a lock.
//
// Readers stay safe, with no help from them, by three rules:
//  - A bucket belongs to one selector for good. To forget a method, the writer
//    only marks the key, so whatever IMP a reader finds was that selector's.
//  - Tables only grow. The writer stores the buckets and then the mask, and a
//    reader loads them in the other order, so an index is always in bounds.
//  - An outgrown table is kept until its class is disposed of. Sizes double, so
//    all of them together are smaller than twice the live one.
//
// A probe starts at `sel & mask` and walks up to the first empty bucket. It
// never wraps: spare buckets follow the table, and the last one stays empty.
#pragma once

#include "Support/Locks.h"

/// Selectors are 16-byte aligned, which leaves a key's low bits for its state.
/// Only a Live key equals its selector, so objc_msgSend sees no other.
enum class BucketState : uint8_t {
  Live,
  Stale,    // must be looked up again
  Absent,   // there is no such method, and the resolver has been asked
  Observed, // live, but each send must pass through C++ to be seen
};

struct bucket_t {
  std::atomic<uintptr_t> key;
  std::atomic<IMP> imp;
};

OBJC_EXPORT bucket_t _objc_empty_cache;

struct cache_t {
  std::atomic<bucket_t *> buckets;
  std::atomic<uint32_t> mask; // in bytes: (capacity - 1) * sizeof(bucket_t)
  // The class keeps these here, on the cache line that a send loads anyway.
  std::atomic<uint16_t> flags;
  std::atomic<uint16_t> fastInstanceSize;

  struct Entry {
    BucketState state;
    IMP imp;
  };
  /// Needs no lock. A selector that is not there reads as Stale.
  Entry find(SEL sel) const;

  void insert(SEL sel, Entry entry) REQUIRES(runtimeLock);
  void forget(SEL sel) REQUIRES(runtimeLock);
  void forgetAll() REQUIRES(runtimeLock);
  /// Frees every table. No thread may be sending to the class.
  void destroy() REQUIRES(runtimeLock);

private:
  bucket_t *probe(SEL sel) const;
  void grow() REQUIRES(runtimeLock);
};
