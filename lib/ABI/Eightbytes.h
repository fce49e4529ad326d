// How x86-64 classifies a value, eight bytes at a time (System V ABI, 3.2.3).
// The rewriter applies this to Clang's types, and Foundation to type encodings.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>

namespace objcabi {

enum class Kind : uint8_t {
  None,
  Integer,
  Vector,
  VectorTop,
  X87,
  X87Top,
  Memory
};

/// A part of a value, as it shows in the whole value's two eightbytes.
struct Eightbytes {
  static constexpr size_t MaxSize = 16;

  std::array<Kind, 2> kinds = {};

  static constexpr Eightbytes inMemory() {
    return {{Kind::Memory, Kind::Memory}};
  }

  /// `kind` is Integer, Vector or X87.
  static constexpr Eightbytes ofScalar(Kind kind, size_t offset, size_t size) {
    if (offset + size > MaxSize)
      return inMemory();
    if (offset >= 8)
      return {{Kind::None, kind}};
    if (offset + size <= 8)
      return {{kind, Kind::None}};
    return {{kind, kind == Kind::X87      ? Kind::X87Top
                   : kind == Kind::Vector ? Kind::VectorTop
                                          : kind}};
  }

  constexpr void add(Eightbytes member) {
    kinds = {merge(kinds[0], member.kinds[0]),
             merge(kinds[1], member.kinds[1])};
  }

  /// For an aggregate whose members are all added. Merging is not associative,
  /// so each is settled before the one around it.
  constexpr Eightbytes settled() const {
    bool isTorn = kinds[1] == Kind::X87Top && kinds[0] != Kind::X87;
    return isTorn || isInMemory() ? inMemory() : *this;
  }

  constexpr bool isInMemory() const {
    return kinds[0] == Kind::Memory || kinds[1] == Kind::Memory;
  }
  constexpr bool isX87() const { return kinds[0] == Kind::X87; }

private:
  static constexpr Kind merge(Kind a, Kind b) {
    if (a == b || b == Kind::None)
      return a;
    if (a == Kind::None)
      return b;
    if (a == Kind::Memory || b == Kind::Memory)
      return Kind::Memory;
    if (a == Kind::Integer || b == Kind::Integer)
      return Kind::Integer;
    return a >= Kind::X87 || b >= Kind::X87 ? Kind::Memory : Kind::Vector;
  }
};

} // namespace objcabi
