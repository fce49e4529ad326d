// A class starts as the compiler's record. It is *realized* on first use, which
// gives it a class_rw_t, and *initialized* before its first message.
#pragma once

#include "Model/Cache.h"
#include "Model/Records.h"
#include "Support/PointerMap.h"

#include <string_view>
#include <vector>

// Flags in cache_t::flags. The compiler leaves them 0, which picks slow paths.
//
// A DEFAULT flag says that the class is initialized and has NSObject's own
// methods for a group of selectors, so that those need not be sent.
constexpr uint16_t FAST_INLINE_RR = 1 << 0; // DEFAULT_RR, and not traced
constexpr uint16_t FAST_DEFAULT_RR = 1 << 1;
constexpr uint16_t FAST_DEFAULT_AWZ = 1 << 2;
constexpr uint16_t FAST_DEFAULT_CORE = 1 << 3;
constexpr uint16_t FAST_HAS_CXX_CTOR = 1 << 4;
constexpr uint16_t FAST_HAS_CXX_DTOR = 1 << 5;
constexpr uint16_t FAST_REQUIRES_RAW_ISA = 1 << 6;
constexpr uint16_t FAST_META = 1 << 7;
constexpr uint16_t FAST_REALIZED = 1 << 8;
constexpr uint16_t FAST_INITIALIZED = 1 << 9;
constexpr uint16_t FAST_RAW_INSTANCES_HAVE_ASSOC = 1 << 10;
constexpr uint16_t FAST_RAW_INSTANCES_WEAKLY_REFERENCED = 1 << 11;
constexpr uint16_t FAST_INSTANCES_HAVE_EXTRA_BYTES = 1 << 12;
constexpr uint16_t FAST_ZOMBIE = 1 << 13;
constexpr uint16_t FAST_DEFAULT_INIT = 1 << 14;
constexpr uint16_t FAST_DEFAULT_DEALLOC = 1 << 15;

/// Tells a class_rw_t from a class_ro_t: both start with their flags.
constexpr uint32_t RW_REALIZED = 1U << 31;

constexpr size_t AllocationQuantum = 16;

/// Before the name of a dead object's class, under NSZombieEnabled.
constexpr std::string_view ZombiePrefix = "_NSZombie_";

enum class ClassOrigin : uint8_t {
  Compiled,
  UnderConstruction, // allocated, but not yet registered
  Constructed,
  Duplicated,
};

/// What the runtime knows of a class.
struct class_rw_t {
  const uint32_t flags = RW_REALIZED;
  /// A copy of the compiler's record, with the ivars' real offsets.
  class_ro_t ro;
  /// The class of the pair: itself, unless this is the metaclass.
  Class nonMetaClass = nullptr;
  size_t instanceAlignment = AllocationQuantum;
  std::atomic<int> version = 0;
  /// This class's own, not inherited.
  std::atomic<Method> cxxConstruct = nullptr;
  std::atomic<Method> cxxDestruct = nullptr;

  ClassOrigin origin GUARDED_BY(runtimeLock) = ClassOrigin::Compiled;
  bool loadCalled GUARDED_BY(runtimeLock) = false;
  bool initializeReturned GUARDED_BY(runtimeLock) = false;
  pthread_t initializingThread GUARDED_BY(runtimeLock) = 0;

  Class firstSubclass GUARDED_BY(runtimeLock) = nullptr;
  Class nextSiblingClass GUARDED_BY(runtimeLock) = nullptr;

  // Later entries hide earlier ones, and introspection lists them first.
  std::vector<Method> methods GUARDED_BY(runtimeLock);
  std::vector<objc_property_t> properties GUARDED_BY(runtimeLock);
  std::vector<Protocol *> protocols GUARDED_BY(runtimeLock);
  PointerMap<Method> methodsBySelector GUARDED_BY(runtimeLock);
  std::vector<Ivar> ivars GUARDED_BY(runtimeLock);
  std::vector<void *> ownedMemory GUARDED_BY(runtimeLock);

  /// Zeroed memory that lives as long as the class.
  void *allocate(size_t size) REQUIRES(runtimeLock);
  const char *copyString(const char *text) REQUIRES(runtimeLock);
  template <class Record> Record *copy(Record record) REQUIRES(runtimeLock) {
    return &(*static_cast<Record *>(allocate(sizeof(Record))) = record);
  }

  void addMethod(Method method) REQUIRES(runtimeLock) {
    methods.push_back(method);
    methodsBySelector[method->name] = method;
  }
};

/// No member needs a lock.
struct objc_class : objc_object {
  std::atomic<Class> superclass;
  cache_t cache;
  std::atomic<void *> bits; // the class_ro_t; once realized, the class_rw_t

  Class getSuperclass() const {
    return superclass.load(std::memory_order_acquire);
  }

  /// Whether any of `flags` is set.
  bool has(uint16_t flags) const {
    return cache.flags.load(std::memory_order_acquire) & flags;
  }
  void set(uint16_t flags) {
    if ((cache.flags.load(std::memory_order_acquire) & flags) != flags)
      cache.flags |= flags;
  }

  bool isRealized() const { return has(FAST_REALIZED); }
  bool isInitialized() const { return has(FAST_INITIALIZED); }
  bool hasCustomRR() const { return !has(FAST_DEFAULT_RR); }
  bool hasCustomAWZ() const { return !has(FAST_DEFAULT_AWZ); }
  bool hasCustomCore() const { return !has(FAST_DEFAULT_CORE); }

  const class_ro_t *ro() const {
    void *record = bits.load(std::memory_order_acquire);
    if (*static_cast<const uint32_t *>(record) & RW_REALIZED)
      return &static_cast<class_rw_t *>(record)->ro;
    return static_cast<class_ro_t *>(record);
  }
  const char *name() const { return ro()->name; }
  bool isMetaClass() const { return ro()->flags & RO_META; }
  /// The sign that a method of this class is written with.
  char methodSign() const { return isMetaClass() ? '+' : '-'; }

  bool inheritsFrom(const objc_class *ancestor) const {
    for (const objc_class *cls = this; cls; cls = cls->getSuperclass())
      if (cls == ancestor)
        return true;
    return false;
  }

  // The rest are for realized classes only.

  class_rw_t *data() const {
    return static_cast<class_rw_t *>(bits.load(std::memory_order_acquire));
  }
  bool hasCxxCtor() const { return has(FAST_HAS_CXX_CTOR); }
  bool hasCxxDtor() const { return has(FAST_HAS_CXX_DTOR); }
  bool canAllocNonpointer() const { return !has(FAST_REQUIRES_RAW_ISA); }

  size_t alignedInstanceStart() const {
    return roundUp(data()->ro.instanceStart, sizeof(void *));
  }
  size_t alignedInstanceSize() const {
    return roundUp(data()->ro.instanceSize, sizeof(void *));
  }

  /// The bytes to allocate for an instance.
  size_t instanceSize(size_t extraBytes) const {
    size_t fast = cache.fastInstanceSize.load(std::memory_order_relaxed);
    if (fast && !extraBytes) [[likely]]
      return fast;
    size_t size = alignedInstanceSize() + extraBytes;
    return roundUp(size ? size : 1, data()->instanceAlignment);
  }
};
