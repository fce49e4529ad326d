// A processor's calling convention. Convention-NAME.cpp defines the members.
#pragma once

#include "ABI/CallLayout.h"
#include "ABI/Registers.h"
#include <algorithm>

namespace objcabi {

/// Places the values of one call: the result, then each argument in turn.
class Convention {
public:
  /// Whether the address of a result in memory takes the first argument's
  /// place.
  static const bool HasStret;

  /// Whether a struct, union or complex result is returned in memory.
  static bool isReturnedInMemory(const EncodedType &type);

  void placeResultInRegisters(const EncodedType &type, Slot &slot);
  void placeResultInMemory(Slot &slot);
  void placeArgument(const EncodedType &type, Slot &slot);
  /// Passes the argument's address.
  void placeIndirectly(Slot &slot) {
    EncodedType pointer;
    pointer.code = '^';
    pointer.size = pointer.alignment = sizeof(void *);
    placeArgument(pointer, slot);
    slot.isIndirect = true;
  }

  uint8_t x87Results = 0;

private:
  void placeOnStack(const EncodedType &type, Slot &slot) {
    stackUsed = roundUp(stackUsed, std::max<size_t>(type.alignment, 8));
    slot.pieces.push_back({REGISTERS_SIZE + stackUsed, 0, type.size});
    stackUsed += type.size;
  }

  [[maybe_unused]] size_t integersUsed = 0, vectorsUsed = 0, stackUsed = 0;
};

} // namespace objcabi
