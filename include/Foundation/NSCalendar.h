#import <Foundation/NSDate.h>
#import <Foundation/NSRange.h>

@class NSArray<ObjectType>, NSDateComponents, NSLocale, NSTimeZone;

NS_ASSUME_NONNULL_BEGIN

typedef NSString *NSCalendarIdentifier;
FOUNDATION_EXPORT NSCalendarIdentifier const NSCalendarIdentifierGregorian;
FOUNDATION_EXPORT NSCalendarIdentifier const NSCalendarIdentifierBuddhist;
FOUNDATION_EXPORT NSCalendarIdentifier const NSCalendarIdentifierChinese;
FOUNDATION_EXPORT NSCalendarIdentifier const NSCalendarIdentifierCoptic;
FOUNDATION_EXPORT NSCalendarIdentifier const
    NSCalendarIdentifierEthiopicAmeteMihret;
FOUNDATION_EXPORT NSCalendarIdentifier const
    NSCalendarIdentifierEthiopicAmeteAlem;
FOUNDATION_EXPORT NSCalendarIdentifier const NSCalendarIdentifierHebrew;
FOUNDATION_EXPORT NSCalendarIdentifier const NSCalendarIdentifierISO8601;
FOUNDATION_EXPORT NSCalendarIdentifier const NSCalendarIdentifierIndian;
FOUNDATION_EXPORT NSCalendarIdentifier const NSCalendarIdentifierIslamic;
FOUNDATION_EXPORT NSCalendarIdentifier const NSCalendarIdentifierIslamicCivil;
FOUNDATION_EXPORT NSCalendarIdentifier const NSCalendarIdentifierIslamicTabular;
FOUNDATION_EXPORT NSCalendarIdentifier const
    NSCalendarIdentifierIslamicUmmAlQura;
FOUNDATION_EXPORT NSCalendarIdentifier const NSCalendarIdentifierJapanese;
FOUNDATION_EXPORT NSCalendarIdentifier const NSCalendarIdentifierPersian;
FOUNDATION_EXPORT NSCalendarIdentifier const
    NSCalendarIdentifierRepublicOfChina;

typedef NS_OPTIONS(NSUInteger, NSCalendarUnit) {
  NSCalendarUnitEra = 1 << 1,
  NSCalendarUnitYear = 1 << 2,
  NSCalendarUnitMonth = 1 << 3,
  NSCalendarUnitDay = 1 << 4,
  NSCalendarUnitHour = 1 << 5,
  NSCalendarUnitMinute = 1 << 6,
  NSCalendarUnitSecond = 1 << 7,
  NSCalendarUnitWeekday = 1 << 9,
  NSCalendarUnitWeekdayOrdinal = 1 << 10,
  NSCalendarUnitQuarter = 1 << 11,
  NSCalendarUnitWeekOfMonth = 1 << 12,
  NSCalendarUnitWeekOfYear = 1 << 13,
  NSCalendarUnitYearForWeekOfYear = 1 << 14,
  NSCalendarUnitNanosecond = 1 << 15,
  NSCalendarUnitDayOfYear = 1 << 16,
  NSCalendarUnitCalendar = 1 << 20,
  NSCalendarUnitTimeZone = 1 << 21,

  // The names before OS X 10.9.
  NSEraCalendarUnit = NSCalendarUnitEra,
  NSYearCalendarUnit = NSCalendarUnitYear,
  NSMonthCalendarUnit = NSCalendarUnitMonth,
  NSDayCalendarUnit = NSCalendarUnitDay,
  NSHourCalendarUnit = NSCalendarUnitHour,
  NSMinuteCalendarUnit = NSCalendarUnitMinute,
  NSSecondCalendarUnit = NSCalendarUnitSecond,
  NSWeekdayCalendarUnit = NSCalendarUnitWeekday,
  NSWeekdayOrdinalCalendarUnit = NSCalendarUnitWeekdayOrdinal,
  NSQuarterCalendarUnit = NSCalendarUnitQuarter,
  NSWeekOfMonthCalendarUnit = NSCalendarUnitWeekOfMonth,
  NSWeekOfYearCalendarUnit = NSCalendarUnitWeekOfYear,
  NSYearForWeekOfYearCalendarUnit = NSCalendarUnitYearForWeekOfYear,
  NSCalendarCalendarUnit = NSCalendarUnitCalendar,
  NSTimeZoneCalendarUnit = NSCalendarUnitTimeZone,
  NSWeekCalendarUnit = 1 << 8,
};

