#import <Foundation/NSFormatter.h>

@class NSDate, NSTimeZone;

NS_ASSUME_NONNULL_BEGIN

typedef NS_OPTIONS(NSUInteger, NSISO8601DateFormatOptions) {
  NSISO8601DateFormatWithYear = 1 << 0,
  NSISO8601DateFormatWithMonth = 1 << 1,
  NSISO8601DateFormatWithWeekOfYear = 1 << 2,
  NSISO8601DateFormatWithDay = 1 << 4,
  NSISO8601DateFormatWithTime = 1 << 5,
  NSISO8601DateFormatWithTimeZone = 1 << 6,
  NSISO8601DateFormatWithSpaceBetweenDateAndTime = 1 << 7,
  NSISO8601DateFormatWithDashSeparatorInDate = 1 << 8,
  NSISO8601DateFormatWithColonSeparatorInTime = 1 << 9,
  NSISO8601DateFormatWithColonSeparatorInTimeZone = 1 << 10,
  NSISO8601DateFormatWithFractionalSeconds = 1 << 11,
  NSISO8601DateFormatWithFullDate = NSISO8601DateFormatWithYear |
                                    NSISO8601DateFormatWithMonth |
                                    NSISO8601DateFormatWithDay |
                                    NSISO8601DateFormatWithDashSeparatorInDate,
  NSISO8601DateFormatWithFullTime =
      NSISO8601DateFormatWithTime |
      NSISO8601DateFormatWithColonSeparatorInTime |
      NSISO8601DateFormatWithTimeZone |
      NSISO8601DateFormatWithColonSeparatorInTimeZone,
  NSISO8601DateFormatWithInternetDateTime = NSISO8601DateFormatWithFullDate |
                                            NSISO8601DateFormatWithFullTime,
};

/// At first it has RFC 3339's form, in GMT: "2001-01-01T00:00:00Z".
@interface NSISO8601DateFormatter : NSFormatter
@property(null_resettable, copy) NSTimeZone *timeZone;
@property NSISO8601DateFormatOptions formatOptions;
- (NSString *)stringFromDate:(NSDate *)date;
/// Text may follow the date.
- (nullable NSDate *)dateFromString:(NSString *)string;
+ (NSString *)stringFromDate:(NSDate *)date
                    timeZone:(NSTimeZone *)zone
               formatOptions:(NSISO8601DateFormatOptions)options;
@end

NS_ASSUME_NONNULL_END
