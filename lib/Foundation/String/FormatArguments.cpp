#include "String/FormatArguments.h"

#include "String/NumberText.h"
#include "Unicode/UTF16.h"
#include <climits>

namespace foundation {

static bool skip(std::u16string_view &text, char16_t wanted) {
  bool found = text.starts_with(wanted);
  text.remove_prefix(found);
  return found;
}

static int takeNumber(std::u16string_view &text, int absent) {
  if (text.empty() || !isASCIIDigit(text.front()))
    return absent;
  IntegerText number = parseDecimal(text);
  text.remove_prefix(number.length);
  return static_cast<int>(number.clamped(0, INT_MAX));
}

/// Takes "3$", or nothing.
static size_t takePosition(std::u16string_view &text) {
  std::u16string_view rest = text;
  int position = takeNumber(rest, 0);
  if (position == 0 || position > NL_ARGMAX || !skip(rest, '$'))
    return 0;
  text = rest;
  return position;
}

static Conversion::Amount takeAmount(std::u16string_view &text, int absent) {
  if (skip(text, '*'))
    return {0, true, takePosition(text)};
  return {takeNumber(text, absent), false, 0};
}

static bool isFlag(char16_t c) {
  return c == '-' || c == '+' || c == ' ' || c == '#' || c == '0' || c == '\'';
}

static void takeLayout(std::u16string_view &text, Conversion &result) {
  result.position = takePosition(text);
  size_t flagCount = 0;
  while (flagCount < text.size() && isFlag(text[flagCount]))
    ++flagCount;
  result.flags = text.substr(0, flagCount);
  text.remove_prefix(flagCount);
  result.width = takeAmount(text, 0);
  if (skip(text, '.'))
    result.precision = takeAmount(text, 0);
}

Conversion Conversion::parse(std::u16string_view &text) {
  Conversion result;
  result.width.value = 0;
  // Whatever can come before the length sorts before `@` and the letters.
  if (!text.empty() && text.front() < '@')
    takeLayout(text, result);

  while (!text.empty() && !result.specifier) {
    char16_t c = text.front();
    text.remove_prefix(1);
    switch (c) {
    case 'h':
      result.integerSize =
          result.integerSize == sizeof(int) ? sizeof(short) : sizeof(char);
      break;
    case 'L':
      result.longDouble = true;
      [[fallthrough]];
    case 'l':
    case 'q':
    case 'j':
    case 'z':
    case 't':
      result.integerSize = sizeof(long);
      break;
    case 'D':
    case 'O':
    case 'U':
      result.specifier = lowerASCII(c);
      break;
    default:
      result.specifier = c;
    }
  }
  return result;
}

ArgumentType Conversion::argumentType() const {
  switch (specifier) {
  case 'd':
  case 'i':
  case 'o':
  case 'u':
  case 'x':
  case 'X':
    return integerSize == sizeof(long) ? ArgumentType::Long : ArgumentType::Int;
  case 'c':
  case 'C':
    return ArgumentType::Int;
  case 'a':
  case 'A':
  case 'e':
  case 'E':
  case 'f':
  case 'F':
  case 'g':
  case 'G':
    return longDouble ? ArgumentType::LongDouble : ArgumentType::Double;
  case '@':
  case 's':
  case 'S':
  case 'p':
  case 'n':
    return ArgumentType::Pointer;
  default:
    return ArgumentType::None;
  }
}

static std::vector<ArgumentType> typesByPosition(std::u16string_view format) {
  std::vector<ArgumentType> types;
  size_t unnumbered = 0;
  auto note = [&](size_t position, ArgumentType type) {
    if (position == 0)
      position = ++unnumbered;
    // An argument that the format skips is most likely an object.
    if (types.size() < position)
      types.resize(position, ArgumentType::Pointer);
    types[position - 1] = type;
  };
  for (size_t percent; (percent = format.find('%')) != format.npos;) {
    format.remove_prefix(percent + 1);
    Conversion conversion = Conversion::parse(format);
    for (Conversion::Amount amount : {conversion.width, conversion.precision})
      if (amount.fromArgument)
        note(amount.position, ArgumentType::Int);
    if (conversion.argumentType() != ArgumentType::None)
      note(conversion.position, conversion.argumentType());
  }
  return types;
}

FormatArguments::FormatArguments(std::u16string_view format,
                                 va_list arguments) {
  va_copy(list, arguments);
  if (format.find('$') != format.npos)
    for (ArgumentType type : typesByPosition(format))
      byPosition.push_back(read(type));
}

FormatArgument FormatArguments::take(size_t position, ArgumentType type) {
  if (byPosition.empty() || type == ArgumentType::None)
    return read(type);
  size_t index = (position ? position : ++taken) - 1;
  return index < byPosition.size() ? byPosition[index] : FormatArgument{};
}

FormatArgument FormatArguments::read(ArgumentType type) {
  switch (type) {
  case ArgumentType::Int:
    return {.integer = va_arg(list, int)};
  case ArgumentType::Long:
    return {.integer = va_arg(list, long long)};
  case ArgumentType::Double:
    return {.real = va_arg(list, double)};
  case ArgumentType::LongDouble:
    return {.longReal = va_arg(list, long double)};
  case ArgumentType::Pointer:
    return {.pointer = va_arg(list, const void *)};
  case ArgumentType::None:
    break;
  }
  return {};
}

} // namespace foundation
