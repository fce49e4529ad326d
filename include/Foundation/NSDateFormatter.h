#import <Foundation/NSFormatter.h>

@class NSArray<ObjectType>, NSCalendar, NSDate, NSError, NSLocale, NSTimeZone;

NS_ASSUME_NONNULL_BEGIN

typedef NS_ENUM(NSUInteger, NSDateFormatterStyle) {
  NSDateFormatterNoStyle,
  NSDateFormatterShortStyle,
  NSDateFormatterMediumStyle,
  NSDateFormatterLongStyle,
  NSDateFormatterFullStyle,
};

/// That of OS X 10.0 takes NSCalendarDate's formats, such as `%Y-%m-%d`.
typedef NS_ENUM(NSUInteger, NSDateFormatterBehavior) {
  NSDateFormatterBehaviorDefault = 0,
  NSDateFormatterBehavior10_0 = 1000,
  NSDateFormatterBehavior10_4 = 1040,
};

/// Dates as text, by the patterns of Unicode's UTS 35.
@interface NSDateFormatter : NSFormatter
/// Has the behaviour of OS X 10.0. Only text in the format is read.
- (id)initWithDateFormat:(NSString *)format allowNaturalLanguage:(BOOL)allows;

- (NSString *)stringFromDate:(NSDate *)date;
/// The whole string must match. Missing fields come from `defaultDate`, or else
/// from the start of 2000.
- (nullable NSDate *)dateFromString:(NSString *)string;
/// Reads the start of `range`, and leaves in it what was read.
- (BOOL)getObjectValue:(out id _Nullable *_Nullable)object
             forString:(NSString *)string
                 range:(inout nullable NSRange *)range
                 error:(out NSError **)error;

+ (NSString *)localizedStringFromDate:(NSDate *)date
                            dateStyle:(NSDateFormatterStyle)dateStyle
                            timeStyle:(NSDateFormatterStyle)timeStyle;
+ (nullable NSString *)dateFormatFromTemplate:(NSString *)fields
                                      options:(NSUInteger)options
                                       locale:(nullable NSLocale *)locale;
- (void)setLocalizedDateFormatFromTemplate:(NSString *)fields;

/// Of the format and the styles, the last to be set counts.
@property(null_resettable, copy) NSString *dateFormat;
@property NSDateFormatterStyle dateStyle;
@property NSDateFormatterStyle timeStyle;
@property BOOL doesRelativeDateFormatting;
@property BOOL generatesCalendarDates;
@property NSFormattingContext formattingContext;
@property(null_resettable, copy) NSLocale *locale;
@property(null_resettable, copy) NSTimeZone *timeZone;
@property(null_resettable, copy) NSCalendar *calendar;
@property(getter=isLenient) BOOL lenient;
@property(nullable, copy) NSDate *twoDigitStartDate;
@property(nullable, copy) NSDate *defaultDate;
@property(nullable, copy) NSDate *gregorianStartDate;
@property NSDateFormatterBehavior formatterBehavior;
@property(class) NSDateFormatterBehavior defaultFormatterBehavior;

@property(null_resettable, copy) NSArray<NSString *> *eraSymbols;
@property(null_resettable, copy) NSArray<NSString *> *longEraSymbols;
@property(null_resettable, copy) NSArray<NSString *> *monthSymbols;
@property(null_resettable, copy) NSArray<NSString *> *shortMonthSymbols;
@property(null_resettable, copy) NSArray<NSString *> *veryShortMonthSymbols;
@property(null_resettable, copy) NSArray<NSString *> *standaloneMonthSymbols;
@property(null_resettable, copy)
    NSArray<NSString *> *shortStandaloneMonthSymbols;
@property(null_resettable, copy)
    NSArray<NSString *> *veryShortStandaloneMonthSymbols;
@property(null_resettable, copy) NSArray<NSString *> *weekdaySymbols;
@property(null_resettable, copy) NSArray<NSString *> *shortWeekdaySymbols;
@property(null_resettable, copy) NSArray<NSString *> *veryShortWeekdaySymbols;
@property(null_resettable, copy) NSArray<NSString *> *standaloneWeekdaySymbols;
@property(null_resettable, copy)
    NSArray<NSString *> *shortStandaloneWeekdaySymbols;
@property(null_resettable, copy)
    NSArray<NSString *> *veryShortStandaloneWeekdaySymbols;
@property(null_resettable, copy) NSArray<NSString *> *quarterSymbols;
@property(null_resettable, copy) NSArray<NSString *> *shortQuarterSymbols;
@property(null_resettable, copy) NSArray<NSString *> *standaloneQuarterSymbols;
@property(null_resettable, copy)
    NSArray<NSString *> *shortStandaloneQuarterSymbols;
@property(null_resettable, copy) NSString *AMSymbol;
@property(null_resettable, copy) NSString *PMSymbol;
@end

NS_ASSUME_NONNULL_END
