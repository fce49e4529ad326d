// This build's isa layout, one of the three in <objc/objc-isa.h>. Assembly
// reads this too.
#pragma once

#include "Model/IsaChoice.h"

#include <objc/objc-isa.h>

#define ISA_MASK ISA_LAYOUT(MASK)
#define ISA_MAGIC_MASK ISA_LAYOUT(MAGIC_MASK)
#define ISA_MAGIC_VALUE ISA_LAYOUT(MAGIC_VALUE)

#define ISA_FIELD(name, low, width) uintptr_t name : width;
#define ISA_BITFIELD ISA_LAYOUT(FIELDS)(ISA_FIELD)

#define RC_ONE (1UL << ISA_LAYOUT(RC_SHIFT))
#define RC_HALF (1UL << (63 - ISA_LAYOUT(RC_SHIFT)))
#define RC_MAX (2 * RC_HALF - 1)
