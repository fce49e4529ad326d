#import <Foundation/NSRange.h>

@class NSRegularExpression;

NS_ASSUME_NONNULL_BEGIN

typedef NS_OPTIONS(uint64_t, NSTextCheckingType) {
  NSTextCheckingTypeRegularExpression = 1 << 10,
};

/// One match of a regular expression. A group that took no part in it has the
/// range {NSNotFound, 0}.
@interface NSTextCheckingResult : NSObject <NSCopying>
+ (NSTextCheckingResult *)
    regularExpressionCheckingResultWithRanges:(NSRangePointer)ranges
                                        count:(NSUInteger)count
                            regularExpression:
                                (NSRegularExpression *)regularExpression;

@property(readonly) NSTextCheckingType resultType;
@property(readonly) NSRange range;
@property(readonly) NSUInteger numberOfRanges;
@property(nullable, readonly, copy) NSRegularExpression *regularExpression;
- (NSRange)rangeAtIndex:(NSUInteger)index;
- (NSRange)rangeWithName:(NSString *)name;
- (NSTextCheckingResult *)resultByAdjustingRangesWithOffset:(NSInteger)offset;
@end

@interface NSTextCheckingResult (NSCoding) <NSSecureCoding>
@end

NS_ASSUME_NONNULL_END
