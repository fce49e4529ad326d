// NSMutableOrderedSet, in terms of its primitive methods.

#import "Collection/Cluster.h"
#import <Foundation/NSIndexSet.h>
#import <Foundation/NSOrderedSet.h>
#import <Foundation/NSSet.h>

static NSArray *snapshot(NSArray *array) { return [[array copy] autorelease]; }

/// Replaces everything from `start` on. Working at the end keeps each step
/// cheap, so that a change to many scattered objects stays linear.
static void replaceTail(NSMutableOrderedSet *set, NSUInteger start,
                        void (^change)(NSMutableArray *tail)) {
  @autoreleasepool {
    NSRange range = NSMakeRange(start, set.count - start);
    NSMutableArray *tail =
        [NSMutableArray arrayWithArray:[set.array subarrayWithRange:range]];
    change(tail);
    [set removeObjectsInRange:range];
    [set addObjectsFromArray:tail];
  }
}

@implementation NSMutableOrderedSet

- (instancetype)initWithCapacity:(NSUInteger)capacity {
  return [super init];
}

- (instancetype)initWithObjects:(const id[])objects count:(NSUInteger)count {
  self = initEmpty(self, [NSMutableOrderedSet class], count);
  [self addObjects:objects count:count];
  return self;
}

- (void)insertObject:(id)object atIndex:(NSUInteger)index {
  raiseAbstractMethod(self, _cmd);
}

- (void)removeObjectAtIndex:(NSUInteger)index {
  raiseAbstractMethod(self, _cmd);
}

- (void)replaceObjectAtIndex:(NSUInteger)index withObject:(id)object {
  requireArgument(self, _cmd, object, "object");
  requireIndex(self, _cmd, index, self.count);
  NSUInteger existing = [self indexOfObject:object];
  if (existing != NSNotFound && existing != index)
    return;
  [[object retain] autorelease];
  [self removeObjectAtIndex:index];
  [self insertObject:object atIndex:index];
}

@end

@implementation NSMutableOrderedSet (NSExtendedMutableOrderedSet)

+ (instancetype)orderedSetWithCapacity:(NSUInteger)capacity {
  return [initEmpty([self alloc], [NSMutableOrderedSet class], capacity)
      autorelease];
}

- (void)addObject:(id)object {
  [self insertObject:object atIndex:self.count];
}

- (void)addObjects:(const id[])objects count:(NSUInteger)count {
  for (NSUInteger i = 0; i < count; i++)
    [self addObject:objects[i]];
}

- (void)addObjectsFromArray:(NSArray *)array {
  for (id object in array)
    [self addObject:object];
}

- (void)insertObjects:(NSArray *)objects atIndexes:(NSIndexSet *)indexes {
  requireObjectPerIndex(self, _cmd, objects, indexes);
  if (indexes.count)
    requireIndex(self, _cmd, indexes.lastIndex, self.count + objects.count);
  NSUInteger index = indexes.firstIndex;
  for (id object in snapshot(objects)) {
    // Objects that were members already leave the set shorter than planned.
    [self insertObject:object atIndex:MIN(index, self.count)];
    index = [indexes indexGreaterThanIndex:index];
  }
}

- (void)setObject:(id)object atIndex:(NSUInteger)index {
  if (index == self.count)
    [self addObject:object];
  else
    [self replaceObjectAtIndex:index withObject:object];
}

- (void)setObject:(id)object atIndexedSubscript:(NSUInteger)index {
  [self setObject:object atIndex:index];
}

- (void)exchangeObjectAtIndex:(NSUInteger)first
            withObjectAtIndex:(NSUInteger)second {
  NSUInteger low = MIN(first, second), high = MAX(first, second);
  id later = [[[self objectAtIndex:high] retain] autorelease];
  id earlier = [[[self objectAtIndex:low] retain] autorelease];
  if (low == high)
    return;
  [self removeObjectAtIndex:high];
  [self replaceObjectAtIndex:low withObject:later];
  [self insertObject:earlier atIndex:high];
}

