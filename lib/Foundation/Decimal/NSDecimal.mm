// Each operation is worked exactly, and its result then made to fit.

#import "Decimal/Decimal.h"
#import "String/LocaleName.h"
#import "String/StringView.h"
#include <algorithm>

using namespace foundation;

using Mantissa = unsigned __int128;
static constexpr std::string_view GreatestMantissa =
    "340282366920938463463374607431768211455";
static constexpr long SureDigits = GreatestMantissa.size() - 1;
static constexpr long LeastExponent = -128, GreatestExponent = 127;

/// Whether `value` has a mantissa with this exponent, which is at most its own.
static bool fitsWithExponent(const Digits &value, long exponent) {
  long length = value.isZero() ? 0 : value.order() - exponent;
  return length <= SureDigits ||
         (length == SureDigits + 1 && value.digits() <= GreatestMantissa);
}

static NSDecimal packWithExponent(const Digits &value, long exponent) {
  Mantissa mantissa = 0;
  for (char digit : value.digits())
    mantissa = mantissa * 10 + (digit - '0');
  for (long place = exponent; place < value.exponent(); ++place)
    mantissa *= 10;
  NSDecimal number = {};
  number._exponent = exponent;
  number._isNegative = value.isNegative();
  number._isCompact = !value.isZero() && exponent == value.exponent();
  for (; mantissa; mantissa >>= 16)
    number._mantissa[number._length++] = static_cast<unsigned short>(mantissa);
  return number;
}

static NSCalculationError fail(NSDecimal &result, NSCalculationError error) {
  result = decimalNaN();
  return error;
}

NSDecimal foundation::decimalNaN() {
  NSDecimal number = {};
  number._isNegative = 1;
  return number;
}

Digits foundation::digitsOf(const NSDecimal &number) {
  Mantissa mantissa = 0;
  for (int i = std::min<int>(number._length, NSDecimalMaxSize); i-- > 0;)
    mantissa = mantissa << 16 | number._mantissa[i];
  std::string digits;
  for (; mantissa; mantissa /= 10)
    digits += char('0' + mantissa % 10);
  std::reverse(digits.begin(), digits.end());
  return {digits, number._exponent, bool(number._isNegative)};
}

NSCalculationError foundation::storeDigits(NSDecimal &result,
                                           const Digits &value,
                                           NSRoundingMode mode) {
  if (!value.isZero() && value.order() <= LeastExponent)
    return fail(result, NSCalculationUnderflow);
  long place = std::max(value.order() - SureDigits - 1, LeastExponent);
  Digits fitted = value.rounded(place, Rounding(mode));
  if (!fitsWithExponent(fitted, place))
    fitted = value.rounded(place + 1, Rounding(mode));
  long exponent = std::min(fitted.exponent(), GreatestExponent);
  if (!fitsWithExponent(fitted, exponent))
    return fail(result, NSCalculationOverflow);
  result = packWithExponent(fitted, exponent);
  return fitted == value ? NSCalculationNoError : NSCalculationLossOfPrecision;
}

size_t foundation::parseDecimalNumber(NSDecimal &result,
                                      std::u16string_view text, id locale) {
  Digits value;
  size_t length = value.parse(text, StringView(decimalSeparator(locale)));
  if (length)
    storeDigits(result, value);
  else
    result = decimalNaN();
  return length;
}

void NSDecimalCopy(NSDecimal *destination, const NSDecimal *source) {
  *destination = *source;
}

void NSDecimalCompact(NSDecimal *number) {
  if (!NSDecimalIsNotANumber(number))
    storeDigits(*number, digitsOf(*number));
}

NSCalculationError NSDecimalNormalize(NSDecimal *first, NSDecimal *second,
                                      NSRoundingMode mode) {
  if (NSDecimalIsNotANumber(first) || NSDecimalIsNotANumber(second))
    return NSCalculationOverflow;
  Digits a = digitsOf(*first), b = digitsOf(*second);
  for (long place = std::min<long>(first->_exponent, second->_exponent);;
       ++place) {
    Digits x = a.rounded(place, Rounding(mode)),
           y = b.rounded(place, Rounding(mode));
    if (fitsWithExponent(x, place) && fitsWithExponent(y, place)) {
      *first = packWithExponent(x, place);
      *second = packWithExponent(y, place);
      return x == a && y == b ? NSCalculationNoError
                              : NSCalculationLossOfPrecision;
    }
  }
}

