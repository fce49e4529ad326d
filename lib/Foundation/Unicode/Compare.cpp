#include "Unicode/Compare.h"

#include "Unicode/ICU.h"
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

template <Collation Kind> static const UCollator *sharedCollator() {
  static const UCollator *const shared = [] {
    UErrorCode status = U_ZERO_ERROR;
    UCollator *collator = ICU(ucol_open)("", &status);
    if (Kind == Collation::IgnoringCase)
      ICU(ucol_setAttribute)(collator, UCOL_STRENGTH, UCOL_SECONDARY, &status);
    if (Kind == Collation::Numeric)
      ICU(ucol_setAttribute)(collator, UCOL_NUMERIC_COLLATION, UCOL_ON,
                             &status);
    requireSuccess(status);
    return collator;
  }();
  return shared;
}

int collate(std::u16string_view a, std::u16string_view b, Collation collation) {
  const UCollator *collator = collation == Collation::Exact
                                  ? sharedCollator<Collation::Exact>()
                              : collation == Collation::Numeric
                                  ? sharedCollator<Collation::Numeric>()
                                  : sharedCollator<Collation::IgnoringCase>();
  return ICU(ucol_strcoll)(collator, a.data(), icuLength(a.size()), b.data(),
                           icuLength(b.size()));
}

} // namespace foundation
