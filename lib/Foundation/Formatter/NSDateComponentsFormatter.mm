#import "Formatter/Settings.h"
#import "Locale/ICUObjects.h"
#import "Support/Raise.h"
#import <Foundation/NSDateComponentsFormatter.h>
#import <Foundation/NSNumberFormatter.h>
#import <Foundation/NSTimeZone.h>
#include <algorithm>
#include <math.h>
#include <unicode/ulistformatter.h>
#include <unicode/unumberformatter.h>
#include <vector>

using namespace foundation;
using Style = NSDateComponentsFormatterUnitsStyle;

namespace {

struct Amount {
  NSCalendarUnit unit;
  /// ICU's name for the unit.
  const char *name;
  double value = 0;

  bool isOnClock() const {
    return unit &
           (NSCalendarUnitHour | NSCalendarUnitMinute | NSCalendarUnitSecond);
  }
};

using Amounts = std::vector<Amount>;

} // namespace

static constexpr Amount Units[] = {
    {NSCalendarUnitYear, "year"},        {NSCalendarUnitMonth, "month"},
    {NSCalendarUnitWeekOfMonth, "week"}, {NSCalendarUnitDay, "day"},
    {NSCalendarUnitHour, "hour"},        {NSCalendarUnitMinute, "minute"},
    {NSCalendarUnitSecond, "second"}};

static NSCalendarUnit unitsOf(const Amounts &amounts) {
  NSCalendarUnit units = 0;
  for (const Amount &amount : amounts)
    units |= amount.unit;
  return units;
}

static NSCalendarUnit allUnits() {
  return unitsOf({std::begin(Units), std::end(Units)});
}

/// How far `end` lies past the whole amounts, as a part of one more `unit`.
static double fractionAfter(NSDateComponents *whole, NSCalendarUnit unit,
                            NSDate *start, NSDate *end, NSCalendar *calendar) {
  NSDate *reached = [calendar dateByAddingComponents:whole
                                              toDate:start
                                             options:0];
  NSDate *next = [calendar dateByAddingUnit:unit
                                      value:1
                                     toDate:reached
                                    options:0];
  return next ? [end timeIntervalSinceDate:reached] /
                    [next timeIntervalSinceDate:reached]
              : 0;
}

/// Without the largest unit, if the interval is only just one of it.
static NSCalendarUnit collapsed(NSCalendarUnit units, NSDate *start,
                                NSDate *end, NSCalendar *calendar) {
  NSCalendarUnit smaller = units;
  for (const Amount &amount : Units) {
    smaller &= ~amount.unit;
    if (!(units & amount.unit) || !smaller)
      continue;
    NSDateComponents *whole = [calendar components:amount.unit
                                          fromDate:start
                                            toDate:end
                                           options:0];
    if (NSInteger count = [whole valueForComponent:amount.unit]) {
      double rest = fractionAfter(whole, amount.unit, start, end, calendar);
      return count == 1 && rest > 0 && rest < 0.1 ? smaller : units;
    }
  }
  return units;
}

/// Removes the zeros that the behaviour drops, but leaves one amount at least.
static void dropZeros(Amounts &amounts, NSUInteger behavior) {
  auto isSet = [](const Amount &amount) { return amount.value != 0; };
  Amounts kept;
  for (auto amount = amounts.begin(); amount != amounts.end(); ++amount) {
    NSUInteger place =
        std::none_of(amounts.begin(), amount, isSet)
            ? NSDateComponentsFormatterZeroFormattingBehaviorDropLeading
        : std::none_of(amount, amounts.end(), isSet)
            ? NSDateComponentsFormatterZeroFormattingBehaviorDropTrailing
            : NSDateComponentsFormatterZeroFormattingBehaviorDropMiddle;
    if (isSet(*amount) || !(behavior & place))
      kept.push_back(*amount);
  }
  amounts = kept.empty() ? Amounts{amounts.back()} : kept;
}

static NSString *digitsOf(double value, NSLocale *locale,
                          NSNumberFormatterStyle style, NSUInteger least = 1) {
  NSNumberFormatter *formatter = [NSNumberFormatter new];
  formatter.locale = locale;
  formatter.numberStyle = style;
  formatter.minimumIntegerDigits = least;
  return [formatter stringFromNumber:@(value)];
}