typedef NS_OPTIONS(NSUInteger, NSCalendarOptions) {
  /// In adding, a unit that overflows does not carry.
  NSCalendarWrapComponents = 1 << 0,
  NSCalendarMatchStrictly = 1 << 1,
  NSCalendarSearchBackwards = 1 << 2,
  // What stands for a time that does not exist, such as 30 February.
  NSCalendarMatchPreviousTimePreservingSmallerUnits = 1 << 8,
  NSCalendarMatchNextTimePreservingSmallerUnits = 1 << 9,
  NSCalendarMatchNextTime = 1 << 10,
  // Which to take of a time that comes twice, when clocks go back.
  NSCalendarMatchFirst = 1 << 12,
  NSCalendarMatchLast = 1 << 13,
};

enum : NSInteger { NSDateComponentUndefined = NSIntegerMax };

// The names before OS X 10.9.
enum { NSWrapCalendarComponents = NSCalendarWrapComponents };
enum : NSInteger { NSUndefinedDateComponent = NSDateComponentUndefined };
#define NSGregorianCalendar NSCalendarIdentifierGregorian
#define NSBuddhistCalendar NSCalendarIdentifierBuddhist
#define NSChineseCalendar NSCalendarIdentifierChinese
#define NSHebrewCalendar NSCalendarIdentifierHebrew
#define NSIslamicCalendar NSCalendarIdentifierIslamic
#define NSIslamicCivilCalendar NSCalendarIdentifierIslamicCivil
#define NSJapaneseCalendar NSCalendarIdentifierJapanese
#define NSRepublicOfChinaCalendar NSCalendarIdentifierRepublicOfChina
#define NSPersianCalendar NSCalendarIdentifierPersian
#define NSIndianCalendar NSCalendarIdentifierIndian
#define NSISO8601Calendar NSCalendarIdentifierISO8601

@interface NSCalendar : NSObject <NSCopying, NSSecureCoding>
+ (nullable NSCalendar *)calendarWithIdentifier:
    (NSCalendarIdentifier)identifier;
- (nullable id)initWithCalendarIdentifier:(NSCalendarIdentifier)identifier;
/// A new calendar, for the current locale and the default time zone.
@property(class, readonly, copy) NSCalendar *currentCalendar;
@property(class, readonly, strong) NSCalendar *autoupdatingCurrentCalendar;

@property(readonly, copy) NSCalendarIdentifier calendarIdentifier;
@property(nullable, copy) NSLocale *locale;
@property(copy) NSTimeZone *timeZone;
/// Sunday is 1. Unless they are set, these two follow the locale.
@property NSUInteger firstWeekday;
@property NSUInteger minimumDaysInFirstWeek;

- (nullable NSDate *)dateFromComponents:(NSDateComponents *)components;
- (nullable NSDate *)dateWithEra:(NSInteger)era
                            year:(NSInteger)year
                           month:(NSInteger)month
                             day:(NSInteger)day
                            hour:(NSInteger)hour
                          minute:(NSInteger)minute
                          second:(NSInteger)second
                      nanosecond:(NSInteger)nanosecond;
- (nullable NSDate *)dateWithEra:(NSInteger)era
               yearForWeekOfYear:(NSInteger)year
                      weekOfYear:(NSInteger)week
                         weekday:(NSInteger)weekday
                            hour:(NSInteger)hour
                          minute:(NSInteger)minute
                          second:(NSInteger)second
                      nanosecond:(NSInteger)nanosecond;

- (NSInteger)component:(NSCalendarUnit)unit fromDate:(NSDate *)date;
- (NSDateComponents *)components:(NSCalendarUnit)units fromDate:(NSDate *)date;
- (NSDateComponents *)componentsInTimeZone:(NSTimeZone *)zone
                                  fromDate:(NSDate *)date;
