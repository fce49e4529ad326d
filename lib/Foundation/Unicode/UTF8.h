// Conversion between UTF-8 and UTF-16, without loading ICU.
#pragma once

#include "Unicode/UTF16.h"

namespace foundation {

// Each appends to `out`. Malformed input becomes U+FFFD, and the result false.
bool appendFromUTF8(std::u16string &out, std::string_view bytes);
bool appendAsUTF8(std::string &out, std::u16string_view text);

/// Appends each byte as the code point of the same value.
void appendFromLatin1(std::u16string &out, std::string_view bytes);

} // namespace foundation
