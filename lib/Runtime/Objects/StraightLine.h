#pragma once

#include "Support/Base.h"

#include <cstring>

/// Whether the code at `from` must run on, with no choice of way and no other
/// call, into the call that returns to `to`. Code that is not understood fails.
bool runsStraightInto(uintptr_t from, uintptr_t to);

/// The same, but only for the instructions that optimised code has there.
ALWAYS_INLINE bool isJustBefore(uintptr_t from, uintptr_t to) {
#ifdef __x86_64__
  // mov %rax, %rdi, then a call: direct, or by the GOT.
  constexpr uint32_t direct = 0xe8c78948, indirect = 0xffc78948;
  auto startsWith = [from](uint32_t code) {
    return !memcmp(reinterpret_cast<const void *>(from), &code, sizeof code);
  };
  return (to - from == 8 && startsWith(direct)) ||
         (to - from == 9 && startsWith(indirect));
#else
  return to - from == 4;
#endif
}
