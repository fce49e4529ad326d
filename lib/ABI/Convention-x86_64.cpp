// The System V ABI for x86-64, section 3.2.3.
#include "ABI/Convention.h"
#include "ABI/Eightbytes.h"

namespace objcabi {
namespace {

constexpr size_t IntegerRegisters = 6, VectorRegisters = 8;

Kind kindOf(const EncodedType &scalar) {
  if (scalar.code == 'D')
    return Kind::X87;
  bool isVector = scalar.code == VectorCode && scalar.size >= 8;
  return isVector || scalar.isFloatingPoint() ? Kind::Vector : Kind::Integer;
}

Eightbytes classify(const EncodedType &type, size_t offset = 0) {
  if (offset + type.size > Eightbytes::MaxSize)
    return Eightbytes::inMemory();
  if (!type.size)
    return {};
  if (type.members.empty())
    return Eightbytes::ofScalar(kindOf(type), offset, type.size);
  Eightbytes all;
  for (size_t i = 0; i < type.repeats; i++)
    for (const EncodedType &member : type.members)
      all.add(classify(member, offset + member.offset + i * member.size));
  return all.settled();
}

bool isComplexLongDouble(const EncodedType &type) {
  return type.code == 'j' && type.members[0].code == 'D';
}

/// Takes registers from the two rows, which start at these offsets in the
/// frame.
void assign(Eightbytes value, size_t size, size_t integers, size_t vectors,
            Slot &slot) {
  for (size_t offset = 0; offset < size; offset += 8) {
    size_t length = std::min<size_t>(size - offset, 8);
    Kind kind = value.kinds[offset / 8];
    if (kind == Kind::Integer) {
      slot.pieces.push_back({integers, offset, length});
      integers += 8;
    } else if (kind == Kind::Vector) {
      slot.pieces.push_back({vectors, offset, length});
      vectors += VECTOR_SIZE;
    } else if (kind == Kind::VectorTop) {
      slot.pieces.back().size += length;
    }
  }
}

} // namespace

const bool Convention::HasStret = true;

bool Convention::isReturnedInMemory(const EncodedType &type) {
  return classify(type).isInMemory() && !isComplexLongDouble(type);
}

void Convention::placeResultInRegisters(const EncodedType &type, Slot &slot) {
  Eightbytes value = classify(type);
  if (value.isX87() || isComplexLongDouble(type)) {
    x87Results = type.size / sizeof(long double);
    slot.pieces.push_back({REGISTERS_X87, 0, type.size});
  } else if (value.isInMemory()) {
    slot.isLocated = false;
  } else {
    assign(value, type.size, REGISTERS_RESULTS, REGISTERS_RESULT_VECTORS, slot);
  }
}

void Convention::placeResultInMemory(Slot &slot) { placeIndirectly(slot); }

void Convention::placeArgument(const EncodedType &type, Slot &slot) {
  // Whether a wider vector is in a register depends on the compiler's options.
  if (type.code == VectorCode && type.size > 16)
    slot.isLocated = false;
  Eightbytes value = classify(type);
  size_t integers = std::ranges::count(value.kinds, Kind::Integer);
  size_t vectors = std::ranges::count(value.kinds, Kind::Vector);
  if (value.isInMemory() || value.isX87() ||
      integersUsed + integers > IntegerRegisters ||
      vectorsUsed + vectors > VectorRegisters)
    return placeOnStack(type, slot);
  assign(value, type.size, REGISTERS_INTEGERS + 8 * integersUsed,
         REGISTERS_VECTORS + VECTOR_SIZE * vectorsUsed, slot);
  integersUsed += integers;
  vectorsUsed += vectors;
}

} // namespace objcabi
