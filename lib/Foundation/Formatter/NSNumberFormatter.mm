#import "Formatter/Settings.h"
#import "Locale/ICUObjects.h"
#import <Foundation/NSAttributedString.h>
#import <Foundation/NSDecimalNumber.h>
#import <Foundation/NSNumberFormatter.h>
#include <math.h>
#include <unicode/unum.h>

using namespace foundation;

// The properties that ICU holds, each with ICU's name for it.
#define ATTRIBUTES(ATTRIBUTE)                                                  \
  ATTRIBUTE(BOOL, usesGroupingSeparator, UsesGroupingSeparator,                \
            UNUM_GROUPING_USED)                                                \
  ATTRIBUTE(NSUInteger, groupingSize, GroupingSize, UNUM_GROUPING_SIZE)        \
  ATTRIBUTE(NSUInteger, secondaryGroupingSize, SecondaryGroupingSize,          \
            UNUM_SECONDARY_GROUPING_SIZE)                                      \
  ATTRIBUTE(NSInteger, minimumGroupingDigits, MinimumGroupingDigits,           \
            UNUM_MINIMUM_GROUPING_DIGITS)                                      \
  ATTRIBUTE(BOOL, alwaysShowsDecimalSeparator, AlwaysShowsDecimalSeparator,    \
            UNUM_DECIMAL_ALWAYS_SHOWN)                                         \
  ATTRIBUTE(NSUInteger, formatWidth, FormatWidth, UNUM_FORMAT_WIDTH)           \
  ATTRIBUTE(NSNumberFormatterPadPosition, paddingPosition, PaddingPosition,    \
            UNUM_PADDING_POSITION)                                             \
  ATTRIBUTE(NSNumberFormatterRoundingMode, roundingMode, RoundingMode,         \
            UNUM_ROUNDING_MODE)

#define TEXT_ATTRIBUTES(TEXT)                                                  \
  TEXT(currencyCode, CurrencyCode, UNUM_CURRENCY_CODE)                         \
  TEXT(paddingCharacter, PaddingCharacter, UNUM_PADDING_CHARACTER)             \
  TEXT(positivePrefix, PositivePrefix, UNUM_POSITIVE_PREFIX)                   \
  TEXT(positiveSuffix, PositiveSuffix, UNUM_POSITIVE_SUFFIX)                   \
  TEXT(negativePrefix, NegativePrefix, UNUM_NEGATIVE_PREFIX)                   \
  TEXT(negativeSuffix, NegativeSuffix, UNUM_NEGATIVE_SUFFIX)

#define SYMBOLS(SYMBOL)                                                        \
  SYMBOL(decimalSeparator, DecimalSeparator, UNUM_DECIMAL_SEPARATOR_SYMBOL)    \
  SYMBOL(groupingSeparator, GroupingSeparator, UNUM_GROUPING_SEPARATOR_SYMBOL) \
  SYMBOL(currencySymbol, CurrencySymbol, UNUM_CURRENCY_SYMBOL)                 \
  SYMBOL(internationalCurrencySymbol, InternationalCurrencySymbol,             \
         UNUM_INTL_CURRENCY_SYMBOL)                                            \
  SYMBOL(currencyDecimalSeparator, CurrencyDecimalSeparator,                   \
         UNUM_MONETARY_SEPARATOR_SYMBOL)                                       \
  SYMBOL(currencyGroupingSeparator, CurrencyGroupingSeparator,                 \
         UNUM_MONETARY_GROUPING_SEPARATOR_SYMBOL)                              \
  SYMBOL(percentSymbol, PercentSymbol, UNUM_PERCENT_SYMBOL)                    \
  SYMBOL(perMillSymbol, PerMillSymbol, UNUM_PERMILL_SYMBOL)                    \
  SYMBOL(minusSign, MinusSign, UNUM_MINUS_SIGN_SYMBOL)                         \
  SYMBOL(plusSign, PlusSign, UNUM_PLUS_SIGN_SYMBOL)                            \
  SYMBOL(exponentSymbol, ExponentSymbol, UNUM_EXPONENTIAL_SYMBOL)              \
  SYMBOL(notANumberSymbol, NotANumberSymbol, UNUM_NAN_SYMBOL)

