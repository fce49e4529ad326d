#import "Support/Immortal.h"
#import "Value/Scalar.h"
#include <CoreFoundation/CFNumber.h>
#import <Foundation/NSException.h>
#import <objc/runtime.h>
#include <string.h>

using namespace foundation;

/// On the heap, or a tagged pointer with no ivars at all.
@interface __NSCFNumber : NSNumber
@end

@interface __NSCFStaticNumber : __NSCFNumber
@end

/// A class of its own, by which JSON tells @YES from @1.
@interface __NSCFBoolean : __NSCFNumber
@end

template <class Number> static void store(void *bytes, Number value) {
  memcpy(bytes, &value, sizeof value);
}

template <class Number> static Scalar load(const void *bytes) {
  Number value;
  memcpy(&value, bytes, sizeof value);
  return Scalar::of(value);
}

Scalar foundation::scalarFromBytes(const void *bytes, const char *type) {
  switch (*type) {
  case 'c':
    return load<signed char>(bytes);
  case 'B':
    return Scalar::of<signed char>(*static_cast<const bool *>(bytes));
  case 'C':
    return load<unsigned char>(bytes);
  case 's':
    return load<short>(bytes);
  case 'S':
    return load<unsigned short>(bytes);
  case 'i':
  case 'l':
    return load<int>(bytes);
  case 'I':
  case 'L':
    return load<unsigned>(bytes);
  case 'q':
    return load<long long>(bytes);
  case 'Q':
    return load<unsigned long long>(bytes);
  case 'f':
    return load<float>(bytes);
  case 'd':
    return load<double>(bytes);
  }
  @throw [NSException
      exceptionWithName:NSInvalidArgumentException
                 reason:[NSString stringWithFormat:
                                      @"'%s' is not the type of a number", type]
               userInfo:nil];
}

@implementation __NSCFNumber {
  Scalar _value;
}

static NSNumber *newOnHeap(Class cls, Scalar value) {
  __NSCFNumber *number = class_createInstance(cls, 0);
  number->_value = value;
  return number;
}

static bool enableTaggedNumbers() {
  if (!_objc_taggedPointersEnabled())
    return false;
  _objc_registerTaggedPointerClass(OBJC_TAG_NSNumber, [__NSCFNumber class]);
  return true;
}

/// Whether a tagged pointer's integer can stand for it. -0.0 is not 0.
static bool isSmallAndWhole(Scalar value) {
  constexpr long long limit = 1LL << (56 - TaggedTypeBits);
  if (!value.isReal())
    return value.isSignedInteger() && value.integer >= -limit &&
           value.integer < limit;
  return __builtin_fabs(value.real) < limit &&
         value.real == __builtin_trunc(value.real) &&
         (value.real != 0 || !__builtin_signbit(value.real));
}

NSNumber *foundation::newNumber(Scalar value) {
  static const bool tagging = enableTaggedNumbers();
  if (tagging && isSmallAndWhole(value)) {
    long long whole =
        value.isReal() ? static_cast<long long>(value.real) : value.integer;
    return (id)_objc_makeTaggedPointer(OBJC_TAG_NSNumber,
                                       uintptr_t(whole) << TaggedTypeBits |
                                           uintptr_t(value.type));
  }
  return newOnHeap([__NSCFNumber class], value);
}

NSNumber *foundation::sharedBoolean(bool value) {
  return (NSNumber *)(value ? kCFBooleanTrue : kCFBooleanFalse);
}

+ (instancetype)allocWithZone:(NSZone *)zone {
  return (id)[NSPlaceholderNumber sharedPlaceholder];
}

- (Scalar)_scalar {
  return isTaggedNumber(self) ? taggedScalar(self) : _value;
}

- (const char *)objCType {
  static constexpr const char *Encodings[] = {"c", "s", "i", "q",
                                              "Q", "f", "d"};
  return Encodings[long([self _scalar].type)];
}

- (void)getValue:(void *)bytes {
  Scalar value = [self _scalar];
  switch (value.type) {
  case ScalarType::Char:
    return store<signed char>(bytes, value.integer);
  case ScalarType::Short:
    return store<short>(bytes, value.integer);
  case ScalarType::Int:
    return store<int>(bytes, value.integer);
  case ScalarType::LongLong:
  case ScalarType::UnsignedLongLong:
    return store(bytes, value.integer);
  case ScalarType::Float:
    return store<float>(bytes, value.real);
  case ScalarType::Double:
    return store(bytes, value.real);
  }
}

@end

@implementation __NSCFStaticNumber
IMMORTAL_OBJECT_METHODS
@end

@implementation __NSCFBoolean
IMMORTAL_OBJECT_METHODS
@end

static NSPlaceholderNumber *placeholder;

@implementation NSPlaceholderNumber

+ (void)initialize {
  placeholder = class_createInstance(self, 0);
}

+ (instancetype)sharedPlaceholder {
  return placeholder;
}

IMMORTAL_OBJECT_METHODS

- (instancetype)init {
  return nil;
}

- (instancetype)initWithBytes:(const void *)bytes objCType:(const char *)type {
  return (id)newNumber(scalarFromBytes(bytes, type));
}

- (NSNumber *)initWithBool:(BOOL)value {
  return (id)sharedBoolean(value);
}

@end
