// A class's size, version and superclass.
#include "Classes/Hierarchy.h"
#include "Classes/Realize.h"
#include "Dispatch/Initialize.h"

size_t class_getInstanceSize(Class cls) {
  return cls ? realized(cls)->alignedInstanceSize() : 0;
}

int class_getVersion(Class cls) {
  if (!cls)
    return 0;
  Guard guard(runtimeLock);
  realizeLocked(cls);
  return static_cast<int>(cls->data()->version());
}

void class_setVersion(Class cls, int version) {
  if (!cls)
    return;
  Guard guard(runtimeLock);
  realizeLocked(cls);
  cls->data()->extAllocIfNeeded()->version = version;
}

void *object_getIndexedIvars(id obj) {
  if (!hasStorage(obj))
    return nullptr;
  return reinterpret_cast<char *>(obj) + class_getInstanceSize(obj->ISA());
}

Class class_setSuperclass(Class cls, Class newSuper) {
  // An initialized class has only initialized superclasses.
  if (cls->isInitialized())
    initializeClass(newSuper);
  Guard guard(runtimeLock);
  realizeLocked(cls);
  realizeLocked(newSuper);
  if (newSuper->inheritsFrom(cls))
    _objc_fatal("class_setSuperclass: %s would inherit from itself",
                cls->name());
  Class oldSuper = cls->getSuperclass();
  reparent(cls, newSuper);
  if (!cls->isMetaClass())
    reparent(cls->ISA(), newSuper->ISA());
  return oldSuper;
}
