// The method cache: a hash table for each class, read without a lock. It starts
// with four buckets. At three quarters full it doubles, and drops what it held.
//
// Readers stay safe, with no help from them, by three rules:
//  - A bucket belongs to one selector for good. To forget a method, the writer
//    only marks the key, so whatever IMP a reader finds was that selector's.
//  - Tables only grow. The writer stores the buckets and then the mask, and a
//    reader loads them in the other order, so an index is always in bounds.
//  - An outgrown table is kept until its class is disposed of. Sizes double, so
//    all of them together are smaller than the live one.
//
// A probe starts at `(sel >> 4) & mask` and walks up to the first empty bucket.
// An end marker follows the table: its _sel is 1, and its _imp the first
// bucket.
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
  static constexpr uintptr_t StateMask = 3, EndMarker = 1;

  std::atomic<uintptr_t> _sel;
  std::atomic<uintptr_t> _imp;

  FOR_DEBUGGER SEL sel() const {
    return reinterpret_cast<SEL>(_sel.load(std::memory_order_acquire) &
                                 ~StateMask);
  }
  /// objc4 takes the table and the class, with which it scrambles the IMP.
  FOR_DEBUGGER IMP imp(bucket_t * /*base*/, Class /*cls*/) const {
    return reinterpret_cast<IMP>(_imp.load(std::memory_order_acquire));
  }
};

OBJC_EXPORT bucket_t _objc_empty_cache;

// In cache_t::_flags. The compiler leaves them 0, which picks slow paths.
constexpr uint16_t FAST_CACHE_META = 1 << 0;
constexpr uint16_t FAST_CACHE_HAS_CXX_CTOR = 1 << 1;
constexpr uint16_t FAST_CACHE_HAS_CXX_DTOR = 1 << 2;
/// The instance size plus DELTA16, so that MASK16 rounds it up to 16.
constexpr uint16_t FAST_CACHE_ALLOC_MASK = 0x1ff8;
constexpr uint16_t FAST_CACHE_ALLOC_MASK16 = 0x1ff0;
constexpr uint16_t FAST_CACHE_ALLOC_DELTA16 = 0x0008;
constexpr uint16_t FAST_CACHE_REQUIRES_RAW_ISA = 1 << 13;
constexpr uint16_t FAST_CACHE_HAS_DEFAULT_AWZ = 1 << 14;
constexpr uint16_t FAST_CACHE_HAS_DEFAULT_CORE = 1 << 15;

struct cache_t {
  std::atomic<bucket_t *> _bucketsAndMaybeMask;
  std::atomic<uint32_t> _maybeMask;
  /// The class keeps these here, on the cache line that a send loads anyway.
  std::atomic<uint16_t> _flags;
  uint16_t _occupied = 0;

  FOR_DEBUGGER bucket_t *buckets() const {
    return _bucketsAndMaybeMask.load(std::memory_order_acquire);
  }
  FOR_DEBUGGER uint32_t mask() const {
    return _maybeMask.load(std::memory_order_acquire);
  }
  FOR_DEBUGGER uint32_t capacity() const { return mask() ? mask() + 1 : 0; }
  FOR_DEBUGGER uint32_t occupied() const { return _occupied; }

  bool getBit(uint16_t flags) const {
    return _flags.load(std::memory_order_acquire) & flags;
  }
  /// Gives the bits in `group` these values.
  void setBits(uint16_t group, uint16_t values) REQUIRES(runtimeLock) {
    _flags.store((_flags.load(std::memory_order_relaxed) & ~group) | values,
                 std::memory_order_release);
  }
  void setBit(uint16_t flag) REQUIRES(runtimeLock) { setBits(flag, flag); }
  /// 0 if instances are too large for the field, or need more than malloc
  /// gives.
  size_t fastInstanceSize() const {
    return _flags.load(std::memory_order_relaxed) & FAST_CACHE_ALLOC_MASK16;
  }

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
  bucket_t &probe(SEL sel) const;
  void reallocate(uint32_t newCapacity) REQUIRES(runtimeLock);
};
