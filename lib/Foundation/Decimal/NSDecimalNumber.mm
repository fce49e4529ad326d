#import "Base/Coding.h"
#import "Decimal/Decimal.h"
#include "String/NumberText.h"
#import "String/StringView.h"
#import "Support/Raise.h"
#import "Value/Scalar.h"
#import <Foundation/NSCharacterSet.h>
#import <Foundation/NSDecimalNumber.h>
#import <Foundation/NSDictionary.h>
#import <Foundation/NSThread.h>
#include <charconv>
#include <string.h>

using namespace foundation;

static NSString *const BehaviorKey = @"NSDecimalNumberBehaviors";

static NSDecimal decimalOf(Scalar value) {
  char text[32], *end = std::end(text);
  end = value.type == ScalarType::Float
            ? std::to_chars(text, end, float(value.real)).ptr
        : value.isReal() ? std::to_chars(text, end, value.real).ptr
        : value.isSignedInteger()
            ? std::to_chars(text, end, value.integer).ptr
            : std::to_chars(text, end,
                            static_cast<unsigned long long>(value.integer))
                  .ptr;
  NSDecimal decimal;
  parseDecimalNumber(decimal, std::u16string(text, end), nil);
  return decimal;
}

/// Asks the behaviour about an error, and rounds to its scale.
static NSDecimalNumber *conclude(NSDecimal result, NSCalculationError error,
                                 SEL operation, NSDecimalNumber *left,
                                 NSDecimalNumber *right,
                                 id<NSDecimalNumberBehaviors> behavior) {
  if (error)
    if (NSDecimalNumber *instead = [behavior exceptionDuringOperation:operation
                                                                error:error
                                                          leftOperand:left
                                                         rightOperand:right])
      return instead;
  NSDecimalRound(&result, &result, behavior.scale, behavior.roundingMode);
  return [NSDecimalNumber decimalNumberWithDecimal:result];
}

/// `operand` is what the function takes for the method's argument, `value`.
#define OPERATION(Name, Type, function, right, operand)                        \
  -(NSDecimalNumber *)decimalNumberBy##Name : (Type)value {                    \
    return [self decimalNumberBy##Name:value withBehavior:nil];                \
  }                                                                            \
  -(NSDecimalNumber *)decimalNumberBy##Name : (Type)value withBehavior         \
      : (id<NSDecimalNumberBehaviors>)behavior {                               \
    behavior = behavior ?: NSDecimalNumber.defaultBehavior;                    \
    NSDecimal result;                                                          \
    NSCalculationError error =                                                 \
        function(&result, &_decimal, operand, behavior.roundingMode);          \
    return conclude(result, error, _cmd, self, right, behavior);               \
  }

/// `spare` holds the value, which the result points to.
static const NSDecimal *operandOf(id receiver, SEL method, NSNumber *number,
                                  NSDecimal &spare) {
  requireArgument(receiver, method, number, "operand");
  spare = number.decimalValue;
  return &spare;
}

#define BINARY_OPERATION(Name, function)                                       \
  OPERATION(Name, NSDecimalNumber *, function, value,                          \
            operandOf(self, _cmd, value, result))

#define FACTORY(Name, Type)                                                    \
  +(NSNumber *)numberWith##Name : (Type)value {                                \
    return [[self alloc] initWith##Name:value];                                \
  }

@implementation NSDecimalNumber {
  NSDecimal _decimal;
}

+ (NSDecimalNumber *)decimalNumberWithDecimal:(NSDecimal)decimal {
  return [[self alloc] initWithDecimal:decimal];
}

+ (NSDecimalNumber *)decimalNumberWithMantissa:(unsigned long long)mantissa
                                      exponent:(short)exponent
                                    isNegative:(BOOL)negative {
  return [[self alloc] initWithMantissa:mantissa
                               exponent:exponent
                             isNegative:negative];
}

+ (NSDecimalNumber *)decimalNumberWithString:(NSString *)string {
  return [[self alloc] initWithString:string];
}

+ (NSDecimalNumber *)decimalNumberWithString:(NSString *)string
                                      locale:(id)locale {
  return [[self alloc] initWithString:string locale:locale];
}

