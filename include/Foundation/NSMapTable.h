// A dictionary that can hold its keys and values weakly, or compare by address.

#import <Foundation/NSEnumerator.h>
#import <Foundation/NSPointerFunctions.h>

@class NSArray<ObjectType>, NSDictionary<KeyType, ObjectType>;

NS_ASSUME_NONNULL_BEGIN

typedef NSUInteger NSMapTableOptions;
#define NSMapTableStrongMemory NSPointerFunctionsStrongMemory
#define NSMapTableWeakMemory NSPointerFunctionsWeakMemory
#define NSMapTableZeroingWeakMemory NSPointerFunctionsZeroingWeakMemory
#define NSMapTableCopyIn NSPointerFunctionsCopyIn
#define NSMapTableObjectPointerPersonality                                     \
  NSPointerFunctionsObjectPointerPersonality

@interface NSMapTable<KeyType, ObjectType>
    : NSObject <NSCopying, NSFastEnumeration>
+ (NSMapTable<KeyType, ObjectType> *)
    mapTableWithKeyOptions:(NSPointerFunctionsOptions)keyOptions
              valueOptions:(NSPointerFunctionsOptions)valueOptions;
+ (NSMapTable<KeyType, ObjectType> *)strongToStrongObjectsMapTable;
+ (NSMapTable<KeyType, ObjectType> *)weakToStrongObjectsMapTable;
+ (NSMapTable<KeyType, ObjectType> *)strongToWeakObjectsMapTable;
+ (NSMapTable<KeyType, ObjectType> *)weakToWeakObjectsMapTable;
- (instancetype)initWithKeyOptions:(NSPointerFunctionsOptions)keyOptions
                      valueOptions:(NSPointerFunctionsOptions)valueOptions
                          capacity:(NSUInteger)capacity;
- (instancetype)initWithKeyPointerFunctions:(NSPointerFunctions *)keyFunctions
                      valuePointerFunctions:(NSPointerFunctions *)valueFunctions
                                   capacity:(NSUInteger)capacity;
@property(readonly, copy) NSPointerFunctions *keyPointerFunctions;
@property(readonly, copy) NSPointerFunctions *valuePointerFunctions;

/// Leaves out freed objects.
@property(readonly) NSUInteger count;
- (nullable ObjectType)objectForKey:(nullable KeyType)key;
- (void)setObject:(nullable ObjectType)object forKey:(nullable KeyType)key;
- (void)removeObjectForKey:(nullable KeyType)key;
- (void)removeAllObjects;
- (NSEnumerator<KeyType> *)keyEnumerator;
- (nullable NSEnumerator<ObjectType> *)objectEnumerator;
- (NSDictionary<KeyType, ObjectType> *)dictionaryRepresentation;
@end

@interface NSMapTable <KeyType, ObjectType>(NSCoding) <NSSecureCoding>
@end

// The functions, which also serve for items that are not objects.

typedef struct {
  NSUInteger _position, _count;
  void *_Nullable _entries;
} NSMapEnumerator;

/// Without a function, an item is only its own bits.
typedef struct {
  NSUInteger (*_Nullable hash)(NSMapTable *table, const void *key);
  BOOL (*_Nullable isEqual)(NSMapTable *table, const void *first,
                            const void *second);
  void (*_Nullable retain)(NSMapTable *table, const void *key);
  void (*_Nullable release)(NSMapTable *table, void *key);
  NSString *_Nullable (*_Nullable describe)(NSMapTable *table, const void *key);
  const void *_Nullable notAKeyMarker;
} NSMapTableKeyCallBacks;

typedef struct {
  void (*_Nullable retain)(NSMapTable *table, const void *value);
  void (*_Nullable release)(NSMapTable *table, void *value);
  NSString *_Nullable (*_Nullable describe)(NSMapTable *table,
                                            const void *value);
} NSMapTableValueCallBacks;

#define NSNotAnIntMapKey ((const void *)(long)INT_MIN)
#define NSNotAnIntegerMapKey ((const void *)NSIntegerMin)
#define NSNotAPointerMapKey ((const void *)~0UL)

