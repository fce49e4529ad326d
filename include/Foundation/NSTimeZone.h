#import <Foundation/NSDate.h>
#import <Foundation/NSNotification.h>

@class NSArray<ObjectType>, NSDictionary<KeyType, ObjectType>, NSLocale;

NS_ASSUME_NONNULL_BEGIN

typedef NS_ENUM(NSInteger, NSTimeZoneNameStyle) {
  NSTimeZoneNameStyleStandard,
  NSTimeZoneNameStyleShortStandard,
  NSTimeZoneNameStyleDaylightSaving,
  NSTimeZoneNameStyleShortDaylightSaving,
  NSTimeZoneNameStyleGeneric,
  NSTimeZoneNameStyleShortGeneric,
};

/// A zone of the tz database, such as "Europe/Paris", or an offset, "GMT+0530".
@interface NSTimeZone : NSObject <NSCopying, NSSecureCoding>
+ (nullable instancetype)timeZoneWithName:(NSString *)name;
- (nullable instancetype)initWithName:(NSString *)name;
+ (nullable instancetype)timeZoneWithAbbreviation:(NSString *)abbreviation;
/// Rounds to a minute, and gives nil beyond 18 hours.
+ (instancetype)timeZoneForSecondsFromGMT:(NSInteger)seconds;

/// From TZ or /etc/localtime, read again only after +resetSystemTimeZone.
@property(class, readonly, copy) NSTimeZone *systemTimeZone;
+ (void)resetSystemTimeZone;
@property(class, copy) NSTimeZone *defaultTimeZone;
/// Follows the default zone when that changes.
@property(class, readonly, copy) NSTimeZone *localTimeZone;
@property(class, readonly, copy) NSArray<NSString *> *knownTimeZoneNames;
@property(class, copy)
    NSDictionary<NSString *, NSString *> *abbreviationDictionary;
@property(class, readonly, copy) NSString *timeZoneDataVersion;

@property(readonly, copy) NSString *name;
- (NSInteger)secondsFromGMTForDate:(NSDate *)date;
- (nullable NSString *)abbreviationForDate:(NSDate *)date;
- (BOOL)isDaylightSavingTimeForDate:(NSDate *)date;
- (NSTimeInterval)daylightSavingTimeOffsetForDate:(NSDate *)date;
- (nullable NSDate *)nextDaylightSavingTimeTransitionAfterDate:(NSDate *)date;

// The same, for now.
@property(readonly) NSInteger secondsFromGMT;
@property(nullable, readonly, copy) NSString *abbreviation;
@property(readonly, getter=isDaylightSavingTime) BOOL daylightSavingTime;
@property(readonly) NSTimeInterval daylightSavingTimeOffset;
@property(nullable, readonly, copy) NSDate *nextDaylightSavingTimeTransition;

- (nullable NSString *)localizedName:(NSTimeZoneNameStyle)style
                              locale:(nullable NSLocale *)locale;
- (BOOL)isEqualToTimeZone:(NSTimeZone *)other;
@end

/// Posted when +resetSystemTimeZone finds another zone.
FOUNDATION_EXPORT NSNotificationName const
    NSSystemTimeZoneDidChangeNotification;

NS_ASSUME_NONNULL_END
