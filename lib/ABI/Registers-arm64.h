// The registers that carry a call's arguments and results, as the assembly
// saves them. The assembly reads this file too.
#pragma once

#define REGISTERS_INTEGERS 0 // x0 to x7
#define REGISTERS_X8 64      // the address of a result in memory
#define REGISTERS_VECTORS 80
#define REGISTERS_RESULTS 208 // x0, x1
#define REGISTERS_RESULT_VECTORS 224
#define REGISTERS_SIZE 288
#define VECTOR_SIZE 16

#ifdef __cplusplus
#include <cstddef>

namespace objcabi {

// No register describes the others.
inline void prepareArguments(std::byte *) {}
inline void prepareResults(std::byte *, unsigned char) {}

} // namespace objcabi
#endif
