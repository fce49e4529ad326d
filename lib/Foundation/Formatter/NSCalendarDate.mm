#import "Base/Coding.h"
#import "Calendar/ICUCalendar.h"
#import "Formatter/DateReading.h"
#import <Foundation/NSCalendarDate.h>
#import <Foundation/NSUserDefaults.h>
#include <utility>

using namespace foundation;

static NSString *const DefaultFormat = @"%Y-%m-%d %H:%M:%S %z";

/// ICU's pattern for a letter after '%', or null if there is none.
static const char16_t *patternOfField(char16_t letter) {
  static constexpr std::pair<char16_t, const char16_t *> Patterns[] = {
      {'a', u"EEE"},
      {'A', u"EEEE"},
      {'b', u"MMM"},
      {'B', u"MMMM"},
      {'c', u"EEE MMM dd HH:mm:ss z yyyy"},
      {'d', u"dd"},
      {'e', u"d"},
      {'F', u"SSS"},
      {'H', u"HH"},
      {'I', u"hh"},
      {'j', u"DDD"},
      {'m', u"MM"},
      {'M', u"mm"},
      {'p', u"a"},
      {'r', u"hh:mm:ss a"},
      {'R', u"HH:mm"},
      {'S', u"ss"},
      {'T', u"HH:mm:ss"},
      {'x', u"EEE MMM dd yyyy"},
      {'X', u"HH:mm:ss z"},
      {'y', u"yy"},
      {'Y', u"yyyy"},
      {'z', u"Z"},
      {'Z', u"VV"}};
  for (auto [name, pattern] : Patterns)
    if (name == letter)
      return pattern;
  return nullptr;
}

NSString *foundation::patternOfCalendarFormat(NSString *calendarFormat,
                                              char16_t weekday) {
  StringView format(calendarFormat);
  std::u16string pattern;
  bool quoted = false;
  auto setQuoted = [&](bool wanted) {
    if (std::exchange(quoted, wanted) != wanted)
      pattern += '\'';
  };
  for (size_t i = 0; i < format.size(); ++i) {
    char16_t unit = format[i];
    if (unit == '%' && i + 1 < format.size()) {
      // A width of 1 drops the padding.
      bool unpadded = format[i + 1] == '1' && i + 2 < format.size();
      unit = format[i += 1 + unpadded];
      if (const char16_t *field = patternOfField(unit)) {
        setQuoted(false);
        pattern.append(
            std::u16string_view(field).substr(0, unpadded ? 1 : format.npos));
        continue;
      }
      if (unit == 'w')
        unit = weekday;
    }
    if (unit != '\'')
      setQuoted(true);
    pattern.append(unit == '\'' ? 2 : 1, unit);
  }
  setQuoted(false);
  return newString(pattern);
}

static NSCalendar *gregorianIn(NSTimeZone *zone) {
  NSCalendar *calendar =
      [NSCalendar calendarWithIdentifier:NSCalendarIdentifierGregorian];
  calendar.timeZone = zone;
  return calendar;
}

static NSDateFormatter *formatterFor(NSString *pattern, NSTimeZone *zone,
                                     id locale) {
  NSDateFormatter *formatter = [NSDateFormatter new];
  formatter.locale = [locale isKindOfClass:[NSLocale class]]
                         ? locale
                         : [NSLocale localeWithLocaleIdentifier:@"en_US_POSIX"];
  formatter.calendar = gregorianIn(zone);
  formatter.timeZone = zone;
  formatter.dateFormat = pattern;
  formatter.formatterBehavior = NSDateFormatterBehavior10_4;
  if ([locale isKindOfClass:[NSDictionary class]]) {
    formatter.monthSymbols = locale[NSMonthNameArray];
    formatter.shortMonthSymbols = locale[NSShortMonthNameArray];
    formatter.weekdaySymbols = locale[NSWeekDayNameArray];
    formatter.shortWeekdaySymbols = locale[NSShortWeekDayNameArray];
    formatter.AMSymbol = [locale[NSAMPMDesignation] firstObject];
    formatter.PMSymbol = [locale[NSAMPMDesignation] lastObject];
  }
  return formatter;
}

static NSString *formatOrDefault(NSString *format, id locale) {
  return format ?: ([locale isKindOfClass:[NSDictionary class]] ? locale[NSTimeDateFormatString] : nil) ?: DefaultFormat;
}

