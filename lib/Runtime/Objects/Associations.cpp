// Associated objects. Values are copied and released outside the lock, since
// both may run code that uses associations.
#include "Objects/Associations.h"

#include "Classes/Realize.h"
#include "Dispatch/Lookup.h"

#include <map>
#include <utility>

namespace {

struct ObjcAssociation {
  objc_AssociationPolicy _policy = OBJC_ASSOCIATION_ASSIGN;
  id _value = nullptr;

  bool ownsValue() const { return _policy & OBJC_ASSOCIATION_RETAIN_NONATOMIC; }
  bool isAtomic() const {
    return _policy == OBJC_ASSOCIATION_RETAIN ||
           _policy == OBJC_ASSOCIATION_COPY;
  }

  void acquireValue() {
    if ((_policy & OBJC_ASSOCIATION_COPY_NONATOMIC) ==
        OBJC_ASSOCIATION_COPY_NONATOMIC)
      _value = send(_value, SELECTOR(copy));
    else if (ownsValue())
      objc_retain(_value);
  }
  void releaseHeldValue() const {
    if (ownsValue())
      objc_release(_value);
  }
};

/// One object's associations, by key.
using ObjectAssociationMap = std::map<const void *, ObjcAssociation>;
using AssociationsHashMap = PointerMap<ObjectAssociationMap *>;

/// Holds the lock of the map that has an object's associations. objc4 has one
/// map for all objects.
class AssociationsManager {
public:
  struct Storage {
    SpinLock lock;
    AssociationsHashMap map;
  };
  static StripedMap<Storage> _mapStorage;

  explicit AssociationsManager(id object)
      : storage(_mapStorage[object]), guard(storage.lock) {}
  AssociationsHashMap &get() { return storage.map; }

private:
  Storage &storage;
  Guard<SpinLock> guard;
};

constinit StripedMap<AssociationsManager::Storage>
    AssociationsManager::_mapStorage;

/// Returns the one that it replaces. A nil value removes the key.
ObjcAssociation exchange(id object, const void *key,
                         ObjcAssociation association) {
  AssociationsManager manager(object);
  AssociationsHashMap &associations = manager.get();
  if (association._value) {
    ObjectAssociationMap *&refs = associations[object];
    if (!refs)
      refs = new ObjectAssociationMap;
    return std::exchange((*refs)[key], association);
  }

  ObjectAssociationMap **refs = associations.find(object);
  if (!refs)
    return {};
  auto removed = (*refs)->extract(key);
  if ((*refs)->empty()) {
    delete *refs;
    associations.erase(object);
  }
  return removed ? removed.mapped() : ObjcAssociation();
}

ObjectAssociationMap *takeAll(id object) {
  AssociationsManager manager(object);
  ObjectAssociationMap **found = manager.get().find(object);
  ObjectAssociationMap *refs = found ? *found : nullptr;
  manager.get().erase(object);
  return refs;
}

/// An atomic association's value comes back retained.
ObjcAssociation find(id object, const void *key) {
  AssociationsManager manager(object);
  ObjectAssociationMap **refs = manager.get().find(object);
  if (!refs)
    return {};
  auto found = (*refs)->find(key);
  if (found == (*refs)->end())
    return {};
  if (found->second.isAtomic())
    objc_retain(found->second._value);
  return found->second;
}

bool mayHaveAny(id obj) {
  return hasStorage(obj) ? obj->mayHaveAssociatedObjects() : obj != nullptr;
}

void _object_set_associative_reference(id object, const void *key, id value,
                                       objc_AssociationPolicy policy) {
  if (!object)
    return;
  ObjcAssociation association = {policy, value};
  association.acquireValue();
  if (association._value && hasStorage(object)) {
    realized(object->ISA());
    object->setHasAssociatedObjects();
  }
  exchange(object, key, association).releaseHeldValue();
}

id _object_get_associative_reference(id object, const void *key) {
  if (!mayHaveAny(object))
    return nullptr;
  ObjcAssociation association = find(object, key);
  return association.isAtomic() ? objc_autorelease(association._value)
                                : association._value;
}

} // namespace

void objc_setAssociatedObject(id object, const void *key, id value,
                              objc_AssociationPolicy policy) {
  _object_set_associative_reference(object, key, value, policy);
}

id objc_getAssociatedObject(id object, const void *key) {
  return _object_get_associative_reference(object, key);
}

bool _object_remove_assocations(id obj) {
  ObjectAssociationMap *refs = takeAll(obj);
  if (!refs)
    return false;
  ScopeExit cleanUp([refs] { delete refs; });
  for (const auto &[key, association] : *refs)
    association.releaseHeldValue();
  return true;
}

void objc_removeAssociatedObjects(id object) {
  if (mayHaveAny(object))
    _object_remove_assocations(object);
}

void associationTablesAtFork(ForkStep step) {
  AssociationsManager::_mapStorage.atFork(step);
}
