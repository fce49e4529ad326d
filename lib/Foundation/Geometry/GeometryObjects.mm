// Points, sizes and rectangles as strings, boxes and dictionaries.

#include "String/NumberText.h"
#import "String/StringView.h"
#import <Foundation/NSDictionary.h>
#import <Foundation/NSGeometry.h>

using namespace foundation;

#pragma mark Strings

NSString *NSStringFromPoint(NSPoint point) {
  return [NSString stringWithFormat:@"{%.17g, %.17g}", point.x, point.y];
}

NSString *NSStringFromSize(NSSize size) {
  return NSStringFromPoint({size.width, size.height});
}

NSString *NSStringFromRect(NSRect rect) {
  return [NSString stringWithFormat:@"{%@, %@}", NSStringFromPoint(rect.origin),
                                    NSStringFromSize(rect.size)];
}

/// Removes the first number from `text`, with all that comes before it.
static CGFloat takeNumber(std::u16string_view &text) {
  for (; !text.empty(); text.remove_prefix(1)) {
    RealText number = parseReal(text);
    // The origin of CGRectNull prints as "inf".
    if (text.starts_with(u"inf"))
      number = {3, __builtin_inf()};
    else if (text.starts_with(u"-inf"))
      number = {4, -__builtin_inf()};
    if (number.length) {
      text.remove_prefix(number.length);
      return number.value;
    }
  }
  return 0;
}

NSRect NSRectFromString(NSString *string) {
  StringView whole(string);
  std::u16string_view text = whole;
  return {{takeNumber(text), takeNumber(text)},
          {takeNumber(text), takeNumber(text)}};
}

NSPoint NSPointFromString(NSString *string) {
  return NSRectFromString(string).origin;
}

NSSize NSSizeFromString(NSString *string) {
  NSPoint numbers = NSPointFromString(string);
  return {numbers.x, numbers.y};
}

#pragma mark Boxes

#define BOXING_METHODS(Name, name, Type)                                       \
  +(NSValue *)valueWith##Name : (Type)value {                                  \
    return [self valueWithBytes:&value objCType:@encode(Type)];                \
  }                                                                            \
  -(Type)name##Value {                                                         \
    Type value;                                                                \
    [self getValue:&value size:sizeof value];                                  \
    return value;                                                              \
  }

@implementation NSValue (NSValueGeometryExtensions)

// clang-format off
BOXING_METHODS(Point, point, NSPoint)
BOXING_METHODS(Size, size, NSSize)
BOXING_METHODS(Rect, rect, NSRect)
BOXING_METHODS(EdgeInsets, edgeInsets, NSEdgeInsets)
// clang-format on

/// For -description. Gives nil if the value is of another type.
- (NSString *)_geometryDescription {
  std::string_view type = self.objCType;
  if (type == @encode(NSPoint))
    return [@"NSPoint: "
        stringByAppendingString:NSStringFromPoint(self.pointValue)];
  if (type == @encode(NSSize))
    return
        [@"NSSize: " stringByAppendingString:NSStringFromSize(self.sizeValue)];
  if (type == @encode(NSRect))
    return
        [@"NSRect: " stringByAppendingString:NSStringFromRect(self.rectValue)];
  if (type != @encode(NSEdgeInsets))
    return nil;
  NSEdgeInsets insets = self.edgeInsetsValue;
  return [NSString
      stringWithFormat:@"NSEdgeInsets: {%.17g, %.17g, %.17g, %.17g}",
                       insets.top, insets.left, insets.bottom, insets.right];
}

@end

#define CODING_METHODS(Name)                                                   \
  -(void)encode##Name : (NS##Name)value {                                      \
    [self encodeValueOfObjCType:@encode(NS##Name) at:&value];                  \
  }                                                                            \
  -(NS##Name)decode##Name {                                                    \
    NS##Name value = {};                                                       \
    [self decodeValueOfObjCType:@encode(NS##Name)                              \
                             at:&value                                         \
                           size:sizeof value];                                 \
    return value;                                                              \
  }                                                                            \
  -(void)encode##Name : (NS##Name)value forKey : (NSString *)key {             \
    [self encodeObject:NSStringFrom##Name(value) forKey:key];                  \
  }                                                                            \
  -(NS##Name)decode##Name##ForKey : (NSString *)key {                          \
    return NS##Name##FromString([self decodeObjectOfClass:[NSString class]     \
                                                   forKey:key]);               \
  }

@implementation NSCoder (NSGeometryKeyedCoding)
// clang-format off
CODING_METHODS(Point)
CODING_METHODS(Size)
CODING_METHODS(Rect)
// clang-format on
@end

#pragma mark Dictionaries

using Dictionary = const __CFDictionary *;

static Dictionary retained(NSDictionary *dictionary) {
  return static_cast<Dictionary>((__bridge_retained CFTypeRef)dictionary);
}

static bool readNumber(Dictionary dictionary, NSString *key, CGFloat &value) {
  NSNumber *number = ((__bridge NSDictionary *)CFTypeRef(dictionary))[key];
  if (![number isKindOfClass:[NSNumber class]])
    return false;
  value = number.doubleValue;
  return true;
}

Dictionary CGPointCreateDictionaryRepresentation(CGPoint point) {
  return retained(@{@"X" : @(point.x), @"Y" : @(point.y)});
}

Dictionary CGSizeCreateDictionaryRepresentation(CGSize size) {
  return retained(@{@"Width" : @(size.width), @"Height" : @(size.height)});
}

Dictionary CGRectCreateDictionaryRepresentation(CGRect rect) {
  return retained(@{
    @"X" : @(rect.origin.x),
    @"Y" : @(rect.origin.y),
    @"Width" : @(rect.size.width),
    @"Height" : @(rect.size.height)
  });
}

bool CGPointMakeWithDictionaryRepresentation(Dictionary dictionary,
                                             CGPoint *point) {
  return point && readNumber(dictionary, @"X", point->x) &&
         readNumber(dictionary, @"Y", point->y);
}

bool CGSizeMakeWithDictionaryRepresentation(Dictionary dictionary,
                                            CGSize *size) {
  return size && readNumber(dictionary, @"Width", size->width) &&
         readNumber(dictionary, @"Height", size->height);
}

bool CGRectMakeWithDictionaryRepresentation(Dictionary dictionary,
                                            CGRect *rect) {
  return rect &&
         CGPointMakeWithDictionaryRepresentation(dictionary, &rect->origin) &&
         CGSizeMakeWithDictionaryRepresentation(dictionary, &rect->size);
}
