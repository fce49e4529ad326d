#include "Unicode/Locales.h"

#include "Unicode/ICU.h"
#include <unicode/uloc.h>
#include <unicode/unum.h>
#include <unicode/upluralrules.h>

namespace foundation {

std::string canonicalLocale(const char *name) {
  UErrorCode status = U_ZERO_ERROR;
  auto canonical = fillBuffer<std::string>(
      ULOC_FULLNAME_CAPACITY, status,
      [&](char *out, int32_t room, UErrorCode *error) {
        return ICU(uloc_canonicalize)(name, out, room, error);
      });
  return U_SUCCESS(status) ? canonical : "";
}

std::u16string localizeNumber(std::string_view printed,
                              const std::string &locale, bool grouped) {
  std::u16string result(printed.begin(), printed.end());
  size_t start = printed.find_first_of("0123456789");
  if (start == printed.npos)
    return result;
  std::string number(printed.substr(
      start, printed.find_first_not_of("0123456789.", start) - start));
  size_t whole = std::min(number.find('.'), number.size());
  size_t fraction = number.size() - std::min(whole + 1, number.size());

  UErrorCode status = U_ZERO_ERROR;
  ICUPointer<UNumberFormat> format(ICU(unum_open)(UNUM_DECIMAL, nullptr, 0,
                                                  locale.c_str(), nullptr,
                                                  &status),
                                   {ICU(unum_close)});
  if (U_FAILURE(status))
    return result;
  ICU(unum_setAttribute)(format.get(), UNUM_MIN_INTEGER_DIGITS,
                         icuLength(whole));
  ICU(unum_setAttribute)(format.get(), UNUM_FRACTION_DIGITS,
                         icuLength(fraction));
  if (!grouped)
    ICU(unum_setAttribute)(format.get(), UNUM_GROUPING_USED, false);
  auto local = fillBuffer<std::u16string>(
      2 * number.size(), status,
      [&](UChar *out, int32_t room, UErrorCode *error) {
        return ICU(unum_formatDecimal)(format.get(), number.c_str(), -1, out,
                                       room, nullptr, error);
      });
  return U_SUCCESS(status) ? result.replace(start, number.size(), local)
                           : result;
}

std::u16string pluralForm(double number, const char *language) {
  UErrorCode status = U_ZERO_ERROR;
  ICUPointer<UPluralRules> rules(ICU(uplrules_open)(language, &status),
                                 {ICU(uplrules_close)});
  auto form = fillBuffer<std::u16string>(
      8, status, [&](UChar *out, int32_t room, UErrorCode *error) {
        return ICU(uplrules_select)(rules.get(), number, out, room, error);
      });
  return U_SUCCESS(status) ? form : u"other";
}

} // namespace foundation
