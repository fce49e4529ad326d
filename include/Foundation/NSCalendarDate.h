// The dates of OpenStep, which Apple deprecates. A calendar format is like
// strftime's: %Y-%m-%d %H:%M:%S %z, with %F for milliseconds.

#import <Foundation/NSDate.h>

@class NSCalendarDate, NSTimeZone;

NS_ASSUME_NONNULL_BEGIN

@interface NSDate (NSCalendarDateExtras)
/// Reads what -description writes.
+ (nullable id)dateWithString:(NSString *)description;
- (nullable id)initWithString:(NSString *)description;
- (NSCalendarDate *)dateWithCalendarFormat:(nullable NSString *)format
                                  timeZone:(nullable NSTimeZone *)zone;
- (nullable NSString *)descriptionWithCalendarFormat:(nullable NSString *)format
                                            timeZone:(nullable NSTimeZone *)zone
                                              locale:(nullable id)locale;
@end

/// A date with a time zone and a format, in the Gregorian calendar.
@interface NSCalendarDate : NSDate
+ (id)calendarDate;
+ (nullable id)dateWithString:(NSString *)string
               calendarFormat:(NSString *)format;
+ (nullable id)dateWithString:(NSString *)string
               calendarFormat:(NSString *)format
                       locale:(nullable id)locale;
+ (id)dateWithYear:(NSInteger)year
             month:(NSUInteger)month
               day:(NSUInteger)day
              hour:(NSUInteger)hour
            minute:(NSUInteger)minute
            second:(NSUInteger)second
          timeZone:(nullable NSTimeZone *)zone;
- (nullable id)initWithString:(NSString *)string
               calendarFormat:(NSString *)format;
- (nullable id)initWithString:(NSString *)string
               calendarFormat:(NSString *)format
                       locale:(nullable id)locale;
- (id)initWithYear:(NSInteger)year
             month:(NSUInteger)month
               day:(NSUInteger)day
              hour:(NSUInteger)hour
            minute:(NSUInteger)minute
            second:(NSUInteger)second
          timeZone:(nullable NSTimeZone *)zone;

@property(nonatomic, null_resettable, copy) NSTimeZone *timeZone;
@property(nonatomic, null_resettable, copy) NSString *calendarFormat;
- (NSString *)descriptionWithCalendarFormat:(NSString *)format;
- (NSString *)descriptionWithCalendarFormat:(NSString *)format
                                     locale:(nullable id)locale;

- (NSInteger)yearOfCommonEra;
- (NSInteger)monthOfYear;
- (NSInteger)dayOfCommonEra;
- (NSInteger)dayOfYear;
- (NSInteger)dayOfMonth;
/// Sunday is 0.
- (NSInteger)dayOfWeek;
- (NSInteger)hourOfDay;
- (NSInteger)minuteOfHour;
- (NSInteger)secondOfMinute;

- (NSCalendarDate *)dateByAddingYears:(NSInteger)years
                               months:(NSInteger)months
                                 days:(NSInteger)days
                                hours:(NSInteger)hours
                              minutes:(NSInteger)minutes
                              seconds:(NSInteger)seconds;
/// What a null pointer leaves out goes to the next smaller unit.
- (void)years:(nullable NSInteger *)years
       months:(nullable NSInteger *)months
         days:(nullable NSInteger *)days
        hours:(nullable NSInteger *)hours
      minutes:(nullable NSInteger *)minutes
      seconds:(nullable NSInteger *)seconds
    sinceDate:(NSCalendarDate *)date;
@end

NS_ASSUME_NONNULL_END
