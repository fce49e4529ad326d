#pragma once

#include "Objects/Instructions.h"

/// Whether the code at `from` must run on, with no choice of way and no other
/// call, into the call that returns to `to`. Code that is not understood fails.
bool runsStraightInto(uintptr_t from, uintptr_t to);
