#include "Unicode/Compare.h"

#include "Unicode/ICU.h"
#include "Unicode/Locales.h"
#include <mutex>
#include <unicode/ucol.h>

namespace foundation {

template <class Value> static int order(const Value &a, const Value &b) {
  return (b < a) - (a < b);
}

/// Removes a run of digits from `text`, and returns it without leading zeros.
static std::u16string_view takeNumber(std::u16string_view &text) {
  while (text.starts_with('0'))
    text.remove_prefix(1);
  std::u16string_view digits =
      text.substr(0, text.find_first_not_of(u"0123456789"));
  text.remove_prefix(digits.size());
  return digits;
}

static int compareNumerically(std::u16string_view a, std::u16string_view b) {
  while (!a.empty() && !b.empty()) {
    if (isASCIIDigit(a.front()) && isASCIIDigit(b.front())) {
      std::u16string_view x = takeNumber(a), y = takeNumber(b);
      if (x != y)
        return x.size() != y.size() ? order(x.size(), y.size()) : order(x, y);
    } else if (a.front() != b.front()) {
      return order(a.front(), b.front());
    } else {
      a.remove_prefix(1);
      b.remove_prefix(1);
    }
  }
  return order(a.size(), b.size());
}

int compareText(std::u16string_view a, std::u16string_view b, Folding folding,
                bool numeric) {
  if (numeric)
    return compareNumerically(fold(a, folding), fold(b, folding));

  // Most comparisons are settled within a stretch of ASCII.
  constexpr int End = -1;
  auto unitAt = [&](std::u16string_view text, size_t index) -> int {
    if (index == text.size())
      return End;
    return folding.letterCase ? lowerASCII(text[index]) : text[index];
  };
  for (size_t index = 0;; ++index) {
    int x = unitAt(a, index), y = unitAt(b, index);
    if (folding.any() && (x >= 0x80 || y >= 0x80))
      return order(fold(a, folding).compare(fold(b, folding)), 0);
    if (x != y || x == End)
      return order(x, y);
  }
}

static ICUPointer<UCollator> openCollator(const char *locale, Folding folding,
                                          bool numeric) {
  UErrorCode status = U_ZERO_ERROR;
  UCollator *collator =
      ICU(ucol_open)(canonicalLocale(locale).c_str(), &status);
  if (U_FAILURE(status) && *locale)
    return openCollator("", folding, numeric);
  auto set = [&](UColAttribute attribute, UColAttributeValue value) {
    ICU(ucol_setAttribute)(collator, attribute, value, &status);
  };
  // Letters differ at the first level, accents at the second, and both case and
  // width at the third.
  if (folding.diacritics || folding.letterCase || folding.width) {
    set(UCOL_STRENGTH, folding.diacritics ? UCOL_PRIMARY : UCOL_SECONDARY);
    set(UCOL_CASE_LEVEL, folding.letterCase ? UCOL_OFF : UCOL_ON);
  }
  if (numeric)
    set(UCOL_NUMERIC_COLLATION, UCOL_ON);
  requireSuccess(status);
  return {collator, {ICU(ucol_close)}};
}

int collate(std::u16string_view a, std::u16string_view b, const char *locale,
            Folding folding, bool numeric) {
  // A sort asks for the same collator again and again.
  static std::mutex lock;
  static auto &last = *new std::pair<std::string, std::shared_ptr<UCollator>>;
  std::string key = char(folding.letterCase | folding.diacritics << 1 |
                         folding.width << 2 | numeric << 3) +
                    std::string(locale);
  std::shared_ptr<UCollator> collator;
  {
    std::lock_guard guard(lock);
    if (last.first != key)
      last = {key, openCollator(locale, folding, numeric)};
    collator = last.second;
  }
  return ICU(ucol_strcoll)(collator.get(), a.data(), icuLength(a.size()),
                           b.data(), icuLength(b.size()));
}

} // namespace foundation
