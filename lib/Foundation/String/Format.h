#pragma once

#include <algorithm>
#include <objc/objc.h>
#include <stdarg.h>
#include <string>
#include <string_view>

@class NSString;

namespace foundation {

class FormatArguments;

/// printf, with Apple's additions: %@, %C, %S, %D, %O, %U and the `q` length.
/// A short result takes no allocation.
class FormattedText {
public:
  FormattedText(NSString *format, va_list arguments, id locale = nil);
  FormattedText(const FormattedText &) = delete;

  std::u16string_view view() const {
    return {spilled.empty() ? room : spilled.data(), length};
  }

private:
  class Field;

  void write(std::u16string_view format, FormatArguments &arguments);
  /// Gives `count` more units to fill.
  char16_t *extend(size_t count);
  template <class Text> void add(const Text &text) {
    std::copy(text.begin(), text.end(), extend(text.size()));
  }

  __unsafe_unretained id locale;
  char16_t room[128];
  std::u16string spilled;
  size_t length = 0;
};

} // namespace foundation
