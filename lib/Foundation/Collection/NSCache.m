#import "Support/Raise.h"
#import <Foundation/NSCache.h>
#import <Foundation/NSMapTable.h>
#import <Foundation/NSString.h>

/// A link in the list from the oldest use to the newest. The table owns it.
@interface _NSCacheEntry : NSObject {
@public
  id key, object;
  NSUInteger cost;
  __unsafe_unretained _NSCacheEntry *older;
  __unsafe_unretained _NSCacheEntry *newer;
}
@end

@implementation _NSCacheEntry
@end

@implementation NSCache {
  NSMapTable<id, _NSCacheEntry *> *_entries;
  /// Closes the list into a ring, and serves as the lock.
  _NSCacheEntry *_ends;
  NSUInteger _count, _totalCost;
}

@synthesize countLimit = _countLimit, totalCostLimit = _totalCostLimit;

static void detach(_NSCacheEntry *entry) {
  entry->older->newer = entry->newer;
  entry->newer->older = entry->older;
}

static void makeNewest(NSCache *cache, _NSCacheEntry *entry) {
  entry->newer = cache->_ends;
  entry->older = cache->_ends->older;
  entry->older->newer = entry->newer->older = entry;
}

static id<NSDiscardableContent> discardable(_NSCacheEntry *entry) {
  return [entry->object conformsToProtocol:@protocol(NSDiscardableContent)]
             ? entry->object
             : nil;
}

/// The entry goes first, so that the delegate finds the cache consistent.
static void evict(NSCache *cache, _NSCacheEntry *entry) {
  if (!entry)
    return;
  detach(entry);
  cache->_count--;
  cache->_totalCost -= entry->cost;
  [cache->_entries removeObjectForKey:entry->key];
  id<NSCacheDelegate> delegate = cache.delegate;
  if ([delegate respondsToSelector:@selector(cache:willEvictObject:)])
    [delegate cache:cache willEvictObject:entry->object];
  [discardable(entry) discardContentIfPossible];
}

static void trim(NSCache *cache) {
  while ((cache->_countLimit && cache->_count > cache->_countLimit) ||
         (cache->_totalCostLimit && cache->_totalCost > cache->_totalCostLimit))
    evict(cache, cache->_ends->newer);
}

- (instancetype)init {
  if ((self = [super init])) {
    _name = @"";
    _evictsObjectsWithDiscardedContent = YES;
    _entries = [NSMapTable strongToStrongObjectsMapTable];
    _ends = [_NSCacheEntry new];
    _ends->older = _ends->newer = _ends;
  }
  return self;
}

- (NSUInteger)countLimit {
  @synchronized(_ends) {
    return _countLimit;
  }
}

- (void)setCountLimit:(NSUInteger)limit {
  @synchronized(_ends) {
    _countLimit = limit;
    trim(self);
  }
}

- (NSUInteger)totalCostLimit {
  @synchronized(_ends) {
    return _totalCostLimit;
  }
}

- (void)setTotalCostLimit:(NSUInteger)limit {
  @synchronized(_ends) {
    _totalCostLimit = limit;
    trim(self);
  }
}

- (id)objectForKey:(id)key {
  @synchronized(_ends) {
    _NSCacheEntry *entry = [_entries objectForKey:key];
    if (!entry)
      return nil;
    if (_evictsObjectsWithDiscardedContent &&
        [discardable(entry) isContentDiscarded]) {
      evict(self, entry);
      return nil;
    }
    detach(entry);
    makeNewest(self, entry);
    return entry->object;
  }
}

- (void)setObject:(id)object forKey:(id)key {
  [self setObject:object forKey:key cost:0];
}

- (void)setObject:(id)object forKey:(id)key cost:(NSUInteger)cost {
  requireArgument(self, _cmd, object, "object");
  if (!key)
    return;
  _NSCacheEntry *entry = [_NSCacheEntry new];
  entry->key = key;
  entry->object = object;
  entry->cost = cost;
  @synchronized(_ends) {
    // The delegate may put the key back.
    for (_NSCacheEntry *old; (old = [_entries objectForKey:key]);)
      evict(self, old);
    [_entries setObject:entry forKey:key];
    makeNewest(self, entry);
    _count++;
    _totalCost += cost;
    trim(self);
  }
}

- (void)removeObjectForKey:(id)key {
  @synchronized(_ends) {
    evict(self, [_entries objectForKey:key]);
  }
}

- (void)removeAllObjects {
  @synchronized(_ends) {
    while (_count)
      evict(self, _ends->newer);
  }
}

@end
