// Decimal arithmetic, with 38 digits and a power of ten from -128 to 127.

#import <Foundation/NSObjCRuntime.h>

NS_ASSUME_NONNULL_BEGIN

typedef NS_ENUM(NSUInteger, NSRoundingMode) {
  NSRoundPlain,   // A tie goes away from zero.
  NSRoundDown,    // Towards minus infinity.
  NSRoundUp,      // Towards infinity.
  NSRoundBankers, // A tie goes to an even digit.
};

typedef NS_ENUM(NSUInteger, NSCalculationError) {
  NSCalculationNoError,
  NSCalculationLossOfPrecision,
  NSCalculationUnderflow,
  NSCalculationOverflow,
  NSCalculationDivideByZero,
};

#define NSDecimalMaxSize (8)
#define NSDecimalNoScale SHRT_MAX

typedef struct {
  signed int _exponent : 8;
  /// How much of the mantissa is used. With none, a negative number is NaN.
  unsigned int _length : 4;
  unsigned int _isNegative : 1;
  unsigned int _isCompact : 1;
  unsigned int _reserved : 18;
  unsigned short _mantissa[NSDecimalMaxSize];
} NSDecimal;

NS_INLINE BOOL NSDecimalIsNotANumber(const NSDecimal *number) {
  return number->_length == 0 && number->_isNegative;
}

FOUNDATION_EXPORT void NSDecimalCopy(NSDecimal *destination,
                                     const NSDecimal *source);
/// Moves the mantissa's trailing zeros into the exponent.
FOUNDATION_EXPORT void NSDecimalCompact(NSDecimal *number);
/// Gives two numbers the same exponent.
FOUNDATION_EXPORT NSCalculationError NSDecimalNormalize(NSDecimal *first,
                                                        NSDecimal *second,
                                                        NSRoundingMode mode);
FOUNDATION_EXPORT NSComparisonResult NSDecimalCompare(const NSDecimal *left,
                                                      const NSDecimal *right);
/// Keeps `scale` digits after the point.
FOUNDATION_EXPORT void NSDecimalRound(NSDecimal *result,
                                      const NSDecimal *number, NSInteger scale,
                                      NSRoundingMode mode);
FOUNDATION_EXPORT NSString *NSDecimalString(const NSDecimal *number,
                                            id _Nullable locale);

// The result may be an operand. It is NaN after any error but loss of
// precision.
FOUNDATION_EXPORT NSCalculationError NSDecimalAdd(NSDecimal *result,
                                                  const NSDecimal *left,
                                                  const NSDecimal *right,
                                                  NSRoundingMode mode);
FOUNDATION_EXPORT NSCalculationError NSDecimalSubtract(NSDecimal *result,
                                                       const NSDecimal *left,
                                                       const NSDecimal *right,
                                                       NSRoundingMode mode);
FOUNDATION_EXPORT NSCalculationError NSDecimalMultiply(NSDecimal *result,
                                                       const NSDecimal *left,
                                                       const NSDecimal *right,
                                                       NSRoundingMode mode);
/// A quotient that goes on is cut off after 38 digits, which is no error.
FOUNDATION_EXPORT NSCalculationError NSDecimalDivide(NSDecimal *result,
                                                     const NSDecimal *left,
                                                     const NSDecimal *right,
                                                     NSRoundingMode mode);
FOUNDATION_EXPORT NSCalculationError NSDecimalPower(NSDecimal *result,
                                                    const NSDecimal *number,
                                                    NSUInteger power,
                                                    NSRoundingMode mode);
FOUNDATION_EXPORT NSCalculationError
NSDecimalMultiplyByPowerOf10(NSDecimal *result, const NSDecimal *number,
                             short power, NSRoundingMode mode);

NS_ASSUME_NONNULL_END
