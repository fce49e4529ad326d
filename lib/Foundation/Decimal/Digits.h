// Exact decimal numbers of any length.
#pragma once

#include <string>
#include <string_view>

namespace foundation {

/// In the order of NSRoundingMode.
enum class Rounding { HalfAway, Floor, Ceiling, HalfEven };

/// A string of decimal digits times a power of ten. The digits neither start
/// nor end with '0', so zero has none.
class Digits {
public:
  Digits() = default;
  Digits(std::string digits, long exponent, bool negative);

  /// Reads the start of `text`, such as "-1.5e3", and gives the length read.
  size_t parse(std::u16string_view text, std::u16string_view point);
  /// With no exponent.
  std::string print(std::string_view point) const;

  const std::string &digits() const { return text; }
  long exponent() const { return power; }
  bool isNegative() const { return negative; }
  bool isZero() const { return text.empty(); }
  /// The magnitude is below 10 to this power, and at least a tenth of that.
  long order() const { return power + long(text.size()); }

  /// The nearest multiple of 10 to the power `place`.
  Digits rounded(long place, Rounding rounding) const;
  Digits shifted(long places) const { return {text, power + places, negative}; }
  Digits operator-() const { return {text, power, !negative}; }
  Digits operator+(const Digits &other) const;
  Digits operator*(const Digits &other) const;
  /// The first `length` digits of the quotient. The divisor is not zero.
  Digits dividedBy(const Digits &divisor, size_t length) const;
  /// Gives -1, 0 or 1.
  int compare(const Digits &other) const;
  bool operator==(const Digits &) const = default;

private:
  std::string text;
  long power = 0;
  bool negative = false;
};

} // namespace foundation
