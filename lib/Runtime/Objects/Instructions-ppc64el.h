#pragma once

#include "Objects/Step.h"

inline Step stepAt(uintptr_t at) {
  auto code = numberAt<uint32_t>(at);
  constexpr uint32_t links = 1, isAbsolute = 2, bctrl = 0x4e800421;
  constexpr uint32_t prefix = 1, firstBranch = 16, b = 18, lastBranch = 19;
  uint32_t opcode = code >> 26;
  if (code == bctrl || (opcode == b && code & links))
    return {Step::Call, at + 4};
  if (opcode == b && !(code & isAbsolute))
    return {Step::Plain, at + (static_cast<int32_t>(code << 6) >> 6)};
  bool isBranchOrSystem = opcode >= firstBranch && opcode <= lastBranch;
  return {isBranchOrSystem ? Step::Unknown : Step::Plain,
          at + (opcode == prefix ? 8 : 4)};
}

/// Each call is followed by an instruction that restores the TOC pointer.
ALWAYS_INLINE bool isJustBefore(uintptr_t from, uintptr_t to) {
  return to - from == 8 && numberAt<uint32_t>(from) == 0xe8410018;
}
