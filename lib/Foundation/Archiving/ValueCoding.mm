// NSCoding for strings, data, numbers and other values.

#import "Archiving/BuiltinCoding.h"
#include <CoreFoundation/CFCharacterSet.h>
#import <Foundation/NSCharacterSet.h>
#import <Foundation/NSGeometry.h>
#import <Foundation/NSNull.h>
#import <Foundation/NSUUID.h>
#include <string.h>

using namespace foundation;

ARCHIVE_AS(NSMutableString)
ARCHIVE_AS(NSMutableData)
ARCHIVE_AS(NSMutableCharacterSet)

@implementation NSString (NSCoding)

SECURE_CODING_AS(NSString)

- (void)encodeWithCoder:(NSCoder *)coder {
  NSString *text = [NSString stringWithString:self];
  if ([coder isKindOfClass:[NSKeyedArchiver class]])
    [(NSKeyedArchiver *)coder _setValue:text forRawKey:@"NS.string"];
  else if (NSData *utf8 = [text dataUsingEncoding:NSUTF8StringEncoding])
    [coder encodeBytes:static_cast<const uint8_t *>(utf8.bytes)
                length:utf8.length
                forKey:@"NS.bytes"];
}

- (instancetype)initWithCoder:(NSCoder *)coder {
  NSString *text = decodeChecked(coder, [NSString class], @"NS.string");
  if (NSData *utf8 =
          text ? nil : decodeChecked(coder, [NSData class], @"NS.bytes"))
    text = [[NSString alloc] initWithData:utf8 encoding:NSUTF8StringEncoding];
  return text && spend(coder, text.length)
             ? [self initWithString:text]
             : failDecoding(coder, @"A string is damaged.");
}

@end

@implementation NSData (NSCoding)

SECURE_CODING_AS(NSData)

- (void)encodeWithCoder:(NSCoder *)coder {
  [coder encodeBytes:static_cast<const uint8_t *>(self.bytes)
              length:self.length
              forKey:@"NS.data"];
}

- (instancetype)initWithCoder:(NSCoder *)coder {
  NSData *data = decodeChecked(coder, [NSData class], @"NS.data")
                     ?: decodeChecked(coder, [NSData class], @"NS.bytes");
  return data && spend(coder, data.length)
             ? [self initWithData:data]
             : failDecoding(coder, @"Data is damaged.");
}

@end

@implementation NSNumber (NSCoding)

- (Class)classForCoder {
  // A subclass that codes itself, as NSDecimalNumber does, holds more than we
  // do.
  SEL method = @selector(encodeWithCoder:);
  return [self methodForSelector:method] ==
                 [NSNumber instanceMethodForSelector:method]
             ? [NSNumber class]
             : [self class];
}

- (void)encodeWithCoder:(NSCoder *)coder {
  if (self == [NSNumber numberWithBool:self.boolValue])
    [coder encodeBool:self.boolValue forKey:@"NS.boolval"];
  else if (strchr("fd", *self.objCType))
    [coder encodeDouble:self.doubleValue forKey:@"NS.dblval"];
  else
    [coder encodeInt64:self.longLongValue
                forKey:plist::isHuge(self) ? @"NS.uintval" : @"NS.intval"];
}

- (instancetype)initWithCoder:(NSCoder *)coder {
  if ([coder containsValueForKey:@"NS.boolval"])
    return [self initWithBool:[coder decodeBoolForKey:@"NS.boolval"]];
  if ([coder containsValueForKey:@"NS.dblval"])
    return [self initWithDouble:[coder decodeDoubleForKey:@"NS.dblval"]];
  if ([coder containsValueForKey:@"NS.intval"])
    return [self initWithLongLong:[coder decodeInt64ForKey:@"NS.intval"]];
  if ([coder containsValueForKey:@"NS.uintval"])
    return
        [self initWithUnsignedLongLong:[coder decodeInt64ForKey:@"NS.uintval"]];
  return failDecoding(coder, @"A number is damaged.");
}

@end

