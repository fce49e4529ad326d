// The System V ABI for x86-64, section 3.2.3.
#include "ABI/Convention.h"
#include <array>

namespace objcabi {
namespace {

constexpr size_t IntegerRegisters = 6, VectorRegisters = 8;

/// What each eight bytes of a value are.
enum class Kind : uint8_t {
  None,
  Integer,
  Vector,
  VectorTop,
  X87,
  X87Top,
  Memory
};
using Kinds = std::array<Kind, 2>;
constexpr Kinds InMemory = {Kind::Memory, Kind::Memory};

Kind merge(Kind a, Kind b) {
  if (a == b || b == Kind::None)
    return a;
  if (a == Kind::None)
    return b;
  if (a == Kind::Memory || b == Kind::Memory)
    return Kind::Memory;
  if (a == Kind::Integer || b == Kind::Integer)
    return Kind::Integer;
  return std::max(a, b) >= Kind::X87 ? Kind::Memory : Kind::Vector;
}

Kinds kindsOfScalar(const EncodedType &scalar) {
  if (scalar.code == 'D')
    return {Kind::X87, Kind::X87Top};
  if (scalar.isFloatingPoint() ||
      (scalar.code == VectorCode && scalar.size >= 8))
    return {Kind::Vector, Kind::VectorTop};
  return {Kind::Integer, Kind::Integer};
}

/// Merging is not associative, so each aggregate is settled before the one
/// around it.
Kinds classify(const EncodedType &type, size_t offset = 0) {
  Kinds kinds = {};
  if (offset + type.size > 16)
    return InMemory;
  if (!type.size)
    return kinds;
  if (type.members.empty()) {
    Kinds own = kindsOfScalar(type);
    kinds[offset / 8] = own[0];
    if (offset < 8 && offset + type.size > 8)
      kinds[1] = own[1];
    return kinds;
  }
  for (size_t i = 0; i < type.repeats; i++) {
    for (const EncodedType &member : type.members) {
      Kinds part = classify(member, offset + member.offset + i * member.size);
      kinds = {merge(kinds[0], part[0]), merge(kinds[1], part[1])};
    }
  }
  bool isTorn = kinds[1] == Kind::X87Top && kinds[0] != Kind::X87;
  return isTorn || kinds[0] == Kind::Memory || kinds[1] == Kind::Memory
             ? InMemory
             : kinds;
}

bool isComplexLongDouble(const EncodedType &type) {
  return type.code == 'j' && type.members[0].code == 'D';
}

/// Takes registers from the two rows, which start at these offsets in the
/// frame.
void assign(Kinds kinds, size_t size, size_t integers, size_t vectors,
            Slot &slot) {
  for (size_t offset = 0; offset < size; offset += 8) {
    size_t length = std::min<size_t>(size - offset, 8);
    Kind kind = kinds[offset / 8];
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
  return classify(type) == InMemory && !isComplexLongDouble(type);
}

void Convention::placeResultInRegisters(const EncodedType &type, Slot &slot) {
  Kinds kinds = classify(type);
  if (kinds[0] == Kind::X87 || isComplexLongDouble(type)) {
    x87Results = type.size / sizeof(long double);
    slot.pieces.push_back({REGISTERS_X87, 0, type.size});
  } else if (kinds == InMemory) {
    slot.isLocated = false;
  } else {
    assign(kinds, type.size, REGISTERS_RESULTS, REGISTERS_RESULT_VECTORS, slot);
  }
}

void Convention::placeResultInMemory(Slot &slot) { placeIndirectly(slot); }

void Convention::placeArgument(const EncodedType &type, Slot &slot) {
  // Whether a wider vector is in a register depends on the compiler's options.
  if (type.code == VectorCode && type.size > 16)
    slot.isLocated = false;
  Kinds kinds = classify(type);
  size_t integers = std::ranges::count(kinds, Kind::Integer);
  size_t vectors = std::ranges::count(kinds, Kind::Vector);
  if (kinds == InMemory || kinds[0] == Kind::X87 ||
      integersUsed + integers > IntegerRegisters ||
      vectorsUsed + vectors > VectorRegisters)
    return placeOnStack(type, slot);
  assign(kinds, type.size, REGISTERS_INTEGERS + 8 * integersUsed,
         REGISTERS_VECTORS + VECTOR_SIZE * vectorsUsed, slot);
  integersUsed += integers;
  vectorsUsed += vectors;
}

} // namespace objcabi
