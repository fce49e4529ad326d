#import "Calendar/ICUCalendar.h"
#import "Formatter/DateReading.h"
#include "Formatter/NumericPattern.h"
#import "Formatter/Settings.h"
#import "Support/Raise.h"
#import <Foundation/NSCalendarDate.h>
#include <math.h>
#include <unicode/udat.h>
#include <unicode/udatpg.h>

using namespace foundation;

/// The lists of names: each property, and ICU's name for it.
#define SYMBOL_LISTS(LIST)                                                     \
  LIST(eraSymbols, EraSymbols, UDAT_ERAS)                                      \
  LIST(longEraSymbols, LongEraSymbols, UDAT_ERA_NAMES)                         \
  LIST(monthSymbols, MonthSymbols, UDAT_MONTHS)                                \
  LIST(shortMonthSymbols, ShortMonthSymbols, UDAT_SHORT_MONTHS)                \
  LIST(veryShortMonthSymbols, VeryShortMonthSymbols, UDAT_NARROW_MONTHS)       \
  LIST(standaloneMonthSymbols, StandaloneMonthSymbols, UDAT_STANDALONE_MONTHS) \
  LIST(shortStandaloneMonthSymbols, ShortStandaloneMonthSymbols,               \
       UDAT_STANDALONE_SHORT_MONTHS)                                           \
  LIST(veryShortStandaloneMonthSymbols, VeryShortStandaloneMonthSymbols,       \
       UDAT_STANDALONE_NARROW_MONTHS)                                          \
  LIST(weekdaySymbols, WeekdaySymbols, UDAT_WEEKDAYS)                          \
  LIST(shortWeekdaySymbols, ShortWeekdaySymbols, UDAT_SHORT_WEEKDAYS)          \
  LIST(veryShortWeekdaySymbols, VeryShortWeekdaySymbols, UDAT_NARROW_WEEKDAYS) \
  LIST(standaloneWeekdaySymbols, StandaloneWeekdaySymbols,                     \
       UDAT_STANDALONE_WEEKDAYS)                                               \
  LIST(shortStandaloneWeekdaySymbols, ShortStandaloneWeekdaySymbols,           \
       UDAT_STANDALONE_SHORT_WEEKDAYS)                                         \
  LIST(veryShortStandaloneWeekdaySymbols, VeryShortStandaloneWeekdaySymbols,   \
       UDAT_STANDALONE_NARROW_WEEKDAYS)                                        \
  LIST(quarterSymbols, QuarterSymbols, UDAT_QUARTERS)                          \
  LIST(shortQuarterSymbols, ShortQuarterSymbols, UDAT_SHORT_QUARTERS)          \
  LIST(standaloneQuarterSymbols, StandaloneQuarterSymbols,                     \
       UDAT_STANDALONE_QUARTERS)                                               \
  LIST(shortStandaloneQuarterSymbols, ShortStandaloneQuarterSymbols,           \
       UDAT_STANDALONE_SHORT_QUARTERS)

/// The start of 1950.
static constexpr NSTimeInterval TwoDigitStart = -1609459200;

/// ICU numbers the weekdays from 1, and all else from 0.
static int32_t firstSymbol(UDateFormat *format, UDateFormatSymbolType type) {
  UErrorCode status = U_ZERO_ERROR;
  return ICU(udat_getSymbols)(format, type, 0, nullptr, 0, &status) == 0;
}

static NSArray<NSString *> *readSymbols(UDateFormat *format,
                                        UDateFormatSymbolType type) {
  NSMutableArray *symbols = [NSMutableArray array];
  for (int32_t i = firstSymbol(format, type);
       i < ICU(udat_countSymbols)(format, type); ++i)
    [symbols
        addObject:icuString([&](UChar *out, int32_t room, UErrorCode *status) {
          return ICU(udat_getSymbols)(format, type, i, out, room, status);
        })
                      ?: @""];
  return symbols;
}

static void writeSymbol(UDateFormat *format, UDateFormatSymbolType type,
                        int32_t index, NSString *symbol) {
  if (![symbol isKindOfClass:[NSString class]])
    return;
  std::u16string text{StringView(symbol)};
  UErrorCode status = U_ZERO_ERROR;
  ICU(udat_setSymbols)(format, type, index, text.data(), icuLength(text.size()),
                       &status);
}

