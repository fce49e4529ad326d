// A class starts as the compiler's record. It is *realized* on first use, which
// gives it a class_rw_t, and *initialized* before its first message.
#pragma once

#include "Model/Cache.h"
#include "Model/ClassData.h"

#include <string_view>

/// Before the name of a dead object's class, under NSZombieEnabled.
constexpr std::string_view ZombiePrefix = "_NSZombie_";

/// No member needs a lock.
///
/// Its flags are in three places, the hottest nearest: `bits`, `cache._flags`
/// and the class_rw_t. A DEFAULT flag says that the class is initialized and
/// has NSObject's own methods for a group of selectors, so that those need not
/// be sent.
struct objc_class : objc_object {
  std::atomic<Class> superclass;
  cache_t cache;
  class_data_bits_t bits;

  Class getSuperclass() const {
    return superclass.load(std::memory_order_acquire);
  }

  /// Whether any of these RW flags is set.
  bool hasInfo(uint32_t flags) const { return bits.flags() & flags; }

  bool isRealized() const {
    return (bits.flags() & (RW_REALIZED | RW_REALIZING)) == RW_REALIZED;
  }
  bool isInitialized() const { return hasInfo(RW_INITIALIZED); }
  bool hasInlineRR() const {
    return bits.bits.load(std::memory_order_acquire) & FAST_HAS_DEFAULT_RR;
  }
  bool hasCustomRR() const { return !hasInfo(RW_HAS_DEFAULT_RR); }
  bool hasCustomAWZ() const {
    return !cache.getBit(FAST_CACHE_HAS_DEFAULT_AWZ);
  }
  bool hasCustomCore() const {
    return !cache.getBit(FAST_CACHE_HAS_DEFAULT_CORE);
  }

  const class_ro_t *ro() const { return bits.safe_ro(); }
  const char *name() const { return ro()->name; }
  bool isMetaClass() const { return hasInfo(RW_META); }
  /// The sign that a method of this class is written with.
  char methodSign() const { return isMetaClass() ? '+' : '-'; }

  bool inheritsFrom(const objc_class *ancestor) const {
    for (const objc_class *cls = this; cls; cls = cls->getSuperclass())
      if (cls == ancestor)
        return true;
    return false;
  }

  // The rest are for realized classes only.

  FOR_DEBUGGER class_rw_t *data() const { return bits.data(); }
  void setInfo(uint32_t flags) const {
    if ((bits.flags() & flags) != flags)
      data()->flags |= flags;
  }
  /// Sets first, so that no reader sees a class in neither state.
  void changeInfo(uint32_t set, uint32_t clear) const {
    setInfo(set);
    data()->flags &= ~clear;
  }

  bool isRealizedMetaClass() const { return cache.getBit(FAST_CACHE_META); }
  bool hasCxxCtor() const { return cache.getBit(FAST_CACHE_HAS_CXX_CTOR); }
  bool hasCxxDtor() const { return cache.getBit(FAST_CACHE_HAS_CXX_DTOR); }
  bool canAllocNonpointer() const {
    return !cache.getBit(FAST_CACHE_REQUIRES_RAW_ISA);
  }

  size_t alignedInstanceStart() const {
    return roundUp(data()->ro()->instanceStart, sizeof(void *));
  }
  size_t alignedInstanceSize() const {
    return roundUp(data()->ro()->instanceSize, sizeof(void *));
  }

  /// The bytes to allocate for an instance.
  size_t instanceSize(size_t extraBytes) const {
    size_t fast = cache.fastInstanceSize();
    if (fast && !extraBytes) [[likely]]
      return fast;
    size_t size = alignedInstanceSize() + extraBytes;
    return roundUp(size ? size : 1, data()->instanceAlignment);
  }
};
