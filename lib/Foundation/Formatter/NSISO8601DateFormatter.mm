#import "Formatter/Settings.h"
#import <Foundation/NSCalendar.h>
#import <Foundation/NSDateFormatter.h>
#import <Foundation/NSISO8601DateFormatter.h>
#import <Foundation/NSLocale.h>
#import <Foundation/NSTimeZone.h>

using namespace foundation;

static NSString *patternFor(NSISO8601DateFormatOptions options) {
  std::u16string pattern;
  auto add = [&](NSUInteger option, const char16_t *separator,
                 const char16_t *field) {
    if (options & option)
      pattern.append(pattern.empty() ? u"" : separator).append(field);
  };
  bool byWeek = options & NSISO8601DateFormatWithWeekOfYear;
  const char16_t *dash =
      options & NSISO8601DateFormatWithDashSeparatorInDate ? u"-" : u"";
  add(NSISO8601DateFormatWithYear, dash, byWeek ? u"YYYY" : u"yyyy");
  add(NSISO8601DateFormatWithMonth, dash, u"MM");
  add(NSISO8601DateFormatWithWeekOfYear, dash, u"'W'ww");
  add(NSISO8601DateFormatWithDay, dash,
      byWeek                                   ? u"ee"
      : options & NSISO8601DateFormatWithMonth ? u"dd"
                                               : u"DDD");
  add(NSISO8601DateFormatWithTime,
      options & NSISO8601DateFormatWithSpaceBetweenDateAndTime ? u" " : u"'T'",
      options & NSISO8601DateFormatWithColonSeparatorInTime ? u"HH:mm:ss"
                                                            : u"HHmmss");
  if (options & NSISO8601DateFormatWithTime)
    add(NSISO8601DateFormatWithFractionalSeconds, u".", u"SSS");
  add(NSISO8601DateFormatWithTimeZone, u"",
      options & NSISO8601DateFormatWithColonSeparatorInTimeZone ? u"XXXXX"
                                                                : u"XXXX");
  return newString(pattern);
}

@implementation NSISO8601DateFormatter {
  NSDateFormatter *_formatter;
}

// clang-format off
OBJECT_SETTING(NSTimeZone, timeZone, TimeZone,
               [NSTimeZone timeZoneForSecondsFromGMT:0])
SCALAR_SETTING(NSISO8601DateFormatOptions, formatOptions, FormatOptions,
               NSISO8601DateFormatWithInternetDateTime)
// clang-format on

- (void)_settingsDidChange {
  _formatter = nil;
}

- (NSDateFormatter *)_formatter {
  @synchronized(self) {
    if (!_formatter) {
      _formatter = [NSDateFormatter new];
      _formatter.locale = [NSLocale localeWithLocaleIdentifier:@"en_US_POSIX"];
      _formatter.calendar =
          [NSCalendar calendarWithIdentifier:NSCalendarIdentifierISO8601];
      _formatter.timeZone = self.timeZone;
      _formatter.dateFormat = patternFor(self.formatOptions);
    }
    return _formatter;
  }
}

- (NSString *)stringFromDate:(NSDate *)date {
  return [self stringForObjectValue:date];
}

- (NSString *)stringForObjectValue:(id)object {
  return [[self _formatter] stringForObjectValue:object];
}

+ (NSString *)stringFromDate:(NSDate *)date
                    timeZone:(NSTimeZone *)zone
               formatOptions:(NSISO8601DateFormatOptions)options {
  NSISO8601DateFormatter *formatter = [self new];
  formatter.timeZone = zone;
  formatter.formatOptions = options;
  return [formatter stringFromDate:date];
}

- (NSDate *)dateFromString:(NSString *)string {
  NSDate *date;
  NSRange range = NSMakeRange(0, string.length);
  if (string)
    [[self _formatter] getObjectValue:&date
                            forString:string
                                range:&range
                                error:nullptr];
  return date;
}

- (BOOL)getObjectValue:(out id *)object
             forString:(NSString *)string
      errorDescription:(out NSString **)error {
  return finishReading([self dateFromString:string], string, object, error);
}

@end