static NSString *phraseFor(Amount amount, Style style, NSLocale *locale) {
  bool isLong = style == NSDateComponentsFormatterUnitsStyleFull ||
                style == NSDateComponentsFormatterUnitsStyleSpellOut;
  bool isShort = style == NSDateComponentsFormatterUnitsStyleShort ||
                 style == NSDateComponentsFormatterUnitsStyleBrief;
  StringView skeleton([NSString stringWithFormat:@"unit/%s unit-width-%s",
                                                 amount.name,
                                                 isLong    ? "full-name"
                                                 : isShort ? "short"
                                                           : "narrow"]);
  NSString *phrase =
      icuString([&](UChar *out, int32_t room, UErrorCode *status) {
        ICUPointer<UNumberFormatter> formatter(
            ICU(unumf_openForSkeletonAndLocale)(
                skeleton.data(), icuLength(skeleton.size()),
                localeName(locale).c_str(), status),
            {ICU(unumf_close)});
        ICUPointer<UFormattedNumber> result(ICU(unumf_openResult)(status),
                                            {ICU(unumf_closeResult)});
        ICU(unumf_formatDouble)(formatter.get(), amount.value, result.get(),
                                status);
        return ICU(unumf_resultToString)(result.get(), out, room, status);
      });
  if (style == NSDateComponentsFormatterUnitsStyleSpellOut)
    return [phrase
        stringByReplacingOccurrencesOfString:digitsOf(
                                                 amount.value, locale,
                                                 NSNumberFormatterDecimalStyle)
                                  withString:
                                      digitsOf(amount.value, locale,
                                               NSNumberFormatterSpellOutStyle)];
  if (style == NSDateComponentsFormatterUnitsStyleBrief)
    return [phrase stringByReplacingOccurrencesOfString:@" " withString:@""];
  return phrase;
}

static NSString *joinPhrases(NSArray<NSString *> *phrases, Style style,
                             NSLocale *locale) {
  std::vector<std::u16string> texts;
  for (NSString *phrase in phrases)
    texts.emplace_back(StringView(phrase));
  std::vector<const UChar *> pointers;
  for (const std::u16string &text : texts)
    pointers.push_back(text.c_str());
  UListFormatterWidth width =
      style == NSDateComponentsFormatterUnitsStyleShort ? ULISTFMT_WIDTH_SHORT
      : style == NSDateComponentsFormatterUnitsStyleFull ||
              style == NSDateComponentsFormatterUnitsStyleSpellOut
          ? ULISTFMT_WIDTH_WIDE
          : ULISTFMT_WIDTH_NARROW;
  return icuString([&](UChar *out, int32_t room, UErrorCode *status) {
    ICUPointer<UListFormatter> list(
        ICU(ulistfmt_openForType)(localeName(locale).c_str(),
                                  ULISTFMT_TYPE_UNITS, width, status),
        {ICU(ulistfmt_close)});
    return ICU(ulistfmt_format)(list.get(), pointers.data(), nullptr,
                                icuLength(pointers.size()), out, room, status);
  });
}

@implementation NSDateComponentsFormatter

// clang-format off
SCALAR_SETTING(Style, unitsStyle, UnitsStyle, 0)
SCALAR_GETTER(NSCalendarUnit, allowedUnits, 0)
SCALAR_SETTING(NSDateComponentsFormatterZeroFormattingBehavior,
               zeroFormattingBehavior, ZeroFormattingBehavior,
               NSDateComponentsFormatterZeroFormattingBehaviorDefault)
SCALAR_SETTING(NSInteger, maximumUnitCount, MaximumUnitCount, 0)
SCALAR_SETTING(BOOL, includesApproximationPhrase, IncludesApproximationPhrase,
               NO)
SCALAR_SETTING(BOOL, includesTimeRemainingPhrase, IncludesTimeRemainingPhrase,
               NO)
SCALAR_SETTING(BOOL, allowsFractionalUnits, AllowsFractionalUnits, NO)
SCALAR_SETTING(BOOL, collapsesLargestUnit, CollapsesLargestUnit, NO)
OBJECT_SETTING(NSCalendar, calendar, Calendar, NSCalendar.currentCalendar)
OBJECT_SETTING(NSDate, referenceDate, ReferenceDate, nil)
// clang-format on

/// Nothing is kept, but a formatter that has this method is copied.
- (void)_settingsDidChange {
}

- (void)setAllowedUnits:(NSCalendarUnit)units {
  if (units & ~allUnits())
    raiseInMethod(NSInvalidArgumentException, self, _cmd,
                  @"the units must be among year, month, week of month, day, "
                  @"hour, minute and second");
  [self _setSetting:@"allowedUnits" to:@(units)];
}

- (Amounts)_amountsIn:(NSCalendarUnit)units
                 from:(NSDate *)start
                   to:(NSDate *)end
             calendar:(NSCalendar *)calendar {
  NSDateComponents *difference = [calendar components:units
                                             fromDate:start
                                               toDate:end
                                              options:0];
  Amounts amounts;
  for (Amount amount : Units)
    if (units & amount.unit)
      amounts.push_back({amount.unit, amount.name,
                         double([difference valueForComponent:amount.unit])});
  if (self.allowsFractionalUnits)
    amounts.back().value +=
        floor(100 * fractionAfter(difference, amounts.back().unit, start, end,
                                  calendar) +
              1e-9) /
        100;
  NSUInteger behavior = self.zeroFormattingBehavior;
  if (behavior == NSDateComponentsFormatterZeroFormattingBehaviorDefault)
    behavior = self.unitsStyle == NSDateComponentsFormatterUnitsStylePositional
                   ? NSDateComponentsFormatterZeroFormattingBehaviorDropLeading
                   : NSDateComponentsFormatterZeroFormattingBehaviorDropAll;
  dropZeros(amounts, behavior);
  return amounts;
}