- (void)getEra:(nullable NSInteger *)era
          year:(nullable NSInteger *)year
         month:(nullable NSInteger *)month
           day:(nullable NSInteger *)day
      fromDate:(NSDate *)date;
- (void)getEra:(nullable NSInteger *)era
    yearForWeekOfYear:(nullable NSInteger *)year
           weekOfYear:(nullable NSInteger *)week
              weekday:(nullable NSInteger *)weekday
             fromDate:(NSDate *)date;
- (void)getHour:(nullable NSInteger *)hour
         minute:(nullable NSInteger *)minute
         second:(nullable NSInteger *)second
     nanosecond:(nullable NSInteger *)nanosecond
       fromDate:(NSDate *)date;

- (nullable NSDate *)dateByAddingComponents:(NSDateComponents *)components
                                     toDate:(NSDate *)date
                                    options:(NSCalendarOptions)options;
- (nullable NSDate *)dateByAddingUnit:(NSCalendarUnit)unit
                                value:(NSInteger)value
                               toDate:(NSDate *)date
                              options:(NSCalendarOptions)options;
- (NSDateComponents *)components:(NSCalendarUnit)units
                        fromDate:(NSDate *)start
                          toDate:(NSDate *)end
                         options:(NSCalendarOptions)options;
- (NSDateComponents *)components:(NSCalendarUnit)units
              fromDateComponents:(NSDateComponents *)start
                toDateComponents:(NSDateComponents *)end
                         options:(NSCalendarOptions)options;
@end

@interface NSCalendar (NSCalendarRanges)
- (NSRange)minimumRangeOfUnit:(NSCalendarUnit)unit;
- (NSRange)maximumRangeOfUnit:(NSCalendarUnit)unit;
- (NSRange)rangeOfUnit:(NSCalendarUnit)smaller
                inUnit:(NSCalendarUnit)larger
               forDate:(NSDate *)date;
- (NSUInteger)ordinalityOfUnit:(NSCalendarUnit)smaller
                        inUnit:(NSCalendarUnit)larger
                       forDate:(NSDate *)date;
- (BOOL)rangeOfUnit:(NSCalendarUnit)unit
          startDate:(NSDate *_Nullable *_Nullable)start
           interval:(nullable NSTimeInterval *)interval
            forDate:(NSDate *)date;
- (NSDate *)startOfDayForDate:(NSDate *)date;

- (NSComparisonResult)compareDate:(NSDate *)first
                           toDate:(NSDate *)second
                toUnitGranularity:(NSCalendarUnit)unit;
- (BOOL)isDate:(NSDate *)first
          equalToDate:(NSDate *)second
    toUnitGranularity:(NSCalendarUnit)unit;
- (BOOL)isDate:(NSDate *)first inSameDayAsDate:(NSDate *)second;
- (BOOL)isDateInToday:(NSDate *)date;
- (BOOL)isDateInYesterday:(NSDate *)date;
- (BOOL)isDateInTomorrow:(NSDate *)date;

- (BOOL)isDateInWeekend:(NSDate *)date;
- (BOOL)rangeOfWeekendStartDate:(NSDate *_Nullable *_Nullable)start
                       interval:(nullable NSTimeInterval *)interval
                 containingDate:(NSDate *)date;
- (BOOL)nextWeekendStartDate:(NSDate *_Nullable *_Nullable)start
                    interval:(nullable NSTimeInterval *)interval
                     options:(NSCalendarOptions)options
                   afterDate:(NSDate *)date;
@end

/// A match is at the start of the smallest unit that is asked for.
@interface NSCalendar (NSCalendarMatching)
- (BOOL)date:(NSDate *)date matchesComponents:(NSDateComponents *)components;
- (void)enumerateDatesStartingAfterDate:(NSDate *)start
                     matchingComponents:(NSDateComponents *)components
                                options:(NSCalendarOptions)options
                             usingBlock:
                                 (void(NS_NOESCAPE ^)(NSDate *_Nullable date,
                                                      BOOL exactMatch,
                                                      BOOL *stop))block;
