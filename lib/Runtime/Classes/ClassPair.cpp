#include "Classes/ClassPair.h"

#include "Classes/Hierarchy.h"
#include "Classes/Realize.h"

Class allocateClassObject(size_t extraBytes) {
  return static_cast<Class>(allocateOrDie(sizeof(objc_class) + extraBytes));
}

void constructClass(Class cls, Class superclass, Class nonMetaClass,
                    const class_ro_t &ro, ClassOrigin origin) {
  cls->superclass = superclass;
  cls->cache.buckets = &_objc_empty_cache;
  installClassData(cls, nonMetaClass, ro);
  class_rw_t *rw = cls->data();
  rw->ro.name = rw->copyString(ro.name);
  rw->origin = origin;
  updateFastPaths(cls);
  cls->set(FAST_REALIZED);
}

static class_ro_t emptyRecord(const char *name, uint32_t flags, uint32_t start,
                              uint32_t size) {
  class_ro_t ro = {};
  ro.flags = flags;
  ro.instanceStart = start;
  ro.instanceSize = size;
  ro.name = name;
  return ro;
}

void initializePair(Class superclass, const char *name, Class cls, Class meta) {
  uint32_t root = superclass ? 0 : RO_ROOT;
  uint32_t start = superclass ? superclass->data()->ro.instanceSize : 0;
  uint32_t size = superclass ? start : sizeof(objc_object);
  cls->initIsa(meta);
  meta->initIsa(superclass ? superclass->ISA()->ISA() : meta);
  constructClass(cls, superclass, cls, emptyRecord(name, root, start, size),
                 ClassOrigin::UnderConstruction);
  constructClass(
      meta, superclass ? superclass->ISA() : cls, cls,
      emptyRecord(name, root | RO_META, sizeof(objc_class), sizeof(objc_class)),
      ClassOrigin::UnderConstruction);
}

Class allocateClassPair(Class superclass, const char *name, size_t extraBytes) {
  Class cls = allocateClassObject(extraBytes);
  Class meta = allocateClassObject(extraBytes);
  initializePair(superclass, name, cls, meta);
  cls->data()->ownedMemory.push_back(cls);
  meta->data()->ownedMemory.push_back(meta);
  return cls;
}
