#include "String/EscapedASCII.h"

#include <charconv>
#include <stdio.h>

namespace foundation {

/// Reads what follows a backslash.
static std::optional<char16_t> takeEscape(std::string_view &bytes) {
  if (bytes.starts_with('\\')) {
    bytes.remove_prefix(1);
    return '\\';
  }
  bool isHexadecimal = bytes.starts_with('u') || bytes.starts_with('U');
  size_t length = isHexadecimal ? 5 : 3;
  if (bytes.size() < length)
    return std::nullopt;
  unsigned unit = 0;
  const char *end = bytes.data() + length;
  if (std::from_chars(bytes.data() + isHexadecimal, end, unit,
                      isHexadecimal ? 16 : 8)
          .ptr != end)
    return std::nullopt;
  bytes.remove_prefix(length);
  return unit;
}

std::optional<std::u16string> decodeEscapedASCII(std::string_view bytes) {
  std::u16string text;
  while (!bytes.empty()) {
    unsigned char byte = bytes.front();
    bytes.remove_prefix(1);
    std::optional<char16_t> unit = byte == '\\' ? takeEscape(bytes) : byte;
    if (!unit || byte >= 0x80)
      return std::nullopt;
    text += *unit;
  }
  return text;
}

std::string encodeEscapedASCII(std::u16string_view text) {
  std::string bytes;
  for (unsigned unit : text) {
    if ((unit >= ' ' && unit <= '~') || unit == '\t' || unit == '\n' ||
        unit == '\r') {
      bytes.append(unit == '\\' ? 2 : 1, static_cast<char>(unit));
      continue;
    }
    char escape[sizeof "\\uffff"];
    snprintf(escape, sizeof escape, unit <= 0xFF ? "\\%03o" : "\\u%04x", unit);
    bytes += escape;
  }
  return bytes;
}

} // namespace foundation