static void writeSymbols(UDateFormat *format, UDateFormatSymbolType type,
                         NSArray *symbols) {
  int32_t index = symbols ? firstSymbol(format, type) : 0;
  for (NSString *symbol in symbols)
    writeSymbol(format, type, index++, symbol);
}

static UDateFormatStyle icuStyle(NSDateFormatterStyle style) {
  return style && style <= NSDateFormatterFullStyle
             ? UDateFormatStyle(NSDateFormatterFullStyle - style)
             : UDAT_NONE;
}

static NSString *bestPattern(NSString *fields, const std::string &locale) {
  StringView skeleton(fields);
  return icuString([&](UChar *out, int32_t room, UErrorCode *status) {
    ICUPointer<UDateTimePatternGenerator> generator(
        ICU(udatpg_open)(locale.c_str(), status), {ICU(udatpg_close)});
    return U_FAILURE(*status)
               ? 0
               : ICU(udatpg_getBestPatternWithOptions)(
                     generator.get(), skeleton.data(),
                     icuLength(skeleton.size()), UDATPG_MATCH_HOUR_FIELD_LENGTH,
                     out, room, status);
  });
}

@implementation NSDateFormatter {
  // Made from the settings when first needed, under the lock.
  ICUPointer<UDateFormat> _format;
  std::optional<ICUCalendar> _blankCalendar;
  std::optional<NumericPattern> _numericPattern;
  /// The zone that was asked for, which may be the local one, and what it was.
  NSTimeZone *_wantedZone, *_zoneOfFormat;
}

- (id)initWithDateFormat:(NSString *)format allowNaturalLanguage:(BOOL)allows {
  self = [self init];
  self.formatterBehavior = NSDateFormatterBehavior10_0;
  self.generatesCalendarDates = YES;
  self.dateFormat = format;
  return self;
}

- (void)_settingsDidChange {
  _format.reset();
}

/// The locale's name, with the calendar if one is set.
- (std::string)_localeName {
  NSCalendar *calendar = [self _setting:@"calendar" ofClass:[NSCalendar class]];
  std::string name = localeName(self.locale);
  // ICU has no names of its own for the ISO calendar's months and eras.
  NSString *kind =
      [calendar.calendarIdentifier isEqual:NSCalendarIdentifierISO8601]
          ? NSCalendarIdentifierGregorian
          : calendar.calendarIdentifier;
  return kind ? withKeyword(name, "calendar", kind) : name;
}

- (ICUPointer<UDateFormat>)_openRelative:(BOOL)relative {
  NSString *format = [self _setting:@"dateFormat" ofClass:[NSString class]];
  if (self.formatterBehavior == NSDateFormatterBehavior10_0 &&
      [format containsString:@"%"])
    format = patternOfCalendarFormat(format);
  UDateFormatStyle date = icuStyle(self.dateStyle),
                   time = icuStyle(self.timeStyle);
  if (format || (date == UDAT_NONE && time == UDAT_NONE))
    date = time = UDAT_PATTERN;
  else if (relative && date != UDAT_NONE)
    date = UDateFormatStyle(date | UDAT_RELATIVE);
  std::u16string pattern{StringView(format)};
  std::string locale = [self _localeName];
  StringView zone(self.timeZone.name);
  UErrorCode status = U_ZERO_ERROR;
  ICUPointer<UDateFormat> opened(
      ICU(udat_open)(time, date, locale.c_str(), zone.data(),
                     icuLength(zone.size()), pattern.c_str(),
                     icuLength(pattern.size()), &status),
      {ICU(udat_close)});
  requireOpened(status, locale);
  return opened;
}

- (void)_makeCalendar {
  if (NSCalendar *calendar = [self _setting:@"calendar"
                                    ofClass:[NSCalendar class]]) {
    @synchronized(calendar) {
      _blankCalendar.emplace([calendar _icu]);
    }
    _blankCalendar->setZone(_zoneOfFormat);
  } else {
    _blankCalendar.emplace([self _localeName], _zoneOfFormat);
  }
  UErrorCode status = U_ZERO_ERROR;
  if (NSDate *start = self.gregorianStartDate)
    ICU(ucal_setGregorianChange)(_blankCalendar->handle(),
                                 icuDate(start.timeIntervalSinceReferenceDate),
                                 &status);
  constexpr int32_t StartOf2000 = 2451545;
  NSDate *date = self.defaultDate;
  _blankCalendar->moveTo(date ? date.timeIntervalSinceReferenceDate
                              : _blankCalendar->timeOnDay(StartOf2000));
  ICU(ucal_setAttribute)(_blankCalendar->handle(), UCAL_LENIENT, self.lenient);
}

