#import <Foundation/NSRange.h>

NS_ASSUME_NONNULL_BEGIN

/// The way to a node in nested arrays.
@interface NSIndexPath : NSObject <NSCopying, NSSecureCoding>
+ (instancetype)indexPathWithIndex:(NSUInteger)index;
+ (instancetype)indexPathWithIndexes:(const NSUInteger[_Nullable])indexes
                              length:(NSUInteger)length;
- (instancetype)initWithIndex:(NSUInteger)index;
- (instancetype)initWithIndexes:(const NSUInteger[_Nullable])indexes
                         length:(NSUInteger)length;

@property(readonly) NSUInteger length;
/// Gives NSNotFound past the end.
- (NSUInteger)indexAtPosition:(NSUInteger)position;
- (void)getIndexes:(NSUInteger *)indexes range:(NSRange)positions;
- (void)getIndexes:(NSUInteger *)indexes;
- (NSIndexPath *)indexPathByAddingIndex:(NSUInteger)index;
- (NSIndexPath *)indexPathByRemovingLastIndex;
/// In depth-first order.
- (NSComparisonResult)compare:(NSIndexPath *)other;
@end

NS_ASSUME_NONNULL_END
