// Apple's "non-lossy ASCII": a backslash and three octal digits stand for a
// unit of Latin-1, `\u` and four hexadecimal digits for any, and `\\` for a
// backslash.
#pragma once

#include <optional>
#include <string>

namespace foundation {

std::optional<std::u16string> decodeEscapedASCII(std::string_view bytes);
std::string encodeEscapedASCII(std::u16string_view text);

} // namespace foundation
