// File names, arguments and variables are UTF-8, but the system allows any
// bytes in them. A byte that is not UTF-8 becomes the private-use character
// U+10FE00 plus its value, and that becomes the byte again, so nothing is lost.
#pragma once

#import <Foundation/NSString.h>

FOUNDATION_EXTERN __attribute__((visibility("hidden"))) NSString *
stringFromSystemText(const char *bytes);

#ifdef __cplusplus
#include <optional>
#include <string>

namespace foundation {
std::u16string decodeSystemText(std::string_view bytes);
/// Fails on half of a surrogate pair.
std::optional<std::string> encodeSystemText(NSString *string);
} // namespace foundation
#endif
