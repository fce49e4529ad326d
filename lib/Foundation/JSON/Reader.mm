#import "String/StringView.h"
#include "Unicode/UTF8.h"
#import "JSON/Coding.h"
#include "JSON/Parser.h"
#import <Foundation/NSArray.h>
#import <Foundation/NSDictionary.h>
#import <Foundation/NSNull.h>
#include <vector>

namespace foundation {

namespace {
class ObjectBuilder final : public JSONHandler {
public:
  explicit ObjectBuilder(NSJSONReadingOptions options) : options(options) {}

  void null() override { add([NSNull null]); }
  void boolean(bool value) override { add([NSNumber numberWithBool:value]); }
  void integer(long long value) override { add(@(value)); }
  void unsignedInteger(unsigned long long value) override { add(@(value)); }
  void real(double value) override { add(@(value)); }

  void string(std::string_view text) override {
    NSString *value = decode(text);
    add(options & NSJSONReadingMutableLeaves ? [value mutableCopy] : value);
  }

  void key(std::string_view text) override { open.back().key = decode(text); }
  void beginArray() override { open.push_back({[NSMutableArray new], nil}); }
  void beginObject() override {
    open.push_back({[NSMutableDictionary new], nil});
  }

  void endContainer() override {
    id container = open.back().container;
    open.pop_back();
    add(options & NSJSONReadingMutableContainers ? container
                                                 : [container copy]);
  }

  id root;

private:
  struct OpenContainer {
    id container;
    /// In a dictionary, the key of the next value.
    NSString *key;
  };

  NSString *decode(std::string_view text) {
    units.clear();
    appendFromUTF8(units, text);
    return newString(units);
  }

  void add(id value) {
    if (open.empty())
      root = value;
    else if (NSString *key = open.back().key)
      [(NSMutableDictionary *)open.back().container setObject:value forKey:key];
    else
      [(NSMutableArray *)open.back().container addObject:value];
  }

  NSJSONReadingOptions options;
  std::vector<OpenContainer> open;
  std::u16string units;
};
} // namespace

id readJSON(std::string_view text, NSJSONReadingOptions options,
            std::string &fault) {
  ObjectBuilder builder(options);
  fault = parseJSON(text, builder);
  return fault.empty() ? builder.root : nil;
}

} // namespace foundation
