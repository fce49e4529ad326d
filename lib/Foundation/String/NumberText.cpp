#include "String/NumberText.h"

#include "Unicode/UTF16.h"
#include <climits>
#include <clocale>
#include <cstdarg>
#include <cstdio>
#include <cstdlib>

namespace foundation {

long long IntegerText::clamped(long long least, long long greatest) const {
  __int128 value = negative ? -static_cast<__int128>(magnitude) : magnitude;
  return value < least      ? least
         : value > greatest ? greatest
                            : static_cast<long long>(value);
}

static IntegerText parseDigits(std::u16string_view text, size_t start,
                               int base) {
  IntegerText result;
  for (size_t index = start; index < text.size(); result.length = ++index) {
    int digit = hexDigitValue(text[index]);
    if (digit < 0 || digit >= base)
      break;
    if (__builtin_mul_overflow(result.magnitude, base, &result.magnitude) ||
        __builtin_add_overflow(result.magnitude, digit, &result.magnitude))
      result.magnitude = ULLONG_MAX;
  }
  return result;
}

static size_t signLength(std::u16string_view text) {
  return text.starts_with('-') || text.starts_with('+');
}

IntegerText parseDecimal(std::u16string_view text) {
  IntegerText result = parseDigits(text, signLength(text), 10);
  result.negative = text.starts_with('-');
  return result;
}

IntegerText parseHexadecimal(std::u16string_view text) {
  if (text.starts_with(u"0x") || text.starts_with(u"0X"))
    if (IntegerText result = parseDigits(text, 2, 16); result.length)
      return result;
  return parseDigits(text, 0, 16);
}

static locale_t cLocale() {
  static const locale_t locale = newlocale(LC_ALL_MASK, "C", nullptr);
  return locale;
}

RealText parseReal(std::u16string_view text, char16_t point) {
  size_t end = signLength(text), digitCount = 0;
  auto skipDigits = [&] {
    for (; end < text.size() && isASCIIDigit(text[end]); ++end)
      ++digitCount;
  };
  skipDigits();
  size_t whole = end;
  bool hasPoint = text.substr(end).starts_with(point);
  if (hasPoint) {
    ++end;
    skipDigits();
  }
  if (digitCount == 0)
    return {};
  if (end < text.size() && lowerASCII(text[end]) == 'e')
    if (size_t exponent = parseDecimal(text.substr(end + 1)).length)
      end += 1 + exponent;
  std::string digits(text.begin(), text.begin() + end);
  if (hasPoint)
    digits[whole] = '.';
  return {end, strtod_l(digits.c_str(), nullptr, cLocale())};
}

RealText parseHexadecimalReal(std::u16string_view text) {
  size_t sign = signLength(text), end = sign + 2;
  if (text.substr(sign, 2) != u"0x" && text.substr(sign, 2) != u"0X")
    return {};
  while (end < text.size() &&
         (hexDigitValue(text[end]) >= 0 || text[end] == '.'))
    ++end;
  if (end < text.size() && lowerASCII(text[end]) == 'p')
    end += 1 + parseDecimal(text.substr(end + 1)).length;
  std::string digits(text.begin(), text.begin() + end);
  char *stop;
  double value = strtod_l(digits.c_str(), &stop, cLocale());
  size_t length = stop - digits.c_str();
  return length > sign + 2 ? RealText{length, value} : RealText();
}

std::string printInCLocale(const char *format, ...) {
  auto print = [format](char *buffer, size_t capacity,
                        va_list arguments) -> size_t {
    locale_t previous = uselocale(cLocale());
    int length = vsnprintf(buffer, capacity, format, arguments);
    uselocale(previous);
    return length < 0 ? 0 : length;
  };
  char buffer[64];
  va_list arguments;
  va_start(arguments, format);
  size_t length = print(buffer, sizeof buffer, arguments);
  va_end(arguments);
  if (length < sizeof buffer)
    return {buffer, length};

  std::string text(length, 0);
  va_start(arguments, format);
  print(text.data(), length + 1, arguments);
  va_end(arguments);
  return text;
}

} // namespace foundation
