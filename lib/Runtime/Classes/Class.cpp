// The simple questions about a class. None needs a lock.
#include "Classes/Realize.h"

const char *class_getName(Class cls) { return cls ? cls->name() : "nil"; }

BOOL class_isMetaClass(Class cls) { return cls && cls->isMetaClass(); }

Class class_getSuperclass(Class cls) {
  return cls ? cls->getSuperclass() : nullptr;
}

size_t class_getInstanceSize(Class cls) {
  return cls ? realized(cls)->alignedInstanceSize() : 0;
}

int class_getVersion(Class cls) {
  return cls ? realized(cls)->data()->version.load() : 0;
}

void class_setVersion(Class cls, int version) {
  if (cls)
    realized(cls)->data()->version = version;
}
