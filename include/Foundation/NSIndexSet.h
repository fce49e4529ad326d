// Sets of array indexes, stored as sorted ranges.

#import <Foundation/NSObject.h>
#import <Foundation/NSRange.h>

NS_ASSUME_NONNULL_BEGIN

/// Where there is no such index, a method returns NSNotFound.
@interface NSIndexSet : NSObject <NSCopying, NSMutableCopying>
+ (instancetype)indexSet;
+ (instancetype)indexSetWithIndex:(NSUInteger)index;
+ (instancetype)indexSetWithIndexesInRange:(NSRange)range;
- (instancetype)initWithIndex:(NSUInteger)index;
- (instancetype)initWithIndexesInRange:(NSRange)range;
- (instancetype)initWithIndexSet:(NSIndexSet *)other;

@property(readonly) NSUInteger count;
@property(readonly) NSUInteger firstIndex;
@property(readonly) NSUInteger lastIndex;
- (NSUInteger)indexGreaterThanIndex:(NSUInteger)index;
- (NSUInteger)indexLessThanIndex:(NSUInteger)index;
- (NSUInteger)indexGreaterThanOrEqualToIndex:(NSUInteger)index;
- (NSUInteger)indexLessThanOrEqualToIndex:(NSUInteger)index;
- (NSUInteger)getIndexes:(NSUInteger *)buffer
                maxCount:(NSUInteger)capacity
            inIndexRange:(nullable NSRangePointer)range;
- (NSUInteger)countOfIndexesInRange:(NSRange)range;
- (BOOL)containsIndex:(NSUInteger)index;
- (BOOL)containsIndexesInRange:(NSRange)range;
- (BOOL)containsIndexes:(NSIndexSet *)other;
- (BOOL)intersectsIndexesInRange:(NSRange)range;
- (BOOL)isEqualToIndexSet:(NSIndexSet *)other;

- (void)enumerateRangesUsingBlock:(void(NS_NOESCAPE ^)(NSRange range,
                                                       BOOL *stop))block;
- (void)enumerateRangesWithOptions:(NSEnumerationOptions)options
                        usingBlock:(void(NS_NOESCAPE ^)(NSRange range,
                                                        BOOL *stop))block;
- (void)enumerateRangesInRange:(NSRange)range
                       options:(NSEnumerationOptions)options
                    usingBlock:(void(NS_NOESCAPE ^)(NSRange range, BOOL *stop))
                                   block;
@end

@interface NSIndexSet (NSCoding) <NSSecureCoding>
@end

@interface NSIndexSet (NSIndexSetEnumeration)
- (void)enumerateIndexesUsingBlock:(void(NS_NOESCAPE ^)(NSUInteger idx,
                                                        BOOL *stop))block;
- (void)enumerateIndexesWithOptions:(NSEnumerationOptions)options
                         usingBlock:(void(NS_NOESCAPE ^)(NSUInteger idx,
                                                         BOOL *stop))block;
- (void)enumerateIndexesInRange:(NSRange)range
                        options:(NSEnumerationOptions)options
                     usingBlock:
                         (void(NS_NOESCAPE ^)(NSUInteger idx, BOOL *stop))block;
- (NSUInteger)indexPassingTest:(BOOL(NS_NOESCAPE ^)(NSUInteger idx, BOOL *stop))
                                   predicate;
- (NSUInteger)indexWithOptions:(NSEnumerationOptions)options
                   passingTest:(BOOL(NS_NOESCAPE ^)(NSUInteger idx, BOOL *stop))
                                   predicate;
- (NSUInteger)indexInRange:(NSRange)range
                   options:(NSEnumerationOptions)options
               passingTest:(BOOL(NS_NOESCAPE ^)(NSUInteger idx, BOOL *stop))
                               predicate;
- (NSIndexSet *)indexesPassingTest:(BOOL(NS_NOESCAPE ^)(NSUInteger idx,
                                                        BOOL *stop))predicate;
- (NSIndexSet *)indexesWithOptions:(NSEnumerationOptions)options
                       passingTest:(BOOL(NS_NOESCAPE ^)(NSUInteger idx,
                                                        BOOL *stop))predicate;
- (NSIndexSet *)indexesInRange:(NSRange)range
                       options:(NSEnumerationOptions)options
                   passingTest:(BOOL(NS_NOESCAPE ^)(NSUInteger idx, BOOL *stop))
                                   predicate;
@end

@interface NSMutableIndexSet : NSIndexSet
- (void)addIndex:(NSUInteger)index;
- (void)addIndexes:(NSIndexSet *)other;
- (void)addIndexesInRange:(NSRange)range;
- (void)removeIndex:(NSUInteger)index;
- (void)removeIndexes:(NSIndexSet *)other;
- (void)removeIndexesInRange:(NSRange)range;
- (void)removeAllIndexes;
- (void)shiftIndexesStartingAtIndex:(NSUInteger)index by:(NSInteger)delta;
@end

NS_ASSUME_NONNULL_END
