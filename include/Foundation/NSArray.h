// Ordered collections of objects.

#import <Foundation/NSEnumerator.h>
#import <Foundation/NSObject.h>
#import <Foundation/NSRange.h>

@class NSData, NSIndexSet, NSString;

NS_ASSUME_NONNULL_BEGIN

typedef NS_OPTIONS(NSUInteger, NSBinarySearchingOptions) {
  NSBinarySearchingFirstEqual = 1UL << 8,
  NSBinarySearchingLastEqual = 1UL << 9,
  NSBinarySearchingInsertionIndex = 1UL << 10,
};

/// A subclass supplies -count and -objectAtIndex:.
@interface NSArray<__covariant ObjectType>
    : NSObject <NSCopying, NSMutableCopying, NSFastEnumeration>
@property(readonly) NSUInteger count;
- (ObjectType)objectAtIndex:(NSUInteger)index;
- (instancetype)init;
- (instancetype)initWithObjects:(const ObjectType _Nonnull[_Nullable])objects
                          count:(NSUInteger)count;
@end

@interface NSArray <ObjectType>(NSCoding) <NSSecureCoding>
@end

@interface NSArray <ObjectType>(NSArrayCreation)
+ (instancetype)array;
+ (instancetype)arrayWithObject:(ObjectType)object;
+ (instancetype)arrayWithObjects:(const ObjectType _Nonnull[_Nullable])objects
                           count:(NSUInteger)count;
+ (instancetype)arrayWithObjects:(nullable ObjectType)first,
                                 ... NS_REQUIRES_NIL_TERMINATION;
+ (instancetype)arrayWithArray:(nullable NSArray<ObjectType> *)array;
- (instancetype)initWithObjects:(nullable ObjectType)first,
                                ... NS_REQUIRES_NIL_TERMINATION;
- (instancetype)initWithArray:(nullable NSArray<ObjectType> *)array;
- (instancetype)initWithArray:(NSArray<ObjectType> *)array copyItems:(BOOL)flag;
@end

@interface NSArray <ObjectType>(NSExtendedArray)
@property(nullable, nonatomic, readonly) ObjectType firstObject;
@property(nullable, nonatomic, readonly) ObjectType lastObject;
- (ObjectType)objectAtIndexedSubscript:(NSUInteger)index;
- (NSArray<ObjectType> *)objectsAtIndexes:(NSIndexSet *)indexes;
- (void)getObjects:(ObjectType __unsafe_unretained _Nonnull[_Nonnull])objects
             range:(NSRange)range;
- (void)getObjects:(ObjectType __unsafe_unretained _Nonnull[_Nonnull])objects;

- (BOOL)containsObject:(ObjectType)object;
- (NSUInteger)indexOfObject:(ObjectType)object;
- (NSUInteger)indexOfObject:(ObjectType)object inRange:(NSRange)range;
- (NSUInteger)indexOfObjectIdenticalTo:(ObjectType)object;
- (NSUInteger)indexOfObjectIdenticalTo:(ObjectType)object
                               inRange:(NSRange)range;
- (nullable ObjectType)firstObjectCommonWithArray:(NSArray<ObjectType> *)other;
- (BOOL)isEqualToArray:(NSArray<ObjectType> *)other;

- (NSArray<ObjectType> *)arrayByAddingObject:(ObjectType)object;
- (NSArray<ObjectType> *)arrayByAddingObjectsFromArray:
    (NSArray<ObjectType> *)other;
- (NSArray<ObjectType> *)subarrayWithRange:(NSRange)range;
- (NSString *)componentsJoinedByString:(NSString *)separator;
- (NSString *)descriptionWithLocale:(nullable id)locale;
- (NSString *)descriptionWithLocale:(nullable id)locale
                             indent:(NSUInteger)level;
@end

@interface NSArray <ObjectType>(NSArrayEnumeration)
- (NSEnumerator<ObjectType> *)objectEnumerator;
- (NSEnumerator<ObjectType> *)reverseObjectEnumerator;
- (void)makeObjectsPerformSelector:(SEL)selector;
- (void)makeObjectsPerformSelector:(SEL)selector
                        withObject:(nullable id)argument;
- (void)enumerateObjectsUsingBlock:
    (void(NS_NOESCAPE ^)(ObjectType obj, NSUInteger idx, BOOL *stop))block;
- (void)enumerateObjectsWithOptions:(NSEnumerationOptions)options
                         usingBlock:(void(NS_NOESCAPE ^)(ObjectType obj,
                                                         NSUInteger idx,
                                                         BOOL *stop))block;
- (void)enumerateObjectsAtIndexes:(NSIndexSet *)indexes
                          options:(NSEnumerationOptions)options
                       usingBlock:(void(NS_NOESCAPE ^)(ObjectType obj,
                                                       NSUInteger idx,
                                                       BOOL *stop))block;
- (NSUInteger)indexOfObjectPassingTest:
    (BOOL(NS_NOESCAPE ^)(ObjectType obj, NSUInteger idx, BOOL *stop))predicate;
- (NSUInteger)indexOfObjectWithOptions:(NSEnumerationOptions)options
                           passingTest:(BOOL(NS_NOESCAPE ^)(ObjectType obj,
                                                            NSUInteger idx,
                                                            BOOL *stop))
                                           predicate;
