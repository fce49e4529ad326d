#import <Foundation/NSDate.h>

NS_ASSUME_NONNULL_BEGIN

/// A stretch of time that includes both its ends, and never runs backwards.
@interface NSDateInterval : NSObject <NSCopying, NSSecureCoding>
- (instancetype)initWithStartDate:(NSDate *)start
                         duration:(NSTimeInterval)duration;
- (instancetype)initWithStartDate:(NSDate *)start endDate:(NSDate *)end;

@property(readonly, copy) NSDate *startDate;
@property(readonly, copy) NSDate *endDate;
@property(readonly) NSTimeInterval duration;

/// By start, and then by duration.
- (NSComparisonResult)compare:(NSDateInterval *)other;
- (BOOL)isEqualToDateInterval:(NSDateInterval *)other;
- (BOOL)intersectsDateInterval:(NSDateInterval *)other;
- (nullable NSDateInterval *)intersectionWithDateInterval:
    (NSDateInterval *)other;
- (BOOL)containsDate:(NSDate *)date;
@end

NS_ASSUME_NONNULL_END
