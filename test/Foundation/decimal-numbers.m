// Decimal arithmetic: exactness, rounding, limits and handlers.
// FLAGS: -fobjc-arc -fobjc-arc-exceptions
// RUN: %run %s
#import "Inputs/Check.h"
#import "Inputs/Recoded.h"

static NSDecimalNumber *N(NSString *text) { return [NSDecimalNumber decimalNumberWithString:text]; }
#define CHECK_TEXT(number, text) CHECK_EQUAL((number).stringValue, text)

static NSDecimalNumberHandler *quiet(NSRoundingMode mode, short scale) {
  return [NSDecimalNumberHandler decimalNumberHandlerWithRoundingMode:mode scale:scale raiseOnExactness:NO
                                                      raiseOnOverflow:NO raiseOnUnderflow:NO raiseOnDivideByZero:NO];
}

static void testValues(void) {
  CHECK_TEXT(N(@" -012.50e-3x"), @"-0.0125");
  CHECK_TEXT(N(@"1e3"), @"1000");
  CHECK_TEXT(N(@"-0"), @"0");
  CHECK_TEXT(N(@"1e999999999999999999999"), @"NaN");
  CHECK([N(@"x") isEqual:NSDecimalNumber.notANumber] && isnan(N(nil).doubleValue));
  NSLocale *french = [NSLocale localeWithLocaleIdentifier:@"fr_FR"];
  CHECK_EQUAL([[NSDecimalNumber decimalNumberWithString:@"1,5" locale:french] descriptionWithLocale:french], @"1,5");
  CHECK_TEXT([NSDecimalNumber decimalNumberWithMantissa:12345 exponent:-2 isNegative:YES], @"-123.45");
  CHECK([[NSDecimalNumber numberWithDouble:0.1] isKindOfClass:[NSDecimalNumber class]]);
  CHECK([N(@"0.1") isEqual:@0.1] && [@0.1 isEqual:N(@"0.1")] && N(@"0.1").hash == @(0.1).hash && N(@"7.0").hash == @(7).hash);
  CHECK(N(@"9007199254740993").longLongValue == 9007199254740993 && N(@"-2.9").intValue == -2);
  CHECK([N(@"1.00000000000000000000001") compare:@1] > 0 && [N(@"1") compare:@INFINITY] < 0);
  NSData *json = [NSJSONSerialization dataWithJSONObject:@[ N(@"0.1") ] options:0 error:NULL];
  CHECK_EQUAL(json, [@"[0.1]" dataUsingEncoding:NSUTF8StringEncoding]);
  NSDecimal scanned;
  NSScanner *scanner = [NSScanner scannerWithString:@" 2.50 each"];
  CHECK([scanner scanDecimal:&scanned] && scanner.scanLocation == 5 && scanned._mantissa[0] == 25 && scanned._exponent == -1);
}

static void testArithmetic(void) {
  CHECK_TEXT([N(@"0.1") decimalNumberByAdding:N(@"0.2")], @"0.3");
  CHECK_TEXT([N(@"2") decimalNumberByDividingBy:N(@"-3")], @"-0.66666666666666666666666666666666666666");
  CHECK_TEXT([N(@"2") decimalNumberByRaisingToPower:127], @"170141183460469231731687303715884105728");
  CHECK_TEXT([N(@"1.5") decimalNumberByMultiplyingByPowerOf10:-2], @"0.015");
  srand(1);
  for (int i = 0; i < 200; i++) {
    long x = rand() - RAND_MAX / 2, y = rand() % 99999 + 1;
    NSDecimalNumber *a = N([NSString stringWithFormat:@"%lde-3", x]), *b = N([NSString stringWithFormat:@"%lde-1", y]);
    NSDecimalNumber *product = [a decimalNumberByMultiplyingBy:b];
    CHECK_EQUAL([a decimalNumberBySubtracting:b], N([NSString stringWithFormat:@"%lde-3", x - 100 * y]));
    CHECK_EQUAL(product, N([NSString stringWithFormat:@"%lde-4", x * y]));
    CHECK_EQUAL([product decimalNumberByDividingBy:b], a);
  }
  NSDictionary *rounded = @{@"1.25" : @"1.3 1.2 1.3 1.2", @"1.35" : @"1.4 1.3 1.4 1.4", @"-1.35" : @"-1.4 -1.4 -1.3 -1.4",
                            @"9.96" : @"10 9.9 10 10", @"0.001" : @"0 0 0.1 0"};
  for (NSString *text in rounded)
    for (NSRoundingMode mode = NSRoundPlain; mode <= NSRoundBankers; mode++)
      CHECK_TEXT([N(text) decimalNumberByRoundingAccordingToBehavior:quiet(mode, 1)], [rounded[text] componentsSeparatedByString:@" "][mode]);
}

static void testErrors(void) {
  NSDecimalNumber *most = NSDecimalNumber.maximumDecimalNumber, *zero = NSDecimalNumber.zero;
  CHECK_EQUAL(N(most.stringValue), most);
  CHECK([recoded(most, nil) isEqual:most] && !recoded(most, @{@"NS.length" : @9}));
  CHECK([(NSDecimalNumberHandler *)recoded(quiet(NSRoundUp, -3), nil) scale] == -3);
  CHECK_RAISES(NSDecimalNumberOverflowException, [most decimalNumberByAdding:most]);
  CHECK_RAISES(NSDecimalNumberOverflowException, [N(@"2") decimalNumberByRaisingToPower:NSUIntegerMax]);
  CHECK_RAISES(NSDecimalNumberUnderflowException, [N(@"1e-128") decimalNumberByMultiplyingBy:N(@"0.01")]);
  CHECK_RAISES(NSDecimalNumberDivideByZeroException, [most decimalNumberByDividingBy:zero]);
  NSDecimalNumber.defaultBehavior = quiet(NSRoundPlain, 2);
  CHECK_TEXT([most decimalNumberByDividingBy:zero], @"NaN");
  CHECK_TEXT([N(@"2") decimalNumberByDividingBy:N(@"3")], @"0.67");

  NSDecimal large = N(@"1e50").decimalValue, one = NSDecimalNumber.one.decimalValue, small = N(@"0.25").decimalValue, sum;
  CHECK(NSDecimalAdd(&sum, &large, &one, NSRoundPlain) == NSCalculationLossOfPrecision && NSDecimalCompare(&sum, &large) == 0);
  CHECK(NSDecimalNormalize(&one, &small, NSRoundPlain) == NSCalculationNoError && one._exponent == -2 && one._mantissa[0] == 100);
  NSDecimalCompact(&one);
  CHECK(one._exponent == 0);
}

static void testSums(void) {
  NSArray *prices = @[ [NSDecimalNumber decimalNumberWithString:@"0.1"], [NSDecimalNumber decimalNumberWithString:@"0.2"] ];
  CHECK_EQUAL([[prices valueForKeyPath:@"@sum.self"] decimalNumberByAdding:NSDecimalNumber.one].stringValue, @"1.3");
  CHECK_EQUAL([[prices valueForKeyPath:@"@avg.self"] stringValue], @"0.15");
}

int main(void) {
  @autoreleasepool {
    testValues();
    testArithmetic();
    testErrors();
    testSums();
  }
  return finishChecks();
}