/// The structs that have keys of their own, under NS.special.
enum Special : int { NotSpecial, Point, Size, Rect, Range, EdgeInsets = 12 };

static Special specialOf(const char *type) {
  const std::pair<const char *, Special> specials[] = {
      {@encode(NSPoint), Point},
      {@encode(NSSize), Size},
      {@encode(NSRect), Rect},
      {@encode(NSRange), Range},
      {@encode(NSEdgeInsets), EdgeInsets}};
  for (auto [encoding, special] : specials)
    if (strcmp(encoding, type) == 0)
      return special;
  return NotSpecial;
}

template <class Struct> static NSValue *boxed(Struct contents) {
  return [NSValue valueWithBytes:&contents objCType:@encode(Struct)];
}

static NSValue *decodeSpecial(NSCoder *coder, int kind) {
  auto integer = [&](NSString *key) {
    return [decodeChecked(coder, [NSNumber class], key) unsignedIntegerValue];
  };
  auto real = [&](NSString *key) { return [coder decodeDoubleForKey:key]; };
  switch (kind) {
  case Point:
    return boxed([coder decodePointForKey:@"NS.pointval"]);
  case Size:
    return boxed([coder decodeSizeForKey:@"NS.sizeval"]);
  case Rect:
    return boxed([coder decodeRectForKey:@"NS.rectval"]);
  case Range:
    return boxed(NSRange{integer(@"NS.rangeval.location"),
                         integer(@"NS.rangeval.length")});
  case EdgeInsets:
    return boxed(NSEdgeInsets{real(@"NS.edgeval.top"), real(@"NS.edgeval.left"),
                              real(@"NS.edgeval.bottom"),
                              real(@"NS.edgeval.right")});
  default:
    return failDecoding(coder, @"A value is of an unknown kind.");
  }
}

@implementation NSValue (NSCoding)

SECURE_CODING_AS(NSValue)

- (void)encodeWithCoder:(NSCoder *)coder {
  const char *type = self.objCType;
  Special special = specialOf(type);
  if (special)
    [coder encodeInt:special forKey:@"NS.special"];
  switch (special) {
  case Point:
    return [coder encodePoint:self.pointValue forKey:@"NS.pointval"];
  case Size:
    return [coder encodeSize:self.sizeValue forKey:@"NS.sizeval"];
  case Rect:
    return [coder encodeRect:self.rectValue forKey:@"NS.rectval"];
  case Range:
    [coder encodeObject:@(self.rangeValue.location)
                 forKey:@"NS.rangeval.location"];
    return [coder encodeObject:@(self.rangeValue.length)
                        forKey:@"NS.rangeval.length"];
  case EdgeInsets:
    [coder encodeDouble:self.edgeInsetsValue.top forKey:@"NS.edgeval.top"];
    [coder encodeDouble:self.edgeInsetsValue.left forKey:@"NS.edgeval.left"];
    [coder encodeDouble:self.edgeInsetsValue.bottom
                 forKey:@"NS.edgeval.bottom"];
    return [coder encodeDouble:self.edgeInsetsValue.right
                        forKey:@"NS.edgeval.right"];
  case NotSpecial:
    std::vector<char> bytes(sizeIfOnlyNumbers(type));
    if (bytes.empty())
      [NSException raise:NSInvalidArchiveOperationException
                  format:@"A value of type %s cannot be archived.", type];
    [self getValue:bytes.data()];
    [coder encodeValueOfObjCType:"*" at:&type];
    [coder encodeValueOfObjCType:type at:bytes.data()];
  }
}

- (instancetype)initWithCoder:(NSCoder *)coder {
  if (int kind = [coder decodeIntForKey:@"NS.special"]; kind != NotSpecial) {
    NSValue *value = decodeSpecial(coder, kind);
    if (!value)
      return nil;
    // The largest of the special kinds.
    NSRect bytes;
    [value getValue:&bytes];
    return [self initWithBytes:&bytes objCType:value.objCType];
  }
  const char *type = nullptr;
  [coder decodeValueOfObjCType:"*" at:&type];
  size_t size = type ? sizeIfOnlyNumbers(type) : 0;
  if (!size || !spend(coder, size) || !spend(coder, strlen(type)))
    return failDecoding(coder, @"A value's type is damaged.");
  std::vector<char> bytes(size);
  [coder decodeValueOfObjCType:type at:bytes.data()];
  return [self initWithBytes:bytes.data() objCType:type];
}

