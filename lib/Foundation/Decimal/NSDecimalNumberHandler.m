#import <Foundation/NSCoder.h>
#import <Foundation/NSDecimalNumber.h>
#import <Foundation/NSException.h>

NSExceptionName const NSDecimalNumberExactnessException =
    @"NSDecimalNumberExactnessException";
NSExceptionName const NSDecimalNumberOverflowException =
    @"NSDecimalNumberOverflowException";
NSExceptionName const NSDecimalNumberUnderflowException =
    @"NSDecimalNumberUnderflowException";
NSExceptionName const NSDecimalNumberDivideByZeroException =
    @"NSDecimalNumberDivideByZeroException";

@implementation NSDecimalNumberHandler {
  NSRoundingMode _mode;
  short _scale;
  BOOL _exactness, _overflow, _underflow, _divideByZero;
}

+ (NSDecimalNumberHandler *)defaultDecimalNumberHandler {
  static NSDecimalNumberHandler *handler;
  @synchronized([NSDecimalNumberHandler class]) {
    if (!handler)
      handler = [NSDecimalNumberHandler new];
    return handler;
  }
}

+ (instancetype)decimalNumberHandlerWithRoundingMode:(NSRoundingMode)mode
                                               scale:(short)scale
                                    raiseOnExactness:(BOOL)exactness
                                     raiseOnOverflow:(BOOL)overflow
                                    raiseOnUnderflow:(BOOL)underflow
                                 raiseOnDivideByZero:(BOOL)divideByZero {
  return [[self alloc] initWithRoundingMode:mode
                                      scale:scale
                           raiseOnExactness:exactness
                            raiseOnOverflow:overflow
                           raiseOnUnderflow:underflow
                        raiseOnDivideByZero:divideByZero];
}

- (instancetype)init {
  return [self initWithRoundingMode:NSRoundPlain
                              scale:NSDecimalNoScale
                   raiseOnExactness:NO
                    raiseOnOverflow:YES
                   raiseOnUnderflow:YES
                raiseOnDivideByZero:YES];
}

- (instancetype)initWithRoundingMode:(NSRoundingMode)mode
                               scale:(short)scale
                    raiseOnExactness:(BOOL)exactness
                     raiseOnOverflow:(BOOL)overflow
                    raiseOnUnderflow:(BOOL)underflow
                 raiseOnDivideByZero:(BOOL)divideByZero {
  if ((self = [super init])) {
    _mode = mode;
    _scale = scale;
    _exactness = exactness;
    _overflow = overflow;
    _underflow = underflow;
    _divideByZero = divideByZero;
  }
  return self;
}

- (NSRoundingMode)roundingMode {
  return _mode;
}

- (short)scale {
  return _scale;
}

- (NSDecimalNumber *)exceptionDuringOperation:(SEL)operation
                                        error:(NSCalculationError)error
                                  leftOperand:(NSDecimalNumber *)left
                                 rightOperand:(NSDecimalNumber *)right {
  if (error == NSCalculationLossOfPrecision && _exactness)
    [NSException raise:NSDecimalNumberExactnessException
                format:@"NSDecimalNumber exactness exception"];
  if (error == NSCalculationOverflow && _overflow)
    [NSException raise:NSDecimalNumberOverflowException
                format:@"NSDecimalNumber overflow exception"];
  if (error == NSCalculationUnderflow && _underflow)
    [NSException raise:NSDecimalNumberUnderflowException
                format:@"NSDecimalNumber underflow exception"];
  if (error == NSCalculationDivideByZero && _divideByZero)
    [NSException raise:NSDecimalNumberDivideByZeroException
                format:@"NSDecimalNumber divide by zero exception"];
  return nil;
}

+ (BOOL)supportsSecureCoding {
  return YES;
}

- (void)encodeWithCoder:(NSCoder *)coder {
  [coder encodeInteger:_mode forKey:@"NS.roundingmode"];
  [coder encodeInt:_scale forKey:@"NS.scale"];
  [coder encodeBool:_exactness forKey:@"NS.raise.exactness"];
  [coder encodeBool:_overflow forKey:@"NS.raise.overflow"];
  [coder encodeBool:_underflow forKey:@"NS.raise.underflow"];
  [coder encodeBool:_divideByZero forKey:@"NS.raise.dividebyzero"];
}

- (instancetype)initWithCoder:(NSCoder *)coder {
  return [self
      initWithRoundingMode:[coder decodeIntegerForKey:@"NS.roundingmode"]
                     scale:[coder decodeIntForKey:@"NS.scale"]
          raiseOnExactness:[coder decodeBoolForKey:@"NS.raise.exactness"]
           raiseOnOverflow:[coder decodeBoolForKey:@"NS.raise.overflow"]
          raiseOnUnderflow:[coder decodeBoolForKey:@"NS.raise.underflow"]
       raiseOnDivideByZero:[coder decodeBoolForKey:@"NS.raise.dividebyzero"]];
}

@end
