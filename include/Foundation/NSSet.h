// Hashed collections of distinct objects.

#import <Foundation/NSEnumerator.h>
#import <Foundation/NSObject.h>

@class NSArray<ObjectType>, NSString;

NS_ASSUME_NONNULL_BEGIN

/// A subclass supplies -count, -member: and -objectEnumerator.
@interface NSSet<__covariant ObjectType>
    : NSObject <NSCopying, NSMutableCopying, NSFastEnumeration>
@property(readonly) NSUInteger count;
- (nullable ObjectType)member:(ObjectType)object;
- (NSEnumerator<ObjectType> *)objectEnumerator;
- (instancetype)init;
- (instancetype)initWithObjects:(const ObjectType _Nonnull[_Nullable])objects
                          count:(NSUInteger)count;
@end

@interface NSSet <ObjectType>(NSCoding) <NSSecureCoding>
@end

@interface NSSet <ObjectType>(NSSetCreation)
+ (instancetype)set;
+ (instancetype)setWithObject:(ObjectType)object;
+ (instancetype)setWithObjects:(const ObjectType _Nonnull[_Nullable])objects
                         count:(NSUInteger)count;
+ (instancetype)setWithObjects:(nullable ObjectType)first,
                               ... NS_REQUIRES_NIL_TERMINATION;
+ (instancetype)setWithSet:(nullable NSSet<ObjectType> *)set;
+ (instancetype)setWithArray:(nullable NSArray<ObjectType> *)array;
- (instancetype)initWithObjects:(nullable ObjectType)first,
                                ... NS_REQUIRES_NIL_TERMINATION;
- (instancetype)initWithSet:(nullable NSSet<ObjectType> *)set;
- (instancetype)initWithSet:(NSSet<ObjectType> *)set copyItems:(BOOL)flag;
- (instancetype)initWithArray:(nullable NSArray<ObjectType> *)array;
@end

@interface NSSet <ObjectType>(NSExtendedSet)
@property(readonly, copy) NSArray<ObjectType> *allObjects;
- (nullable ObjectType)anyObject;
- (BOOL)containsObject:(ObjectType)object;
- (BOOL)intersectsSet:(NSSet<ObjectType> *)other;
- (BOOL)isEqualToSet:(NSSet<ObjectType> *)other;
- (BOOL)isSubsetOfSet:(NSSet<ObjectType> *)other;
- (NSString *)descriptionWithLocale:(nullable id)locale;

- (NSSet<ObjectType> *)setByAddingObject:(ObjectType)object;
- (NSSet<ObjectType> *)setByAddingObjectsFromSet:(NSSet<ObjectType> *)other;
- (NSSet<ObjectType> *)setByAddingObjectsFromArray:(NSArray<ObjectType> *)other;

- (void)makeObjectsPerformSelector:(SEL)selector;
- (void)makeObjectsPerformSelector:(SEL)selector
                        withObject:(nullable id)argument;
- (void)enumerateObjectsUsingBlock:(void(NS_NOESCAPE ^)(ObjectType obj,
                                                        BOOL *stop))block;
- (void)enumerateObjectsWithOptions:(NSEnumerationOptions)options
                         usingBlock:(void(NS_NOESCAPE ^)(ObjectType obj,
                                                         BOOL *stop))block;
- (NSSet<ObjectType> *)objectsPassingTest:
    (BOOL(NS_NOESCAPE ^)(ObjectType obj, BOOL *stop))predicate;
- (NSSet<ObjectType> *)objectsWithOptions:(NSEnumerationOptions)options
                              passingTest:(BOOL(NS_NOESCAPE ^)(ObjectType obj,
                                                               BOOL *stop))
                                              predicate;
@end

/// A subclass supplies NSSet's primitives, -addObject: and -removeObject:.
@interface NSMutableSet<ObjectType> : NSSet <ObjectType>
- (instancetype)initWithCapacity:(NSUInteger)capacity;
- (void)addObject:(ObjectType)object;
- (void)removeObject:(ObjectType)object;
@end

@interface NSMutableSet <ObjectType>(NSExtendedMutableSet)
+ (instancetype)setWithCapacity:(NSUInteger)capacity;
- (void)addObjectsFromArray:(NSArray<ObjectType> *)array;
- (void)unionSet:(NSSet<ObjectType> *)other;
- (void)minusSet:(NSSet<ObjectType> *)other;
- (void)intersectSet:(NSSet<ObjectType> *)other;
- (void)setSet:(NSSet<ObjectType> *)other;
- (void)removeAllObjects;
@end

/// A set that counts how often each object was added.
@interface NSCountedSet<ObjectType> : NSMutableSet <ObjectType>
- (NSUInteger)countForObject:(ObjectType)object;
@end

NS_ASSUME_NONNULL_END
