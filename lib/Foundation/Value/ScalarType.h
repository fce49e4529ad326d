#pragma once

namespace foundation {

/// The types that numbers are kept in. As on Apple's systems, an unsigned value
/// takes the next wider signed type if there is one.
enum class ScalarType : long {
  Char,
  Short,
  Int,
  LongLong,
  UnsignedLongLong,
  Float,
  Double
};

} // namespace foundation
