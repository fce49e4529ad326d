// Weak references. A table lists, for each object, the variables that point to
// it. While the table's lock is held, an object that one of them still points
// to cannot be freed, because its dealloc needs that lock to clear them.
#include "Objects/Weak.h"

#include "Dispatch/Lookup.h"
#include "Objects/RefCount.h"

namespace {

/// A variable is often an ivar, and a pointer to it would hide a leak.
uintptr_t hide(id *location) { return -reinterpret_cast<uintptr_t>(location); }

id *reveal(uintptr_t hidden) { return reinterpret_cast<id *>(-hidden); }

/// Most objects have one weak reference, which then needs no allocation.
struct Referrers {
  uintptr_t first;
  PointerSet others;
};

struct WeakTable {
  SpinLock lock;
  PointerMap<Referrers> entries GUARDED_BY(lock);

  void add(id obj, id *location) REQUIRES(lock) {
    if (!hasStorage(obj))
      return;
    Referrers &referrers = entries[obj];
    if (referrers.first)
      referrers.others[location];
    else
      referrers.first = hide(location);
  }

  void remove(id obj, id *location) REQUIRES(lock) {
    Referrers *referrers = hasStorage(obj) ? entries.find(obj) : nullptr;
    if (!referrers)
      return;
    if (referrers->first == hide(location))
      referrers->first = 0;
    else
      referrers->others.erase(location);
    if (!referrers->first && referrers->others.size() == 0) {
      referrers->others.clear();
      entries.erase(obj);
    }
  }
};

constinit Striped<WeakTable> weakTables;

id load(id *location) { return __atomic_load_n(location, __ATOMIC_ACQUIRE); }

void store(id *location, id obj) {
  __atomic_store_n(location, obj, __ATOMIC_RELEASE);
}

/// Threads that race to fill an empty variable meet at the variable's own lock.
WeakTable &tableFor(id obj, id *location) {
  return hasStorage(obj) ? weakTables[obj]
                         : weakTables[static_cast<void *>(location)];
}

enum class IfDeallocating : bool { StoreNil, Abort };

/// What a weak variable gets when it is assigned `obj`.
id admit(id obj, IfDeallocating policy) {
  if (!hasStorage(obj))
    return obj;
  Class cls = obj->ISA();
  bool allowed = false;
  if (!cls->hasCustomRR())
    allowed = !_objc_rootIsDeallocating(obj);
  else if (findImp(cls, SELECTOR(allowsWeakReference)) || cls->has(FAST_ZOMBIE))
    allowed = send<BOOL>(obj, SELECTOR(allowsWeakReference));
  else
    return nullptr;

  if (allowed) {
    obj->setWeaklyReferenced();
    return obj;
  }
  if (policy == IfDeallocating::Abort)
    _objc_fatal(
        "Cannot form weak reference to instance (%p) of class %s. It is "
        "possible that this object was over-released, or is in the "
        "process of deallocation.",
        obj, cls->name());
  return nullptr;
}

id initWeak(id *location, id obj) {
  if (!hasStorage(obj)) {
    store(location, obj);
    return obj;
  }
  WeakTable &table = weakTables[obj];
  Guard guard(table.lock);
  table.add(obj, location);
  store(location, obj);
  return obj;
}

id storeWeak(id *location, id obj) {
  for (;;) {
    id old = load(location);
    if (old == obj)
      return obj;
    WeakTable &oldTable = tableFor(old, location);
    WeakTable &newTable = hasStorage(obj) ? weakTables[obj] : oldTable;
    PairGuard guard(oldTable.lock, newTable.lock);
    if (load(location) != old)
      continue;
    oldTable.remove(old, location);
    newTable.add(obj, location);
    store(location, obj);
    return obj;
  }
}

/// The object's class was initialized when the reference was formed.
ALWAYS_INLINE bool tryRetain(id obj) {
  isa_t isa = obj->loadIsa();
  Class cls = isa.getClass();
  if (cls->has(FAST_INLINE_RR) && retainInIsa(obj, isa)) [[likely]]
    return true;
  if (!cls->hasCustomRR())
    return _objc_rootTryRetain(obj);
  IMP imp = findImp(cls, SELECTOR(retainWeakReference));
  return imp && callImp<BOOL>(imp, obj, SELECTOR(retainWeakReference));
}

void clearVariable(id obj, id *location) {
  if (id held = load(location); held == obj)
    store(location, nullptr);
  else if (held)
    _objc_inform("__weak variable at %p holds %p instead of %p. This is "
                 "probably incorrect use of objc_storeWeak() and "
                 "objc_loadWeak().",
                 static_cast<void *>(location), held, obj);
}

} // namespace

id objc_initWeak(id *location, id obj) {
  return initWeak(location, admit(obj, IfDeallocating::Abort));
}

id objc_initWeakOrNil(id *location, id obj) {
  return initWeak(location, admit(obj, IfDeallocating::StoreNil));
}

id objc_storeWeak(id *location, id obj) {
  return storeWeak(location, admit(obj, IfDeallocating::Abort));
}

id objc_storeWeakOrNil(id *location, id obj) {
  return storeWeak(location, admit(obj, IfDeallocating::StoreNil));
}

void objc_destroyWeak(id *location) { storeWeak(location, nullptr); }

id objc_loadWeakRetained(id *location) {
  for (;;) {
    id obj = load(location);
    if (!hasStorage(obj))
      return obj;
    Guard guard(weakTables[obj].lock);
    if (load(location) == obj) [[likely]]
      return tryRetain(obj) ? obj : nullptr;
  }
}

id objc_loadWeak(id *location) {
  return objc_autorelease(objc_loadWeakRetained(location));
}

void objc_copyWeak(id *to, id *from) {
  for (;;) {
    id obj = load(from);
    if (!hasStorage(obj))
      return store(to, obj);
    WeakTable &table = weakTables[obj];
    Guard guard(table.lock);
    if (load(from) != obj)
      continue;
    // If the object is deallocating, it will clear this one with the rest.
    table.add(obj, to);
    return store(to, obj);
  }
}

void objc_moveWeak(id *to, id *from) {
  objc_copyWeak(to, from);
  objc_destroyWeak(from);
}

void clearWeakReferences(id obj) {
  WeakTable &table = weakTables[obj];
  Guard guard(table.lock);
  Referrers *referrers = table.entries.find(obj);
  if (!referrers)
    return;
  if (referrers->first)
    clearVariable(obj, reveal(referrers->first));
  referrers->others.forEach([obj](void *location, Present) {
    clearVariable(obj, static_cast<id *>(location));
  });
  referrers->others.clear();
  table.entries.erase(obj);
}

void weakTablesAtFork(ForkStep step) { weakTables.atFork(step); }
