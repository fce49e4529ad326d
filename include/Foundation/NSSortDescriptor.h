// Sorting by the values at key paths.

#import <Foundation/NSArray.h>
#import <Foundation/NSOrderedSet.h>
#import <Foundation/NSSet.h>

NS_ASSUME_NONNULL_BEGIN

/// A nil key compares the objects themselves. A nil value sorts lowest.
@interface NSSortDescriptor : NSObject <NSCopying>
+ (instancetype)sortDescriptorWithKey:(nullable NSString *)key
                            ascending:(BOOL)ascending;
+ (instancetype)sortDescriptorWithKey:(nullable NSString *)key
                            ascending:(BOOL)ascending
                             selector:(nullable SEL)selector;
+ (instancetype)sortDescriptorWithKey:(nullable NSString *)key
                            ascending:(BOOL)ascending
                           comparator:(NSComparator)comparator;
- (instancetype)initWithKey:(nullable NSString *)key ascending:(BOOL)ascending;
- (instancetype)initWithKey:(nullable NSString *)key
                  ascending:(BOOL)ascending
                   selector:(nullable SEL)selector;
- (instancetype)initWithKey:(nullable NSString *)key
                  ascending:(BOOL)ascending
                 comparator:(NSComparator)comparator;
@property(nullable, readonly, copy) NSString *key;
@property(readonly) BOOL ascending;
@property(nullable, readonly) SEL selector;
@property(readonly) NSComparator comparator;
@property(readonly, retain) id reversedSortDescriptor;
- (NSComparisonResult)compareObject:(id)first toObject:(id)second;
@end

@interface NSSortDescriptor (NSCoding) <NSSecureCoding>
/// One that was decoded securely compares nothing until this is called.
- (void)allowEvaluation;
@end

@interface NSArray <ObjectType>(NSSortDescriptorSorting)
- (NSArray<ObjectType> *)sortedArrayUsingDescriptors:
    (NSArray<NSSortDescriptor *> *)descriptors;
@end

@interface NSMutableArray <ObjectType>(NSSortDescriptorSorting)
- (void)sortUsingDescriptors:(NSArray<NSSortDescriptor *> *)descriptors;
@end

@interface NSSet <ObjectType>(NSSortDescriptorSorting)
- (NSArray<ObjectType> *)sortedArrayUsingDescriptors:
    (NSArray<NSSortDescriptor *> *)descriptors;
@end

@interface NSOrderedSet <ObjectType>(NSSortDescriptorSorting)
- (NSArray<ObjectType> *)sortedArrayUsingDescriptors:
    (NSArray<NSSortDescriptor *> *)descriptors;
@end

@interface NSMutableOrderedSet <ObjectType>(NSSortDescriptorSorting)
- (void)sortUsingDescriptors:(NSArray<NSSortDescriptor *> *)descriptors;
@end

NS_ASSUME_NONNULL_END
