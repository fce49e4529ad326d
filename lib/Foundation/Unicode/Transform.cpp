#include "Unicode/Transform.h"

#include "Unicode/ICU.h"
#include <unicode/uchar.h>
#include <unicode/unorm2.h>
#include <unicode/ustring.h>

namespace foundation {

/// Applies a function of ICU's form (out, capacity, in, length, ..., status).
template <class Function, class... Options>
static std::u16string transform(std::u16string_view text, Function function,
                                Options... options) {
  if (text.empty())
    return {};
  UErrorCode status = U_ZERO_ERROR;
  auto result = fillBuffer<std::u16string>(
      text.size(), status,
      [&](UChar *out, int32_t capacity, UErrorCode *error) {
        return function(out, capacity, text.data(), icuLength(text.size()),
                        options..., error);
      });
  requireSuccess(status);
  return result;
}

static std::u16string mapUnits(std::u16string_view text,
                               char16_t map(char16_t)) {
  std::u16string result(text);
  for (char16_t &unit : result)
    unit = map(unit);
  return result;
}

std::u16string toUppercase(std::u16string_view text, const char *locale) {
  return !*locale && isASCII(text) ? mapUnits(text, upperASCII)
                                   : transform(text, ICU(u_strToUpper), locale);
}

std::u16string toLowercase(std::u16string_view text, const char *locale) {
  return !*locale && isASCII(text) ? mapUnits(text, lowerASCII)
                                   : transform(text, ICU(u_strToLower), locale);
}

std::u16string toCapitalized(std::u16string_view text, const char *locale) {
  constexpr std::u16string_view Separators = u" \t\n\v\f\r\x85\u2028\u2029";
  std::u16string result = toLowercase(text, locale);
  for (size_t begin = result.find_first_not_of(Separators);
       begin != result.npos;
       begin = result.find_first_not_of(
           Separators, result.find_first_of(Separators, begin))) {
    size_t end = begin;
    char32_t first = nextCodePoint(result, end);
    std::u16string capital;
    if (first < 0x80)
      capital = toUppercase({&result[begin], 1}, locale);
    else
      appendCodePoint(capital, ICU(u_totitle)(first));
    result.replace(begin, end - begin, capital);
  }
  return result;
}

std::u16string normalize(std::u16string_view text, NormalForm form) {
  if (isASCII(text))
    return std::u16string(text);
  bool canonical = form == NormalForm::C || form == NormalForm::D;
  bool composed = form == NormalForm::C || form == NormalForm::KC;
  return transform(text, [&](UChar *out, int32_t capacity, const UChar *in,
                             int32_t length, UErrorCode *status) {
    const UNormalizer2 *normalizer = ICU(unorm2_getInstance)(
        nullptr, canonical ? "nfc" : "nfkc",
        composed ? UNORM2_COMPOSE : UNORM2_DECOMPOSE, status);
    return ICU(unorm2_normalize)(normalizer, in, length, out, capacity, status);
  });
}

bool extendsCharacter(char32_t c) {
  constexpr char32_t FirstMark = 0x300;
  return c >= FirstMark && ICU(u_hasBinaryProperty)(c, UCHAR_GRAPHEME_EXTEND);
}

static std::u16string foldWidth(std::u16string_view text) {
  std::u16string result;
  for (const char16_t &unit : text) {
    int32_t kind = ICU(u_getIntPropertyValue)(unit, UCHAR_DECOMPOSITION_TYPE);
    if (kind == U_DT_WIDE || kind == U_DT_NARROW)
      result += normalize({&unit, 1}, NormalForm::KC);
    else
      result += unit;
  }
  return result;
}

/// As on Apple's systems, only Latin, Greek and Cyrillic letters lose their
/// marks: in other scripts a mark makes a different letter.
static std::u16string removeDiacritics(std::u16string_view decomposed) {
  constexpr char32_t EndOfCyrillic = 0x510;
  std::u16string result;
  char32_t base = 0;
  for (size_t index = 0; index < decomposed.size();) {
    char32_t c = nextCodePoint(decomposed, index);
    if (!extendsCharacter(c))
      base = c;
    else if (base < EndOfCyrillic)
      continue;
    appendCodePoint(result, c);
  }
  return result;
}

std::u16string fold(std::u16string_view text, Folding folding) {
  if (isASCII(text))
    return folding.letterCase ? mapUnits(text, lowerASCII)
                              : std::u16string(text);
  std::u16string result =
      folding.width ? foldWidth(text) : std::u16string(text);
  if (folding.composition || folding.diacritics)
    result = normalize(result, NormalForm::D);
  if (folding.diacritics)
    result = removeDiacritics(result);
  if (folding.letterCase)
    result =
        transform(result, ICU(u_strFoldCase), uint32_t{U_FOLD_CASE_DEFAULT});
  return result;
}

} // namespace foundation
