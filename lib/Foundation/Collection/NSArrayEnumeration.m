// Visiting and testing the objects of an array.

#import "Collection/Cluster.h"
#import "Support/Concurrently.h"
#import <Foundation/NSIndexSet.h>

typedef void (^Visitor)(id object, NSUInteger index, BOOL *stop);
typedef BOOL (^Predicate)(id object, NSUInteger index, BOOL *stop);

static NSIndexSet *allIndexes(NSArray *array) {
  return [NSIndexSet indexSetWithIndexesInRange:NSMakeRange(0, array.count)];
}

static void requireIndexes(NSArray *array, SEL method, NSIndexSet *indexes) {
  requireArgument(array, method, indexes, "index set");
  if (indexes.count)
    requireIndex(array, method, indexes.lastIndex, array.count);
}

@implementation NSArray (NSArrayEnumeration)

- (NSEnumerator *)objectEnumerator {
  return _NSEnumeratorOverCollection(self);
}

// As on Apple's systems, going backwards allows removal along the way.
- (NSEnumerator *)reverseObjectEnumerator {
  __block NSUInteger remaining = self.count;
  return _NSEnumeratorWithBlock(^id {
    return remaining ? [self objectAtIndex:--remaining] : nil;
  });
}

- (void)makeObjectsPerformSelector:(SEL)selector {
  [self makeObjectsPerformSelector:selector withObject:nil];
}

- (void)makeObjectsPerformSelector:(SEL)selector withObject:(id)argument {
  // The objects may remove themselves from the array.
  for (id object in [[self copy] autorelease])
    [object performSelector:selector withObject:argument];
}

- (void)enumerateObjectsUsingBlock:(Visitor NS_NOESCAPE)block {
  [self enumerateObjectsWithOptions:0 usingBlock:block];
}

- (void)enumerateObjectsWithOptions:(NSEnumerationOptions)options
                         usingBlock:(Visitor NS_NOESCAPE)block {
  requireArgument(self, _cmd, block, "block");
  if (options & NSEnumerationConcurrent) {
    visitConcurrently(self.count, ^(NSUInteger index, BOOL *stop) {
      block([self objectAtIndex:index], index, stop);
    });
    return;
  }
  BOOL stop = NO;
  if (options & NSEnumerationReverse) {
    for (NSUInteger index = self.count; !stop && index-- > 0;)
      block([self objectAtIndex:index], index, &stop);
    return;
  }
  NSUInteger index = 0;
  for (id object in self) {
    block(object, index++, &stop);
    if (stop)
      return;
  }
}

- (void)enumerateObjectsAtIndexes:(NSIndexSet *)indexes
                          options:(NSEnumerationOptions)options
                       usingBlock:(Visitor NS_NOESCAPE)block {
  requireArgument(self, _cmd, block, "block");
  requireIndexes(self, _cmd, indexes);
  [indexes enumerateIndexesWithOptions:options
                            usingBlock:^(NSUInteger index, BOOL *stop) {
                              block([self objectAtIndex:index], index, stop);
                            }];
}

- (NSUInteger)indexOfObjectPassingTest:(Predicate NS_NOESCAPE)predicate {
  return [self indexOfObjectWithOptions:0 passingTest:predicate];
}

- (NSUInteger)indexOfObjectWithOptions:(NSEnumerationOptions)options
                           passingTest:(Predicate NS_NOESCAPE)predicate {
  return [self indexOfObjectAtIndexes:allIndexes(self)
                              options:options
                          passingTest:predicate];
}

- (NSUInteger)indexOfObjectAtIndexes:(NSIndexSet *)indexes
                             options:(NSEnumerationOptions)options
                         passingTest:(Predicate NS_NOESCAPE)predicate {
  requireArgument(self, _cmd, predicate, "predicate");
  requireIndexes(self, _cmd, indexes);
  return
      [indexes indexWithOptions:options
                    passingTest:^(NSUInteger index, BOOL *stop) {
                      return predicate([self objectAtIndex:index], index, stop);
                    }];
}

- (NSIndexSet *)indexesOfObjectsPassingTest:(Predicate NS_NOESCAPE)predicate {
  return [self indexesOfObjectsWithOptions:0 passingTest:predicate];
}

- (NSIndexSet *)indexesOfObjectsWithOptions:(NSEnumerationOptions)options
                                passingTest:(Predicate NS_NOESCAPE)predicate {
  return [self indexesOfObjectsAtIndexes:allIndexes(self)
                                 options:options
                             passingTest:predicate];
}

- (NSIndexSet *)indexesOfObjectsAtIndexes:(NSIndexSet *)indexes
                                  options:(NSEnumerationOptions)options
                              passingTest:(Predicate NS_NOESCAPE)predicate {
  requireArgument(self, _cmd, predicate, "predicate");
  requireIndexes(self, _cmd, indexes);
  return [indexes
      indexesWithOptions:options
             passingTest:^(NSUInteger index, BOOL *stop) {
               return predicate([self objectAtIndex:index], index, stop);
             }];
}

@end
