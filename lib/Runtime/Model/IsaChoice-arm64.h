// The layout of an iPhone before pointer authentication: 33-bit addresses.
#pragma once

#define ISA_LAYOUT(part) _OBJC_ISA_ARM64_##part
#define ISA_HAS_CXX_DTOR_BIT 1
#define CLASS_DATA_MASK 0xfffffffffffffff8
