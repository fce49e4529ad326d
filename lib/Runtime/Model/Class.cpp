#include "Model/Class.h"

#include <cstring>

void *class_rw_t::allocate(size_t size) {
  return ownedMemory.emplace_back(allocateOrDie(size));
}

const char *class_rw_t::copyString(const char *text) {
  size_t size = strlen(text) + 1;
  return static_cast<char *>(memcpy(allocate(size), text, size));
}

const char *class_getName(Class cls) { return cls ? cls->name() : "nil"; }

BOOL class_isMetaClass(Class cls) { return cls && cls->isMetaClass(); }

Class class_getSuperclass(Class cls) {
  return cls ? cls->getSuperclass() : nullptr;
}
