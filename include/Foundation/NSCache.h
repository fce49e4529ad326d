// A table with limits on its size, which is safe to use from any thread.

#import <Foundation/NSObject.h>

@class NSString;
@protocol NSCacheDelegate;

NS_ASSUME_NONNULL_BEGIN

/// Keys are retained, not copied.
@interface NSCache<KeyType, ObjectType> : NSObject
@property(copy) NSString *name;
@property(nullable, assign) id<NSCacheDelegate> delegate;
/// Zero means no limit.
@property(nonatomic) NSUInteger countLimit;
@property(nonatomic) NSUInteger totalCostLimit;
/// For objects that adopt NSDiscardableContent. YES at first.
@property BOOL evictsObjectsWithDiscardedContent;

- (nullable ObjectType)objectForKey:(KeyType)key;
- (void)setObject:(ObjectType)object forKey:(KeyType)key;
- (void)setObject:(ObjectType)object forKey:(KeyType)key cost:(NSUInteger)cost;
- (void)removeObjectForKey:(KeyType)key;
- (void)removeAllObjects;
@end

@protocol NSCacheDelegate <NSObject>
@optional
/// Sent for an object that is evicted, removed or replaced.
- (void)cache:(NSCache *)cache willEvictObject:(id)object;
@end

NS_ASSUME_NONNULL_END
