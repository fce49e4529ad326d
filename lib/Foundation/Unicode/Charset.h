// Conversion to and from the character sets that ICU knows by name.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace foundation {

/// Whether both are names of one character set.
bool isSameCharset(const char *first, const char *second);

/// What the bytes look like, the likeliest first.
std::vector<std::string> likelyCharsets(std::string_view bytes);

// Each gives nothing if some of its input cannot be converted.
std::optional<std::u16string> decodeCharset(std::string_view bytes,
                                            const char *charset);
std::optional<std::string> encodeCharset(std::u16string_view text,
                                         const char *charset);

} // namespace foundation
