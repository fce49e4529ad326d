// Text from the system, such as arguments, variables and file names, is
// usually UTF-8 but may be any bytes. What is not UTF-8 is read as Latin-1.
#pragma once

#import <Foundation/NSString.h>

FOUNDATION_EXTERN __attribute__((visibility("hidden"))) NSString *
stringFromSystemText(const char *bytes);

#ifdef __cplusplus
#include <string>

namespace foundation {
std::u16string decodeSystemText(std::string_view bytes);
} // namespace foundation
#endif
