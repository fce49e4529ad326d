// ICU's names for locales, and numbers as a locale writes them.
#pragma once

#include <string>
#include <string_view>

namespace foundation {

/// Gives "", the root locale, for a name that is malformed.
std::string canonicalLocale(const char *name);

/// Rewrites the first number in what printf has written, such as "-1234.50",
/// with the same count of digits.
std::u16string localizeNumber(std::string_view printed,
                              const std::string &locale, bool grouped);

/// "zero", "one", "two", "few", "many" or "other".
std::u16string pluralForm(double number, const char *language);

} // namespace foundation