- (NSUInteger)indexOfObjectAtIndexes:(NSIndexSet *)indexes
                             options:(NSEnumerationOptions)options
                         passingTest:(BOOL(NS_NOESCAPE ^)(ObjectType obj,
                                                          NSUInteger idx,
                                                          BOOL *stop))predicate;
- (NSIndexSet *)indexesOfObjectsPassingTest:
    (BOOL(NS_NOESCAPE ^)(ObjectType obj, NSUInteger idx, BOOL *stop))predicate;
- (NSIndexSet *)indexesOfObjectsWithOptions:(NSEnumerationOptions)options
                                passingTest:(BOOL(NS_NOESCAPE ^)(ObjectType obj,
                                                                 NSUInteger idx,
                                                                 BOOL *stop))
                                                predicate;
- (NSIndexSet *)indexesOfObjectsAtIndexes:(NSIndexSet *)indexes
                                  options:(NSEnumerationOptions)options
                              passingTest:(BOOL(NS_NOESCAPE ^)(ObjectType obj,
                                                               NSUInteger idx,
                                                               BOOL *stop))
                                              predicate;
@end

/// Every sort is stable.
@interface NSArray <ObjectType>(NSArraySorting)
- (NSArray<ObjectType> *)sortedArrayUsingSelector:(SEL)comparator;
- (NSArray<ObjectType> *)sortedArrayUsingFunction:
                             (NSInteger (*)(ObjectType, ObjectType,
                                            void *_Nullable))comparator
                                          context:(nullable void *)context;
/// Sorting needs no hint, so this one is empty.
@property(readonly, copy) NSData *sortedArrayHint;
- (NSArray<ObjectType> *)sortedArrayUsingFunction:
                             (NSInteger (*)(ObjectType, ObjectType,
                                            void *_Nullable))comparator
                                          context:(nullable void *)context
                                             hint:(nullable NSData *)hint;
- (NSArray<ObjectType> *)sortedArrayUsingComparator:
    (NSComparator NS_NOESCAPE)comparator;
- (NSArray<ObjectType> *)sortedArrayWithOptions:(NSSortOptions)options
                                usingComparator:
                                    (NSComparator NS_NOESCAPE)comparator;
- (NSUInteger)indexOfObject:(ObjectType)object
              inSortedRange:(NSRange)range
                    options:(NSBinarySearchingOptions)options
            usingComparator:(NSComparator NS_NOESCAPE)comparator;
@end

/// A subclass supplies NSArray's primitives, -insertObject:atIndex: and
/// -removeObjectAtIndex:.
@interface NSMutableArray<ObjectType> : NSArray <ObjectType>
- (instancetype)initWithCapacity:(NSUInteger)capacity;
- (void)addObject:(ObjectType)object;
- (void)insertObject:(ObjectType)object atIndex:(NSUInteger)index;
- (void)removeLastObject;
- (void)removeObjectAtIndex:(NSUInteger)index;
- (void)replaceObjectAtIndex:(NSUInteger)index withObject:(ObjectType)object;
@end

@interface NSMutableArray <ObjectType>(NSExtendedMutableArray)
+ (instancetype)arrayWithCapacity:(NSUInteger)capacity;
- (void)addObjectsFromArray:(NSArray<ObjectType> *)other;
- (void)insertObjects:(NSArray<ObjectType> *)objects
            atIndexes:(NSIndexSet *)indexes;
- (void)setObject:(ObjectType)object atIndexedSubscript:(NSUInteger)index;
- (void)setArray:(NSArray<ObjectType> *)other;
- (void)exchangeObjectAtIndex:(NSUInteger)first
            withObjectAtIndex:(NSUInteger)second;
- (void)replaceObjectsAtIndexes:(NSIndexSet *)indexes
                    withObjects:(NSArray<ObjectType> *)objects;
- (void)replaceObjectsInRange:(NSRange)range
         withObjectsFromArray:(NSArray<ObjectType> *)other;
- (void)replaceObjectsInRange:(NSRange)range
         withObjectsFromArray:(NSArray<ObjectType> *)other
                        range:(NSRange)otherRange;
- (void)removeAllObjects;
- (void)removeObject:(ObjectType)object;
- (void)removeObject:(ObjectType)object inRange:(NSRange)range;
- (void)removeObjectIdenticalTo:(ObjectType)object;
- (void)removeObjectIdenticalTo:(ObjectType)object inRange:(NSRange)range;
- (void)removeObjectsInArray:(NSArray<ObjectType> *)other;
- (void)removeObjectsFromIndices:(NSUInteger *)indexes
                      numIndices:(NSUInteger)count;
- (void)removeObjectsInRange:(NSRange)range;
- (void)removeObjectsAtIndexes:(NSIndexSet *)indexes;
@end

@interface NSMutableArray <ObjectType>(NSMutableArraySorting)
- (void)sortUsingSelector:(SEL)comparator;
- (void)sortUsingFunction:(NSInteger (*)(ObjectType, ObjectType,
                                         void *_Nullable))comparator
                  context:(nullable void *)context;
- (void)sortUsingComparator:(NSComparator NS_NOESCAPE)comparator;
- (void)sortWithOptions:(NSSortOptions)options
        usingComparator:(NSComparator NS_NOESCAPE)comparator;
@end

NS_ASSUME_NONNULL_END
