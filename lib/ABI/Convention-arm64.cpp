// The Procedure Call Standard for the Arm 64-bit Architecture, section 6.8.
#include "ABI/Convention.h"

namespace objcabi {
namespace {

constexpr size_t IntegerRegisters = 8, VectorRegisters = 8;

/// The size of each part of a value that goes in vector registers, one part to
/// a register: a short vector, or up to four floating-point numbers of one
/// size. Otherwise 0.
size_t vectorPartSize(const EncodedType &type) {
  if (type.code == VectorCode)
    return type.size == 8 || type.size == 16 ? type.size : 0;
  if (type.size > 4 * sizeof(long double))
    return 0;
  size_t part = 0;
  bool isHomogeneous = true;
  forEachScalar(type, [&](const EncodedType &scalar, size_t) {
    isHomogeneous &= scalar.isFloatingPoint() && (!part || part == scalar.size);
    part = scalar.size;
  });
  return isHomogeneous && type.size <= 4 * part ? part : 0;
}

void assignVectors(size_t size, size_t part, size_t first, Slot &slot) {
  for (size_t i = 0; i < size / part; i++)
    slot.pieces.push_back({first + i * VECTOR_SIZE, i * part, part});
}

} // namespace

const bool Convention::HasStret = false;

bool Convention::isReturnedInMemory(const EncodedType &type) {
  return type.size > 16 && !vectorPartSize(type);
}

void Convention::placeResultInRegisters(const EncodedType &type, Slot &slot) {
  if (size_t part = vectorPartSize(type))
    assignVectors(type.size, part, REGISTERS_RESULT_VECTORS, slot);
  else if (type.size)
    slot.pieces.push_back({REGISTERS_RESULTS, 0, type.size});
}

void Convention::placeResultInMemory(Slot &slot) {
  slot.pieces.push_back({REGISTERS_X8, 0, sizeof(void *)});
  slot.isIndirect = true;
}

void Convention::placeArgument(const EncodedType &type, Slot &slot) {
  if (size_t part = vectorPartSize(type)) {
    size_t first = vectorsUsed;
    vectorsUsed += type.size / part;
    if (vectorsUsed > VectorRegisters)
      return placeOnStack(type, slot);
    return assignVectors(type.size, part,
                         REGISTERS_VECTORS + first * VECTOR_SIZE, slot);
  }
  if (type.size > 16)
    return placeIndirectly(slot);
  if (!type.size)
    return;
  size_t first = type.alignment == 16 ? roundUp(integersUsed, 2) : integersUsed;
  integersUsed = first + roundUp(type.size, 8) / 8;
  if (integersUsed > IntegerRegisters)
    return placeOnStack(type, slot);
  slot.pieces.push_back({REGISTERS_INTEGERS + 8 * first, 0, type.size});
}

} // namespace objcabi
