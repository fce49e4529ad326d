// For code that the runtime cannot read. Every result then joins its pool.
#pragma once

#include "Objects/Step.h"

inline Step stepAt(uintptr_t) { return {Step::Unknown}; }

ALWAYS_INLINE bool isJustBefore(uintptr_t, uintptr_t) { return false; }
