// NSMutableArray, in terms of its primitive methods.

#import "Collection/Cluster.h"
#import <Foundation/NSIndexSet.h>
#import <Foundation/NSSet.h>

static void removeMatches(NSMutableArray *array, SEL method, NSRange range,
                          BOOL (^matches)(id element)) {
  requireRange(array, method, range, array.count);
  NSMutableIndexSet *indexes = [NSMutableIndexSet indexSet];
  for (NSUInteger i = range.location; i < NSMaxRange(range); i++)
    if (matches([array objectAtIndex:i]))
      [indexes addIndex:i];
  [array removeObjectsAtIndexes:indexes];
}

@implementation NSMutableArray

- (instancetype)initWithCapacity:(NSUInteger)capacity {
  return [super init];
}

- (instancetype)initWithObjects:(const id[])objects count:(NSUInteger)count {
  self = initEmpty(self, [NSMutableArray class], count);
  for (NSUInteger i = 0; i < count; i++)
    [self addObject:objects[i]];
  return self;
}

- (void)insertObject:(id)object atIndex:(NSUInteger)index {
  raiseAbstractMethod(self, _cmd);
}

- (void)removeObjectAtIndex:(NSUInteger)index {
  raiseAbstractMethod(self, _cmd);
}

- (void)addObject:(id)object {
  [self insertObject:object atIndex:self.count];
}

- (void)removeLastObject {
  NSUInteger count = self.count;
  if (count)
    [self removeObjectAtIndex:count - 1];
}

- (void)replaceObjectAtIndex:(NSUInteger)index withObject:(id)object {
  requireArgument(self, _cmd, object, "object");
  [[object retain] autorelease];
  [self removeObjectAtIndex:index];
  [self insertObject:object atIndex:index];
}

@end

@implementation NSMutableArray (NSExtendedMutableArray)

+ (instancetype)arrayWithCapacity:(NSUInteger)capacity {
  return
      [initEmpty([self alloc], [NSMutableArray class], capacity) autorelease];
}

- (void)addObjectsFromArray:(NSArray *)other {
  [self replaceObjectsInRange:NSMakeRange(self.count, 0)
         withObjectsFromArray:other];
}

- (void)insertObjects:(NSArray *)objects atIndexes:(NSIndexSet *)indexes {
  requireObjectPerIndex(self, _cmd, objects, indexes);
  if (indexes.count)
    requireIndex(self, _cmd, indexes.lastIndex, self.count + objects.count);
  NSArray *source = [[objects copy] autorelease];
  __block NSUInteger used = 0;
  [indexes enumerateRangesUsingBlock:^(NSRange range, BOOL *__unused stop) {
    [self replaceObjectsInRange:NSMakeRange(range.location, 0)
           withObjectsFromArray:source
                          range:NSMakeRange(used, range.length)];
    used += range.length;
  }];
}

- (void)setObject:(id)object atIndexedSubscript:(NSUInteger)index {
  requireArgument(self, _cmd, object, "object");
  if (index == self.count)
    [self addObject:object];
  else
    [self replaceObjectAtIndex:index withObject:object];
}

- (void)setArray:(NSArray *)other {
  [self replaceObjectsInRange:NSMakeRange(0, self.count)
         withObjectsFromArray:other];
}

- (void)exchangeObjectAtIndex:(NSUInteger)first
            withObjectAtIndex:(NSUInteger)second {
  id held = [[[self objectAtIndex:first] retain] autorelease];
  [self replaceObjectAtIndex:first withObject:[self objectAtIndex:second]];
  [self replaceObjectAtIndex:second withObject:held];
}

- (void)replaceObjectsAtIndexes:(NSIndexSet *)indexes
                    withObjects:(NSArray *)objects {
  requireObjectPerIndex(self, _cmd, objects, indexes);
  if (indexes.count)
    requireIndex(self, _cmd, indexes.lastIndex, self.count);
  NSUInteger index = indexes.firstIndex;
  for (id object in [[objects copy] autorelease]) {
    [self replaceObjectAtIndex:index withObject:object];
    index = [indexes indexGreaterThanIndex:index];
  }
}

- (void)replaceObjectsInRange:(NSRange)range
         withObjectsFromArray:(NSArray *)other {
  requireRange(self, _cmd, range, self.count);
  NSArray *source = [[other copy] autorelease];
  NSUInteger index = NSMaxRange(range);
  while (index > range.location)
    [self removeObjectAtIndex:--index];
  for (id object in source)
    [self insertObject:object atIndex:index++];
}

- (void)replaceObjectsInRange:(NSRange)range
         withObjectsFromArray:(NSArray *)other
                        range:(NSRange)otherRange {
  [self replaceObjectsInRange:range
         withObjectsFromArray:[other subarrayWithRange:otherRange]];
}

- (void)removeAllObjects {
  [self removeObjectsInRange:NSMakeRange(0, self.count)];
}

- (void)removeObject:(id)object {
  [self removeObject:object inRange:NSMakeRange(0, self.count)];
}

- (void)removeObject:(id)object inRange:(NSRange)range {
  removeMatches(self, _cmd, range, ^BOOL(id element) {
    return element == object || [object isEqual:element];
  });
}

- (void)removeObjectIdenticalTo:(id)object {
  [self removeObjectIdenticalTo:object inRange:NSMakeRange(0, self.count)];
}

- (void)removeObjectIdenticalTo:(id)object inRange:(NSRange)range {
  removeMatches(self, _cmd, range, ^BOOL(id element) {
    return element == object;
  });
}

- (void)removeObjectsInArray:(NSArray *)other {
  @autoreleasepool {
    id unwanted = searchable(other);
    removeMatches(self, _cmd, NSMakeRange(0, self.count), ^(id element) {
      return [unwanted containsObject:element];
    });
  }
}

- (void)removeObjectsFromIndices:(NSUInteger *)indexes
                      numIndices:(NSUInteger)count {
  NSMutableIndexSet *unwanted = [NSMutableIndexSet indexSet];
  for (NSUInteger i = 0; i < count; i++)
    [unwanted addIndex:indexes[i]];
  [self removeObjectsAtIndexes:unwanted];
}

- (void)removeObjectsInRange:(NSRange)range {
  requireRange(self, _cmd, range, self.count);
  [self replaceObjectsInRange:range withObjectsFromArray:[NSArray array]];
}

- (void)removeObjectsAtIndexes:(NSIndexSet *)indexes {
  requireArgument(self, _cmd, indexes, "index set");
  [indexes enumerateRangesWithOptions:NSEnumerationReverse
                           usingBlock:^(NSRange range, BOOL *__unused stop) {
                             [self removeObjectsInRange:range];
                           }];
}

@end
