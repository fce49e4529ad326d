// The registers that carry a call's arguments and results, as the assembly
// saves them. The assembly reads this file too.
#pragma once

#define REGISTERS_INTEGERS 0 // rdi, rsi, rdx, rcx, r8, r9
#define REGISTERS_RAX 48     // counts a variadic call's vector registers
#define REGISTERS_VECTOR_STATE 56
#define REGISTERS_VECTORS 64
#define REGISTERS_RESULTS 576 // rax, rdx
#define REGISTERS_RESULT_VECTOR_STATE 592
#define REGISTERS_X87_COUNT 600
#define REGISTERS_X87 608
#define REGISTERS_RESULT_VECTORS 640
#define REGISTERS_SIZE 896
#define VECTOR_SIZE 64

#ifdef __cplusplus
#include <cstddef>

namespace objcabi {

/// Any call may be a variadic one that uses all the vector registers.
inline void prepareArguments(std::byte *registers) {
  registers[REGISTERS_RAX] = std::byte{8};
}

inline void prepareResults(std::byte *registers, unsigned char x87Results) {
  registers[REGISTERS_X87_COUNT] = std::byte{x87Results};
}

} // namespace objcabi
#endif