/// ICU shows no more digits than this, and we pad to no greater width.
static constexpr NSUInteger MostDigits = 999;

static UNumberFormatStyle icuStyle(NSNumberFormatterStyle style) {
  switch (style) {
  case NSNumberFormatterCurrencyISOCodeStyle:
    return UNUM_CURRENCY_ISO;
  case NSNumberFormatterCurrencyPluralStyle:
    return UNUM_CURRENCY_PLURAL;
  case NSNumberFormatterCurrencyAccountingStyle:
    return UNUM_CURRENCY_ACCOUNTING;
  default:
    return style && style <= NSNumberFormatterOrdinalStyle
               ? UNumberFormatStyle(style)
               : UNUM_DECIMAL;
  }
}

static void writeAttribute(UNumberFormat *format,
                           UNumberFormatAttribute attribute, NSNumber *value) {
  if (value)
    ICU(unum_setAttribute)(
        format, attribute,
        int32_t(std::min(value.unsignedLongValue, MostDigits)));
}

/// For ICU's functions that set a symbol, a text attribute or a pattern.
template <class Write> static void writeText(NSString *value, Write write) {
  if (!value)
    return;
  std::u16string text{StringView(value)};
  UErrorCode status = U_ZERO_ERROR;
  write(text.c_str(), icuLength(text.size()), &status);
}

static void writePattern(UNumberFormat *format, NSString *pattern) {
  writeText(
      pattern, [&](const UChar *text, int32_t length, UErrorCode *status) {
        ICU(unum_applyPattern)(format, false, text, length, nullptr, status);
      });
}

static void writeSymbol(UNumberFormat *format, UNumberFormatSymbol symbol,
                        NSString *value) {
  writeText(value, [&](const UChar *text, int32_t length, UErrorCode *status) {
    ICU(unum_setSymbol)(format, symbol, text, length, status);
  });
}

static void writeTextAttribute(UNumberFormat *format,
                               UNumberFormatTextAttribute attribute,
                               NSString *value) {
  writeText(value, [&](const UChar *text, int32_t length, UErrorCode *status) {
    ICU(unum_setTextAttribute)(format, attribute, text, length, status);
  });
}

static NSArray<NSString *> *patternsOf(UNumberFormat *format) {
  NSString *pattern =
      icuString([&](UChar *out, int32_t room, UErrorCode *status) {
        return ICU(unum_toPattern)(format, false, out, room, status);
      });
  return [pattern ?: @"" componentsSeparatedByString:@";"];
}

/// In decimal, so that 0.07 times 100 is 7; as reals if they are out of range.
static NSNumber *calculate(NSNumber *left, bool divide, NSNumber *right) {
  NSDecimal a = left.decimalValue, b = right.decimalValue, result;
  (divide ? NSDecimalDivide : NSDecimalMultiply)(&result, &a, &b, NSRoundPlain);
  if (!NSDecimalIsNotANumber(&result))
    return [NSDecimalNumber decimalNumberWithDecimal:result];
  return @(divide ? left.doubleValue / right.doubleValue
                  : left.doubleValue * right.doubleValue);
}

/// An integer if `decimal` is one that fits, and otherwise a double.
static NSNumber *plainNumber(NSNumber *decimal) {
  if ([decimal isEqual:@(decimal.longLongValue)])
    return @(decimal.longLongValue);
  if ([decimal isEqual:@(decimal.unsignedLongLongValue)])
    return @(decimal.unsignedLongLongValue);
  return @(decimal.doubleValue);
}

@implementation NSNumberFormatter {
  /// Made from the settings when first needed, under the lock.
  ICUPointer<UNumberFormat> _format;
}

- (void)_settingsDidChange {
  _format.reset();
}

- (NSNumber *)_number:(NSString *)key {
  return [self _setting:key ofClass:[NSNumber class]];
}

- (NSString *)_string:(NSString *)key {
  return [self _setting:key ofClass:[NSString class]];
}

