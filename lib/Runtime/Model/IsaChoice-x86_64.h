// The layout of a Mac with an Intel processor.
#pragma once

#define ISA_LAYOUT(part) _OBJC_ISA_X86_64_##part
#define ISA_HAS_CXX_DTOR_BIT 1
#define CLASS_DATA_MASK 0x00007ffffffffff8
