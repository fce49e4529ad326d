#pragma once

#include "Objects/Step.h"

inline Step stepAt(uintptr_t at) {
  auto code = numberAt<uint32_t>(at);
  constexpr uint32_t b = 0x05, bl = 0x25, blr = 0xd63f0000, hint = 0xd503201f;
  if (code >> 26 == b)
    return {Step::Plain, at + (static_cast<int32_t>(code << 6) >> 4)};
  if (code >> 26 == bl || (code & 0xfffffc1f) == blr)
    return {Step::Call, at + 4};
  bool isBranchOrSystem = (code >> 26 & 7) == 5;
  bool isNop = (code & 0xfffff01f) == hint;
  return {isBranchOrSystem && !isNop ? Step::Unknown : Step::Plain, at + 4};
}

ALWAYS_INLINE bool isJustBefore(uintptr_t from, uintptr_t to) {
  return to - from == 4;
}
