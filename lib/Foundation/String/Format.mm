#import "String/Format.h"

#include "String/FormatArguments.h"
#import "String/LocaleName.h"
#include "String/NumberText.h"
#import "String/PluralFormat.h"
#import "String/StringView.h"
#include "Unicode/Locales.h"
#include "Unicode/UTF8.h"
#include <charconv>
#include <string.h>
#include <utility>

namespace foundation {

inline char16_t *FormattedText::extend(size_t count) {
  size_t start = std::exchange(length, length + count);
  if (length <= std::size(room))
    return room + start;
  if (spilled.empty())
    spilled.assign(room, start);
  spilled.resize(length);
  return spilled.data() + start;
}

/// Appends one converted argument to the output.
class FormattedText::Field {
public:
  Field(FormattedText &out, const Conversion &conversion,
        FormatArguments &arguments)
      : out(out), conversion(conversion),
        width(amount(conversion.width, arguments)),
        precision(amount(conversion.precision, arguments)),
        argument(
            arguments.take(conversion.position, conversion.argumentType())) {}

  void append();

private:
  static int amount(Conversion::Amount amount, FormatArguments &arguments) {
    if (!amount.fromArgument)
      return amount.value;
    return static_cast<int>(
        arguments.take(amount.position, ArgumentType::Int).integer);
  }

  bool isWide() const { return conversion.integerSize == sizeof(long); }
  size_t limit() const { return precision < 0 ? SIZE_MAX : precision; }

  void appendPadded(std::u16string_view text);
  void appendPaddedUTF8(std::string_view bytes);
  template <class Value> void appendPrinted(const char *length, Value value);
  template <class Value> void appendInteger();
  void appendLocalized(std::string_view printed, bool grouped);
  void appendCharacter(char32_t c);
  template <class Character> void appendWideString();
  void appendCString();
  void appendObject();

  FormattedText &out;
  const Conversion &conversion;
  const int width;
  const int precision;
  const FormatArgument argument;
};

void FormattedText::Field::appendPadded(std::u16string_view text) {
  size_t wanted = labs(width);
  if (wanted <= text.size())
    return out.add(text);
  bool leftAligned =
      width < 0 || conversion.flags.find('-') != conversion.flags.npos;
  char16_t *field = out.extend(wanted);
  std::fill_n(field, wanted, ' ');
  text.copy(field + (leftAligned ? 0 : wanted - text.size()), text.size());
}

void FormattedText::Field::appendLocalized(std::string_view printed,
                                           bool grouped) {
  if ([out.locale isKindOfClass:[NSLocale class]])
    return appendPadded(
        localizeNumber(printed, localeName(out.locale), grouped));
  std::u16string text(printed.begin(), printed.end());
  if (size_t point = text.find('.'); point != text.npos)
    text.replace(point, 1, StringView(decimalSeparator(out.locale)));
  appendPadded(text);
}

void FormattedText::Field::appendPaddedUTF8(std::string_view bytes) {
  std::u16string text;
  appendFromUTF8(text, bytes);
  appendPadded(text);
}

template <class Value>
void FormattedText::Field::appendPrinted(const char *length, Value value) {
  std::string format = "%";
  format.append(conversion.flags.begin(), conversion.flags.end());
  format.append("*.*").append(length).push_back(
      static_cast<char>(conversion.specifier));
  bool isDecimal =
      std::u16string_view(u"diufFeEgG").find(conversion.specifier) !=
      format.npos;
  if (!out.locale || !isDecimal)
    return out.add(printInCLocale(format.c_str(), width, precision, value));
  // The locale changes the length, so spaces are added afterwards.
  bool padsWithZeros = conversion.flags.find('0') != format.npos;
  appendLocalized(printInCLocale(format.c_str(), padsWithZeros ? width : 0,
                                 precision, value),
                  !padsWithZeros);
}

template <class Value> void FormattedText::Field::appendInteger() {
  // Shifting up and back drops the bits that the length leaves out.
  unsigned unused = 8 * (sizeof(Value) - conversion.integerSize);
  Value value =
      static_cast<Value>(static_cast<unsigned long long>(argument.integer)
                         << unused) >>
      unused;
  char16_t specifier = conversion.specifier;
  bool plain =
      conversion.flags.empty() && width == 0 && precision < 0 && !out.locale;
  if (!plain || (specifier != 'd' && specifier != 'u'))
    return appendPrinted("ll", value);
  char digits[24];
  char *end = std::to_chars(digits, digits + sizeof digits, value).ptr;
  out.add(std::string_view(digits, end - digits));
}

void FormattedText::Field::appendCharacter(char32_t c) {
  std::u16string text;
  appendCodePoint(text, c);
  appendPadded(text);
}

template <class Character> void FormattedText::Field::appendWideString() {
  auto *characters = static_cast<const Character *>(argument.pointer);
  std::u16string text;
  for (size_t i = 0; i < limit() && characters[i]; ++i)
    appendCodePoint(text, characters[i]);
  appendPadded(text);
}

void FormattedText::Field::appendCString() {
  auto *bytes = static_cast<const char *>(argument.pointer);
  size_t length = precision < 0 ? strlen(bytes) : strnlen(bytes, precision);
  appendPaddedUTF8({bytes, length});
}

void FormattedText::Field::appendObject() {
  id object = (__bridge id)argument.pointer;
  NSString *description =
      [object respondsToSelector:@selector(descriptionWithLocale:)]
          ? [object descriptionWithLocale:out.locale]
          : [object description];
  appendPadded(StringView(description ?: @"(null)").substr(0, limit()));
}

void FormattedText::Field::append() {
  switch (conversion.specifier) {
  case 'd':
  case 'i':
    return appendInteger<long long>();
  case 'o':
  case 'u':
  case 'x':
  case 'X':
    return appendInteger<unsigned long long>();
  case 'c':
    return appendCharacter(isWide() ? argument.integer
                                    : argument.integer & 0xFF);
  case 'C':
    return appendCharacter(argument.integer & 0xFFFF);
  case 's':
  case 'S':
    if (!argument.pointer)
      return appendPadded(u"(null)");
    if (conversion.specifier == 'S')
      return appendWideString<unichar>();
    return isWide() ? appendWideString<wchar_t>() : appendCString();
  case 'p':
    return appendPaddedUTF8(
        printInCLocale("0x%lx", (uintptr_t)argument.pointer));
  case '@':
    return appendObject();
  case 'n': // As on Apple's systems, it stores nothing.
  case 0:
    return;
  }
  if (conversion.argumentType() == ArgumentType::Double)
    appendPrinted("", argument.real);
  else if (conversion.argumentType() == ArgumentType::LongDouble)
    appendPrinted("L", argument.longReal);
  else
    *out.extend(1) = conversion.specifier;
}

FormattedText::FormattedText(__unsafe_unretained NSString *format, va_list list,
                             id locale)
    : locale(locale) {
  if (format.class == __NSLocalizedString.class) {
    auto *plural = static_cast<__NSLocalizedString *>(format);
    FormatArguments arguments(allVariantsOf(plural), list);
    write(chooseVariants(plural, arguments), arguments);
  } else {
    StringView text(format);
    FormatArguments arguments(text, list);
    write(text, arguments);
  }
}

void FormattedText::write(std::u16string_view format,
                          FormatArguments &arguments) {
  for (size_t percent; (percent = format.find('%')) != format.npos;) {
    add(format.substr(0, percent));
    format.remove_prefix(percent + 1);
    Conversion conversion = Conversion::parse(format);
    Field(*this, conversion, arguments).append();
  }
  add(format);
}

} // namespace foundation
