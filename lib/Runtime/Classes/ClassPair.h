#pragma once

#include "Classes/Class.h"

/// objc_allocateClassPair, whether or not the name is taken.
Class allocateClassPair(Class superclass, const char *name, size_t extraBytes)
    REQUIRES(runtimeLock);
