// Machine code, only so far as to know the length of each instruction and
// whether it changes the way. Each Instructions-NAME.h defines `stepAt`, and
// `isJustBefore`: `runsStraightInto` for only what optimised code has there.
#pragma once

#include "Support/Base.h"

#include <cstring>

struct Step {
  enum Kind : uint8_t { Plain, Call, Unknown } kind;
  /// Where execution goes on: for a jump, its target.
  uintptr_t next = 0;
};

template <class Number> Number numberAt(uintptr_t address) {
  Number number;
  memcpy(&number, reinterpret_cast<const void *>(address), sizeof number);
  return number;
}
