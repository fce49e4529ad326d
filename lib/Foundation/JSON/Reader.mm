#import "String/StringView.h"
#include "Unicode/UTF8.h"
#import "JSON/Coding.h"
#include "JSON/Parser.h"
#import <Foundation/NSArray.h>
#import <Foundation/NSDecimalNumber.h>
#import <Foundation/NSDictionary.h>
#import <Foundation/NSNull.h>
#include <algorithm>
#include <vector>

namespace foundation {

/// Nil unless the number has more digits than a double holds, and is in range.
static NSNumber *longDecimal(std::string_view text) {
  constexpr ptrdiff_t DoubleDigits = 17;
  std::string_view digits = text.substr(0, text.find_first_of("eE"));
  digits.remove_prefix(
      std::min(digits.find_first_of("123456789"), digits.size()));
  if (std::count_if(digits.begin(), digits.end(), isASCIIDigit) <= DoubleDigits)
    return nil;
  std::u16string written(text.begin(), text.end());
  if (size_t point = text.find_first_not_of("0123456789eE+-");
      point != text.npos)
    written[point] = '.';
  NSDecimalNumber *decimal =
      [NSDecimalNumber decimalNumberWithString:newString(written)];
  NSDecimal value = decimal.decimalValue;
  return value._length ? decimal : nil;
}

namespace {
class ObjectBuilder final : public JSONHandler {
public:
  explicit ObjectBuilder(NSJSONReadingOptions options) : options(options) {}

  void null() override { add([NSNull null]); }
  void boolean(bool value) override { add([NSNumber numberWithBool:value]); }
  void integer(long long value) override { add(@(value)); }
  void unsignedInteger(unsigned long long value) override { add(@(value)); }
  void real(double value, std::string_view text) override {
    add(longDecimal(text) ?: @(value));
  }

  void string(std::string_view text) override {
    NSString *value = decode(text);
    add(options & NSJSONReadingMutableLeaves ? [value mutableCopy] : value);
  }

  void key(std::string_view text) override { keys.push_back(decode(text)); }
  void beginArray() override { open.push_back({values.size(), false}); }
  void beginObject() override { open.push_back({values.size(), true}); }

  void endContainer() override {
    OpenContainer container = open.back();
    open.pop_back();
    size_t count = values.size() - container.firstValue;
    id result =
        container.isDictionary ? takeDictionary(count) : makeArray(count);
    values.resize(container.firstValue);
    add(result);
  }

  id root() const { return values.front(); }

private:
  struct OpenContainer {
    size_t firstValue;
    bool isDictionary;
  };

  bool isMutable() const { return options & NSJSONReadingMutableContainers; }

  id makeArray(size_t count) {
    return [[isMutable() ? [NSMutableArray class] : [NSArray class] alloc]
        initWithObjects:values.data() + values.size() - count
                  count:count];
  }

  /// Of equal keys the last counts, as in a mutable dictionary.
  id takeDictionary(size_t count) {
    auto make = [&](Class cls) -> NSDictionary * {
      return [[cls alloc] initWithObjects:values.data() + values.size() - count
                                  forKeys:keys.data() + keys.size() - count
                                    count:count];
    };
    NSDictionary *dictionary =
        make(isMutable() ? [NSMutableDictionary class] : [NSDictionary class]);
    if (!isMutable() && dictionary.count != count)
      dictionary = [make([NSMutableDictionary class]) copy];
    keys.resize(keys.size() - count);
    return dictionary;
  }

  NSString *decode(std::string_view text) {
    units.clear();
    appendFromUTF8(units, text);
    return newString(units);
  }

  void add(id value) { values.push_back(value); }

  NSJSONReadingOptions options;
  std::vector<OpenContainer> open;
  /// The contents of the open containers, outermost first.
  std::vector<id> keys, values;
  std::u16string units;
};
} // namespace

id readJSON(std::string_view text, NSJSONReadingOptions options,
            std::string &fault) {
  ObjectBuilder builder(options);
  fault = parseJSON(text, builder);
  return fault.empty() ? builder.root() : nil;
}

} // namespace foundation
