// Writes JSON in Apple's layout, which no JSON library has.

#include "String/NumberText.h"
#import "String/StringView.h"
#include "Unicode/UTF8.h"
#import "JSON/Coding.h"
#include "JSON/Parser.h"
#import <Foundation/NSArray.h>
#import <Foundation/NSDecimalNumber.h>
#import <Foundation/NSDictionary.h>
#import <Foundation/NSNull.h>
#include <charconv>

namespace foundation {

static NSString *findFault(id object, size_t depth) {
  if ([object isKindOfClass:[NSString class]] || object == [NSNull null])
    return nil;
  if ([object isKindOfClass:[NSNumber class]])
    return __builtin_isfinite([object doubleValue])
               ? nil
               : @"Invalid number value (NaN or infinite) in JSON write";
  bool isDictionary = [object isKindOfClass:[NSDictionary class]];
  if (!isDictionary && ![object isKindOfClass:[NSArray class]])
    return [NSString
        stringWithFormat:@"Invalid type in JSON write (%@)", [object class]];
  if (depth == MaxJSONDepth)
    return @"Too many nested arrays or dictionaries in JSON write";
  for (id item in object) {
    if (isDictionary && ![item isKindOfClass:[NSString class]])
      return @"Invalid (non-string) key in JSON dictionary";
    if (NSString *fault = findFault(
            isDictionary ? [(NSDictionary *)object objectForKey:item] : item,
            depth + 1))
      return fault;
  }
  return nil;
}

NSString *findJSONFault(id object) { return findFault(object, 0); }

namespace {
class Writer {
public:
  explicit Writer(NSJSONWritingOptions options) : options(options) {}

  void write(id object) {
    if ([object isKindOfClass:[NSString class]])
      writeString(object);
    else if ([object isKindOfClass:[NSNumber class]])
      writeNumber(object);
    else if ([object isKindOfClass:[NSArray class]])
      writeContainer(u"[]", object, nil);
    else if ([object isKindOfClass:[NSDictionary class]])
      writeContainer(u"{}", keysOf(object), object);
    else
      out += u"null";
  }

  std::u16string out;

private:
  bool pretty() const { return options & NSJSONWritingPrettyPrinted; }

  NSArray *keysOf(NSDictionary *dictionary) const {
    if (!(options & NSJSONWritingSortedKeys))
      return dictionary.allKeys;
    return [dictionary.allKeys
        sortedArrayUsingComparator:^(NSString *a, NSString *b) {
          return [a compare:b options:NSLiteralSearch];
        }];
  }

  void startLine() {
    if (pretty())
      out.append(u"\n").append(2 * depth, ' ');
  }

  /// With a dictionary, `items` are its keys.
  void writeContainer(std::u16string_view brackets, NSArray *items,
                      NSDictionary *dictionary) {
    out += brackets.front();
    ++depth;
    std::u16string_view separator;
    for (id item in items) {
      out += separator;
      separator = u",";
      startLine();
      write(item);
      if (dictionary) {
        out += pretty() ? u" : " : u":";
        write(dictionary[item]);
      }
    }
    --depth;
    if (pretty() && separator.empty())
      out += '\n';
    startLine();
    out += brackets.back();
  }

  void writeNumber(NSNumber *number) {
    char type = *number.objCType;
    if (number == [NSNumber numberWithBool:number.boolValue])
      out += number.boolValue ? u"true" : u"false";
    else if ([number isKindOfClass:[NSDecimalNumber class]])
      out += StringView(number.stringValue);
    else if (type == 'f' || type == 'd')
      writeDigits(number.doubleValue, std::chars_format::general, 17);
    else if (type == 'Q')
      writeDigits(number.unsignedLongLongValue);
    else
      writeDigits(number.longLongValue);
  }

  template <class... Arguments> void writeDigits(Arguments... arguments) {
    char digits[32];
    out.append(digits,
               std::to_chars(digits, std::end(digits), arguments...).ptr);
  }

  void writeString(NSString *string) {
    constexpr std::u16string_view Controls = u"\b\f\n\r\t", Letters = u"bfnrt";
    bool escapesSlash = !(options & NSJSONWritingWithoutEscapingSlashes);
    out += '"';
    for (char16_t unit : StringView(string)) {
      if (unit == '"' || unit == '\\' || (unit == '/' && escapesSlash))
        out += {'\\', unit};
      else if (unit >= ' ')
        out += unit;
      else if (size_t index = Controls.find(unit); index != Controls.npos)
        out += {'\\', Letters[index]};
      else
        appendFromLatin1(out, printInCLocale("\\u%04x", unit));
    }
    out += '"';
  }

  NSJSONWritingOptions options;
  size_t depth = 0;
};
} // namespace

bool writeJSON(id object, NSJSONWritingOptions options, std::string &text) {
  Writer writer(options);
  writer.write(object);
  return appendAsUTF8(text, writer.out);
}

} // namespace foundation
