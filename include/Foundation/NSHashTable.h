// A set that can hold its members weakly, or compare them by address.

#import <Foundation/NSEnumerator.h>
#import <Foundation/NSPointerFunctions.h>

@class NSArray<ObjectType>, NSSet<ObjectType>;

NS_ASSUME_NONNULL_BEGIN

typedef NSUInteger NSHashTableOptions;
#define NSHashTableStrongMemory NSPointerFunctionsStrongMemory
#define NSHashTableWeakMemory NSPointerFunctionsWeakMemory
#define NSHashTableZeroingWeakMemory NSPointerFunctionsZeroingWeakMemory
#define NSHashTableCopyIn NSPointerFunctionsCopyIn
#define NSHashTableObjectPointerPersonality                                    \
  NSPointerFunctionsObjectPointerPersonality

@interface NSHashTable<ObjectType> : NSObject <NSCopying, NSFastEnumeration>
+ (NSHashTable<ObjectType> *)hashTableWithOptions:
    (NSPointerFunctionsOptions)options;
+ (NSHashTable<ObjectType> *)weakObjectsHashTable;
- (instancetype)initWithOptions:(NSPointerFunctionsOptions)options
                       capacity:(NSUInteger)capacity;
- (instancetype)initWithPointerFunctions:(NSPointerFunctions *)functions
                                capacity:(NSUInteger)capacity;
@property(readonly, copy) NSPointerFunctions *pointerFunctions;

/// Leaves out freed objects.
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

@interface NSHashTable <ObjectType>(NSCoding) <NSSecureCoding>
@end

// The functions, which also serve for items that are not objects.

typedef struct {
  NSUInteger _position, _count;
  void *_Nullable _entries;
} NSHashEnumerator;

/// Without a function, an item is only its own bits.
typedef struct {
  NSUInteger (*_Nullable hash)(NSHashTable *table, const void *item);
  BOOL (*_Nullable isEqual)(NSHashTable *table, const void *first,
                            const void *second);
  void (*_Nullable retain)(NSHashTable *table, const void *item);
  void (*_Nullable release)(NSHashTable *table, void *item);
  NSString *_Nullable (*_Nullable describe)(NSHashTable *table,
                                            const void *item);
} NSHashTableCallBacks;

FOUNDATION_EXPORT const NSHashTableCallBacks NSIntHashCallBacks;
FOUNDATION_EXPORT const NSHashTableCallBacks NSIntegerHashCallBacks;
FOUNDATION_EXPORT const NSHashTableCallBacks NSNonOwnedPointerHashCallBacks;
FOUNDATION_EXPORT const NSHashTableCallBacks NSNonRetainedObjectHashCallBacks;
FOUNDATION_EXPORT const NSHashTableCallBacks NSObjectHashCallBacks;
FOUNDATION_EXPORT const NSHashTableCallBacks NSOwnedObjectIdentityHashCallBacks;
FOUNDATION_EXPORT const NSHashTableCallBacks NSOwnedPointerHashCallBacks;
FOUNDATION_EXPORT const NSHashTableCallBacks NSPointerToStructHashCallBacks;

FOUNDATION_EXPORT NSHashTable *
NSCreateHashTable(NSHashTableCallBacks callbacks,
                  NSUInteger capacity) NS_RETURNS_RETAINED;
FOUNDATION_EXPORT NSHashTable *
NSCreateHashTableWithZone(NSHashTableCallBacks callbacks, NSUInteger capacity,
                          NSZone *_Nullable zone) NS_RETURNS_RETAINED;
FOUNDATION_EXPORT NSHashTable *
NSCopyHashTableWithZone(NSHashTable *table,
                        NSZone *_Nullable zone) NS_RETURNS_RETAINED;
FOUNDATION_EXPORT void NSFreeHashTable(NSHashTable *NS_RELEASES_ARGUMENT table);
FOUNDATION_EXPORT void NSResetHashTable(NSHashTable *table);
FOUNDATION_EXPORT BOOL NSCompareHashTables(NSHashTable *first,
                                           NSHashTable *second);
FOUNDATION_EXPORT NSUInteger NSCountHashTable(NSHashTable *table);
FOUNDATION_EXPORT void *_Nullable NSHashGet(NSHashTable *table,
                                            const void *_Nullable item);
/// Replaces an equal item.
FOUNDATION_EXPORT void NSHashInsert(NSHashTable *table,
                                    const void *_Nullable item);
FOUNDATION_EXPORT void NSHashInsertKnownAbsent(NSHashTable *table,
                                               const void *_Nullable item);
/// Returns the equal item that was there, or NULL.
FOUNDATION_EXPORT void *_Nullable NSHashInsertIfAbsent(
    NSHashTable *table, const void *_Nullable item);
FOUNDATION_EXPORT void NSHashRemove(NSHashTable *table,
                                    const void *_Nullable item);
FOUNDATION_EXPORT NSHashEnumerator NSEnumerateHashTable(NSHashTable *table);
FOUNDATION_EXPORT void *_Nullable NSNextHashEnumeratorItem(
    NSHashEnumerator *enumerator);
FOUNDATION_EXPORT void NSEndHashTableEnumeration(NSHashEnumerator *enumerator);
FOUNDATION_EXPORT NSArray *NSAllHashTableObjects(NSHashTable *table);
FOUNDATION_EXPORT NSString *NSStringFromHashTable(NSHashTable *table);

NS_ASSUME_NONNULL_END
