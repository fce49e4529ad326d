#import "String/Encoding.h"

#include "String/EscapedASCII.h"
#include "Unicode/Charset.h"
#include "Unicode/Transform.h"
#include "Unicode/UTF8.h"
#include <array>
#include <strings.h>

namespace foundation {

static constexpr std::string_view UTF8Mark("\xEF\xBB\xBF");
static constexpr std::string_view UTF16Mark("\xFF\xFE");
static constexpr std::string_view UTF16BigEndianMark("\xFE\xFF");
static constexpr std::string_view UTF32Mark("\xFF\xFE\0\0", 4);
static constexpr std::string_view UTF32BigEndianMark("\0\0\xFE\xFF", 4);

static constexpr Encoding Encodings[] = {
    {NSUTF8StringEncoding, "Unicode (UTF-8)", "UTF-8", 3},
    {NSASCIIStringEncoding, "Western (ASCII)", "US-ASCII", 1},
    {NSISOLatin1StringEncoding, "Western (ISO Latin 1)", "ISO-8859-1", 1},
    {NSISOLatin2StringEncoding, "Central European (ISO Latin 2)", "ISO-8859-2",
     1},
    {NSUTF16StringEncoding, "Unicode (UTF-16)", "UTF-16", 2, 2, UTF16Mark,
     "UTF-16LE"},
    {NSUTF16BigEndianStringEncoding, "Unicode (UTF-16BE)", "UTF-16BE", 2, 2},
    {NSUTF16LittleEndianStringEncoding, "Unicode (UTF-16LE)", "UTF-16LE", 2, 2},
    {NSUTF32StringEncoding, "Unicode (UTF-32)", "UTF-32", 4, 4, UTF32Mark,
     "UTF-32LE"},
    {NSUTF32BigEndianStringEncoding, "Unicode (UTF-32BE)", "UTF-32BE", 4, 4},
    {NSUTF32LittleEndianStringEncoding, "Unicode (UTF-32LE)", "UTF-32LE", 4, 4},
    {NSWindowsCP1250StringEncoding, "Central European (Windows Latin 2)",
     "windows-1250", 1},
    {NSWindowsCP1251StringEncoding, "Cyrillic (Windows)", "windows-1251", 1},
    {NSWindowsCP1252StringEncoding, "Western (Windows Latin 1)", "windows-1252",
     1},
    {NSWindowsCP1253StringEncoding, "Greek (Windows)", "windows-1253", 1},
    {NSWindowsCP1254StringEncoding, "Turkish (Windows Latin 5)", "windows-1254",
     1},
    {NSMacOSRomanStringEncoding, "Western (Mac OS Roman)", "macintosh", 1},
    {NSJapaneseEUCStringEncoding, "Japanese (EUC)", "EUC-JP", 3},
    {NSShiftJISStringEncoding, "Japanese (Windows, DOS)", "Shift_JIS", 2},
    {NSISO2022JPStringEncoding, "Japanese (ISO 2022-JP)", "ISO-2022-JP", 8},
    {NSNonLossyASCIIStringEncoding, "Non-lossy ASCII", nullptr, 6},
};

const Encoding *Encoding::find(NSStringEncoding identifier) {
  for (const Encoding &encoding : Encodings)
    if (encoding.identifier == identifier)
      return &encoding;
  return nullptr;
}

const Encoding *Encoding::named(const char *charset) {
  for (const Encoding &encoding : Encodings)
    if (encoding.charset && strcasecmp(encoding.charset, charset) == 0)
      return &encoding;
  return nullptr;
}

const NSStringEncoding *Encoding::identifiers() {
  static constexpr auto list = [] {
    std::array<NSStringEncoding, std::size(Encodings) + 1> all = {};
    for (size_t i = 0; i < std::size(Encodings); i++)
      all[i] = Encodings[i].identifier;
    return all;
  }();
  return list.data();
}

NSStringEncoding Encoding::announcedBy(std::string_view bytes) {
  if (bytes.starts_with(UTF32Mark) || bytes.starts_with(UTF32BigEndianMark))
    return NSUTF32StringEncoding;
  if (bytes.starts_with(UTF16Mark) || bytes.starts_with(UTF16BigEndianMark))
    return NSUTF16StringEncoding;
  return NSUTF8StringEncoding;
}

/// ASCII is the part of UTF-8 in which each unit takes one byte.
static bool isWithinUTF8(const Encoding &encoding) {
  return encoding.identifier == NSUTF8StringEncoding ||
         encoding.identifier == NSASCIIStringEncoding;
}

std::optional<std::u16string> Encoding::decode(std::string_view bytes) const {
  if (!charset)
    return decodeEscapedASCII(bytes);
  if (!isWithinUTF8(*this))
    return decodeCharset(bytes, charset);
  if (identifier == NSUTF8StringEncoding && bytes.starts_with(UTF8Mark))
    bytes.remove_prefix(UTF8Mark.size());
  std::u16string text;
  if (!appendFromUTF8(text, bytes) ||
      bytes.size() > text.size() * maxBytesPerUnit)
    return std::nullopt;
  return text;
}

static std::optional<std::string> encodeExactly(const Encoding &encoding,
                                                std::u16string_view text) {
  if (!encoding.charset)
    return encodeEscapedASCII(text);
  if (!isWithinUTF8(encoding))
    return encodeCharset(text, encoding.writtenCharset);
  std::string bytes;
  if (!appendAsUTF8(bytes, text) ||
      bytes.size() > text.size() * encoding.maxBytesPerUnit)
    return std::nullopt;
  return bytes;
}

static std::u16string approximate(const Encoding &encoding,
                                  std::u16string_view text) {
  std::u16string result;
  for (size_t begin = 0, end = 0; begin < text.size(); begin = end) {
    nextCodePoint(text, end);
    std::u16string character(text.substr(begin, end - begin));
    if (!encodeExactly(encoding, character))
      character = fold(character, {.diacritics = true});
    result += encodeExactly(encoding, character) ? character : u"?";
  }
  return result;
}

std::optional<std::string> Encoding::encode(std::u16string_view text,
                                            bool lossy) const {
  std::optional<std::string> bytes = encodeExactly(*this, text);
  if (!bytes && lossy)
    bytes = encodeExactly(*this, approximate(*this, text));
  return bytes;
}

} // namespace foundation
