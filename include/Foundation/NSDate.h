#import <Foundation/NSObject.h>

NS_ASSUME_NONNULL_BEGIN

/// The seconds from the start of 1970 to the reference date, the start of 2001.
#define NSTimeIntervalSince1970 978307200.0

/// A moment in time. Primitive: -timeIntervalSinceReferenceDate.
@interface NSDate : NSObject <NSCopying>
@property(readonly) NSTimeInterval timeIntervalSinceReferenceDate;
- (instancetype)initWithTimeIntervalSinceReferenceDate:(NSTimeInterval)seconds;

@property(class, readonly) NSTimeInterval timeIntervalSinceReferenceDate;
@property(class, readonly, copy) NSDate *now;
@property(class, readonly, copy) NSDate *distantFuture;
@property(class, readonly, copy) NSDate *distantPast;

+ (instancetype)date;
+ (instancetype)dateWithTimeIntervalSinceNow:(NSTimeInterval)seconds;
+ (instancetype)dateWithTimeIntervalSinceReferenceDate:(NSTimeInterval)seconds;
+ (instancetype)dateWithTimeIntervalSince1970:(NSTimeInterval)seconds;
+ (instancetype)dateWithTimeInterval:(NSTimeInterval)seconds
                           sinceDate:(NSDate *)date;
- (instancetype)initWithTimeIntervalSinceNow:(NSTimeInterval)seconds;
- (instancetype)initWithTimeIntervalSince1970:(NSTimeInterval)seconds;
- (instancetype)initWithTimeInterval:(NSTimeInterval)seconds
                           sinceDate:(NSDate *)date;

@property(readonly) NSTimeInterval timeIntervalSinceNow;
@property(readonly) NSTimeInterval timeIntervalSince1970;
- (NSTimeInterval)timeIntervalSinceDate:(NSDate *)other;
- (instancetype)dateByAddingTimeInterval:(NSTimeInterval)seconds;
/// The older name of -dateByAddingTimeInterval:.
- (id)addTimeInterval:(NSTimeInterval)seconds;
- (NSDate *)earlierDate:(NSDate *)other;
- (NSDate *)laterDate:(NSDate *)other;
- (NSComparisonResult)compare:(NSDate *)other;
- (BOOL)isEqualToDate:(NSDate *)other;
/// In full, and in the default time zone. nil gives -description, in GMT.
- (NSString *)descriptionWithLocale:(nullable id)locale;
@end

@interface NSDate (NSCoding) <NSSecureCoding>
@end

NS_ASSUME_NONNULL_END
