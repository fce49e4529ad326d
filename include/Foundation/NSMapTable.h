// A dictionary that can hold its keys and values weakly, or compare by address.

#import <Foundation/NSEnumerator.h>
#import <Foundation/NSPointerFunctions.h>

@class NSDictionary<KeyType, ObjectType>;

NS_ASSUME_NONNULL_BEGIN

typedef NSUInteger NSMapTableOptions;
#define NSMapTableStrongMemory NSPointerFunctionsStrongMemory
#define NSMapTableWeakMemory NSPointerFunctionsWeakMemory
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

/// Leaves out freed objects, so it takes linear time in a weak table.
@property(readonly) NSUInteger count;
- (nullable ObjectType)objectForKey:(nullable KeyType)key;
- (void)setObject:(nullable ObjectType)object forKey:(nullable KeyType)key;
- (void)removeObjectForKey:(nullable KeyType)key;
- (void)removeAllObjects;
- (NSEnumerator<KeyType> *)keyEnumerator;
- (nullable NSEnumerator<ObjectType> *)objectEnumerator;
- (NSDictionary<KeyType, ObjectType> *)dictionaryRepresentation;
@end

NS_ASSUME_NONNULL_END
