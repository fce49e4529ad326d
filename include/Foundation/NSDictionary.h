// Hashed maps from copied keys to objects.

#import <Foundation/NSEnumerator.h>
#import <Foundation/NSObject.h>

@class NSArray<ObjectType>, NSSet<ObjectType>, NSString;

NS_ASSUME_NONNULL_BEGIN

/// A subclass supplies -count, -objectForKey: and -keyEnumerator.
@interface NSDictionary<__covariant KeyType, __covariant ObjectType>
    : NSObject <NSCopying, NSMutableCopying, NSFastEnumeration>
@property(readonly) NSUInteger count;
- (nullable ObjectType)objectForKey:(KeyType)key;
- (NSEnumerator<KeyType> *)keyEnumerator;
- (instancetype)init;
- (instancetype)initWithObjects:(const ObjectType _Nonnull[_Nullable])objects
                        forKeys:
                            (const KeyType<NSCopying> _Nonnull[_Nullable])keys
                          count:(NSUInteger)count;
- (NSUInteger)
    countByEnumeratingWithState:(NSFastEnumerationState *)state
                        objects:
                            (KeyType __unsafe_unretained _Nullable[_Nonnull])
                                buffer
                          count:(NSUInteger)len;
@end

@interface NSDictionary <KeyType, ObjectType>(NSCoding) <NSSecureCoding>
@end

@interface NSDictionary <KeyType, ObjectType>(NSDictionaryCreation)
+ (instancetype)dictionary;
+ (instancetype)dictionaryWithObject:(ObjectType)object
                              forKey:(KeyType<NSCopying>)key;
+ (instancetype)
    dictionaryWithObjects:(const ObjectType _Nonnull[_Nullable])objects
                  forKeys:(const KeyType<NSCopying> _Nonnull[_Nullable])keys
                    count:(NSUInteger)count;
+ (instancetype)dictionaryWithObjectsAndKeys:(nullable id)first,
                                             ... NS_REQUIRES_NIL_TERMINATION;
+ (instancetype)dictionaryWithDictionary:
    (nullable NSDictionary<KeyType, ObjectType> *)other;
+ (instancetype)dictionaryWithObjects:(NSArray<ObjectType> *)objects
                              forKeys:(NSArray<KeyType<NSCopying>> *)keys;
- (instancetype)initWithObjectsAndKeys:(nullable id)first,
                                       ... NS_REQUIRES_NIL_TERMINATION;
- (instancetype)initWithDictionary:
    (nullable NSDictionary<KeyType, ObjectType> *)other;
- (instancetype)initWithDictionary:(NSDictionary<KeyType, ObjectType> *)other
                         copyItems:(BOOL)flag;
- (instancetype)initWithObjects:(NSArray<ObjectType> *)objects
                        forKeys:(NSArray<KeyType<NSCopying>> *)keys;
@end

@interface NSDictionary <KeyType, ObjectType>(NSExtendedDictionary)
@property(readonly, copy) NSArray<KeyType> *allKeys;
@property(readonly, copy) NSArray<ObjectType> *allValues;
- (nullable ObjectType)objectForKeyedSubscript:(KeyType)key;
- (NSArray<KeyType> *)allKeysForObject:(ObjectType)object;
- (NSArray<ObjectType> *)objectsForKeys:(NSArray<KeyType> *)keys
                         notFoundMarker:(ObjectType)marker;
- (void)getObjects:(ObjectType __unsafe_unretained _Nonnull[_Nullable])objects
           andKeys:(KeyType __unsafe_unretained _Nonnull[_Nullable])keys
             count:(NSUInteger)count;
- (void)getObjects:(ObjectType __unsafe_unretained _Nonnull[_Nullable])objects
           andKeys:(KeyType __unsafe_unretained _Nonnull[_Nullable])keys;
- (BOOL)isEqualToDictionary:(NSDictionary<KeyType, ObjectType> *)other;
- (NSString *)descriptionWithLocale:(nullable id)locale;
- (NSString *)descriptionWithLocale:(nullable id)locale
                             indent:(NSUInteger)level;

@property(readonly, copy) NSString *descriptionInStringsFileFormat;
/// For +[NSMutableDictionary dictionaryWithSharedKeySet:].
+ (id)sharedKeySetForKeys:(NSArray<KeyType<NSCopying>> *)keys;
- (NSEnumerator<ObjectType> *)objectEnumerator;
- (void)enumerateKeysAndObjectsUsingBlock:
    (void(NS_NOESCAPE ^)(KeyType key, ObjectType obj, BOOL *stop))block;
- (void)enumerateKeysAndObjectsWithOptions:(NSEnumerationOptions)options
                                usingBlock:(void(NS_NOESCAPE ^)(KeyType key,
                                                                ObjectType obj,
                                                                BOOL *stop))
                                               block;
- (NSSet<KeyType> *)keysOfEntriesPassingTest:
    (BOOL(NS_NOESCAPE ^)(KeyType key, ObjectType obj, BOOL *stop))predicate;
- (NSSet<KeyType> *)
    keysOfEntriesWithOptions:(NSEnumerationOptions)options
                 passingTest:(BOOL(NS_NOESCAPE ^)(KeyType key, ObjectType obj,
                                                  BOOL *stop))predicate;
- (NSArray<KeyType> *)keysSortedByValueUsingSelector:(SEL)comparator;
- (NSArray<KeyType> *)keysSortedByValueUsingComparator:
    (NSComparator NS_NOESCAPE)comparator;
- (NSArray<KeyType> *)keysSortedByValueWithOptions:(NSSortOptions)options
                                   usingComparator:
                                       (NSComparator NS_NOESCAPE)comparator;
@end

/// A subclass supplies NSDictionary's primitives, -setObject:forKey: and
/// -removeObjectForKey:.
@interface NSMutableDictionary<KeyType, ObjectType>
    : NSDictionary <KeyType, ObjectType>
- (instancetype)initWithCapacity:(NSUInteger)capacity;
- (void)setObject:(ObjectType)object forKey:(KeyType<NSCopying>)key;
- (void)removeObjectForKey:(KeyType)key;
@end

@interface NSMutableDictionary <KeyType,
                                ObjectType>(NSExtendedMutableDictionary)
+ (instancetype)dictionaryWithCapacity:(NSUInteger)capacity;
+ (NSMutableDictionary<KeyType, ObjectType> *)dictionaryWithSharedKeySet:
    (id)keySet;
- (void)setObject:(nullable ObjectType)object
    forKeyedSubscript:(KeyType<NSCopying>)key;
- (void)addEntriesFromDictionary:(NSDictionary<KeyType, ObjectType> *)other;
- (void)setDictionary:(NSDictionary<KeyType, ObjectType> *)other;
- (void)removeAllObjects;
- (void)removeObjectsForKeys:(NSArray<KeyType> *)keys;
@end

NS_ASSUME_NONNULL_END
