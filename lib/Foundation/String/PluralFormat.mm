#import "String/PluralFormat.h"

#import "String/StringView.h"
#include "Unicode/Locales.h"
#import <Foundation/NSArray.h>

using namespace foundation;

static id ifKind(id value, Class cls) {
  return [value isKindOfClass:cls] ? value : nil;
}

static NSString *textFor(id dictionary, NSString *key) {
  return ifKind(ifKind(dictionary, NSDictionary.class)[key], NSString.class);
}

@implementation __NSLocalizedString {
@public
  NSString *_format, *_language;
  NSDictionary *_variables;
}

+ (instancetype)stringWithEntry:(id)entry language:(NSString *)language {
  NSString *format = textFor(entry, @"NSStringLocalizedFormatKey");
  if (!format)
    return nil;
  __NSLocalizedString *string = [self new];
  string->_format = format;
  string->_variables = entry;
  string->_language = language;
  return string;
}

- (NSUInteger)length {
  return _format.length;
}

- (unichar)characterAtIndex:(NSUInteger)index {
  return [_format characterAtIndex:index];
}

- (id)copyWithZone:(NSZone *)zone {
  return self;
}

@end

namespace {
using View = std::u16string_view;

/// Replaces variables by their variants: those that suit the arguments, or
/// with no arguments all of them.
class Expansion {
public:
  Expansion(__NSLocalizedString *format, FormatArguments *arguments)
      : format(format), arguments(arguments) {
    expand(StringView(format->_format), 1);
  }

  std::u16string text;

private:
  /// A variant may name its own variable.
  static constexpr size_t MostVariables = 256;

  /// `next` is the position of the first conversion that names none.
  void expand(View rest, size_t next) {
    for (size_t percent; (percent = rest.find('%')) != View::npos;) {
      text += rest.substr(0, percent);
      rest.remove_prefix(percent + 1);
      View written = rest;
      Conversion conversion = Conversion::parse(rest);
      written.remove_suffix(rest.size());
      if (conversion.argumentType() == ArgumentType::None) {
        text.append(u"%").append(written);
        continue;
      }
      size_t position = conversion.position ?: next++, end = rest.find('@');
      if (conversion.flags == u"#" && conversion.specifier == '@' &&
          end != View::npos) {
        expandVariable(newString(rest.substr(0, end)), position);
        rest.remove_prefix(end + 1);
      } else {
        addConversion(
            position,
            written.substr(conversion.position ? written.find('$') + 1 : 0));
      }
    }
    text += rest;
  }

  void addConversion(size_t position, View conversion) {
    std::string prefix = '%' + std::to_string(position) + '$';
    text.append(prefix.begin(), prefix.end()).append(conversion);
  }

  void expandVariable(NSString *name, size_t position) {
    if (++variables > MostVariables)
      return;
    id variable = format->_variables[name];
    StringView type(textFor(variable, @"NSStringFormatValueTypeKey") ?: @"d");
    if (!arguments)
      addConversion(position, type);
    for (NSString *form in arguments
             ? @[ formFor(variable, numberAt(position, type)) ]
             : @[ @"zero", @"one", @"two", @"few", @"many", @"other" ])
      expand(StringView(textFor(variable, form)), position);
  }

  double numberAt(size_t position, View type) {
    Conversion conversion = Conversion::parse(type);
    FormatArgument argument =
        arguments->take(position, conversion.argumentType());
    switch (conversion.argumentType()) {
    case ArgumentType::Double:
      return argument.real;
    case ArgumentType::LongDouble:
      return double(argument.longReal);
    case ArgumentType::Pointer: {
      id object =
          conversion.specifier == '@' ? (__bridge id)argument.pointer : nil;
      return [object respondsToSelector:@selector(doubleValue)]
                 ? [object doubleValue]
                 : 0;
    }
    default:
      return double(argument.integer);
    }
  }

  /// Every language may have a variant for zero.
  NSString *formFor(id variable, double number) {
    if (number == 0 && textFor(variable, @"zero"))
      return @"zero";
    NSString *form =
        newString(pluralForm(number, format->_language.UTF8String));
    return textFor(variable, form) ? form : @"other";
  }

  __NSLocalizedString *format;
  FormatArguments *arguments;
  size_t variables = 0;
};
} // namespace

std::u16string foundation::allVariantsOf(__NSLocalizedString *format) {
  return Expansion(format, nullptr).text;
}

std::u16string foundation::chooseVariants(__NSLocalizedString *format,
                                          FormatArguments &arguments) {
  return Expansion(format, &arguments).text;
}