// clang-format off
FACTORY(Bool, BOOL)
FACTORY(Char, char)
FACTORY(UnsignedChar, unsigned char)
FACTORY(Short, short)
FACTORY(UnsignedShort, unsigned short)
FACTORY(Int, int)
FACTORY(UnsignedInt, unsigned)
FACTORY(Long, long)
FACTORY(UnsignedLong, unsigned long)
FACTORY(LongLong, long long)
FACTORY(UnsignedLongLong, unsigned long long)
FACTORY(Integer, NSInteger)
FACTORY(UnsignedInteger, NSUInteger)
FACTORY(Float, float)
FACTORY(Double, double)
// clang-format on

- (instancetype)init {
  return [self initWithDecimal:decimalNaN()];
}

- (instancetype)initWithDecimal:(NSDecimal)decimal {
  if ((self = [super init]))
    _decimal = decimal;
  return self;
}

- (instancetype)initWithBytes:(const void *)bytes objCType:(const char *)type {
  return [self initWithDecimal:decimalOf(scalarFromBytes(bytes, type))];
}

- (instancetype)initWithMantissa:(unsigned long long)mantissa
                        exponent:(short)exponent
                      isNegative:(BOOL)negative {
  NSDecimal decimal;
  storeDigits(decimal, {std::to_string(mantissa), exponent, bool(negative)});
  return [self initWithDecimal:decimal];
}

- (instancetype)initWithString:(NSString *)string {
  return [self initWithString:string locale:nil];
}

- (instancetype)initWithString:(NSString *)string locale:(id)locale {
  StringView text(string);
  size_t start = std::min(text.find_first_not_of(u" \t\r\n"), text.size());
  NSDecimal decimal;
  parseDecimalNumber(decimal, text.substr(start), locale);
  return [self initWithDecimal:decimal];
}

+ (NSDecimalNumber *)zero {
  return [self decimalNumberWithMantissa:0 exponent:0 isNegative:NO];
}

+ (NSDecimalNumber *)one {
  return [self decimalNumberWithMantissa:1 exponent:0 isNegative:NO];
}

+ (NSDecimalNumber *)notANumber {
  return [self new];
}

static NSDecimalNumber *extreme(bool negative) {
  NSDecimal decimal = {127, NSDecimalMaxSize, negative, 1, 0, {}};
  memset(decimal._mantissa, 0xFF, sizeof decimal._mantissa);
  return [NSDecimalNumber decimalNumberWithDecimal:decimal];
}

+ (NSDecimalNumber *)minimumDecimalNumber {
  return extreme(true);
}

+ (NSDecimalNumber *)maximumDecimalNumber {
  return extreme(false);
}

#pragma mark Arithmetic

+ (id<NSDecimalNumberBehaviors>)defaultBehavior {
  return NSThread.currentThread.threadDictionary[BehaviorKey]
             ?: NSDecimalNumberHandler.defaultDecimalNumberHandler;
}

+ (void)setDefaultBehavior:(id<NSDecimalNumberBehaviors>)behavior {
  NSThread.currentThread.threadDictionary[BehaviorKey] = behavior;
}

// clang-format off
BINARY_OPERATION(Adding, NSDecimalAdd)
BINARY_OPERATION(Subtracting, NSDecimalSubtract)
BINARY_OPERATION(MultiplyingBy, NSDecimalMultiply)
BINARY_OPERATION(DividingBy, NSDecimalDivide)
OPERATION(RaisingToPower, NSUInteger, NSDecimalPower, nil, value)
OPERATION(MultiplyingByPowerOf10, short, NSDecimalMultiplyByPowerOf10, nil,
          value)
// clang-format on

- (NSDecimalNumber *)decimalNumberByRoundingAccordingToBehavior:
    (id<NSDecimalNumberBehaviors>)behavior {
  return conclude(_decimal, NSCalculationNoError, _cmd, self, nil,
                  behavior ?: NSDecimalNumber.defaultBehavior);
}

#pragma mark As a number

- (NSDecimal)decimalValue {
  return _decimal;
}

- (double)doubleValue {
  if (NSDecimalIsNotANumber(&_decimal))
    return __builtin_nan("");
  return parseReal(StringView(NSDecimalString(&_decimal, nil))).value;
}

