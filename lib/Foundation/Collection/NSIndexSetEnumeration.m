// Visiting and testing the indexes of a set, one by one.

#import "Support/Concurrently.h"
#import "Support/Raise.h"
#import <Foundation/NSIndexSet.h>

typedef void (^Visitor)(NSUInteger index, BOOL *stop);
typedef BOOL (^Predicate)(NSUInteger index, BOOL *stop);

static const NSRange everyIndex = {0, NSNotFound};

/// In batches, since a set may hold more indexes than memory would.
static void visitIndexesConcurrently(NSIndexSet *set, NSRange range,
                                     Visitor NS_NOESCAPE block) {
  enum { BatchSize = 4096 };
  NSUInteger batch[BatchSize], *indexes = batch, count;
  while ((count = [set getIndexes:batch
                         maxCount:BatchSize
                     inIndexRange:&range]))
    if (visitConcurrently(count, ^(NSUInteger i, BOOL *stop) {
          block(indexes[i], stop);
        }))
      return;
}

@implementation NSIndexSet (NSIndexSetEnumeration)

- (void)enumerateIndexesUsingBlock:(Visitor NS_NOESCAPE)block {
  [self enumerateIndexesWithOptions:0 usingBlock:block];
}

- (void)enumerateIndexesWithOptions:(NSEnumerationOptions)options
                         usingBlock:(Visitor NS_NOESCAPE)block {
  [self enumerateIndexesInRange:everyIndex options:options usingBlock:block];
}

- (void)enumerateIndexesInRange:(NSRange)range
                        options:(NSEnumerationOptions)options
                     usingBlock:(Visitor NS_NOESCAPE)block {
  requireArgument(self, _cmd, block, "block");
  if (options & NSEnumerationConcurrent)
    return visitIndexesConcurrently(self, range, block);
  [self enumerateRangesInRange:range
                       options:options
                    usingBlock:^(NSRange part, BOOL *stop) {
                      for (NSUInteger i = 0; i < part.length && !*stop; i++)
                        block(options & NSEnumerationReverse
                                  ? NSMaxRange(part) - 1 - i
                                  : part.location + i,
                              stop);
                    }];
}

- (NSUInteger)indexPassingTest:(Predicate NS_NOESCAPE)predicate {
  return [self indexWithOptions:0 passingTest:predicate];
}

- (NSUInteger)indexWithOptions:(NSEnumerationOptions)options
                   passingTest:(Predicate NS_NOESCAPE)predicate {
  return [self indexInRange:everyIndex options:options passingTest:predicate];
}

- (NSUInteger)indexInRange:(NSRange)range
                   options:(NSEnumerationOptions)options
               passingTest:(Predicate NS_NOESCAPE)predicate {
  requireArgument(self, _cmd, predicate, "predicate");
  __block NSUInteger match = NSNotFound;
  // The first match is wanted, so the order matters.
  [self enumerateIndexesInRange:range
                        options:options & ~NSEnumerationConcurrent
                     usingBlock:^(NSUInteger index, BOOL *stop) {
                       if (predicate(index, stop)) {
                         match = index;
                         *stop = YES;
                       }
                     }];
  return match;
}

- (NSIndexSet *)indexesPassingTest:(Predicate NS_NOESCAPE)predicate {
  return [self indexesWithOptions:0 passingTest:predicate];
}

- (NSIndexSet *)indexesWithOptions:(NSEnumerationOptions)options
                       passingTest:(Predicate NS_NOESCAPE)predicate {
  return [self indexesInRange:everyIndex options:options passingTest:predicate];
}

- (NSIndexSet *)indexesInRange:(NSRange)range
                       options:(NSEnumerationOptions)options
                   passingTest:(Predicate NS_NOESCAPE)predicate {
  requireArgument(self, _cmd, predicate, "predicate");
  NSMutableIndexSet *matches = [NSMutableIndexSet indexSet];
  [self enumerateIndexesInRange:range
                        options:options
                     usingBlock:^(NSUInteger index, BOOL *stop) {
                       if (predicate(index, stop))
                         @synchronized(matches) {
                           [matches addIndex:index];
                         }
                     }];
  return [[matches copy] autorelease];
}

@end
