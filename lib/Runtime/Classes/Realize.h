// From the compiler's record of a class to a class that is ready for use.
#pragma once

#include "Model/Class.h"

/// Realizes a class or metaclass, with its partner and its superclasses.
void realizeClassWithoutSwift(Class cls) REQUIRES(runtimeLock);

inline void realizeLocked(Class cls) REQUIRES(runtimeLock) {
  if (!cls->isRealized())
    realizeClassWithoutSwift(cls);
}

inline Class realized(Class cls) EXCLUDES(runtimeLock) {
  if (!cls->isRealized()) [[unlikely]] {
    Guard guard(runtimeLock);
    realizeLocked(cls);
  }
  return cls;
}

/// Gives one class or metaclass its class_rw_t and its place in the hierarchy.
/// Its superclass has them already. It is then RW_REALIZING.
void installClassData(Class cls, Class nonMetaClass, const class_ro_t *ro)
    REQUIRES(runtimeLock);

/// Attaches it now, or when its class is realized.
void addCategory(category_t *category) REQUIRES(runtimeLock);
