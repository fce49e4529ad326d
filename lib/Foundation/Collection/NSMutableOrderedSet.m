// NSMutableOrderedSet, in terms of its primitive methods.

#import "Collection/Cluster.h"
#import <Foundation/NSData.h>
#import <Foundation/NSIndexSet.h>
#import <Foundation/NSOrderedSet.h>
#import <Foundation/NSSet.h>

static NSArray *snapshot(NSArray *array) { return [[array copy] autorelease]; }

static void replaceRange(NSMutableOrderedSet *set, NSRange range,
                         NSArray *array) {
  NSMutableData *buffer =
      [NSMutableData dataWithLength:array.count * sizeof(id)];
  [array getObjects:buffer.mutableBytes];
  [set replaceObjectsInRange:range
                 withObjects:buffer.mutableBytes
                       count:array.count];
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
  [self replaceObjectsInRange:NSMakeRange(index, 1)
                  withObjects:&object
                        count:1];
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
  NSArray *source = snapshot(objects);
  __block NSUInteger used = 0;
  [indexes enumerateRangesUsingBlock:^(NSRange range, BOOL *__unused stop) {
    // Objects that were members already leave the set shorter than planned.
    replaceRange(self, NSMakeRange(MIN(range.location, self.count), 0),
                 [source subarrayWithRange:NSMakeRange(used, range.length)]);
    used += range.length;
  }];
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
  replaceRange(self, NSMakeRange(index, 0), moved);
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
  NSUInteger first = indexes.firstIndex;
  NSRange span = NSMakeRange(first, indexes.lastIndex + 1 - first);
  @autoreleasepool {
    NSMutableArray *kept = [NSMutableArray array];
    for (NSUInteger i = first; i < NSMaxRange(span); i++)
      if (![indexes containsIndex:i])
        [kept addObject:[self objectAtIndex:i]];
    replaceRange(self, span, kept);
  }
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
  // Going by the smaller of the two keeps the removal of a few objects cheap.
  if (other.count < self.count / 16) {
    for (id object in other)
      [self removeObject:object];
    return;
  }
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
  @autoreleasepool {
    replaceRange(self, range,
                 [[self.array subarrayWithRange:range]
                     sortedArrayUsingComparator:comparator]);
  }
}

@end
