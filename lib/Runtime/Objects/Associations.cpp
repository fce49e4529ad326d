// Associated objects. Values are copied and released outside the lock, since
// both may run code that uses associations.
#include "Objects/Associations.h"

#include "Dispatch/Lookup.h"

#include <map>
#include <utility>

namespace {

struct Association {
  id value = nullptr;
  objc_AssociationPolicy policy = OBJC_ASSOCIATION_ASSIGN;

  bool ownsValue() const { return policy & OBJC_ASSOCIATION_RETAIN_NONATOMIC; }
  bool copiesValue() const {
    return (policy & OBJC_ASSOCIATION_COPY_NONATOMIC) ==
           OBJC_ASSOCIATION_COPY_NONATOMIC;
  }
  bool isAtomic() const {
    return policy == OBJC_ASSOCIATION_RETAIN || policy == OBJC_ASSOCIATION_COPY;
  }
  void releaseValue() const {
    if (ownsValue())
      objc_release(value);
  }
};

using Associations = std::map<const void *, Association>;

struct AssociationTable {
  SpinLock lock;
  PointerMap<Associations *> byObject GUARDED_BY(lock);
};

constinit Striped<AssociationTable> associationTables;

/// Returns the one that it replaces. A nil value removes the key.
Association exchange(id obj, const void *key, Association association) {
  AssociationTable &table = associationTables[obj];
  Guard guard(table.lock);
  if (association.value) {
    Associations *&all = table.byObject[obj];
    if (!all)
      all = new Associations;
    return std::exchange((*all)[key], association);
  }

  Associations **all = table.byObject.find(obj);
  if (!all)
    return {};
  auto removed = (*all)->extract(key);
  if ((*all)->empty()) {
    delete *all;
    table.byObject.erase(obj);
  }
  return removed ? removed.mapped() : Association();
}

Associations *takeAll(id obj) {
  AssociationTable &table = associationTables[obj];
  Guard guard(table.lock);
  Associations **found = table.byObject.find(obj);
  Associations *all = found ? *found : nullptr;
  table.byObject.erase(obj);
  return all;
}

/// An atomic association's value comes back retained.
Association find(id obj, const void *key) {
  AssociationTable &table = associationTables[obj];
  Guard guard(table.lock);
  Associations **all = table.byObject.find(obj);
  if (!all)
    return {};
  auto found = (*all)->find(key);
  if (found == (*all)->end())
    return {};
  if (found->second.isAtomic())
    objc_retain(found->second.value);
  return found->second;
}

bool mayHaveAny(id obj) {
  return hasStorage(obj) ? obj->mayHaveAssociatedObjects() : obj != nullptr;
}

} // namespace

void objc_setAssociatedObject(id object, const void *key, id value,
                              objc_AssociationPolicy policy) {
  if (!object)
    return;
  Association association = {value, policy};
  if (association.copiesValue())
    association.value = send(value, SELECTOR(copy));
  else if (association.ownsValue())
    objc_retain(value);
  if (association.value && hasStorage(object))
    object->setHasAssociatedObjects();
  exchange(object, key, association).releaseValue();
}

id objc_getAssociatedObject(id object, const void *key) {
  if (!mayHaveAny(object))
    return nullptr;
  Association association = find(object, key);
  return association.isAtomic() ? objc_autorelease(association.value)
                                : association.value;
}

bool removeAssociations(id obj) {
  Associations *all = takeAll(obj);
  if (!all)
    return false;
  ScopeExit cleanUp([all] { delete all; });
  for (const auto &[key, association] : *all)
    association.releaseValue();
  return true;
}

void objc_removeAssociatedObjects(id object) {
  if (mayHaveAny(object))
    removeAssociations(object);
}

void associationTablesAtFork(ForkStep step) { associationTables.atFork(step); }
