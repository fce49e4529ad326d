#include "Formatter/NumericPattern.h"

#include "Unicode/UTF16.h"
#include <algorithm>

namespace foundation {

using View = std::u16string_view;

static std::optional<UCalendarDateFields> fieldOf(View letters) {
  static constexpr std::pair<View, UCalendarDateFields> Fields[] = {
      {u"yyyy", UCAL_YEAR},        {u"MM", UCAL_MONTH},
      {u"dd", UCAL_DATE},          {u"HH", UCAL_HOUR_OF_DAY},
      {u"mm", UCAL_MINUTE},        {u"ss", UCAL_SECOND},
      {u"SSS", UCAL_MILLISECOND},  {u"Z", UCAL_ZONE_OFFSET},
      {u"ZZZZZ", UCAL_ZONE_OFFSET}};
  for (auto [spelling, field] : Fields)
    if (spelling == letters)
      return field;
  return std::nullopt;
}

std::optional<NumericPattern> NumericPattern::of(View pattern) {
  if (pattern.find(u"''") != View::npos)
    return std::nullopt;
  NumericPattern result;
  for (bool isQuoted = false; !pattern.empty();) {
    char16_t first = pattern[0], lower = lowerASCII(first);
    size_t length = 1;
    if (first == '\'') {
      isQuoted = !isQuoted;
    } else if (isASCIIDigit(first)) {
      return std::nullopt;
    } else if (isQuoted || lower < 'a' || lower > 'z') {
      result.steps.push_back({first, {}, 0});
    } else {
      length = std::min(pattern.find_first_not_of(first), pattern.size());
      std::optional<UCalendarDateFields> field =
          fieldOf(pattern.substr(0, length));
      if (!field)
        return std::nullopt;
      result.steps.push_back({0, *field, length});
    }
    pattern.remove_prefix(length);
  }
  return result;
}

static bool skip(View &text, char16_t wanted) {
  bool found = text.starts_with(wanted);
  text.remove_prefix(found);
  return found;
}

static std::optional<int32_t> takeDigits(View &text, size_t count) {
  if (text.size() < count)
    return std::nullopt;
  int32_t value = 0;
  for (char16_t digit : text.substr(0, count)) {
    if (!isASCIIDigit(digit))
      return std::nullopt;
    value = 10 * value + (digit - '0');
  }
  text.remove_prefix(count);
  return value;
}

/// "Z", "+0100" or "+01:00", in milliseconds.
static std::optional<int32_t> takeOffset(View &text) {
  if (skip(text, 'Z'))
    return 0;
  int32_t sign = skip(text, '+') ? 1 : skip(text, '-') ? -1 : 0;
  std::optional<int32_t> hours = takeDigits(text, 2);
  skip(text, ':');
  std::optional<int32_t> minutes = takeDigits(text, 2);
  if (!sign || !hours || !minutes || *hours > 23 || *minutes > 59)
    return std::nullopt;
  return sign * (*hours * 60 + *minutes) * 60'000;
}

bool NumericPattern::read(View text, UCalendar *calendar) const {
  for (const Step &step : steps) {
    if (!step.digits) {
      if (!skip(text, step.literal))
        return false;
      continue;
    }
    bool isOffset = step.field == UCAL_ZONE_OFFSET;
    std::optional<int32_t> value =
        isOffset ? takeOffset(text) : takeDigits(text, step.digits);
    if (!value)
      return false;
    ICU(ucal_set)(calendar, step.field, *value - (step.field == UCAL_MONTH));
    if (isOffset)
      ICU(ucal_set)(calendar, UCAL_DST_OFFSET, 0);
  }
  return text.empty();
}

} // namespace foundation
