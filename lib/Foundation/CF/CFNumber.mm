#import "CF/Bridge.h"
#import <Foundation/NSNull.h>
#import <Foundation/NSValue.h>
#include <string.h>
#include <type_traits>

using namespace foundation;

/// The class of @YES and @NO.
@interface __NSCFBoolean : NSNumber
@end

DEFINE_CF_TYPE(CFNumber, NSNumber)
DEFINE_CF_TYPE(CFBoolean, __NSCFBoolean)
DEFINE_CF_TYPE(CFNull, NSNull)

static NSNumber *ns(CFNumberRef number) { return (NSNumber *)number; }

/// Calls `use` with a zero of the C type that `type` names.
template <class Use> static auto withCType(CFNumberType type, Use use) {
  switch (type) {
  case kCFNumberSInt8Type:
  case kCFNumberCharType:
    return use(SInt8());
  case kCFNumberSInt16Type:
  case kCFNumberShortType:
    return use(SInt16());
  case kCFNumberSInt32Type:
  case kCFNumberIntType:
    return use(SInt32());
  case kCFNumberFloat32Type:
  case kCFNumberFloatType:
    return use(Float32());
  case kCFNumberFloat64Type:
  case kCFNumberDoubleType:
  case kCFNumberCGFloatType:
    return use(Float64());
  default:
    return use(SInt64());
  }
}

Boolean CFBooleanGetValue(CFBooleanRef boolean) {
  return [(NSNumber *)boolean boolValue];
}

CFNumberRef CFNumberCreate(CFAllocatorRef, CFNumberType type,
                           const void *value) {
  const char *encoding = withCType(
      type, [](auto zero) -> const char * { return @encode(decltype(zero)); });
  return cf([[NSNumber alloc] initWithBytes:value objCType:encoding]);
}

CFNumberType CFNumberGetType(CFNumberRef number) {
  switch (*ns(number).objCType) {
  case 'c':
    return number == (CFNumberRef)kCFBooleanTrue ||
                   number == (CFNumberRef)kCFBooleanFalse
               ? kCFNumberCharType
               : kCFNumberSInt8Type;
  case 's':
    return kCFNumberSInt16Type;
  case 'i':
    return kCFNumberSInt32Type;
  case 'f':
    return kCFNumberFloat32Type;
  case 'd':
    return kCFNumberFloat64Type;
  default:
    return kCFNumberSInt64Type;
  }
}

CFIndex CFNumberGetByteSize(CFNumberRef number) {
  return withCType(CFNumberGetType(number),
                   [](auto zero) { return sizeof zero; });
}

Boolean CFNumberIsFloatType(CFNumberRef number) {
  CFNumberType type = CFNumberGetType(number);
  return type == kCFNumberFloat32Type || type == kCFNumberFloat64Type;
}

Boolean CFNumberGetValue(CFNumberRef number, CFNumberType type, void *value) {
  withCType(type, [&](auto zero) {
    using Type = decltype(zero);
    Type converted = std::is_floating_point_v<Type>
                         ? Type(ns(number).doubleValue)
                         : Type(ns(number).longLongValue);
    memcpy(value, &converted, sizeof converted);
  });
  CFNumberRef stored = CFNumberCreate(nullptr, type, value);
  bool isExact = CFEqual(stored, number);
  CFRelease(stored);
  return isExact;
}

CFComparisonResult CFNumberCompare(CFNumberRef first, CFNumberRef second,
                                   void * /*context*/) {
  return CFComparisonResult([ns(first) compare:ns(second)]);
}
