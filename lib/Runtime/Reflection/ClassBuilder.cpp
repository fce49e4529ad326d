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
  return !superclass->isMetaClass() && !superclass->hasInfo(RW_CONSTRUCTING);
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
  if (!cls->hasInfo(RW_CONSTRUCTING) || cls->isMetaClass()) {
    _objc_inform("objc_registerClassPair: class '%s' is already registered, or "
                 "was not allocated with objc_allocateClassPair",
                 cls->name());
    return;
  }
  for (Class half : {cls, cls->ISA()})
    half->changeInfo(RW_CONSTRUCTED, RW_CONSTRUCTING);
  addNamedClass(cls);
}

static bool canDispose(Class cls) {
  Guard guard(runtimeLock);
  realizeLocked(cls);
  const class_rw_t *rw = cls->data();
  if (cls->isMetaClass() || !cls->hasInfo(RW_CONSTRUCTING | RW_CONSTRUCTED)) {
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
  removeFromHierarchy(cls);
  cls->cache.destroy();
  cls->data()->destroy();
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

template <class Lists> static void shareLists(const Lists &from, Lists &to) {
  for (size_t i = from.countLists(); i-- > 0;)
    to.attachLists(from.beginLists()[i].ptr);
}

Class objc_duplicateClass(Class original, const char *name, size_t extraBytes) {
  // The two share a metaclass, and with it the one +initialize.
  initializeClass(original);
  Guard guard(runtimeLock);
  const class_rw_t *source = original->data();
  class_ro_t ro = *source->ro();
  ro.name = name;
  ro.baseMethodList = nullptr;
  ro.baseProperties = nullptr;
  ro.baseProtocols = nullptr;

  Class duplicate = allocateClassObject(extraBytes);
  duplicate->initIsa(original->ISA());
  constructClass(duplicate, original->getSuperclass(), duplicate, ro,
                 RW_INITIALIZED);
  class_rw_t *rw = duplicate->data();
  std::vector<Method> methods = source->methods().all();
  for (size_t i = methods.size(); i-- > 0;)
    rw->addMethod(*methods[i]);
  class_rw_ext_t *rwe = rw->extAllocIfNeeded();
  shareLists(source->properties(), rwe->properties);
  shareLists(source->protocols(), rwe->protocols);
  rwe->version = source->version();
  rw->instanceAlignment = source->instanceAlignment;
  updateFastPaths(duplicate);
  addNamedClass(duplicate);
  return duplicate;
}
