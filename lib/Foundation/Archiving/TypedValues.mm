// C values, by their type encodings. An array is a record of its own, as in
// Apple's archives. A struct, which Apple refuses, is its fields in order.

#include "ABI/TypeEncoding.h"
#import "Archiving/Archive.h"
#import "Value/Scalar.h"
#include <string.h>

using namespace foundation;
using objcabi::EncodedType;

static bool isAnyOf(const EncodedType &type, std::string_view codes) {
  return codes.find(type.code) != codes.npos;
}

static bool isCodable(const EncodedType &type, std::string_view leaves) {
  if (!isAnyOf(type, "[{"))
    return isAnyOf(type, leaves);
  for (const EncodedType &member : type.members)
    if (!isCodable(member, leaves))
      return false;
  return type.hasLayout && type.size;
}

static constexpr std::string_view NumberCodes = "BcCsSiIlLqQfd";

static EncodedType codableType(const char *encoding, NSExceptionName failure) {
  const char *rest = encoding;
  std::optional<EncodedType> type = objcabi::readType(rest);
  if (type && type->code == '[' && !type->repeats)
    return *type;
  if (!type || !isCodable(*type, std::string(NumberCodes) + "@#:*"))
    [NSException raise:failure
                format:@"A value of type %s cannot be archived.", encoding];
  return *type;
}

size_t foundation::sizeIfOnlyNumbers(const char *encoding) {
  std::optional<EncodedType> type = objcabi::readType(encoding);
  return type && !*encoding && isCodable(*type, NumberCodes) ? type->size : 0;
}

/// Calls `visit` with each field or element, and its offset, until it fails.
template <class Visit>
static void forEachMember(const EncodedType &type, Visit visit) {
  size_t offset = 0;
  for (size_t i = 0; i < type.repeats; i++)
    for (const EncodedType &member : type.members) {
      offset =
          (offset + member.alignment - 1) / member.alignment * member.alignment;
      if (!visit(member, offset))
        return;
      offset += member.size;
    }
}

template <class Value> static Value load(const char *bytes) {
  Value value;
  memcpy(&value, bytes, sizeof value);
  return value;
}

template <class Value> static void store(char *bytes, Value value) {
  memcpy(bytes, &value, sizeof value);
}

static id objectFor(char code, const char *bytes) {
  void *pointer = load<void *>(bytes);
  if (!pointer || code == '@')
    return (__bridge id)pointer;
  if (code == '#')
    return NSStringFromClass((__bridge Class)pointer);
  if (code == ':')
    return NSStringFromSelector(SEL(pointer));
  const char *text = static_cast<const char *>(pointer);
  return @(text) ?: [NSData dataWithBytes:text length:strlen(text)];
}

static void encode(NSKeyedArchiver *archiver, const EncodedType &type,
                   const char *bytes) {
  auto encodeMembers = [&] {
    forEachMember(type, [&](const EncodedType &member, size_t offset) {
      encode(archiver, member, bytes + offset);
      return true;
    });
  };
  if (type.code == '{') {
    encodeMembers();
  } else if (type.code == '[') {
    [archiver _encodeRecordNamed:@"_NSKeyedCoderOldStyleArray"
                      usingBlock:^{
                        [archiver encodeInteger:type.repeats
                                         forKey:@"NS.count"];
                        [archiver encodeInteger:type.members[0].size
                                         forKey:@"NS.size"];
                        [archiver encodeInteger:type.members[0].code
                                         forKey:@"NS.type"];
                        encodeMembers();
                      }];
  } else if (isAnyOf(type, NumberCodes)) {
    NSNumber *number = type.code == 'B'
                           ? sharedBoolean(*bytes)
                           : newNumber(scalarFromBytes(bytes, &type.code));
    [archiver _setValue:number forRawKey:[archiver _nextKey]];
  } else {
    [archiver encodeObject:objectFor(type.code, bytes)];
  }
}

/// The caller owns an object. A C string lasts as long as the autorelease pool.
static const void *pointerFor(char code, id object, NSCoder *coder) {
  if (!object || code == '@')
    return CFBridgingRetain(object);
  bool isString = [object isKindOfClass:[NSString class]];
  if (code == '*' && (isString || [object isKindOfClass:[NSData class]])) {
    __autoreleasing NSMutableData *text =
        [isString ? [object dataUsingEncoding:NSUTF8StringEncoding]
                  : object mutableCopy];
    [text increaseLengthBy:1];
    return text.bytes;
  }
  if (isString && code == ':')
    return NSSelectorFromString(object);
  Class cls = isString ? NSClassFromString(object) : Nil;
  return (
      __bridge void
          *)(cls
                 ?: failDecoding(
                        coder, @"A name is damaged, or is that of no class."));
}

static void decode(NSKeyedUnarchiver *unarchiver, const EncodedType &type,
                   char *bytes) {
  auto decodeMembers = [&] {
    forEachMember(type, [&](const EncodedType &member, size_t offset) {
      decode(unarchiver, member, bytes + offset);
      return !unarchiver.error;
    });
  };
  if (type.code == '{')
    return decodeMembers();
  if (type.code == '[')
    return [unarchiver _decodeRecordUsingBlock:^{
      if ([unarchiver decodeIntegerForKey:@"NS.count"] ==
          NSInteger(type.repeats))
        decodeMembers();
      else
        failDecoding(unarchiver, @"An array does not have %zu elements.",
                     type.repeats);
    }];
  NSString *key = [unarchiver _nextKey];
  if (!isAnyOf(type, NumberCodes))
    return store(bytes, pointerFor(type.code, [unarchiver _objectForRawKey:key],
                                   unarchiver));
  NSNumber *number = [unarchiver _numberForRawKey:key];
  if (type.code == 'f')
    return store(bytes, number.floatValue);
  if (type.code == 'd')
    return store(bytes, number.doubleValue);
  // The low bytes come first.
  unsigned long long integer =
      type.code == 'B' ? number.boolValue : number.unsignedLongLongValue;
  memcpy(bytes, &integer, type.size);
}

@implementation NSKeyedArchiver (NSTypedValues)

- (void)encodeValueOfObjCType:(const char *)encoding at:(const void *)value {
  encode(self, codableType(encoding, NSInvalidArchiveOperationException),
         static_cast<const char *>(value));
}

@end

@implementation NSKeyedUnarchiver (NSTypedValues)

- (void)decodeValueOfObjCType:(const char *)encoding at:(void *)value {
  EncodedType type =
      codableType(encoding, NSInvalidUnarchiveOperationException);
  memset(value, 0, type.size);
  decode(self, type, static_cast<char *>(value));
}

@end