/// Use it only under the lock.
- (UDateFormat *)_format {
  if (_format && _zoneOfFormat == [_wantedZone _current])
    return _format.get();
  _format.reset();
  _wantedZone = [self _setting:@"timeZone" ofClass:[NSTimeZone class]]
                    ?: NSTimeZone.localTimeZone;
  _zoneOfFormat = [_wantedZone _current];
  [self _makeCalendar];
  _format = [self _openRelative:self.doesRelativeDateFormatting];

  UDateFormat *format = _format.get();
  ICU(udat_setCalendar)(format, _blankCalendar->handle());
  ICU(udat_setLenient)(format, self.lenient);
  UErrorCode status = U_ZERO_ERROR;
  // With no context, Apple's formatter writes "Today".
  NSFormattingContext context = self.formattingContext;
  if (context == NSFormattingContextUnknown && self.doesRelativeDateFormatting)
    context = NSFormattingContextStandalone;
  ICU(udat_setContext)(format, UDisplayContext(capitalizationFor(context)),
                       &status);
  ICU(udat_set2DigitYearStart)(
      format, icuDate(self.twoDigitStartDate.timeIntervalSinceReferenceDate),
      &status);
  NSString *pattern = [self _setting:@"dateFormat" ofClass:[NSString class]];
  std::string_view kind =
      ICU(ucal_getType)(_blankCalendar->handle(), &status) ?: "";
  _numericPattern.reset();
  if (pattern && !self.lenient && kind == "gregorian")
    _numericPattern = NumericPattern::of(StringView(pattern));
#define WRITE_LIST(name, Name, type)                                           \
  writeSymbols(format, type, [self _setting:@ #name ofClass:[NSArray class]]);
  SYMBOL_LISTS(WRITE_LIST)
  writeSymbol(format, UDAT_AM_PMS, 0,
              [self _setting:@"AMSymbol" ofClass:[NSString class]]);
  writeSymbol(format, UDAT_AM_PMS, 1,
              [self _setting:@"PMSymbol" ofClass:[NSString class]]);
  return format;
}

#pragma mark Settings

- (NSArray<NSString *> *)_symbols:(UDateFormatSymbolType)type {
  @synchronized(self) {
    return readSymbols([self _format], type);
  }
}

- (NSString *)_patternOfStyles {
  ICUPointer<UDateFormat> format = [self _openRelative:NO];
  return icuString([&](UChar *out, int32_t room, UErrorCode *status) {
    return ICU(udat_toPattern)(format.get(), false, out, room, status);
  });
}

- (NSCalendar *)_calendarOfLocale {
  NSCalendar *calendar = [self.locale objectForKey:NSLocaleCalendar];
  calendar.timeZone = self.timeZone;
  return calendar;
}

#define LIST_SETTING(name, Name, type)                                         \
  OBJECT_SETTING(NSArray, name, Name, [self _symbols:type])

// clang-format off
SYMBOL_LISTS(LIST_SETTING)
OBJECT_SETTING(NSString, AMSymbol, AMSymbol, [self _symbols:UDAT_AM_PMS][0])
OBJECT_SETTING(NSString, PMSymbol, PMSymbol, [self _symbols:UDAT_AM_PMS][1])
OBJECT_SETTING(NSString, dateFormat, DateFormat, [self _patternOfStyles])
OBJECT_SETTING(NSLocale, locale, Locale, NSLocale.currentLocale)
OBJECT_SETTING(NSTimeZone, timeZone, TimeZone, NSTimeZone.defaultTimeZone)
OBJECT_SETTING(NSCalendar, calendar, Calendar, [self _calendarOfLocale])
OBJECT_SETTING(NSDate, twoDigitStartDate, TwoDigitStartDate,
               dateAt(TwoDigitStart))
OBJECT_SETTING(NSDate, defaultDate, DefaultDate, nil)
OBJECT_SETTING(NSDate, gregorianStartDate, GregorianStartDate, nil)
SCALAR_SETTING(BOOL, isLenient, Lenient, NO)
SCALAR_SETTING(BOOL, generatesCalendarDates, GeneratesCalendarDates, NO)
SCALAR_SETTING(BOOL, doesRelativeDateFormatting, DoesRelativeDateFormatting, NO)
SCALAR_SETTING(NSFormattingContext, formattingContext, FormattingContext, 0)
SCALAR_GETTER(NSDateFormatterStyle, dateStyle, NSDateFormatterNoStyle)
SCALAR_GETTER(NSDateFormatterStyle, timeStyle, NSDateFormatterNoStyle)
BEHAVIOR_METHODS(NSDateFormatterBehavior)
// clang-format on

- (void)setDateStyle:(NSDateFormatterStyle)style {
  [self _setSetting:@"dateStyle" to:@(style)];
  [self _setSetting:@"dateFormat" to:nil];
}

- (void)setTimeStyle:(NSDateFormatterStyle)style {
  [self _setSetting:@"timeStyle" to:@(style)];
  [self _setSetting:@"dateFormat" to:nil];
}

+ (NSString *)dateFormatFromTemplate:(NSString *)fields
                             options:(NSUInteger)options
                              locale:(NSLocale *)locale {
  return bestPattern(fields, localeName(locale));
}

- (void)setLocalizedDateFormatFromTemplate:(NSString *)fields {
  self.dateFormat = bestPattern(fields, [self _localeName]);
}

#pragma mark Writing

- (NSString *)stringFromDate:(NSDate *)date {
  return [self stringForObjectValue:date];
}

- (NSString *)stringForObjectValue:(id)object {
  if (![object isKindOfClass:[NSDate class]])
    return nil;
  NSTimeInterval time = [object timeIntervalSinceReferenceDate];
  UDate date = floor(icuDate(time) + 0.5);
  @synchronized(self) {
    UDateFormat *format = [self _format];
    if (!_blankCalendar->reaches(time))
      return @"";
    return icuString([&](UChar *out, int32_t room, UErrorCode *status) {
      return ICU(udat_format)(format, date, out, room, nullptr, status);
    })
               ?: @"";
  }
}

+ (NSString *)localizedStringFromDate:(NSDate *)date
                            dateStyle:(NSDateFormatterStyle)dateStyle
                            timeStyle:(NSDateFormatterStyle)timeStyle {
  NSDateFormatter *formatter = [self new];
  formatter.dateStyle = dateStyle;
  formatter.timeStyle = timeStyle;
  return [formatter stringFromDate:date];
}

#pragma mark Reading

/// Nil if ICU has to decide. Needs the lock.
- (NSDate *)_dateOfDigits:(std::u16string_view)text {
  if (!_numericPattern)
    return nil;
  ICUCalendar calendar = *_blankCalendar;
  if (!_numericPattern->read(text, calendar.handle()))
    return nil;
  UErrorCode status = U_ZERO_ERROR;
  UDate date = ICU(ucal_getMillis)(calendar.handle(), &status);
  return U_SUCCESS(status) ? dateAt(timeOfICUDate(date)) : nil;
}

/// The pattern with one letter for each two-digit field that stands alone.
static std::u16string withShortFields(NSString *pattern) {
  auto isAmong = [](char16_t letter, std::u16string_view letters) {
    return letters.find(letter) != letters.npos;
  };
  constexpr std::u16string_view Numeric = u"yYuMLwdDhHkKmsS";
  std::u16string written(pattern.length + 2, 0), result;
  [pattern getCharacters:reinterpret_cast<unichar *>(&written[1])
                   range:NSMakeRange(0, pattern.length)];
  bool isQuoted = false;
  for (size_t i = 1; i + 1 < written.size(); i++) {
    result += written[i];
    isQuoted ^= written[i] == u'\'';
    if (!isQuoted && isAmong(written[i], u"wdhHkKms") &&
        written[i + 1] == written[i] && !isAmong(written[i - 1], Numeric) &&
        !isAmong(written[i + 2], Numeric))
      i++;
  }
  return result;
}

/// Apple's `dd` reads "2" too. A strict ICU does not, so it gets a second try.
static int32_t parseDate(UDateFormat *format, ICUCalendar &calendar,
                         std::u16string_view text, UErrorCode &status) {
  auto parse = [&](const UDateFormat *chosen) {
    int32_t length = 0;
    status = U_ZERO_ERROR;
    ICU(udat_parseCalendar)(chosen, calendar.handle(), text.data(),
                            icuLength(text.size()), &length, &status);
    return length;
  };
  int32_t length = parse(format);
  if (U_SUCCESS(status))
    return length;
  NSString *pattern =
      icuString([&](UChar *out, int32_t room, UErrorCode *error) {
        return ICU(udat_toPattern)(format, false, out, room, error);
      });
  std::u16string shorter = withShortFields(pattern);
  if (shorter.size() == pattern.length)
    return length;
  UErrorCode cloning = U_ZERO_ERROR;
  UDateFormat *other = ICU(udat_clone)(format, &cloning);
  if (!other)
    return length;
  ICU(udat_applyPattern)(other, false, shorter.data(),
                         icuLength(shorter.size()));
  length = parse(other);
  ICU(udat_close)(other);
  return length;
}

/// Reads the start of `text`, and removes what it has read.
- (NSDate *)_takeDate:(std::u16string_view &)text zone:(NSTimeZone **)zone {
  if (text.empty())
    return nil;
  @synchronized(self) {
    UDateFormat *format = [self _format];
    if (NSDate *date = zone || self.generatesCalendarDates
                           ? nil
                           : [self _dateOfDigits:text]) {
      text = {};
      return date;
    }
    // A zone in the text replaces the calendar's.
    ICUCalendar calendar = *_blankCalendar;
    UErrorCode status = U_ZERO_ERROR;
    int32_t length = parseDate(format, calendar, text, status);
    UDate date = ICU(ucal_getMillis)(calendar.handle(), &status);
    if (U_FAILURE(status))
      return nil;
    text.remove_prefix(length);
    if (zone)
      *zone = [NSTimeZone
          timeZoneWithName:icuString([&](UChar *out, int32_t room,
                                         UErrorCode *error) {
            return ICU(ucal_getTimeZoneID)(calendar.handle(), out, room, error);
          })];
    NSDate *result = dateAt(timeOfICUDate(date));
    return self.generatesCalendarDates
               ? [result dateWithCalendarFormat:nil timeZone:_zoneOfFormat]
               : result;
  }
}

- (NSDate *)_dateFromString:(NSString *)string
                       zone:(NSTimeZone *__autoreleasing *)zone {
  return readWhole(string, ^(std::u16string_view &text) {
    return [self _takeDate:text zone:zone];
  });
}

- (NSDate *)dateFromString:(NSString *)string {
  NSDate *date;
  return [self getObjectValue:&date forString:string errorDescription:nullptr]
             ? date
             : nil;
}

- (BOOL)getObjectValue:(out id *)object
             forString:(NSString *)string
      errorDescription:(out NSString **)error {
  return finishReading([self _dateFromString:string zone:nullptr], string,
                       object, error);
}

- (BOOL)getObjectValue:(out id *)object
             forString:(NSString *)string
                 range:(inout NSRange *)range
                 error:(out NSError **)error {
  NSDate *date = readPart(string, range, _cmd, ^(std::u16string_view &text) {
    return [self _takeDate:text zone:nullptr];
  });
  return finishReading(date, string, object, error);
}

@end

#define CALENDAR_LIST(name, ...)                                               \
  -(NSArray<NSString *> *)name {                                               \
    return formatterFor(self).name;                                            \
  }

static NSDateFormatter *formatterFor(NSCalendar *calendar) {
  NSDateFormatter *formatter = [NSDateFormatter new];
  formatter.calendar = calendar;
  formatter.locale = calendar.locale;
  return formatter;
}

@implementation NSCalendar (NSCalendarSymbols)

// clang-format off
SYMBOL_LISTS(CALENDAR_LIST)
// clang-format on

- (NSString *)AMSymbol {
  return formatterFor(self).AMSymbol;
}

- (NSString *)PMSymbol {
  return formatterFor(self).PMSymbol;
}

@end
