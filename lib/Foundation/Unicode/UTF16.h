// Code points within UTF-16 text.
#pragma once

#include <string>
#include <string_view>

namespace foundation {

/// The part of some text that an operation found.
struct Span {
  size_t begin = 0;
  size_t end = 0;
};

inline bool isSurrogate(char32_t c) { return (c & ~0x7FFu) == 0xD800; }
inline bool isLeadSurrogate(char32_t c) { return (c & ~0x3FFu) == 0xD800; }
inline bool isTrailSurrogate(char32_t c) { return (c & ~0x3FFu) == 0xDC00; }

inline bool isASCIIDigit(char32_t c) { return c >= '0' && c <= '9'; }
inline char16_t lowerASCII(char16_t c) {
  return c >= 'A' && c <= 'Z' ? c + ('a' - 'A') : c;
}
inline char16_t upperASCII(char16_t c) {
  return c >= 'a' && c <= 'z' ? c - ('a' - 'A') : c;
}

/// Returns -1 for anything but a hexadecimal digit.
inline int hexDigitValue(char16_t c) {
  if (isASCIIDigit(c))
    return c - '0';
  c = lowerASCII(c);
  return c >= 'a' && c <= 'f' ? c - 'a' + 10 : -1;
}

inline bool isASCII(std::u16string_view text) {
  unsigned bits = 0;
  for (char16_t unit : text)
    bits |= unit;
  return bits < 0x80;
}

/// Whether `index` lies between the two halves of a surrogate pair.
inline bool splitsPair(std::u16string_view text, size_t index) {
  return index > 0 && index < text.size() && isTrailSurrogate(text[index]) &&
         isLeadSurrogate(text[index - 1]);
}

/// Reads forwards. A surrogate without its partner stands for itself.
inline char32_t nextCodePoint(std::u16string_view text, size_t &index) {
  char32_t first = text[index++];
  if (!splitsPair(text, index))
    return first;
  return 0x10000 + ((first - 0xD800) << 10) + (text[index++] - 0xDC00);
}

inline char32_t previousCodePoint(std::u16string_view text, size_t &index) {
  index -= splitsPair(text, index - 1) ? 2 : 1;
  size_t start = index;
  return nextCodePoint(text, start);
}

inline void appendCodePoint(std::u16string &text, char32_t c) {
  if (c >= 0x10000) {
    text += static_cast<char16_t>(0xD7C0 + (c >> 10));
    c = 0xDC00 + (c & 0x3FF);
  }
  text += static_cast<char16_t>(c);
}

} // namespace foundation