- (NSString *)_stringFromAmounts:(const Amounts &)amounts
                          locale:(NSLocale *)locale {
  Style style = self.unitsStyle;
  bool pads = self.zeroFormattingBehavior &
              NSDateComponentsFormatterZeroFormattingBehaviorPad;
  NSMutableArray *phrases = [NSMutableArray array],
                 *clock = [NSMutableArray array];
  for (const Amount &amount : amounts) {
    if (style == NSDateComponentsFormatterUnitsStylePositional &&
        amount.isOnClock())
      [clock addObject:digitsOf(amount.value, locale,
                                NSNumberFormatterDecimalStyle,
                                pads || clock.count ? 2 : 1)];
    else
      [phrases addObject:phraseFor(amount, style, locale) ?: @""];
  }
  if (clock.count)
    [phrases addObject:[clock componentsJoinedByString:@":"]];
  return joinPhrases(phrases, style, locale);
}

- (NSString *)_stringIn:(NSCalendarUnit)units
                   from:(NSDate *)start
                     to:(NSDate *)end
               calendar:(NSCalendar *)calendar {
  if (!start || !end)
    return nil;
  bool negative = [end timeIntervalSinceDate:start] < 0;
  if (negative)
    std::swap(start, end);
  if (self.collapsesLargestUnit)
    units = collapsed(units, start, end, calendar);
  Amounts amounts = [self _amountsIn:units from:start to:end calendar:calendar];
  if (size_t most = self.maximumUnitCount; most && amounts.size() > most) {
    // Half of the last unit more makes the cut round.
    NSTimeInterval length = 0;
    if (!self.allowsFractionalUnits)
      [calendar rangeOfUnit:amounts[most - 1].unit
                  startDate:nullptr
                   interval:&length
                    forDate:end];
    for (auto unit = std::end(Units); (--unit)->unit != amounts[most - 1].unit;)
      units &= ~unit->unit;
    amounts = [self _amountsIn:units
                          from:start
                            to:[end dateByAddingTimeInterval:length / 2]
                      calendar:calendar];
    amounts.resize(std::min(most, amounts.size()));
  }
  negative &=
      std::any_of(amounts.begin(), amounts.end(),
                  [](const Amount &amount) { return amount.value != 0; });
  NSLocale *locale = calendar.locale.localeIdentifier.length
                         ? calendar.locale
                         : NSLocale.currentLocale;
  return [NSString
      stringWithFormat:@"%s%s%@%s",
                       self.includesApproximationPhrase ? "About " : "",
                       negative ? "-" : "",
                       [self _stringFromAmounts:amounts locale:locale],
                       self.includesTimeRemainingPhrase ? " remaining" : ""];
}

- (NSString *)stringFromDate:(NSDate *)start toDate:(NSDate *)end {
  return [self _stringIn:self.allowedUnits & allUnits() ?: allUnits()
                    from:start
                      to:end
                calendar:self.calendar];
}

/// Without a reference date, no day is shortened by a change of the clocks.
- (NSCalendar *)_calendarForAmounts:(NSCalendar *)given {
  NSCalendar *calendar = [given ?: self.calendar copy];
  if (!self.referenceDate)
    calendar.timeZone = [NSTimeZone timeZoneForSecondsFromGMT:0];
  return calendar;
}

- (NSDate *)_start {
  return self.referenceDate
             ?: [NSDate dateWithTimeIntervalSinceReferenceDate:0];
}

- (NSString *)stringFromTimeInterval:(NSTimeInterval)interval {
  if (!isfinite(interval))
    raiseInMethod(NSInternalInconsistencyException, self, _cmd,
                  @"the interval is not finite");
  NSDate *start = [self _start];
  return [self _stringIn:self.allowedUnits & allUnits() ?: allUnits()
                    from:start
                      to:[start dateByAddingTimeInterval:interval]
                calendar:[self _calendarForAmounts:nil]];
}

- (NSString *)stringFromDateComponents:(NSDateComponents *)components {
  NSCalendarUnit given = 0;
  for (const Amount &amount : Units)
    if (components &&
        [components valueForComponent:amount.unit] != NSDateComponentUndefined)
      given |= amount.unit;
  NSCalendarUnit units = self.allowedUnits & allUnits() ?: given;
  NSCalendar *calendar = [self _calendarForAmounts:components.calendar];
  NSDate *start = [self _start];
  NSDate *end = [calendar dateByAddingComponents:components
                                          toDate:start
                                         options:0];
  return units ? [self _stringIn:units from:start to:end calendar:calendar]
               : nil;
}

+ (NSString *)localizedStringFromDateComponents:(NSDateComponents *)components
                                     unitsStyle:(Style)style {
  NSDateComponentsFormatter *formatter = [self new];
  formatter.unitsStyle = style;
  return [formatter stringFromDateComponents:components];
}

- (NSString *)stringForObjectValue:(id)object {
  return [object isKindOfClass:[NSDateComponents class]]
             ? [self stringFromDateComponents:object]
             : nil;
}

- (BOOL)getObjectValue:(out id *)object
             forString:(NSString *)string
      errorDescription:(out NSString **)error {
  return finishReading(nil, string, object, error);
}

@end
