// The value of a number, and the concrete classes that hold one.
#pragma once

#include "Value/ScalarType.h"
#import <Foundation/NSValue.h>
#import <objc/objc-internal.h>
#include <type_traits>

namespace foundation {

struct Scalar {
  ScalarType type;
  union {
    /// Above LLONG_MAX, the bits of the unsigned value.
    long long integer;
    double real;
  };

  template <class Number> static Scalar of(Number value) {
    if constexpr (std::is_floating_point_v<Number>) {
      return {sizeof value == sizeof(float) ? ScalarType::Float
                                            : ScalarType::Double,
              {.real = value}};
    } else {
      constexpr bool isUnsigned = std::is_unsigned_v<Number>;
      constexpr auto size = sizeof value * (isUnsigned ? 2 : 1);
      auto bits = static_cast<long long>(value);
      ScalarType type = size == 1                ? ScalarType::Char
                        : size == 2              ? ScalarType::Short
                        : size == 4              ? ScalarType::Int
                        : isUnsigned && bits < 0 ? ScalarType::UnsignedLongLong
                                                 : ScalarType::LongLong;
      return {type, {.integer = bits}};
    }
  }

  bool isReal() const { return type >= ScalarType::Float; }
  bool isSignedInteger() const { return type <= ScalarType::LongLong; }

  /// Exact, since a long double has at least 64 bits of precision.
  long double exact() const {
    if (isReal())
      return real;
    if (isSignedInteger())
      return integer;
    return static_cast<unsigned long long>(integer);
  }
};

/// A tagged pointer holds an integer of 54 bits, above its ScalarType, which
/// may be a real one.
constexpr int TaggedTypeBits = 3;

inline bool isTaggedNumber(const void *pointer) {
  return _objc_isTaggedPointer(pointer) &&
         _objc_getTaggedPointerTag(pointer) == OBJC_TAG_NSNumber;
}

inline long long taggedInteger(const void *pointer) {
  return _objc_getTaggedPointerSignedValue(pointer) >> TaggedTypeBits;
}

inline Scalar taggedScalar(const void *pointer) {
  auto type = ScalarType(_objc_getTaggedPointerValue(pointer) &
                         ((1 << TaggedTypeBits) - 1));
  if (type >= ScalarType::Float)
    return {type, {.real = static_cast<double>(taggedInteger(pointer))}};
  return {type, {.integer = taggedInteger(pointer)}};
}

/// Raises unless `type` is the encoding of a number.
Scalar scalarFromBytes(const void *bytes, const char *type);

NSNumber *newNumber(Scalar value) NS_RETURNS_RETAINED;
NSNumber *sharedBoolean(bool value);

} // namespace foundation

@interface NSNumber ()
- (foundation::Scalar)_scalar;
@end

/// What +[NSNumber alloc] gives, since the class depends on the value.
@interface NSPlaceholderNumber : NSNumber
+ (instancetype)sharedPlaceholder;
@end
