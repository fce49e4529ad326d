// This build's isa layout, one of the three in <objc/objc-isa.h>. Assembly
// reads this too.
#pragma once

#include <objc/objc-isa.h>

#if defined(__x86_64__)
#define ISA_LAYOUT(part) _OBJC_ISA_X86_64_##part
#define ISA_HAS_CXX_DTOR_BIT 1
#elif defined(__aarch64__) && defined(OBJC_ISA_LAYOUT_ARM64)
#define ISA_LAYOUT(part) _OBJC_ISA_ARM64_##part
#define ISA_HAS_CXX_DTOR_BIT 1
#elif defined(__aarch64__)
#define ISA_LAYOUT(part) _OBJC_ISA_ARM64E_##part
#define ISA_HAS_CXX_DTOR_BIT 0
#else
#error "the runtime supports x86-64 and arm64"
#endif

#define ISA_MASK ISA_LAYOUT(MASK)
#define ISA_MAGIC_MASK ISA_LAYOUT(MAGIC_MASK)
#define ISA_MAGIC_VALUE ISA_LAYOUT(MAGIC_VALUE)

#define ISA_FIELD(name, low, width) uintptr_t name : width;
#define ISA_BITFIELD ISA_LAYOUT(FIELDS)(ISA_FIELD)

#define RC_ONE (1UL << ISA_LAYOUT(RC_SHIFT))
#define RC_HALF (1UL << (63 - ISA_LAYOUT(RC_SHIFT)))
#define RC_MAX (2 * RC_HALF - 1)
