// Conversion to and from the character sets that ICU knows by name.
#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace foundation {

// Each gives nothing if some of its input cannot be converted.
std::optional<std::u16string> decodeCharset(std::string_view bytes,
                                            const char *charset);
std::optional<std::string> encodeCharset(std::u16string_view text,
                                         const char *charset);

} // namespace foundation
