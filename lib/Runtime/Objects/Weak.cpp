// Weak references. A table lists, for each object, the variables that point to
// it. While the table's lock is held, an object that one of them still points
// to cannot be freed, because its dealloc needs that lock to clear them.
#include "Dispatch/Lookup.h"
#include "Model/SideTable.h"
#include "Objects/RefCount.h"

namespace {

id load(id *location) { return __atomic_load_n(location, __ATOMIC_ACQUIRE); }

void store(id *location, id obj) {
  __atomic_store_n(location, obj, __ATOMIC_RELEASE);
}

/// Threads that race to fill an empty variable meet at the variable's own lock.
SideTable &tableFor(id obj, id *location) {
  return hasStorage(obj) ? SideTables()[obj]
                         : SideTables()[static_cast<void *>(location)];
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
  else if (findImp(cls, SELECTOR(allowsWeakReference)) ||
           cls->hasInfo(RW_ZOMBIE))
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
  SideTable &table = SideTables()[obj];
  Guard guard(table.weakLock);
  weak_register_no_lock(&table.weak_table, obj, location);
  store(location, obj);
  return obj;
}

id storeWeak(id *location, id obj) {
  for (;;) {
    id old = load(location);
    if (old == obj)
      return obj;
    SideTable &oldTable = tableFor(old, location);
    SideTable &newTable = hasStorage(obj) ? SideTables()[obj] : oldTable;
    PairGuard guard(oldTable.weakLock, newTable.weakLock);
    if (load(location) != old)
      continue;
    if (hasStorage(old))
      weak_unregister_no_lock(&oldTable.weak_table, old, location);
    if (hasStorage(obj))
      weak_register_no_lock(&newTable.weak_table, obj, location);
    store(location, obj);
    return obj;
  }
}

/// The object's class was initialized when the reference was formed.
ALWAYS_INLINE bool tryRetain(id obj) {
  isa_t isa = obj->loadIsa();
  Class cls = isa.getClass();
  if (cls->hasInlineRR() && retainInIsa(obj, isa)) [[likely]]
    return true;
  if (!cls->hasCustomRR())
    return _objc_rootTryRetain(obj);
  IMP imp = findImp(cls, SELECTOR(retainWeakReference));
  return imp && callImp<BOOL>(imp, obj, SELECTOR(retainWeakReference));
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
    Guard guard(SideTables()[obj].weakLock);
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
    SideTable &table = SideTables()[obj];
    Guard guard(table.weakLock);
    if (load(from) != obj)
      continue;
    // If the object is deallocating, it will clear this one with the rest.
    weak_register_no_lock(&table.weak_table, obj, to);
    return store(to, obj);
  }
}

void objc_moveWeak(id *to, id *from) {
  objc_copyWeak(to, from);
  objc_destroyWeak(from);
}