- (void)moveObjectsAtIndexes:(NSIndexSet *)indexes toIndex:(NSUInteger)index {
  NSArray *moved = [self objectsAtIndexes:indexes];
  requireInsertionIndex(self, _cmd, index, self.count - moved.count);
  [self removeObjectsAtIndexes:indexes];
  for (id object in moved)
    [self insertObject:object atIndex:index++];
}

- (void)replaceObjectsInRange:(NSRange)range
                  withObjects:(const id[])objects
                        count:(NSUInteger)count {
  NSArray *added = [NSArray arrayWithObjects:objects count:count];
  [self removeObjectsInRange:range];
  NSUInteger index = range.location;
  for (id object in added)
    if (![self containsObject:object])
      [self insertObject:object atIndex:index++];
}

- (void)replaceObjectsAtIndexes:(NSIndexSet *)indexes
                    withObjects:(NSArray *)objects {
  requireObjectPerIndex(self, _cmd, objects, indexes);
  NSArray *added = snapshot(objects);
  [self removeObjectsAtIndexes:indexes];
  [self insertObjects:added atIndexes:indexes];
}

- (void)removeObject:(id)object {
  NSUInteger index = [self indexOfObject:object];
  if (index != NSNotFound)
    [self removeObjectAtIndex:index];
}

- (void)removeObjectsInArray:(NSArray *)array {
  [self minusSet:[NSSet setWithArray:array]];
}

- (void)removeObjectsInRange:(NSRange)range {
  requireRange(self, _cmd, range, self.count);
  for (NSUInteger index = NSMaxRange(range); index > range.location;)
    [self removeObjectAtIndex:--index];
}

- (void)removeObjectsAtIndexes:(NSIndexSet *)indexes {
  requireArgument(self, _cmd, indexes, "index set");
  if (!indexes.count)
    return;
  requireIndex(self, _cmd, indexes.lastIndex, self.count);
  NSUInteger start = indexes.firstIndex;
  NSMutableIndexSet *inTail = [[indexes mutableCopy] autorelease];
  [inTail shiftIndexesStartingAtIndex:start by:-(NSInteger)start];
  replaceTail(self, start, ^(NSMutableArray *tail) {
    [tail removeObjectsAtIndexes:inTail];
  });
}

- (void)removeAllObjects {
  [self removeObjectsInRange:NSMakeRange(0, self.count)];
}

- (void)unionOrderedSet:(NSOrderedSet *)other {
  [self addObjectsFromArray:other.array];
}

- (void)minusOrderedSet:(NSOrderedSet *)other {
  [self minusSet:other.set];
}

- (void)intersectOrderedSet:(NSOrderedSet *)other {
  [self intersectSet:other.set];
}

- (void)unionSet:(NSSet *)other {
  [self addObjectsFromArray:other.allObjects];
}

- (void)minusSet:(NSSet *)other {
  [self removeObjectsAtIndexes:[self indexesOfObjectsPassingTest:^BOOL(
                                         id object, NSUInteger __unused index,
                                         BOOL *__unused stop) {
          return [other containsObject:object];
        }]];
}

- (void)intersectSet:(NSSet *)other {
  [self removeObjectsAtIndexes:[self indexesOfObjectsPassingTest:^BOOL(
                                         id object, NSUInteger __unused index,
                                         BOOL *__unused stop) {
          return ![other containsObject:object];
        }]];
}

- (void)sortUsingComparator:(NSComparator NS_NOESCAPE)comparator {
  [self sortWithOptions:0 usingComparator:comparator];
}

- (void)sortWithOptions:(NSSortOptions)options
        usingComparator:(NSComparator NS_NOESCAPE)comparator {
  [self sortRange:NSMakeRange(0, self.count)
              options:options
      usingComparator:comparator];
}

- (void)sortRange:(NSRange)range
            options:(NSSortOptions)options
    usingComparator:(NSComparator NS_NOESCAPE)comparator {
  requireRange(self, _cmd, range, self.count);
  replaceTail(self, range.location, ^(NSMutableArray *tail) {
    NSRange front = NSMakeRange(0, range.length);
    [tail replaceObjectsInRange:front
           withObjectsFromArray:[[tail subarrayWithRange:front]
                                    sortedArrayUsingComparator:comparator]];
  });
}

@end
