#include "Unicode/UTF8.h"

#include <unicode/utf16.h>
#include <unicode/utf8.h>

namespace foundation {

static constexpr char32_t ReplacementCharacter = 0xFFFD;

bool appendFromUTF8(std::u16string &out, std::string_view bytes) {
  size_t written = out.size();
  out.resize(written + bytes.size());
  char16_t *units = out.data();
  bool wellFormed = true;
  for (size_t read = 0, length = bytes.size(); read < length;) {
    UChar32 c;
    U8_NEXT(bytes, read, length, c);
    if (c < 0) {
      wellFormed = false;
      c = ReplacementCharacter;
    }
    U16_APPEND_UNSAFE(units, written, c);
  }
  out.resize(written);
  return wellFormed;
}

bool appendAsUTF8(std::string &out, std::u16string_view text) {
  size_t written = out.size();
  out.resize(written + text.size() * (isASCII(text) ? 1 : 3));
  char *bytes = out.data();
  bool wellFormed = true;
  for (size_t read = 0; read < text.size();) {
    char32_t c = nextCodePoint(text, read);
    if (isSurrogate(c)) {
      wellFormed = false;
      c = ReplacementCharacter;
    }
    U8_APPEND_UNSAFE(bytes, written, c);
  }
  out.resize(written);
  return wellFormed;
}

void appendFromLatin1(std::u16string &out, std::string_view bytes) {
  for (unsigned char byte : bytes)
    out += byte;
}

} // namespace foundation
