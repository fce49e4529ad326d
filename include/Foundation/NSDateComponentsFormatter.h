#import <Foundation/NSCalendar.h>
#import <Foundation/NSFormatter.h>

NS_ASSUME_NONNULL_BEGIN

typedef NS_ENUM(NSInteger, NSDateComponentsFormatterUnitsStyle) {
  NSDateComponentsFormatterUnitsStylePositional,  // 1:10:00
  NSDateComponentsFormatterUnitsStyleAbbreviated, // 1h 10m
  NSDateComponentsFormatterUnitsStyleShort,       // 1 hr, 10 min
  NSDateComponentsFormatterUnitsStyleFull,        // 1 hour, 10 minutes
  NSDateComponentsFormatterUnitsStyleSpellOut,    // one hour, ten minutes
  NSDateComponentsFormatterUnitsStyleBrief,       // 1hr 10min
};

typedef NS_OPTIONS(NSUInteger,
                   NSDateComponentsFormatterZeroFormattingBehavior) {
  NSDateComponentsFormatterZeroFormattingBehaviorNone = 0,
  NSDateComponentsFormatterZeroFormattingBehaviorDefault = 1 << 0,
  NSDateComponentsFormatterZeroFormattingBehaviorDropLeading = 1 << 1,
  NSDateComponentsFormatterZeroFormattingBehaviorDropMiddle = 1 << 2,
  NSDateComponentsFormatterZeroFormattingBehaviorDropTrailing = 1 << 3,
  NSDateComponentsFormatterZeroFormattingBehaviorDropAll = 7 << 1,
  NSDateComponentsFormatterZeroFormattingBehaviorPad = 1 << 16,
};

/// Amounts of time as text, in the language of its calendar's locale.
@interface NSDateComponentsFormatter : NSFormatter
- (nullable NSString *)stringFromDateComponents:(NSDateComponents *)components;
- (nullable NSString *)stringFromDate:(NSDate *)start toDate:(NSDate *)end;
- (nullable NSString *)stringFromTimeInterval:(NSTimeInterval)interval;
+ (nullable NSString *)
    localizedStringFromDateComponents:(NSDateComponents *)components
                           unitsStyle:
                               (NSDateComponentsFormatterUnitsStyle)style;

@property NSDateComponentsFormatterUnitsStyle unitsStyle;
/// Of year, month, week of month, day, hour, minute and second. 0 allows all.
@property NSCalendarUnit allowedUnits;
@property NSDateComponentsFormatterZeroFormattingBehavior
    zeroFormattingBehavior;
/// The last unit that is shown is rounded. 0 sets no limit.
@property NSInteger maximumUnitCount;
@property(nullable, copy) NSCalendar *calendar;
/// Where an interval starts, which decides the length of its months.
@property(nullable, copy) NSDate *referenceDate;
/// The last unit takes a fraction, as in "1.5h", for what would be left out.
@property BOOL allowsFractionalUnits;
/// An amount that is less than a tenth above one of the largest unit is given
/// without that unit: "63s" for "1m 3s".
@property BOOL collapsesLargestUnit;
// These phrases are English.
@property BOOL includesApproximationPhrase;
@property BOOL includesTimeRemainingPhrase;
@end

NS_ASSUME_NONNULL_END
