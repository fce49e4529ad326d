// Whether a handler takes an object.
#pragma once

#include "Support/Base.h"

bool catches(Class catchType, id exception);

/// The same, for the mangled name of a class's struct in generated code.
bool structCatches(const char *mangledName, id exception);
