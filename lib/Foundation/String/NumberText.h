// Numbers as text, the same in every locale. Each parser reads the start of its
// text, and gives a length of 0 if no number is there.
#pragma once

#include <string>
#include <string_view>

namespace foundation {

struct IntegerText {
  size_t length = 0;
  bool negative = false;
  /// Stops growing at its greatest value.
  unsigned long long magnitude = 0;

  long long clamped(long long least, long long greatest) const;
};

struct RealText {
  size_t length = 0;
  double value = 0;
};

/// An optional sign, then digits.
IntegerText parseDecimal(std::u16string_view text);
/// An optional "0x", then digits.
IntegerText parseHexadecimal(std::u16string_view text);
/// Decimal only: neither hexadecimal, "inf" nor "nan".
RealText parseReal(std::u16string_view text, char16_t point = '.');
/// As %a prints it.
RealText parseHexadecimalReal(std::u16string_view text);

std::string printInCLocale(const char *format, ...);

} // namespace foundation
