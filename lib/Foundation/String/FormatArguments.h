// Reads the conversions of a format string, and the arguments that they name.
#pragma once

#include <stdarg.h>
#include <string_view>
#include <vector>

namespace foundation {

/// How an argument is passed through `...`.
enum class ArgumentType { None, Int, Long, Double, LongDouble, Pointer };

union FormatArgument {
  long long integer;
  double real;
  long double longReal;
  const void *pointer;
};

/// %[position$][flags][width][.precision][length]specifier
struct Conversion {
  /// A width or precision: written out, or taken from an argument by `*`.
  struct Amount {
    int value = -1;
    bool fromArgument = false;
    size_t position = 0;
  };

  /// From 1; 0 means the next argument.
  size_t position = 0;
  std::u16string_view flags;
  Amount width;
  Amount precision;
  /// The size in bytes that the length gives an integer.
  size_t integerSize = sizeof(int);
  bool longDouble = false;
  /// 0 if the format ends first.
  char16_t specifier = 0;

  /// Takes one conversion from `text`, which starts after the percent sign.
  static Conversion parse(std::u16string_view &text);
  ArgumentType argumentType() const;
};

class FormatArguments {
public:
  FormatArguments(std::u16string_view format, va_list arguments);
  FormatArguments(const FormatArguments &) = delete;
  ~FormatArguments() { va_end(list); }

  FormatArgument take(size_t position, ArgumentType type);

private:
  FormatArgument read(ArgumentType type);

  va_list list;
  /// If the format has positions, all its arguments, read beforehand.
  std::vector<FormatArgument> byPosition;
  size_t taken = 0;
};

} // namespace foundation