@end

@implementation NSNull (NSCoding)

SECURE_CODING_AS(NSNull)

- (void)encodeWithCoder:(NSCoder *)coder {
}

- (instancetype)initWithCoder:(NSCoder *)coder {
  return self;
}

@end

@implementation NSDate (NSCoding)

SECURE_CODING_AS(NSDate)

- (void)encodeWithCoder:(NSCoder *)coder {
  [coder encodeDouble:self.timeIntervalSinceReferenceDate forKey:@"NS.time"];
}

- (instancetype)initWithCoder:(NSCoder *)coder {
  return [self initWithTimeIntervalSinceReferenceDate:
                   [coder decodeDoubleForKey:@"NS.time"]];
}

@end

@implementation NSUUID (NSCoding)

SECURE_CODING_AS(NSUUID)

- (void)encodeWithCoder:(NSCoder *)coder {
  uuid_t bytes;
  [self getUUIDBytes:bytes];
  [coder encodeBytes:bytes length:sizeof bytes forKey:@"NS.uuidbytes"];
}

- (instancetype)initWithCoder:(NSCoder *)coder {
  NSUInteger length;
  const uint8_t *bytes = [coder decodeBytesForKey:@"NS.uuidbytes"
                                   returnedLength:&length];
  return length == sizeof(uuid_t) ? [self initWithUUIDBytes:bytes]
                                  : failDecoding(coder, @"A UUID is damaged.");
}

@end

/// Apple writes whichever of these forms is shortest.
static NSCharacterSet *decodeMembers(NSCoder *coder) {
  if (NSInteger predefined = [coder decodeIntegerForKey:@"NSBuiltinID"]
                                 ?: [coder decodeIntegerForKey:@"NSBuiltinID2"])
    return (NSCharacterSet *)CFCharacterSetGetPredefined(
        CFCharacterSetPredefinedSet(predefined));
  if ([coder containsValueForKey:@"NSRange"]) {
    uint64_t range = [coder decodeInt64ForKey:@"NSRange"];
    return [NSCharacterSet
        characterSetWithRange:NSMakeRange(range >> 32, uint32_t(range))];
  }
  if (NSString *text =
          decodeChecked(coder, [NSString class], @"NSString")
              ?: decodeChecked(coder, [NSString class], @"NSStringObject"))
    return spend(coder, text.length)
               ? [NSCharacterSet characterSetWithCharactersInString:text]
               : nil;
  NSData *bitmap =
      decodeChecked(coder, [NSData class], @"NSBitmap")
          ?: decodeChecked(coder, [NSData class], @"NSBitmapObject");
  return bitmap && spend(coder, bitmap.length)
             ? [NSCharacterSet characterSetWithBitmapRepresentation:bitmap]
             : nil;
}

@implementation NSCharacterSet (NSCoding)

SECURE_CODING_AS(NSCharacterSet)

- (void)encodeWithCoder:(NSCoder *)coder {
  NSData *bitmap = self.bitmapRepresentation;
  [coder encodeBytes:static_cast<const uint8_t *>(bitmap.bytes)
              length:bitmap.length
              forKey:@"NSBitmap"];
}

- (instancetype)initWithCoder:(NSCoder *)coder {
  NSCharacterSet *set = decodeMembers(coder);
  if (!set)
    return failDecoding(coder, @"A character set is damaged.");
  if ([coder decodeBoolForKey:@"NSIsInverted"] ||
      [coder decodeBoolForKey:@"NSIsInverted2"])
    set = set.invertedSet;
  return [self isKindOfClass:[NSMutableCharacterSet class]] ? [set mutableCopy]
                                                            : set;
}

@end
