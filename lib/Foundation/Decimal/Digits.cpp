#include "Decimal/Digits.h"

#include "String/NumberText.h"
#include "Unicode/UTF16.h"
#include <algorithm>

namespace foundation {

/// Adds `factor` times `term` to `sum`, which has room for the result, and is
/// large enough if the factor is negative. Both are whole numbers.
static void addMultiple(std::string &sum, std::string_view term, int factor) {
  int carry = 0;
  for (size_t place = 1; place <= sum.size(); ++place) {
    char &digit = sum[sum.size() - place];
    int value = digit - '0' + carry;
    if (place <= term.size())
      value += factor * (term[term.size() - place] - '0');
    carry = value < 0 ? -1 : value / 10;
    digit = char('0' + value - 10 * carry);
  }
}

Digits::Digits(std::string digits, long exponent, bool isNegative) {
  size_t first = digits.find_first_not_of('0');
  if (first == digits.npos)
    return;
  size_t end = digits.find_last_not_of('0') + 1;
  text = digits.substr(first, end - first);
  power = exponent + long(digits.size() - end);
  negative = isNegative;
}

size_t Digits::parse(std::u16string_view input, std::u16string_view point) {
  bool minus = input.starts_with('-');
  size_t index = minus || input.starts_with('+');
  std::string digits;
  auto takeDigits = [&] {
    size_t start = index;
    for (; index < input.size() && isASCIIDigit(input[index]); ++index)
      digits += char(input[index]);
    return long(index - start);
  };
  takeDigits();
  long exponent = 0;
  if (input.substr(index).starts_with(point)) {
    index += point.size();
    exponent = -takeDigits();
  }
  if (digits.empty())
    return 0;
  if (index < input.size() && lowerASCII(input[index]) == 'e') {
    IntegerText written = parseDecimal(input.substr(index + 1));
    exponent += written.clamped(-(1L << 40), 1L << 40);
    index += written.length ? written.length + 1 : 0;
  }
  *this = {digits, exponent, minus};
  return index;
}

std::string Digits::print(std::string_view point) const {
  std::string result = text;
  if (power >= 0)
    result.append(power + isZero(), '0');
  else if (order() > 0)
    result.insert(order(), point);
  else
    result.insert(0, -order() + 1, '0').insert(1, point);
  return negative ? '-' + result : result;
}

Digits Digits::rounded(long place, Rounding rounding) const {
  if (power >= place || isZero())
    return *this;
  long length = order() - place;
  std::string kept = '0' + text.substr(0, std::max(length, 0L));
  // How what is dropped compares with a half.
  int half = length < 0 ? -1 : text.compare(length, text.npos, "5");
  bool away = rounding == Rounding::Floor     ? negative
              : rounding == Rounding::Ceiling ? !negative
              : rounding == Rounding::HalfAway
                  ? half >= 0
                  : half > 0 || (half == 0 && kept.back() % 2);
  addMultiple(kept, "1", away);
  return {kept, place, negative};
}

static int compareMagnitudes(const Digits &a, const Digits &b) {
  long difference = a.isZero() || b.isZero() || a.order() == b.order()
                        ? a.digits().compare(b.digits())
                        : a.order() - b.order();
  return (difference > 0) - (difference < 0);
}

int Digits::compare(const Digits &other) const {
  int magnitude =
      negative == other.negative ? compareMagnitudes(*this, other) : 1;
  return negative ? -magnitude : magnitude;
}

Digits Digits::operator+(const Digits &other) const {
  if (compareMagnitudes(*this, other) < 0)
    return other + *this;
  long place = std::min(power, other.power);
  std::string sum = '0' + text + std::string(power - place, '0');
  addMultiple(sum, other.text + std::string(other.power - place, '0'),
              negative == other.negative ? 1 : -1);
  return {sum, place, negative};
}

Digits Digits::operator*(const Digits &other) const {
  std::string product(text.size(), '0');
  for (char digit : other.text)
    addMultiple(product += '0', text, digit - '0');
  return {product, power + other.power, negative != other.negative};
}

Digits Digits::dividedBy(const Digits &divisor, size_t length) const {
  // Long division. Strings of one length compare as their numbers do.
  std::string step = '0' + divisor.text, remainder(step.size(), '0'), quotient;
  size_t used = 0;
  auto isDone = [&] {
    return used >= text.size() && remainder.find_first_not_of('0') == text.npos;
  };
  for (; quotient.size() < length && !isDone(); ++used) {
    remainder.erase(0, 1) += used < text.size() ? text[used] : '0';
    char digit = '0';
    for (; remainder >= step; ++digit)
      addMultiple(remainder, step, -1);
    if (digit != '0' || !quotient.empty())
      quotient += digit;
  }
  return {quotient, order() - long(used) - divisor.power,
          negative != divisor.negative};
}

} // namespace foundation