- (void)_writePatterns:(UNumberFormat *)format {
  bool isOld = self.formatterBehavior == NSNumberFormatterBehavior10_0;
  if (self.numberStyle == NSNumberFormatterNoStyle) {
    writePattern(format, isOld ? @"#,##0.##" : @"#");
    writeAttribute(format, UNUM_MAX_INTEGER_DIGITS, @42);
  }
  NSString *positive = [self _string:@"positiveFormat"];
  // `_` is a digit or else a space.
  if (isOld && [positive containsString:@"_"])
    positive = [@"* "
        stringByAppendingString:[positive
                                    stringByReplacingOccurrencesOfString:@"_"
                                                              withString:@"#"]];
  if (NSString *negative = [self _string:@"negativeFormat"])
    writePattern(format,
                 [NSString stringWithFormat:@"%@;%@",
                                            positive ?: patternsOf(format)[0],
                                            negative]);
  else
    writePattern(format, positive);
}

- (void)_writeDigits:(UNumberFormat *)format {
  writeAttribute(format, UNUM_MAX_INTEGER_DIGITS,
                 [self _number:@"maximumIntegerDigits"]);
  writeAttribute(format, UNUM_MIN_INTEGER_DIGITS,
                 [self _number:@"minimumIntegerDigits"]);
  writeAttribute(format, UNUM_MAX_FRACTION_DIGITS,
                 [self _number:@"maximumFractionDigits"]);
  writeAttribute(format, UNUM_MIN_FRACTION_DIGITS,
                 [self _number:@"minimumFractionDigits"]);
  if (self.usesSignificantDigits) {
    writeAttribute(format, UNUM_MAX_SIGNIFICANT_DIGITS,
                   @(self.maximumSignificantDigits));
    writeAttribute(format, UNUM_MIN_SIGNIFICANT_DIGITS,
                   @(self.minimumSignificantDigits));
  }
  if (double increment = self.roundingIncrement.doubleValue;
      increment > 0 && isfinite(increment))
    ICU(unum_setDoubleAttribute)(format, UNUM_ROUNDING_INCREMENT, increment);
  // ICU's multiplier is an integer, so we multiply.
  if ([self _number:@"multiplier"])
    writeAttribute(format, UNUM_MULTIPLIER, @1);
}