@implementation NSDate (NSCalendarDateExtras)

+ (id)dateWithString:(NSString *)description {
  return [[self alloc] initWithString:description];
}

- (id)initWithString:(NSString *)description {
  NSDate *date = [NSCalendarDate dateWithString:description
                                 calendarFormat:DefaultFormat];
  return date ? [self initWithTimeInterval:0 sinceDate:date] : nil;
}

- (NSCalendarDate *)dateWithCalendarFormat:(NSString *)format
                                  timeZone:(NSTimeZone *)zone {
  NSCalendarDate *date = [[NSCalendarDate alloc] initWithTimeInterval:0
                                                            sinceDate:self];
  date.calendarFormat = format;
  date.timeZone = zone;
  return date;
}

- (NSString *)descriptionWithCalendarFormat:(NSString *)format
                                   timeZone:(NSTimeZone *)zone
                                     locale:(id)locale {
  return [[self dateWithCalendarFormat:format
                              timeZone:zone] descriptionWithLocale:locale];
}

@end

#define UNIT_GETTER(name, Unit)                                                \
  -(NSInteger)name {                                                           \
    return [_calendar component:NSCalendarUnit##Unit fromDate:self];           \
  }

@implementation NSCalendarDate {
  NSTimeInterval _seconds;
  NSCalendar *_calendar;
}

+ (id)calendarDate {
  return [self date];
}

+ (id)dateWithString:(NSString *)string calendarFormat:(NSString *)format {
  return [[self alloc] initWithString:string calendarFormat:format];
}

+ (id)dateWithString:(NSString *)string
      calendarFormat:(NSString *)format
              locale:(id)locale {
  return [[self alloc] initWithString:string
                       calendarFormat:format
                               locale:locale];
}

+ (id)dateWithYear:(NSInteger)year
             month:(NSUInteger)month
               day:(NSUInteger)day
              hour:(NSUInteger)hour
            minute:(NSUInteger)minute
            second:(NSUInteger)second
          timeZone:(NSTimeZone *)zone {
  return [[self alloc] initWithYear:year
                              month:month
                                day:day
                               hour:hour
                             minute:minute
                             second:second
                           timeZone:zone];
}

- (instancetype)init {
  return [self initWithTimeIntervalSinceNow:0];
}

- (instancetype)initWithTimeIntervalSinceReferenceDate:(NSTimeInterval)seconds {
  if ((self = [super init])) {
    _seconds = seconds;
    _calendar = gregorianIn(nil);
    _calendarFormat = DefaultFormat;
  }
  return self;
}

- (id)initWithYear:(NSInteger)year
             month:(NSUInteger)month
               day:(NSUInteger)day
              hour:(NSUInteger)hour
            minute:(NSUInteger)minute
            second:(NSUInteger)second
          timeZone:(NSTimeZone *)zone {
  NSDate *date = [gregorianIn(zone) dateWithEra:1
                                           year:year
                                          month:month
                                            day:day
                                           hour:hour
                                         minute:minute
                                         second:second
                                     nanosecond:0];
  self = date ? [self initWithTimeInterval:0 sinceDate:date] : nil;
  self.timeZone = zone;
  return self;
}

- (id)initWithString:(NSString *)string {
  return [self initWithString:string calendarFormat:DefaultFormat];
}

- (id)initWithString:(NSString *)string calendarFormat:(NSString *)format {
  return [self initWithString:string calendarFormat:format locale:nil];
}

- (id)initWithString:(NSString *)string
      calendarFormat:(NSString *)format
              locale:(id)locale {
  NSDateFormatter *formatter = formatterFor(
      patternOfCalendarFormat(formatOrDefault(format, locale)), nil, locale);
  // ICU would end the name "GMT+0100" after "GMT+0".
  if ([format containsString:@"%Z"])
    string = [string
        stringByReplacingOccurrencesOfString:@"GMT(?=[-+]\\d{4})"
                                  withString:@""
                                     options:NSRegularExpressionSearch
                                       range:NSMakeRange(0, string.length)];
  NSTimeZone *zone;
  NSDate *date = [formatter _dateFromString:string zone:&zone];
  self = date ? [self initWithTimeInterval:0 sinceDate:date] : nil;
  self.timeZone = zone;
  self.calendarFormat = format;
  return self;
}

- (NSTimeInterval)timeIntervalSinceReferenceDate {
  return _seconds;
}

- (NSTimeZone *)timeZone {
  return _calendar.timeZone;
}

- (void)setTimeZone:(NSTimeZone *)zone {
  _calendar.timeZone = zone;
}

- (void)setCalendarFormat:(NSString *)format {
  _calendarFormat = [format copy] ?: DefaultFormat;
}

- (id)copyWithZone:(NSZone *)zone {
  return [self dateWithCalendarFormat:_calendarFormat timeZone:self.timeZone];
}

// clang-format off
UNIT_GETTER(yearOfCommonEra, Year)
UNIT_GETTER(monthOfYear, Month)
UNIT_GETTER(dayOfYear, DayOfYear)
UNIT_GETTER(dayOfMonth, Day)
UNIT_GETTER(hourOfDay, Hour)
UNIT_GETTER(minuteOfHour, Minute)
UNIT_GETTER(secondOfMinute, Second)
// clang-format on

- (NSInteger)dayOfWeek {
  return [_calendar component:NSCalendarUnitWeekday fromDate:self] - 1;
}

- (NSInteger)dayOfCommonEra {
  constexpr NSInteger JulianDayBeforeEra = 1721425;
  @synchronized(_calendar) {
    return [_calendar _icu].moveTo(_seconds).day() - JulianDayBeforeEra;
  }
}

- (instancetype)dateByAddingTimeInterval:(NSTimeInterval)seconds {
  return [dateAt(_seconds + seconds) dateWithCalendarFormat:_calendarFormat
                                                   timeZone:self.timeZone];
}

- (NSCalendarDate *)dateByAddingYears:(NSInteger)years
                               months:(NSInteger)months
                                 days:(NSInteger)days
                                hours:(NSInteger)hours
                              minutes:(NSInteger)minutes
                              seconds:(NSInteger)seconds {
  NSDateComponents *amount = [NSDateComponents new];
  amount.year = years;
  amount.month = months;
  amount.day = days;
  amount.hour = hours;
  amount.minute = minutes;
  amount.second = seconds;
  return [[_calendar dateByAddingComponents:amount toDate:self options:0]
      dateWithCalendarFormat:_calendarFormat
                    timeZone:self.timeZone];
}

- (void)years:(NSInteger *)years
       months:(NSInteger *)months
         days:(NSInteger *)days
        hours:(NSInteger *)hours
      minutes:(NSInteger *)minutes
      seconds:(NSInteger *)seconds
    sinceDate:(NSCalendarDate *)date {
  using enum Unit;
  std::pair<Unit, NSInteger *> results[] = {
      {Year, years}, {Month, months},   {Day, days},
      {Hour, hours}, {Minute, minutes}, {Second, seconds}};
  @synchronized(_calendar) {
    ICUCalendar &icu = [_calendar _icu].moveTo(date);
    for (auto [unit, result] : results)
      if (result)
        *result = icu.advance(unit, _seconds);
  }
}

- (NSString *)descriptionWithCalendarFormat:(NSString *)format
                                     locale:(id)locale {
  NSString *pattern = patternOfCalendarFormat(formatOrDefault(format, locale),
                                              char16_t('0' + self.dayOfWeek));
  return [formatterFor(pattern, self.timeZone, locale) stringFromDate:self];
}

- (NSString *)descriptionWithCalendarFormat:(NSString *)format {
  return [self descriptionWithCalendarFormat:format locale:nil];
}

- (NSString *)descriptionWithLocale:(id)locale {
  return [self descriptionWithCalendarFormat:_calendarFormat locale:locale];
}

- (NSString *)description {
  return [self descriptionWithLocale:nil];
}

+ (BOOL)supportsSecureCoding {
  return YES;
}

- (Class)classForCoder {
  return [self class];
}

- (void)encodeWithCoder:(NSCoder *)coder {
  [coder encodeDouble:_seconds forKey:@"NS.time"];
  [coder encodeObject:self.timeZone forKey:@"NS.timezone"];
  [coder encodeObject:_calendarFormat forKey:@"NS.format"];
}

- (instancetype)initWithCoder:(NSCoder *)coder {
  self = [self initWithTimeIntervalSinceReferenceDate:
                   [coder decodeDoubleForKey:@"NS.time"]];
  self.timeZone = decodeChecked(coder, [NSTimeZone class], @"NS.timezone");
  self.calendarFormat = decodeChecked(coder, [NSString class], @"NS.format");
  return self;
}

@end