NSComparisonResult NSDecimalCompare(const NSDecimal *left,
                                    const NSDecimal *right) {
  // As among other numbers, NaN equals itself and comes first.
  if (NSDecimalIsNotANumber(left) || NSDecimalIsNotANumber(right))
    return NSComparisonResult(NSDecimalIsNotANumber(right) -
                              NSDecimalIsNotANumber(left));
  return NSComparisonResult(digitsOf(*left).compare(digitsOf(*right)));
}

void NSDecimalRound(NSDecimal *result, const NSDecimal *number, NSInteger scale,
                    NSRoundingMode mode) {
  if (NSDecimalIsNotANumber(number) || scale >= -LeastExponent)
    *result = *number;
  else
    storeDigits(*result,
                digitsOf(*number).rounded(-std::max<long>(scale, SHRT_MIN),
                                          Rounding(mode)),
                mode);
}

NSString *NSDecimalString(const NSDecimal *number, id locale) {
  if (NSDecimalIsNotANumber(number))
    return @"NaN";
  return @(digitsOf(*number)
               .print(decimalSeparator(locale).UTF8String ?: ".")
               .c_str());
}

/// As on Apple's systems, NaN as an operand counts as an overflow.
static NSCalculationError finish(NSDecimal *result, const NSDecimal *left,
                                 const NSDecimal *right, const Digits &value,
                                 NSRoundingMode mode) {
  if (NSDecimalIsNotANumber(left) || NSDecimalIsNotANumber(right))
    return fail(*result, NSCalculationOverflow);
  return storeDigits(*result, value, mode);
}

NSCalculationError NSDecimalAdd(NSDecimal *result, const NSDecimal *left,
                                const NSDecimal *right, NSRoundingMode mode) {
  return finish(result, left, right, digitsOf(*left) + digitsOf(*right), mode);
}

NSCalculationError NSDecimalSubtract(NSDecimal *result, const NSDecimal *left,
                                     const NSDecimal *right,
                                     NSRoundingMode mode) {
  return finish(result, left, right, digitsOf(*left) + -digitsOf(*right), mode);
}

NSCalculationError NSDecimalMultiply(NSDecimal *result, const NSDecimal *left,
                                     const NSDecimal *right,
                                     NSRoundingMode mode) {
  return finish(result, left, right, digitsOf(*left) * digitsOf(*right), mode);
}

NSCalculationError NSDecimalDivide(NSDecimal *result, const NSDecimal *left,
                                   const NSDecimal *right,
                                   NSRoundingMode mode) {
  Digits dividend = digitsOf(*left), divisor = digitsOf(*right);
  if (divisor.isZero())
    return fail(*result, NSDecimalIsNotANumber(right)
                             ? NSCalculationOverflow
                             : NSCalculationDivideByZero);
  // A 39th digit stays only if it makes the quotient exact.
  Digits quotient = dividend.dividedBy(divisor, SureDigits + 1);
  if (quotient * divisor != dividend)
    quotient = quotient.rounded(quotient.order() - SureDigits,
                                quotient.isNegative() ? Rounding::Ceiling
                                                      : Rounding::Floor);
  return finish(result, left, right, quotient, mode);
}

NSCalculationError NSDecimalPower(NSDecimal *result, const NSDecimal *number,
                                  NSUInteger power, NSRoundingMode mode) {
  // The partial products keep digits to spare.
  constexpr long WorkingDigits = 2 * SureDigits;
  Digits base = digitsOf(*number), product("1", 0, false);
  bool exact = true;
  for (int bit = 63; bit >= 0 && labs(product.order()) < 1000; --bit) {
    Digits next =
        power >> bit & 1 ? product * product * base : product * product;
    product = next.rounded(next.order() - WorkingDigits, Rounding::HalfEven);
    exact &= product == next;
  }
  NSCalculationError error = finish(result, number, number, product, mode);
  return error || exact ? error : NSCalculationLossOfPrecision;
}

NSCalculationError NSDecimalMultiplyByPowerOf10(NSDecimal *result,
                                                const NSDecimal *number,
                                                short power,
                                                NSRoundingMode mode) {
  return finish(result, number, number, digitsOf(*number).shifted(power), mode);
}