/// Use it only under the lock.
- (UNumberFormat *)_format {
  if (_format)
    return _format.get();
  std::string locale = localeName(self.locale);
  UErrorCode status = U_ZERO_ERROR;
  UNumberFormat *format = ICU(unum_open)(icuStyle(self.numberStyle), nullptr, 0,
                                         locale.c_str(), nullptr, &status);
  requireOpened(status, locale);
  _format = {format, {ICU(unum_close)}};

  [self _writePatterns:format];
#define WRITE_TEXT(name, Name, attribute)                                      \
  writeTextAttribute(format, attribute, [self _string:@ #name]);
  TEXT_ATTRIBUTES(WRITE_TEXT)
#define WRITE_SYMBOL(name, Name, symbol)                                       \
  writeSymbol(format, symbol, [self _string:@ #name]);
  SYMBOLS(WRITE_SYMBOL)
#define WRITE_ATTRIBUTE(Type, name, Name, attribute)                           \
  writeAttribute(format, attribute, [self _number:@ #name]);
  ATTRIBUTES(WRITE_ATTRIBUTE)
  [self _writeDigits:format];
  writeAttribute(format, UNUM_LENIENT_PARSE, @(self.lenient));
  ICU(unum_setContext)(
      format, UDisplayContext(capitalizationFor(self.formattingContext)),
      &status);
  return format;
}

#pragma mark Settings

- (NSUInteger)_attribute:(UNumberFormatAttribute)attribute {
  @synchronized(self) {
    // A format of words has no attributes, and gives -1.
    return std::max(ICU(unum_getAttribute)([self _format], attribute), 0);
  }
}

- (NSString *)_text:(UNumberFormatTextAttribute)attribute {
  @synchronized(self) {
    UNumberFormat *format = [self _format];
    return icuString([&](UChar *out, int32_t room, UErrorCode *status) {
      return ICU(unum_getTextAttribute)(format, attribute, out, room, status);
    })
               ?: @"";
  }
}

- (NSString *)_symbol:(UNumberFormatSymbol)symbol {
  @synchronized(self) {
    UNumberFormat *format = [self _format];
    return icuString([&](UChar *out, int32_t room, UErrorCode *status) {
      return ICU(unum_getSymbol)(format, symbol, out, room, status);
    })
               ?: @"";
  }
}

- (NSArray<NSString *> *)_patterns {
  @synchronized(self) {
    return patternsOf([self _format]);
  }
}

- (NSNumber *)_multiplierOfPattern {
  NSUInteger multiplier = [self _attribute:UNUM_MULTIPLIER];
  return multiplier > 1 ? @(multiplier) : nil;
}

/// Sets one of two limits, and moves the other if that is set and in the way.
- (void)_setLimit:(NSString *)key
               to:(NSUInteger)value
         opposite:(NSString *)other {
  @synchronized(self) {
    [self _setSetting:key to:@(value)];
    NSNumber *opposite = [self _number:other];
    if (opposite &&
        (opposite.unsignedLongValue < value) == [key hasPrefix:@"minimum"])
      [self _setSetting:other to:@(value)];
    if ([key hasSuffix:@"SignificantDigits"])
      self.usesSignificantDigits = YES;
  }
}

#define ATTRIBUTE_SETTING(Type, name, Name, attribute)                         \
  SCALAR_SETTING(Type, name, Name, [self _attribute:attribute])
#define TEXT_SETTING(name, Name, attribute)                                    \
  OBJECT_SETTING(NSString, name, Name, [self _text:attribute])
#define SYMBOL_SETTING(name, Name, symbol)                                     \
  OBJECT_SETTING(NSString, name, Name, [self _symbol:symbol])
#define TEXT_STYLE(Kind)                                                       \
  OBJECT_SETTING(NSDictionary, textAttributesFor##Kind,                        \
                 TextAttributesFor##Kind, nil)
#define LIMITS(Digits, least, most)                                            \
  SCALAR_GETTER(NSUInteger, minimum##Digits, least)                            \
  SCALAR_GETTER(NSUInteger, maximum##Digits, most)                             \
  -(void)setMinimum##Digits : (NSUInteger)value {                              \
    [self _setLimit:@"minimum" #Digits to:value opposite:@"maximum" #Digits];  \
  }                                                                            \
  -(void)setMaximum##Digits : (NSUInteger)value {                              \
    [self _setLimit:@"maximum" #Digits to:value opposite:@"minimum" #Digits];  \
  }

// clang-format off
ATTRIBUTES(ATTRIBUTE_SETTING)
TEXT_ATTRIBUTES(TEXT_SETTING)
SYMBOLS(SYMBOL_SETTING)
LIMITS(IntegerDigits, [self _attribute:UNUM_MIN_INTEGER_DIGITS],
       [self _attribute:UNUM_MAX_INTEGER_DIGITS])
LIMITS(FractionDigits, [self _attribute:UNUM_MIN_FRACTION_DIGITS],
       [self _attribute:UNUM_MAX_FRACTION_DIGITS])
LIMITS(SignificantDigits, 1,
       std::max<NSUInteger>(self.minimumSignificantDigits, 6))
SCALAR_SETTING(BOOL, usesSignificantDigits, UsesSignificantDigits, NO)
SCALAR_SETTING(NSNumberFormatterStyle, numberStyle, NumberStyle, 0)
SCALAR_SETTING(NSFormattingContext, formattingContext, FormattingContext, 0)
SCALAR_SETTING(BOOL, isLenient, Lenient, NO)
SCALAR_SETTING(BOOL, generatesDecimalNumbers, GeneratesDecimalNumbers, NO)
SCALAR_SETTING(BOOL, allowsFloats, AllowsFloats, YES)
OBJECT_SETTING(NSLocale, locale, Locale, NSLocale.currentLocale)
OBJECT_SETTING(NSNumber, minimum, Minimum, nil)
OBJECT_SETTING(NSNumber, maximum, Maximum, nil)
OBJECT_SETTING(NSNumber, multiplier, Multiplier, [self _multiplierOfPattern])
OBJECT_SETTING(NSNumber, roundingIncrement, RoundingIncrement, @0)
OBJECT_SETTING(NSString, positiveFormat, PositiveFormat,
               [self _patterns].firstObject)
OBJECT_SETTING(NSString, negativeFormat, NegativeFormat,
               [self _patterns].lastObject)
OBJECT_SETTING(NSString, zeroSymbol, ZeroSymbol, nil)
OBJECT_SETTING(NSString, nilSymbol, NilSymbol, @"")
OBJECT_SETTING(NSString, positiveInfinitySymbol, PositiveInfinitySymbol, @"+∞")
OBJECT_SETTING(NSString, negativeInfinitySymbol, NegativeInfinitySymbol, @"-∞")
TEXT_STYLE(NegativeValues)
TEXT_STYLE(PositiveValues)
TEXT_STYLE(Zero)
TEXT_STYLE(Nil)
TEXT_STYLE(NotANumber)
TEXT_STYLE(PositiveInfinity)
TEXT_STYLE(NegativeInfinity)
SCALAR_SETTING(BOOL, isPartialStringValidationEnabled,
               PartialStringValidationEnabled, NO)
BEHAVIOR_METHODS(NSNumberFormatterBehavior)
// clang-format on

- (NSString *)format {
  return [NSString stringWithFormat:@"%@;%@;%@", self.positiveFormat,
                                    [self stringFromNumber:@0],
                                    self.negativeFormat];
}

- (void)setFormat:(NSString *)format {
  NSArray<NSString *> *parts = [format componentsSeparatedByString:@";"];
  self.positiveFormat = parts.firstObject;
  self.zeroSymbol = parts.count > 2 ? parts[1] : nil;
  self.negativeFormat = parts.count > 1 ? parts.lastObject : nil;
}

- (BOOL)hasThousandSeparators {
  return self.usesGroupingSeparator;
}

- (void)setHasThousandSeparators:(BOOL)has {
  self.usesGroupingSeparator = has;
  if (has && !self.groupingSize)
    self.groupingSize = 3;
}

- (NSString *)thousandSeparator {
  return self.groupingSeparator;
}

- (void)setThousandSeparator:(NSString *)separator {
  self.groupingSeparator = separator;
}

#pragma mark Writing

- (NSString *)stringFromNumber:(NSNumber *)number {
  return number ? [self stringForObjectValue:number] : nil;
}

- (NSString *)stringForObjectValue:(id)object {
  if (![object isKindOfClass:[NSNumber class]])
    return object ? nil : self.nilSymbol;
  NSNumber *number = object;
  if (NSNumber *multiplier = [self _number:@"multiplier"])
    number = calculate(number, false, multiplier);
  double real = number.doubleValue;
  if (isnan(real))
    return self.notANumberSymbol;
  if (isinf(real))
    return real > 0 ? self.positiveInfinitySymbol : self.negativeInfinitySymbol;
  if (NSString *zero = real == 0 ? self.zeroSymbol : nil)
    return zero;

  char type = *number.objCType;
  bool isDecimal =
      type == 'Q' || [number isKindOfClass:[NSDecimalNumber class]];
  const char *digits = isDecimal ? number.stringValue.UTF8String : nullptr;
  long long integer = number.longLongValue;
  @synchronized(self) {
    UNumberFormat *format = [self _format];
    return icuString([&](UChar *out, int32_t room, UErrorCode *status) {
      if (digits)
        return ICU(unum_formatDecimal)(format, digits, -1, out, room, nullptr,
                                       status);
      if (type == 'd' || type == 'f')
        return ICU(unum_formatDouble)(format, real, out, room, nullptr, status);
      return ICU(unum_formatInt64)(format, integer, out, room, nullptr, status);
    });
  }
}

- (NSDictionary *)_textAttributesFor:(NSNumber *)number {
  double real = number.doubleValue;
  if (!number || isnan(real))
    return number ? self.textAttributesForNotANumber
                  : self.textAttributesForNil;
  if (isinf(real))
    return real > 0 ? self.textAttributesForPositiveInfinity
                    : self.textAttributesForNegativeInfinity;
  return real > 0   ? self.textAttributesForPositiveValues
         : real < 0 ? self.textAttributesForNegativeValues
                    : self.textAttributesForZero;
}

- (NSAttributedString *)attributedStringForObjectValue:(id)object
                                 withDefaultAttributes:
                                     (NSDictionary *)defaults {
  NSString *text = [self stringForObjectValue:object];
  NSDictionary *own = text ? [self _textAttributesFor:object] : nil;
  if (!own)
    return nil;
  NSMutableDictionary *attributes = [defaults ?: @{} mutableCopy];
  [attributes addEntriesFromDictionary:own];
  return [[NSAttributedString alloc] initWithString:text attributes:attributes];
}

+ (NSString *)localizedStringFromNumber:(NSNumber *)number
                            numberStyle:(NSNumberFormatterStyle)style {
  NSNumberFormatter *formatter = [self new];
  formatter.numberStyle = style;
  return [formatter stringFromNumber:number];
}

#pragma mark Reading

/// Reads the start of `text`, and removes what it has read.
- (NSNumber *)_takeWrittenNumber:(std::u16string_view &)text {
  std::pair<NSString *, double> symbols[] = {
      {self.zeroSymbol, 0},
      {self.positiveInfinitySymbol, INFINITY},
      {self.negativeInfinitySymbol, -INFINITY}};
  for (const auto &symbol : symbols) {
    if (symbol.first && text == StringView(symbol.first)) {
      text = {};
      return @(symbol.second);
    }
  }
  if (text.empty())
    return nil;
  int32_t length = 0;
  std::string digits;
  @synchronized(self) {
    UNumberFormat *format = [self _format];
    digits = icuName([&](char *out, int32_t room, UErrorCode *status) {
      length = 0;
      return std::max(ICU(unum_parseDecimal)(format, text.data(),
                                             icuLength(text.size()), &length,
                                             out, room, status),
                      0);
    });
  }
  if (digits.empty())
    return nil;
  text.remove_prefix(length);
  NSString *string = @(digits.c_str());
  if ([string hasSuffix:@"Infinity"])
    return @(digits[0] == '-' ? -double(INFINITY) : double(INFINITY));
  NSDecimalNumber *decimal = [NSDecimalNumber decimalNumberWithString:string];
  // A double has the wider range.
  return isnan(decimal.doubleValue) && digits != "NaN" ? @(string.doubleValue)
                                                       : decimal;
}

- (NSNumber *)_takeNumber:(std::u16string_view &)text {
  while (!text.empty() && isBlank(text.substr(0, 1)))
    text.remove_prefix(1);
  NSNumber *number = [self _takeWrittenNumber:text];
  if (!number)
    return nil;
  if (NSNumber *multiplier = [self _number:@"multiplier"])
    number = calculate(number, true, multiplier);
  NSNumber *least = self.minimum, *most = self.maximum;
  if ((least && [number compare:least] < 0) ||
      (most && [number compare:most] > 0) ||
      (!self.allowsFloats && number.doubleValue != floor(number.doubleValue)))
    return nil;
  return self.generatesDecimalNumbers
             ? [NSDecimalNumber decimalNumberWithDecimal:number.decimalValue]
             : plainNumber(number);
}

- (BOOL)isPartialStringValid:(NSString *)partial
            newEditingString:(NSString **)replacement
            errorDescription:(NSString **)error {
  // A sign or a point is valid as the start of a number.
  return !self.partialStringValidationEnabled ||
         [self numberFromString:[partial stringByAppendingString:@"0"]] ||
         [self getObjectValue:nullptr forString:partial errorDescription:error];
}

- (NSNumber *)numberFromString:(NSString *)string {
  NSNumber *number;
  return [self getObjectValue:&number forString:string errorDescription:nullptr]
             ? number
             : nil;
}

- (BOOL)getObjectValue:(out id *)object
             forString:(NSString *)string
      errorDescription:(out NSString **)error {
  NSNumber *number = readWhole(string, ^(std::u16string_view &text) {
    return [self _takeNumber:text];
  });
  if (number || ![string isEqual:self.nilSymbol])
    return finishReading(number, string, object, error);
  if (object)
    *object = nil;
  return YES;
}

- (BOOL)getObjectValue:(out id *)object
             forString:(NSString *)string
                 range:(inout NSRange *)range
                 error:(out NSError **)error {
  NSNumber *number =
      readPart(string, range, _cmd, ^(std::u16string_view &text) {
        return [self _takeNumber:text];
      });
  return finishReading(number, string, object, error);
}

@end
