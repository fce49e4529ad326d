// The abstract number. Every method reads its value as one Scalar.

#import "Support/Raise.h"
#import "Value/Scalar.h"
#include <string.h>

using namespace foundation;

static inline Scalar scalarOf(__unsafe_unretained NSNumber *number) {
  const void *pointer = (__bridge const void *)number;
  return isTaggedNumber(pointer) ? taggedScalar(pointer) : [number _scalar];
}

/// As a cast does, except that a real beyond 64 bits gives the nearest value.
template <class Number> static Number convert(Scalar value) {
  if (value.isSignedInteger())
    return static_cast<Number>(value.integer);
  if constexpr (std::is_floating_point_v<Number>) {
    return static_cast<Number>(value.exact());
  } else {
    if (!value.isReal())
      return static_cast<Number>(value.integer);
    if (value.real < 0)
      return static_cast<Number>(value.real <= -0x1p63
                                     ? LLONG_MIN
                                     : static_cast<long long>(value.real));
    constexpr unsigned long long Greatest =
        std::is_unsigned_v<Number> ? ULLONG_MAX : LLONG_MAX;
    if (value.exact() >= Greatest)
      return static_cast<Number>(Greatest);
    return __builtin_isnan(value.real)
               ? 0
               : static_cast<Number>(
                     static_cast<unsigned long long>(value.real));
  }
}

template <class Number> static NSComparisonResult order(Number a, Number b) {
  return NSComparisonResult((a > b) - (a < b));
}

/// Not-a-number equals itself and comes first, so that numbers can be sorted.
static NSComparisonResult compareScalars(Scalar a, Scalar b) {
  if (a.isSignedInteger() && b.isSignedInteger())
    return order(a.integer, b.integer);
  long double x = a.exact(), y = b.exact();
  if (__builtin_isunordered(x, y))
    return order(!__builtin_isnan(x), !__builtin_isnan(y));
  return order(x, y);
}

__attribute__((noinline)) static NSComparisonResult
compareNumbers(__unsafe_unretained NSNumber *number, SEL selector,
               __unsafe_unretained NSNumber *other) {
  requireArgument(number, selector, other, "argument");
  return compareScalars(scalarOf(number), scalarOf(other));
}

#define NUMBER_METHODS(Name, name, Type)                                       \
  +(NSNumber *)numberWith##Name : (Type)value {                                \
    return newNumber(Scalar::of(value));                                       \
  }                                                                            \
  -(NSNumber *)initWith##Name : (Type)value {                                  \
    return [self initWithBytes:&value objCType:@encode(Type)];                 \
  }                                                                            \
  -(Type)name##Value {                                                         \
    return convert<Type>(scalarOf(self));                                      \
  }

@implementation NSNumber

+ (instancetype)allocWithZone:(NSZone *)zone {
  if (self == [NSNumber class])
    return [NSPlaceholderNumber sharedPlaceholder];
  return [super allocWithZone:zone];
}

- (Scalar)_scalar {
  long double bytes = 0;
  [self getValue:&bytes];
  return scalarFromBytes(&bytes, self.objCType);
}

// clang-format off
NUMBER_METHODS(UnsignedChar, unsignedChar, unsigned char)
NUMBER_METHODS(Short, short, short)
NUMBER_METHODS(UnsignedShort, unsignedShort, unsigned short)
NUMBER_METHODS(Int, int, int)
NUMBER_METHODS(UnsignedInt, unsignedInt, unsigned)
NUMBER_METHODS(Long, long, long)
NUMBER_METHODS(UnsignedLong, unsignedLong, unsigned long)
NUMBER_METHODS(LongLong, longLong, long long)
NUMBER_METHODS(UnsignedLongLong, unsignedLongLong, unsigned long long)
NUMBER_METHODS(Integer, integer, NSInteger)
NUMBER_METHODS(UnsignedInteger, unsignedInteger, NSUInteger)
NUMBER_METHODS(Float, float, float)
NUMBER_METHODS(Double, double, double)
// clang-format on

// A char counts as signed even where Linux makes it unsigned, as on arm64.
+ (NSNumber *)numberWithChar:(char)value {
  return newNumber(Scalar::of<signed char>(value));
}

- (NSNumber *)initWithChar:(char)value {
  return [self initWithBytes:&value objCType:"c"];
}

- (char)charValue {
  return convert<signed char>(scalarOf(self));
}

+ (NSNumber *)numberWithBool:(BOOL)value {
  return sharedBoolean(value);
}

- (NSNumber *)initWithBool:(BOOL)value {
  return [self initWithChar:value != NO];
}

- (BOOL)boolValue {
  return convert<double>(scalarOf(self)) != 0;
}

- (NSComparisonResult)compare:(__unsafe_unretained NSNumber *)other {
  const void *first = (__bridge const void *)self,
             *second = (__bridge const void *)other;
  if (isTaggedNumber(first) && isTaggedNumber(second))
    return order(taggedInteger(first), taggedInteger(second));
  return compareNumbers(self, _cmd, other);
}

- (BOOL)isEqualToNumber:(NSNumber *)other {
  return other &&
         compareScalars(scalarOf(self), scalarOf(other)) == NSOrderedSame;
}

- (BOOL)isEqual:(id)other {
  return other == self || ([other isKindOfClass:[NSNumber class]] &&
                           [self isEqualToNumber:other]);
}

- (BOOL)isEqualToValue:(NSValue *)other {
  return [self isEqual:other];
}

- (NSUInteger)hash {
  Scalar value = scalarOf(self);
  if (!value.isReal())
    return value.integer;
  // A whole real must hash as the integer that it equals.
  NSUInteger whole = convert<NSUInteger>(value);
  if (__builtin_isnan(value.real) || value.exact() == whole ||
      value.exact() == NSInteger(whole))
    return whole;
  NSUInteger bits;
  memcpy(&bits, &value.real, sizeof bits);
  return bits ^ bits >> 32;
}

- (NSString *)descriptionWithLocale:(id)locale {
  Scalar value = scalarOf(self);
  if (value.isReal())
    return [[NSString alloc]
        initWithFormat:@"%.*g"
                locale:locale, value.type == ScalarType::Float ? 7 : 16,
                       value.real];
  return [[NSString alloc]
      initWithFormat:value.isSignedInteger() ? @"%lld" : @"%llu"
              locale:locale, value.integer];
}

- (NSString *)description {
  return [self descriptionWithLocale:nil];
}

- (NSString *)stringValue {
  return [self descriptionWithLocale:nil];
}

@end
