#import "PropertyList/Values.h"
#include "Unicode/UTF8.h"
#import <objc/runtime.h>

@implementation _NSKeyedArchiverUID

- (BOOL)isEqual:(id)other {
  return [other isKindOfClass:[_NSKeyedArchiverUID class]] &&
         ((_NSKeyedArchiverUID *)other)->_index == _index;
}

- (NSUInteger)hash {
  return _index;
}

- (id)copyWithZone:(NSZone *)zone {
  return self;
}

- (NSString *)description {
  return [NSString
      stringWithFormat:@"<CFKeyedArchiverUID %p>{value = %u}", self, _index];
}

@end

namespace foundation::plist {

static Kind kindOfNumber(NSNumber *number) {
  char type = *number.objCType;
  if (type == 'f' || type == 'd')
    return Kind::Real;
  return type == 'c' && number == [NSNumber numberWithBool:number.boolValue]
             ? Kind::Boolean
             : Kind::Integer;
}

Kind kindOf(id value, size_t depth) {
  if ([value isKindOfClass:[NSString class]])
    return Kind::String;
  if ([value isKindOfClass:[_NSKeyedArchiverUID class]])
    return Kind::UID;
  if ([value isKindOfClass:[NSNumber class]])
    return kindOfNumber(value);
  if (bool isArray = [value isKindOfClass:[NSArray class]];
      isArray || [value isKindOfClass:[NSDictionary class]]) {
    if (depth >= MaxDepth)
      throw Fault{"A container holds itself, or the nesting is too deep."};
    return isArray ? Kind::Array : Kind::Dictionary;
  }
  if ([value isKindOfClass:[NSData class]])
    return Kind::Data;
  if ([value isKindOfClass:[NSDate class]])
    return Kind::Date;
  throw Fault{std::string("A property list cannot hold an object of class ") +
              object_getClassName(value) + "."};
}

NSArray<NSString *> *keysOf(NSDictionary *dictionary) {
  NSArray *keys = dictionary.allKeys;
  for (id key in keys)
    if (![key isKindOfClass:[NSString class]])
      throw Fault{"The keys of a property list's dictionary must be strings."};
  return keys;
}

bool isHuge(NSNumber *integer) {
  return integer.longLongValue < 0 && *integer.objCType == 'Q';
}

_NSKeyedArchiverUID *newUID(uint32_t index) {
  _NSKeyedArchiverUID *uid = [_NSKeyedArchiverUID new];
  uid->_index = index;
  return uid;
}

id Builder::popArray(size_t count) {
  size_t first = values.size() - count;
  Class cls =
      makesMutableContainers() ? [NSMutableArray class] : [NSArray class];
  NSArray *array = [(NSArray *)[cls alloc] initWithObjects:values.data() + first
                                                     count:count];
  values.resize(first);
  return array;
}

id Builder::popDictionary(size_t count) {
  size_t firstKey = keys.size() - count, first = values.size() - count;
  NSDictionary *dictionary = nil;
  if (!makesMutableContainers())
    dictionary = [[NSDictionary alloc] initWithObjects:values.data() + first
                                               forKeys:keys.data() + firstKey
                                                 count:count];
  if (!dictionary || dictionary.count != count) {
    NSMutableDictionary *entries = [NSMutableDictionary new];
    for (size_t i = 0; i < count; i++)
      [entries setObject:values[first + i] forKey:keys[firstKey + i]];
    dictionary = dictionary ? [entries copy] : entries;
  }
  keys.resize(firstKey);
  values.resize(first);
  return dictionary;
}

void Cursor::fail(std::string_view reason) const {
  size_t line = 1;
  for (const char *c = start; c != rest.data(); c++)
    line += *c == '\r' || (*c == '\n' && (c == start || c[-1] != '\r'));
  throw Fault{"On line " + std::to_string(line) + ", " + std::string(reason) +
              "."};
}

std::string_view Cursor::takeUntil(std::string_view end, const char *what) {
  size_t length = rest.find(end);
  if (length == rest.npos)
    fail(std::string(what) + " has no end");
  std::string_view taken = rest.substr(0, length);
  rest.remove_prefix(length + end.size());
  return taken;
}

void Cursor::appendDecoded(std::u16string &units,
                           std::string_view bytes) const {
  if (!appendFromUTF8(units, bytes))
    fail("the text is not valid UTF-8");
}

} // namespace foundation::plist
