#include "Unicode/Charset.h"

#include "Unicode/ICU.h"
#include <unicode/ucnv.h>
#include <unicode/ucsdet.h>

namespace foundation {

namespace {
/// A converter that stops at what it cannot convert, and does not substitute.
class StrictConverter {
public:
  explicit StrictConverter(const char *charset) {
    UErrorCode status = U_ZERO_ERROR;
    converter = ICU(ucnv_open)(charset, &status);
    ICU(ucnv_setToUCallBack)(converter, ICU(UCNV_TO_U_CALLBACK_STOP), nullptr,
                             nullptr, nullptr, &status);
    ICU(ucnv_setFromUCallBack)(converter, stopEncoding, nullptr, nullptr,
                               nullptr, &status);
    requireSuccess(status);
  }
  StrictConverter(const StrictConverter &) = delete;
  ~StrictConverter() { ICU(ucnv_close)(converter); }

  operator UConverter *() const { return converter; }

  /// ICU's Shift JIS and DOS code pages are IBM's, in which the bytes 1A, 1C
  /// and 7F each stand for the next of them. Everyone else's have ASCII's
  /// controls.
  bool rotatesControls() const {
    UErrorCode status = U_ZERO_ERROR;
    UChar unit = 0;
    ICU(ucnv_toUChars)(converter, &unit, 1, "\x1A", 1, &status);
    return unit == 0x1C;
  }

private:
  // Leaves the error set. ICU's own callback drops invisible characters.
  static void stopEncoding(const void *, UConverterFromUnicodeArgs *,
                           const UChar *, int32_t, UChar32,
                           UConverterCallbackReason, UErrorCode *) {}

  UConverter *converter;
};

/// Moves each of those controls `steps` along the cycle. No byte of a two-byte
/// character is a control.
template <class Text> void rotateControls(Text &text, int steps) {
  constexpr std::string_view Cycle = "\x1A\x1C\x7F";
  for (auto &unit : text)
    for (size_t i = 0; i < Cycle.size(); i++)
      if (unit == static_cast<Text::value_type>(Cycle[i])) {
        unit = Cycle[(i + steps) % Cycle.size()];
        break;
      }
}
} // namespace

static std::string_view mainName(const char *charset) {
  UErrorCode status = U_ZERO_ERROR;
  return ICU(ucnv_getAlias)(charset, 0, &status) ?: "";
}

bool isSameCharset(const char *first, const char *second) {
  return !mainName(first).empty() && mainName(first) == mainName(second);
}

std::vector<std::string> likelyCharsets(std::string_view bytes) {
  UErrorCode status = U_ZERO_ERROR;
  ICUPointer<UCharsetDetector> detector(ICU(ucsdet_open)(&status),
                                        {ICU(ucsdet_close)});
  ICU(ucsdet_setText)(detector.get(), bytes.data(), icuLength(bytes.size()),
                      &status);
  int32_t count = 0;
  const UCharsetMatch **matches =
      ICU(ucsdet_detectAll)(detector.get(), &count, &status);
  std::vector<std::string> names;
  for (int32_t i = 0; i < count && U_SUCCESS(status); i++)
    names.emplace_back(ICU(ucsdet_getName)(matches[i], &status));
  return names;
}

std::optional<std::u16string> decodeCharset(std::string_view bytes,
                                            const char *charset) {
  StrictConverter converter(charset);
  UErrorCode status = U_ZERO_ERROR;
  auto text = fillBuffer<std::u16string>(
      bytes.size(), status,
      [&](UChar *out, int32_t capacity, UErrorCode *error) {
        return ICU(ucnv_toUChars)(converter, out, capacity, bytes.data(),
                                  icuLength(bytes.size()), error);
      });
  if (U_FAILURE(status))
    return std::nullopt;
  if (converter.rotatesControls())
    rotateControls(text, 2);
  return text;
}

std::optional<std::string> encodeCharset(std::u16string_view text,
                                         const char *charset) {
  StrictConverter converter(charset);
  UErrorCode status = U_ZERO_ERROR;
  auto bytes = fillBuffer<std::string>(
      2 * text.size(), status,
      [&](char *out, int32_t capacity, UErrorCode *error) {
        return ICU(ucnv_fromUChars)(converter, out, capacity, text.data(),
                                    icuLength(text.size()), error);
      });
  if (U_FAILURE(status))
    return std::nullopt;
  if (converter.rotatesControls())
    rotateControls(bytes, 1);
  return bytes;
}

} // namespace foundation
