// A set that can hold its members weakly, or compare them by address.

#import <Foundation/NSEnumerator.h>
#import <Foundation/NSPointerFunctions.h>

@class NSArray<ObjectType>, NSSet<ObjectType>;

NS_ASSUME_NONNULL_BEGIN

typedef NSUInteger NSHashTableOptions;
#define NSHashTableStrongMemory NSPointerFunctionsStrongMemory
#define NSHashTableWeakMemory NSPointerFunctionsWeakMemory
#define NSHashTableCopyIn NSPointerFunctionsCopyIn
#define NSHashTableObjectPointerPersonality                                    \
  NSPointerFunctionsObjectPointerPersonality

@interface NSHashTable<ObjectType> : NSObject <NSCopying, NSFastEnumeration>
+ (NSHashTable<ObjectType> *)hashTableWithOptions:
    (NSPointerFunctionsOptions)options;
+ (NSHashTable<ObjectType> *)weakObjectsHashTable;
- (instancetype)initWithOptions:(NSPointerFunctionsOptions)options
                       capacity:(NSUInteger)capacity;

/// Leaves out freed objects, so it takes linear time in a weak table.
@property(readonly) NSUInteger count;
@property(readonly, copy) NSArray<ObjectType> *allObjects;
@property(readonly, copy) NSSet<ObjectType> *setRepresentation;
@property(nullable, nonatomic, readonly) ObjectType anyObject;
- (nullable ObjectType)member:(nullable ObjectType)object;
- (BOOL)containsObject:(nullable ObjectType)object;
- (NSEnumerator<ObjectType> *)objectEnumerator;
- (BOOL)intersectsHashTable:(NSHashTable<ObjectType> *)other;
- (BOOL)isEqualToHashTable:(NSHashTable<ObjectType> *)other;
- (BOOL)isSubsetOfHashTable:(NSHashTable<ObjectType> *)other;

- (void)addObject:(nullable ObjectType)object;
- (void)removeObject:(nullable ObjectType)object;
- (void)removeAllObjects;
- (void)unionHashTable:(NSHashTable<ObjectType> *)other;
- (void)minusHashTable:(NSHashTable<ObjectType> *)other;
- (void)intersectHashTable:(NSHashTable<ObjectType> *)other;
@end

NS_ASSUME_NONNULL_END
