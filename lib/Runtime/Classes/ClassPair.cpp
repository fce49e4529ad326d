#include "Classes/ClassPair.h"

#include "Classes/Hierarchy.h"
#include "Classes/Realize.h"

Class allocateClassObject(size_t extraBytes) {
  return static_cast<Class>(allocateOrDie(sizeof(objc_class) + extraBytes));
}

void constructClass(Class cls, Class superclass, Class nonMetaClass,
                    const class_ro_t &ro, uint32_t flags) {
  cls->superclass = superclass;
  cls->cache._bucketsAndMaybeMask = &_objc_empty_cache;
  // Nothing but this thread can see the class yet, so `ro` may be on the stack.
  installClassData(cls, nonMetaClass, &ro);
  class_rw_t *rw = cls->data();
  rw->make_ro_writeable()->name = rw->copyString(ro.name);
  updateFastPaths(cls);
  cls->changeInfo(flags, RW_REALIZING);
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
  uint32_t start = superclass ? superclass->ro()->instanceSize : 0;
  uint32_t size = superclass ? start : sizeof(objc_object);
  cls->initIsa(meta);
  meta->initIsa(superclass ? superclass->ISA()->ISA() : meta);
  constructClass(cls, superclass, cls, emptyRecord(name, root, start, size),
                 RW_CONSTRUCTING);
  constructClass(
      meta, superclass ? superclass->ISA() : cls, cls,
      emptyRecord(name, root | RO_META, sizeof(objc_class), sizeof(objc_class)),
      RW_CONSTRUCTING);
}

Class allocateClassPair(Class superclass, const char *name, size_t extraBytes) {
  Class cls = allocateClassObject(extraBytes);
  Class meta = allocateClassObject(extraBytes);
  initializePair(superclass, name, cls, meta);
  cls->data()->ownedMemory.push_back(cls);
  meta->data()->ownedMemory.push_back(meta);
  return cls;
}