- (nullable NSDate *)nextDateAfterDate:(NSDate *)date
                    matchingComponents:(NSDateComponents *)components
                               options:(NSCalendarOptions)options;
- (nullable NSDate *)nextDateAfterDate:(NSDate *)date
                          matchingUnit:(NSCalendarUnit)unit
                                 value:(NSInteger)value
                               options:(NSCalendarOptions)options;
- (nullable NSDate *)nextDateAfterDate:(NSDate *)date
                          matchingHour:(NSInteger)hour
                                minute:(NSInteger)minute
                                second:(NSInteger)second
                               options:(NSCalendarOptions)options;
- (nullable NSDate *)dateBySettingUnit:(NSCalendarUnit)unit
                                 value:(NSInteger)value
                                ofDate:(NSDate *)date
                               options:(NSCalendarOptions)options;
- (nullable NSDate *)dateBySettingHour:(NSInteger)hour
                                minute:(NSInteger)minute
                                second:(NSInteger)second
                                ofDate:(NSDate *)date
                               options:(NSCalendarOptions)options;
@end

@interface NSCalendar (NSCalendarSymbols)
@property(readonly, copy) NSArray<NSString *> *eraSymbols;
@property(readonly, copy) NSArray<NSString *> *longEraSymbols;
@property(readonly, copy) NSArray<NSString *> *monthSymbols;
@property(readonly, copy) NSArray<NSString *> *shortMonthSymbols;
@property(readonly, copy) NSArray<NSString *> *veryShortMonthSymbols;
@property(readonly, copy) NSArray<NSString *> *standaloneMonthSymbols;
@property(readonly, copy) NSArray<NSString *> *shortStandaloneMonthSymbols;
@property(readonly, copy) NSArray<NSString *> *veryShortStandaloneMonthSymbols;
@property(readonly, copy) NSArray<NSString *> *weekdaySymbols;
@property(readonly, copy) NSArray<NSString *> *shortWeekdaySymbols;
@property(readonly, copy) NSArray<NSString *> *veryShortWeekdaySymbols;
@property(readonly, copy) NSArray<NSString *> *standaloneWeekdaySymbols;
@property(readonly, copy) NSArray<NSString *> *shortStandaloneWeekdaySymbols;
@property(readonly, copy)
    NSArray<NSString *> *veryShortStandaloneWeekdaySymbols;
@property(readonly, copy) NSArray<NSString *> *quarterSymbols;
@property(readonly, copy) NSArray<NSString *> *shortQuarterSymbols;
@property(readonly, copy) NSArray<NSString *> *standaloneQuarterSymbols;
@property(readonly, copy) NSArray<NSString *> *shortStandaloneQuarterSymbols;
@property(readonly, copy) NSString *AMSymbol;
@property(readonly, copy) NSString *PMSymbol;
@end

/// A date, or an amount of time. A unit starts as NSDateComponentUndefined.
@interface NSDateComponents : NSObject <NSCopying, NSSecureCoding>
@property(nullable, copy) NSCalendar *calendar;
@property(nullable, copy) NSTimeZone *timeZone;
@property NSInteger era;
@property NSInteger year;
@property NSInteger month;
@property NSInteger day;
@property NSInteger hour;
@property NSInteger minute;
@property NSInteger second;
@property NSInteger weekday;
@property NSInteger weekdayOrdinal;
@property NSInteger quarter;
@property NSInteger weekOfMonth;
@property NSInteger weekOfYear;
@property NSInteger yearForWeekOfYear;
@property NSInteger nanosecond;
@property NSInteger dayOfYear;
/// Apple deprecates this for `weekOfYear`, whose meaning it has.
@property NSInteger week;
@property(getter=isLeapMonth) BOOL leapMonth;
- (NSInteger)valueForComponent:(NSCalendarUnit)unit;
- (void)setValue:(NSInteger)value forComponent:(NSCalendarUnit)unit;

/// These two need a calendar.
@property(nullable, readonly, copy) NSDate *date;
@property(readonly, getter=isValidDate) BOOL validDate;
- (BOOL)isValidDateInCalendar:(NSCalendar *)calendar;
@end

NS_ASSUME_NONNULL_END
