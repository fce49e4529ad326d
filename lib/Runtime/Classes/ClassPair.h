// Classes that have no compiler's record.
#pragma once

#include "Model/Class.h"

Class allocateClassObject(size_t extraBytes);

/// Makes zeroed memory, whose isa is set, a realized class or metaclass.
void constructClass(Class cls, Class superclass, Class nonMetaClass,
                    const class_ro_t &ro, uint32_t flags) REQUIRES(runtimeLock);

/// The same for an empty class and its metaclass.
void initializePair(Class superclass, const char *name, Class cls, Class meta)
    REQUIRES(runtimeLock);

/// objc_allocateClassPair, whether or not the name is taken.
Class allocateClassPair(Class superclass, const char *name, size_t extraBytes)
    REQUIRES(runtimeLock);