/// A whole number of 64 bits stays exact, and so hashes as other numbers do.
- (Scalar)_scalar {
  Digits value = digitsOf(_decimal);
  if (value.exponent() >= 0 && !NSDecimalIsNotANumber(&_decimal)) {
    std::string text = value.print(".");
    const char *begin = text.data(), *end = begin + text.size();
    if (long long number; std::from_chars(begin, end, number).ec == std::errc())
      return Scalar::of(number);
    if (unsigned long long number;
        std::from_chars(begin, end, number).ec == std::errc())
      return Scalar::of(number);
  }
  return Scalar::of(self.doubleValue);
}

- (const char *)objCType {
  return @encode(double);
}

- (void)getValue:(void *)value {
  double real = self.doubleValue;
  memcpy(value, &real, sizeof real);
}

- (NSComparisonResult)compare:(NSNumber *)other {
  NSDecimal spare;
  const NSDecimal *theirs = operandOf(self, _cmd, other, spare);
  // An infinity, or a real beyond our range, has no decimal value.
  if (NSDecimalIsNotANumber(theirs))
    return [super compare:other];
  return NSDecimalCompare(&_decimal, theirs);
}

- (BOOL)isEqualToNumber:(NSNumber *)other {
  return other && [self compare:other] == NSOrderedSame &&
         [super isEqualToNumber:other];
}

- (NSString *)descriptionWithLocale:(id)locale {
  return NSDecimalString(&_decimal, locale);
}

#pragma mark Coding

+ (BOOL)supportsSecureCoding {
  return YES;
}

- (Class)classForCoder {
  return [NSDecimalNumber class];
}

- (void)encodeWithCoder:(NSCoder *)coder {
  constexpr int LittleEndian = 1;
  [coder encodeInt:_decimal._exponent forKey:@"NS.exponent"];
  [coder encodeInt:_decimal._length forKey:@"NS.length"];
  [coder encodeBool:_decimal._isNegative forKey:@"NS.negative"];
  [coder encodeBool:_decimal._isCompact forKey:@"NS.compact"];
  [coder encodeInt:LittleEndian forKey:@"NS.mantissa.bo"];
  [coder encodeBytes:reinterpret_cast<const uint8_t *>(_decimal._mantissa)
              length:sizeof _decimal._mantissa
              forKey:@"NS.mantissa"];
}

- (instancetype)initWithCoder:(NSCoder *)coder {
  NSDecimal decimal = {};
  NSInteger exponent = [coder decodeIntegerForKey:@"NS.exponent"];
  NSUInteger length = [coder decodeIntegerForKey:@"NS.length"], size = 0;
  const uint8_t *mantissa = [coder decodeBytesForKey:@"NS.mantissa"
                                      returnedLength:&size];
  if (exponent != int8_t(exponent) || length > NSDecimalMaxSize ||
      size != sizeof decimal._mantissa)
    return failDecoding(coder, @"a decimal number is out of range");
  decimal._exponent = exponent;
  decimal._length = length;
  decimal._isNegative = [coder decodeBoolForKey:@"NS.negative"];
  memcpy(decimal._mantissa, mantissa, size);
  NSDecimalCompact(&decimal);
  return [self initWithDecimal:decimal];
}

@end

/// Archives that Apple's systems wrote give this name for a decimal number.
@interface NSDecimalNumberPlaceholder : NSDecimalNumber
@end

@implementation NSDecimalNumberPlaceholder

+ (instancetype)allocWithZone:(NSZone *)zone {
  return (id)[NSDecimalNumber allocWithZone:zone];
}

@end

@implementation NSNumber (NSDecimalNumberExtensions)

- (NSDecimal)decimalValue {
  return decimalOf([self _scalar]);
}

@end

@implementation NSScanner (NSDecimalNumberScanning)

- (BOOL)scanDecimal:(NSDecimal *)result {
  StringView text(self.string);
  NSUInteger start = self.scanLocation;
  while (start < text.size() && [self.charactersToBeSkipped
                                    characterIsMember:text[start]])
    ++start;
  NSDecimal decimal;
  size_t length = parseDecimalNumber(decimal, text.substr(start), self.locale);
  if (!length)
    return NO;
  self.scanLocation = start + length;
  if (result)
    *result = decimal;
  return YES;
}

@end
