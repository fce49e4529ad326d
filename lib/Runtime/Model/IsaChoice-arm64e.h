// The layout with the most room for an address, which suits any processor.
#pragma once

#define ISA_LAYOUT(part) _OBJC_ISA_ARM64E_##part
#define ISA_HAS_CXX_DTOR_BIT 0
#define CLASS_DATA_MASK 0xfffffffffffffff8
