#include "Model/Class.h"

const char *class_getName(Class cls) { return cls ? cls->name() : "nil"; }

BOOL class_isMetaClass(Class cls) { return cls && cls->isMetaClass(); }

Class class_getSuperclass(Class cls) {
  return cls ? cls->getSuperclass() : nullptr;
}
