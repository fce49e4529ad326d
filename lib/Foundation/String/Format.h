#pragma once

#include <stdarg.h>
#include <string>
#include <string_view>

namespace foundation {

/// printf, with Apple's additions: %@, %C, %S, %D, %O, %U and the `q` length.
std::u16string formatText(std::u16string_view format, va_list arguments);

} // namespace foundation