FOUNDATION_EXPORT const NSMapTableKeyCallBacks NSIntMapKeyCallBacks;
FOUNDATION_EXPORT const NSMapTableKeyCallBacks NSIntegerMapKeyCallBacks;
FOUNDATION_EXPORT const NSMapTableKeyCallBacks NSNonOwnedPointerMapKeyCallBacks;
FOUNDATION_EXPORT const NSMapTableKeyCallBacks
    NSNonOwnedPointerOrNullMapKeyCallBacks;
FOUNDATION_EXPORT const NSMapTableKeyCallBacks
    NSNonRetainedObjectMapKeyCallBacks;
FOUNDATION_EXPORT const NSMapTableKeyCallBacks NSObjectMapKeyCallBacks;
FOUNDATION_EXPORT const NSMapTableKeyCallBacks NSOwnedPointerMapKeyCallBacks;
FOUNDATION_EXPORT const NSMapTableValueCallBacks NSIntMapValueCallBacks;
FOUNDATION_EXPORT const NSMapTableValueCallBacks NSIntegerMapValueCallBacks;
FOUNDATION_EXPORT const NSMapTableValueCallBacks
    NSNonOwnedPointerMapValueCallBacks;
FOUNDATION_EXPORT const NSMapTableValueCallBacks
    NSNonRetainedObjectMapValueCallBacks;
FOUNDATION_EXPORT const NSMapTableValueCallBacks NSObjectMapValueCallBacks;
FOUNDATION_EXPORT const NSMapTableValueCallBacks
    NSOwnedPointerMapValueCallBacks;

FOUNDATION_EXPORT NSMapTable *
NSCreateMapTable(NSMapTableKeyCallBacks keyCallbacks,
                 NSMapTableValueCallBacks valueCallbacks,
                 NSUInteger capacity) NS_RETURNS_RETAINED;
FOUNDATION_EXPORT NSMapTable *
NSCreateMapTableWithZone(NSMapTableKeyCallBacks keyCallbacks,
                         NSMapTableValueCallBacks valueCallbacks,
                         NSUInteger capacity,
                         NSZone *_Nullable zone) NS_RETURNS_RETAINED;
FOUNDATION_EXPORT NSMapTable *
NSCopyMapTableWithZone(NSMapTable *table,
                       NSZone *_Nullable zone) NS_RETURNS_RETAINED;
FOUNDATION_EXPORT void NSFreeMapTable(NSMapTable *NS_RELEASES_ARGUMENT table);
FOUNDATION_EXPORT void NSResetMapTable(NSMapTable *table);
/// Compares only the keys.
FOUNDATION_EXPORT BOOL NSCompareMapTables(NSMapTable *first,
                                          NSMapTable *second);
FOUNDATION_EXPORT NSUInteger NSCountMapTable(NSMapTable *table);
FOUNDATION_EXPORT BOOL NSMapMember(NSMapTable *table, const void *_Nullable key,
                                   void *_Nullable *_Nullable storedKey,
                                   void *_Nullable *_Nullable value);
FOUNDATION_EXPORT void *_Nullable NSMapGet(NSMapTable *table,
                                           const void *_Nullable key);
FOUNDATION_EXPORT void NSMapInsert(NSMapTable *table, const void *_Nullable key,
                                   const void *_Nullable value);
FOUNDATION_EXPORT void NSMapInsertKnownAbsent(NSMapTable *table,
                                              const void *_Nullable key,
                                              const void *_Nullable value);
/// Returns the equal key that was there, or NULL.
FOUNDATION_EXPORT void *_Nullable NSMapInsertIfAbsent(
    NSMapTable *table, const void *_Nullable key, const void *_Nullable value);
FOUNDATION_EXPORT void NSMapRemove(NSMapTable *table,
                                   const void *_Nullable key);
FOUNDATION_EXPORT NSMapEnumerator NSEnumerateMapTable(NSMapTable *table);
FOUNDATION_EXPORT BOOL NSNextMapEnumeratorPair(
    NSMapEnumerator *enumerator, void *_Nullable *_Nullable key,
    void *_Nullable *_Nullable value);
FOUNDATION_EXPORT void NSEndMapTableEnumeration(NSMapEnumerator *enumerator);
FOUNDATION_EXPORT NSArray *NSAllMapTableKeys(NSMapTable *table);
FOUNDATION_EXPORT NSArray *NSAllMapTableValues(NSMapTable *table);
FOUNDATION_EXPORT NSString *NSStringFromMapTable(NSMapTable *table);

NS_ASSUME_NONNULL_END
