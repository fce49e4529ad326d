// Classes that are built at run time.
#include "Classes/ClassPair.h"
#include "Classes/ClassTable.h"
#include "Classes/Hierarchy.h"
#include "Classes/Realize.h"
#include "Dispatch/Initialize.h"
#include "Objects/Dealloc.h"

static bool canCreatePair(Class superclass, const char *name)
    REQUIRES(runtimeLock) {
  if (!name || findNamedClass(name))
    return false;
  if (!superclass)
    return true;
  realizeLocked(superclass);
  return !superclass->isMetaClass() &&
         superclass->data()->origin != ClassOrigin::UnderConstruction;
}

Class objc_allocateClassPair(Class superclass, const char *name,
                             size_t extraBytes) {
  Guard guard(runtimeLock);
  if (!canCreatePair(superclass, name))
    return nullptr;
  return allocateClassPair(superclass, name, extraBytes);
}

Class objc_initializeClassPair(Class superclass, const char *name, Class cls,
                               Class metacls) {
  Guard guard(runtimeLock);
  if (!canCreatePair(superclass, name))
    return nullptr;
  initializePair(superclass, name, cls, metacls);
  return cls;
}

void objc_registerClassPair(Class cls) {
  Guard guard(runtimeLock);
  realizeLocked(cls);
  if (cls->data()->origin != ClassOrigin::UnderConstruction ||
      cls->isMetaClass()) {
    _objc_inform("objc_registerClassPair: class '%s' is already registered, or "
                 "was not allocated with objc_allocateClassPair",
                 cls->name());
    return;
  }
  cls->data()->origin = cls->ISA()->data()->origin = ClassOrigin::Constructed;
  addNamedClass(cls);
}

static bool canDispose(Class cls) {
  Guard guard(runtimeLock);
  realizeLocked(cls);
  const class_rw_t *rw = cls->data();
  if (cls->isMetaClass() || rw->origin == ClassOrigin::Compiled ||
      rw->origin == ClassOrigin::Duplicated) {
    _objc_inform("objc_disposeClassPair: class '%s' was not allocated with "
                 "objc_allocateClassPair",
                 cls->name());
    return false;
  }
  for (Class child = rw->firstSubclass; child;
       child = child->data()->nextSiblingClass) {
    if (child != cls->ISA()) { // a root's metaclass is its subclass
      _objc_inform("objc_disposeClassPair: class '%s' still has subclasses, "
                   "including '%s'",
                   cls->name(), child->name());
      return false;
    }
  }
  return true;
}

static void destroy(Class cls) REQUIRES(runtimeLock) {
  class_rw_t *rw = cls->data();
  removeFromHierarchy(cls);
  cls->cache.destroy();
  rw->methodsBySelector.clear();
  for (void *memory : rw->ownedMemory)
    free(memory);
  delete rw;
}

void objc_disposeClassPair(Class cls) {
  if (!cls || !canDispose(cls))
    return;
  Class meta = cls->ISA();
  removeReferencesTo(cls);
  removeReferencesTo(meta);
  Guard guard(runtimeLock);
  removeNamedClass(cls);
  destroy(meta);
  destroy(cls);
}

Class objc_duplicateClass(Class original, const char *name, size_t extraBytes) {
  // The two share a metaclass, and with it the one +initialize.
  initializeClass(original);
  Guard guard(runtimeLock);
  const class_rw_t *source = original->data();
  class_ro_t ro = source->ro;
  ro.name = name;
  ro.baseMethods = nullptr;

  Class duplicate = allocateClassObject(extraBytes);
  duplicate->initIsa(original->ISA());
  constructClass(duplicate, original->getSuperclass(), duplicate, ro,
                 ClassOrigin::Duplicated);
  class_rw_t *rw = duplicate->data();
  for (Method method : source->methods)
    rw->addMethod(rw->copy(*method));
  rw->properties = source->properties;
  rw->protocols = source->protocols;
  rw->ivars = source->ivars;
  rw->instanceAlignment = source->instanceAlignment;
  rw->version = source->version.load();
  duplicate->set(FAST_INITIALIZED);
  updateFastPaths(duplicate);
  addNamedClass(duplicate);
  return duplicate;
}
