#import <Foundation/NSFormatter.h>

@class NSError, NSLocale;

NS_ASSUME_NONNULL_BEGIN

typedef NS_ENUM(NSUInteger, NSNumberFormatterStyle) {
  NSNumberFormatterNoStyle,
  NSNumberFormatterDecimalStyle,
  NSNumberFormatterCurrencyStyle,
  NSNumberFormatterPercentStyle,
  NSNumberFormatterScientificStyle,
  NSNumberFormatterSpellOutStyle,
  NSNumberFormatterOrdinalStyle,
  NSNumberFormatterCurrencyISOCodeStyle = 8,
  NSNumberFormatterCurrencyPluralStyle,
  NSNumberFormatterCurrencyAccountingStyle,
};

typedef NS_ENUM(NSUInteger, NSNumberFormatterPadPosition) {
  NSNumberFormatterPadBeforePrefix,
  NSNumberFormatterPadAfterPrefix,
  NSNumberFormatterPadBeforeSuffix,
  NSNumberFormatterPadAfterSuffix,
};

typedef NS_ENUM(NSUInteger, NSNumberFormatterRoundingMode) {
  NSNumberFormatterRoundCeiling,
  NSNumberFormatterRoundFloor,
  NSNumberFormatterRoundDown,
  NSNumberFormatterRoundUp,
  NSNumberFormatterRoundHalfEven,
  NSNumberFormatterRoundHalfDown,
  NSNumberFormatterRoundHalfUp,
};

/// That of OS X 10.0 has the format `#,##0.##` at first, and reads `_` in a
/// format as a digit or a space.
typedef NS_ENUM(NSUInteger, NSNumberFormatterBehavior) {
  NSNumberFormatterBehaviorDefault = 0,
  NSNumberFormatterBehavior10_0 = 1000,
  NSNumberFormatterBehavior10_4 = 1040,
};

/// Numbers as text. What is not set follows the style and the locale.
@interface NSNumberFormatter : NSFormatter
- (nullable NSString *)stringFromNumber:(NSNumber *)number;
/// The whole string must be a number, but for spaces around it.
- (nullable NSNumber *)numberFromString:(NSString *)string;
/// Reads the start of `range`, and leaves in it what was read.
- (BOOL)getObjectValue:(out id _Nullable *_Nullable)object
             forString:(NSString *)string
                 range:(inout nullable NSRange *)range
                 error:(out NSError **)error;
+ (NSString *)localizedStringFromNumber:(NSNumber *)number
                            numberStyle:(NSNumberFormatterStyle)style;

@property NSNumberFormatterStyle numberStyle;
@property(null_resettable, copy) NSLocale *locale;
@property NSFormattingContext formattingContext;
@property NSNumberFormatterBehavior formatterBehavior;
@property(class) NSNumberFormatterBehavior defaultFormatterBehavior;

// Reading.
@property(getter=isLenient) BOOL lenient;
@property BOOL generatesDecimalNumbers;
@property BOOL allowsFloats;
@property(getter=isPartialStringValidationEnabled)
    BOOL partialStringValidationEnabled;
@property(nullable, copy) NSNumber *minimum;
@property(nullable, copy) NSNumber *maximum;

// Patterns, such as "#,##0.00". The format is "positive;zero;negative", of
// which the second or the last two may be left out.
@property(null_resettable, copy) NSString *positiveFormat;
@property(null_resettable, copy) NSString *negativeFormat;
@property(copy) NSString *format;

// Digits.
@property NSUInteger minimumIntegerDigits;
@property NSUInteger maximumIntegerDigits;
@property NSUInteger minimumFractionDigits;
@property NSUInteger maximumFractionDigits;
@property BOOL usesSignificantDigits;
@property NSUInteger minimumSignificantDigits;
@property NSUInteger maximumSignificantDigits;
@property NSNumberFormatterRoundingMode roundingMode;
@property(null_resettable, copy) NSNumber *roundingIncrement;
@property(nullable, copy) NSNumber *multiplier;

// Layout.
@property BOOL usesGroupingSeparator;
@property NSUInteger groupingSize;
@property NSUInteger secondaryGroupingSize;
@property NSInteger minimumGroupingDigits;
@property BOOL alwaysShowsDecimalSeparator;
@property NSUInteger formatWidth;
@property NSNumberFormatterPadPosition paddingPosition;

// Symbols.
@property(null_resettable, copy) NSString *paddingCharacter;
@property(null_resettable, copy) NSString *positivePrefix;
@property(null_resettable, copy) NSString *positiveSuffix;
@property(null_resettable, copy) NSString *negativePrefix;
@property(null_resettable, copy) NSString *negativeSuffix;
@property(null_resettable, copy) NSString *decimalSeparator;
@property(null_resettable, copy) NSString *groupingSeparator;
@property(null_resettable, copy) NSString *currencyCode;
@property(null_resettable, copy) NSString *currencySymbol;
@property(null_resettable, copy) NSString *internationalCurrencySymbol;
@property(null_resettable, copy) NSString *currencyDecimalSeparator;
@property(null_resettable, copy) NSString *currencyGroupingSeparator;
@property(null_resettable, copy) NSString *percentSymbol;
@property(null_resettable, copy) NSString *perMillSymbol;
@property(null_resettable, copy) NSString *minusSign;
@property(null_resettable, copy) NSString *plusSign;
@property(null_resettable, copy) NSString *exponentSymbol;
@property(null_resettable, copy) NSString *notANumberSymbol;
@property(nullable, copy) NSString *zeroSymbol;
@property(copy) NSString *nilSymbol;
@property(copy) NSString *positiveInfinitySymbol;
@property(copy) NSString *negativeInfinitySymbol;

// For -attributedStringForObjectValue:withDefaultAttributes:.
@property(nullable, copy)
    NSDictionary<NSString *, id> *textAttributesForNegativeValues;
@property(nullable, copy)
    NSDictionary<NSString *, id> *textAttributesForPositiveValues;
@property(nullable, copy) NSDictionary<NSString *, id> *textAttributesForZero;
@property(nullable, copy) NSDictionary<NSString *, id> *textAttributesForNil;
@property(nullable, copy)
    NSDictionary<NSString *, id> *textAttributesForNotANumber;
@property(nullable, copy)
    NSDictionary<NSString *, id> *textAttributesForPositiveInfinity;
@property(nullable, copy)
    NSDictionary<NSString *, id> *textAttributesForNegativeInfinity;

// Older names for the grouping separator.
@property BOOL hasThousandSeparators;
@property(null_resettable, copy) NSString *thousandSeparator;
@end

NS_ASSUME_NONNULL_END
