#import "Formatter/Settings.h"
#import <Foundation/NSByteCountFormatter.h>
#import <Foundation/NSNumberFormatter.h>
#include <algorithm>
#include <math.h>

using namespace foundation;

static NSString *const UnitNames[] = {@"bytes", @"KB", @"MB", @"GB", @"TB",
                                      @"PB",    @"EB", @"ZB", @"YB"};

@implementation NSByteCountFormatter {
  /// For each number of fraction digits, made when first needed, under the
  /// lock.
  NSMutableDictionary<NSNumber *, NSNumberFormatter *> *_formatters;
}

// clang-format off
SCALAR_SETTING(NSByteCountFormatterUnits, allowedUnits, AllowedUnits, 0)
SCALAR_SETTING(NSByteCountFormatterCountStyle, countStyle, CountStyle, 0)
SCALAR_SETTING(BOOL, allowsNonnumericFormatting, AllowsNonnumericFormatting,
               YES)
SCALAR_SETTING(BOOL, includesUnit, IncludesUnit, YES)
SCALAR_SETTING(BOOL, includesCount, IncludesCount, YES)
SCALAR_SETTING(BOOL, includesActualByteCount, IncludesActualByteCount, NO)
SCALAR_SETTING(BOOL, isAdaptive, Adaptive, YES)
SCALAR_SETTING(BOOL, zeroPadsFractionDigits, ZeroPadsFractionDigits, NO)
SCALAR_SETTING(NSFormattingContext, formattingContext, FormattingContext, 0)
// clang-format on

- (void)_settingsDidChange {
  _formatters = nil;
}

- (NSString *)_stringFromNumber:(NSNumber *)number fractionDigits:(int)digits {
  @synchronized(self) {
    if (!_formatters)
      _formatters = [NSMutableDictionary new];
    NSNumberFormatter *formatter = _formatters[@(digits)];
    if (!formatter) {
      formatter = _formatters[@(digits)] = [NSNumberFormatter new];
      formatter.numberStyle = NSNumberFormatterDecimalStyle;
      formatter.roundingMode = NSNumberFormatterRoundHalfUp;
      formatter.maximumFractionDigits = digits;
      formatter.minimumFractionDigits =
          self.zeroPadsFractionDigits ? digits : 0;
    }
    return [formatter stringFromNumber:number];
  }
}

- (int)_fractionDigitsOf:(double)amount inUnit:(int)unit {
  if (self.adaptive || unit == 0)
    return std::clamp(unit - 1, 0, 2);
  return amount == 0 ? 2 : std::max(2 - int(floor(log10(fabs(amount)))), 0);
}

/// The smallest allowed unit in which the count, once rounded, is below `base`.
- (int)_unitOf:(long long)count base:(double)base {
  NSUInteger allowed = self.allowedUnits & NSByteCountFormatterUseAll
                           ?: NSUInteger(NSByteCountFormatterUseAll);
  if (allowed & NSByteCountFormatterUseYBOrHigher)
    allowed |= NSByteCountFormatterUseYBOrHigher;
  int chosen = -1;
  for (int unit = 0; unit < int(std::size(UnitNames)); ++unit) {
    if (!(allowed >> unit & 1))
      continue;
    if (chosen >= 0) {
      double amount = fabs(double(count)) / pow(base, chosen);
      double scale = pow(10, [self _fractionDigitsOf:amount inUnit:chosen]);
      if (round(amount * scale) / scale < base)
        break;
    }
    chosen = unit;
  }
  return chosen;
}

- (NSString *)stringFromByteCount:(long long)count {
  bool binary = self.countStyle == NSByteCountFormatterCountStyleMemory ||
                self.countStyle == NSByteCountFormatterCountStyleBinary;
  double base = binary ? 1024 : 1000;
  int unit = [self _unitOf:count base:base];
  bool showsBoth = self.includesCount && self.includesUnit;
  if (count == 0 && showsBoth && self.allowsNonnumericFormatting) {
    bool inKB =
        !self.allowedUnits || self.allowedUnits & NSByteCountFormatterUseKB;
    bool midSentence =
        self.formattingContext == NSFormattingContextMiddleOfSentence;
    return [NSString stringWithFormat:@"%s %@", midSentence ? "zero" : "Zero",
                                      UnitNames[inKB ? 1 : unit]];
  }

  double amount = double(count) / pow(base, unit);
  NSString *bytes = count == 1 || count == -1 ? @"byte" : UnitNames[0];
  NSString *name = unit ? UnitNames[unit] : bytes;
  NSString *number = [self _stringFromNumber:unit ? @(amount) : @(count)
                              fractionDigits:[self _fractionDigitsOf:amount
                                                              inUnit:unit]];
  if (!showsBoth)
    return self.includesCount ? number : self.includesUnit ? name : @"";
  if (unit && self.includesActualByteCount)
    return [NSString stringWithFormat:@"%@ %@ (%@ %@)", number, name,
                                      [self _stringFromNumber:@(count)
                                               fractionDigits:0],
                                      bytes];
  return [NSString stringWithFormat:@"%@ %@", number, name];
}

+ (NSString *)stringFromByteCount:(long long)count
                       countStyle:(NSByteCountFormatterCountStyle)style {
  NSByteCountFormatter *formatter = [self new];
  formatter.countStyle = style;
  return [formatter stringFromByteCount:count];
}

- (NSString *)stringForObjectValue:(id)object {
  return [object isKindOfClass:[NSNumber class]]
             ? [self stringFromByteCount:[object longLongValue]]
             : nil;
}

- (BOOL)getObjectValue:(out id *)object
             forString:(NSString *)string
      errorDescription:(out NSString **)error {
  return finishReading(nil, string, object, error);
}

@end
