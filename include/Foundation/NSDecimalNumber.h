#import <Foundation/NSDecimal.h>
#import <Foundation/NSScanner.h>
#import <Foundation/NSValue.h>

@class NSDecimalNumber;

NS_ASSUME_NONNULL_BEGIN

FOUNDATION_EXPORT NSExceptionName const NSDecimalNumberExactnessException;
FOUNDATION_EXPORT NSExceptionName const NSDecimalNumberOverflowException;
FOUNDATION_EXPORT NSExceptionName const NSDecimalNumberUnderflowException;
FOUNDATION_EXPORT NSExceptionName const NSDecimalNumberDivideByZeroException;

@protocol NSDecimalNumberBehaviors
- (NSRoundingMode)roundingMode;
- (short)scale;
/// Raises, or gives a result to use instead, or nil to go on.
- (nullable NSDecimalNumber *)exceptionDuringOperation:(SEL)operation
                                                 error:(NSCalculationError)error
                                           leftOperand:(NSDecimalNumber *)left
                                          rightOperand:
                                              (nullable NSDecimalNumber *)right;
@end

@interface NSDecimalNumber : NSNumber <NSSecureCoding>
+ (NSDecimalNumber *)decimalNumberWithDecimal:(NSDecimal)decimal;
+ (NSDecimalNumber *)decimalNumberWithMantissa:(unsigned long long)mantissa
                                      exponent:(short)exponent
                                    isNegative:(BOOL)negative;
/// Reads the start of the string, and gives NaN if no number is there.
+ (NSDecimalNumber *)decimalNumberWithString:(nullable NSString *)string;
+ (NSDecimalNumber *)decimalNumberWithString:(nullable NSString *)string
                                      locale:(nullable id)locale;
- (instancetype)initWithDecimal:(NSDecimal)decimal;
- (instancetype)initWithMantissa:(unsigned long long)mantissa
                        exponent:(short)exponent
                      isNegative:(BOOL)negative;
- (instancetype)initWithString:(nullable NSString *)string;
- (instancetype)initWithString:(nullable NSString *)string
                        locale:(nullable id)locale;

@property(class, readonly, copy) NSDecimalNumber *zero;
@property(class, readonly, copy) NSDecimalNumber *one;
@property(class, readonly, copy) NSDecimalNumber *minimumDecimalNumber;
@property(class, readonly, copy) NSDecimalNumber *maximumDecimalNumber;
@property(class, readonly, copy) NSDecimalNumber *notANumber;
/// Each thread has its own.
@property(class, strong) id<NSDecimalNumberBehaviors> defaultBehavior;

- (NSDecimalNumber *)decimalNumberByAdding:(NSDecimalNumber *)other;
- (NSDecimalNumber *)
    decimalNumberByAdding:(NSDecimalNumber *)other
             withBehavior:(nullable id<NSDecimalNumberBehaviors>)behavior;
- (NSDecimalNumber *)decimalNumberBySubtracting:(NSDecimalNumber *)other;
- (NSDecimalNumber *)
    decimalNumberBySubtracting:(NSDecimalNumber *)other
                  withBehavior:(nullable id<NSDecimalNumberBehaviors>)behavior;
- (NSDecimalNumber *)decimalNumberByMultiplyingBy:(NSDecimalNumber *)other;
- (NSDecimalNumber *)decimalNumberByMultiplyingBy:(NSDecimalNumber *)other
                                     withBehavior:
                                         (nullable id<NSDecimalNumberBehaviors>)
                                             behavior;
- (NSDecimalNumber *)decimalNumberByDividingBy:(NSDecimalNumber *)other;
- (NSDecimalNumber *)
    decimalNumberByDividingBy:(NSDecimalNumber *)other
                 withBehavior:(nullable id<NSDecimalNumberBehaviors>)behavior;
- (NSDecimalNumber *)decimalNumberByRaisingToPower:(NSUInteger)power;
- (NSDecimalNumber *)
    decimalNumberByRaisingToPower:(NSUInteger)power
                     withBehavior:
                         (nullable id<NSDecimalNumberBehaviors>)behavior;
- (NSDecimalNumber *)decimalNumberByMultiplyingByPowerOf10:(short)power;
- (NSDecimalNumber *)
    decimalNumberByMultiplyingByPowerOf10:(short)power
                             withBehavior:
                                 (nullable id<NSDecimalNumberBehaviors>)
                                     behavior;
- (NSDecimalNumber *)decimalNumberByRoundingAccordingToBehavior:
    (nullable id<NSDecimalNumberBehaviors>)behavior;
@end

@interface NSDecimalNumberHandler
    : NSObject <NSDecimalNumberBehaviors, NSSecureCoding>
/// Rounds only to fit, and raises on every error but loss of precision.
@property(class, readonly, strong)
    NSDecimalNumberHandler *defaultDecimalNumberHandler;
+ (instancetype)decimalNumberHandlerWithRoundingMode:(NSRoundingMode)mode
                                               scale:(short)scale
                                    raiseOnExactness:(BOOL)exactness
                                     raiseOnOverflow:(BOOL)overflow
                                    raiseOnUnderflow:(BOOL)underflow
                                 raiseOnDivideByZero:(BOOL)divideByZero;
- (instancetype)initWithRoundingMode:(NSRoundingMode)mode
                               scale:(short)scale
                    raiseOnExactness:(BOOL)exactness
                     raiseOnOverflow:(BOOL)overflow
                    raiseOnUnderflow:(BOOL)underflow
                 raiseOnDivideByZero:(BOOL)divideByZero;
@end

@interface NSNumber (NSDecimalNumberExtensions)
/// A real gives the shortest decimal that reads back as it.
@property(readonly) NSDecimal decimalValue;
@end

@interface NSScanner (NSDecimalNumberScanning)
- (BOOL)scanDecimal:(nullable NSDecimal *)result;
@end

NS_ASSUME_NONNULL_END
