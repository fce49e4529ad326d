#import "String/SystemText.h"

#import "String/StringView.h"
#include <unicode/utf8.h>

namespace foundation {

static constexpr char32_t RawBytes = 0x10FE00;

static bool standsForByte(char32_t c) {
  return c >= RawBytes + 0x80 && c <= RawBytes + 0xFF;
}

std::u16string decodeSystemText(std::string_view bytes) {
  std::u16string text;
  for (size_t begin = 0, end = 0; end < bytes.size(); begin = end) {
    UChar32 c;
    U8_NEXT(bytes, end, bytes.size(), c);
    if (c >= 0 && !standsForByte(c))
      appendCodePoint(text, c);
    else
      for (unsigned char byte : bytes.substr(begin, end - begin))
        appendCodePoint(text, RawBytes + byte);
  }
  return text;
}

std::optional<std::string> encodeSystemText(NSString *string) {
  StringView text(string);
  std::string bytes(3 * text.size(), 0);
  size_t written = 0;
  for (size_t read = 0; read < text.size();) {
    char32_t c = nextCodePoint(text, read);
    if (isSurrogate(c))
      return std::nullopt;
    if (standsForByte(c))
      bytes[written++] = static_cast<char>(c - RawBytes);
    else
      U8_APPEND_UNSAFE(bytes, written, c);
  }
  bytes.resize(written);
  return bytes;
}

} // namespace foundation

NSString *stringFromSystemText(const char *bytes) {
  return foundation::newString(foundation::decodeSystemText(bytes));
}
