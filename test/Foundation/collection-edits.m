// Seeded edits of arrays and ordered sets, against a plain C array.
// RUN: %run %s --werror

#import "Inputs/Check.h"

static long model[4096], fresh;
static NSUInteger count;

static void modelReplace(NSRange range, NSArray *objects) {
  memmove(model + range.location + objects.count, model + NSMaxRange(range),
          (count - NSMaxRange(range)) * sizeof *model);
  for (NSUInteger i = 0; i < objects.count; i++)
    model[range.location + i] = [objects[i] longValue];
  count += objects.count - range.length;
}

static NSArray *newNumbers(NSUInteger wanted) {
  NSMutableArray *numbers = [NSMutableArray array];
  while (wanted--)
    [numbers addObject:@(fresh++)];
  return numbers;
}

static NSIndexSet *someIndexes(NSUInteger limit) {
  NSMutableIndexSet *indexes = [NSMutableIndexSet indexSet];
  for (int i = random() % 5; limit && i > 0; i--)
    [indexes addIndex:random() % limit];
  return indexes;
}

static void edit(NSMutableArray *array, NSMutableOrderedSet *set) {
  NSUInteger start = random() % (count + 1), other = count ? random() % count : 0;
  NSRange range = NSMakeRange(start, MIN((NSUInteger)random() % 4, count - start));
  NSIndexSet *indexes = someIndexes(count);
  NSArray *added = newNumbers(indexes.count);
  id buffer[5];
  switch (random() % 4) {
  case 0:
    [array replaceObjectsInRange:range withObjectsFromArray:added = newNumbers(random() % 5)];
    [added getObjects:buffer];
    [set replaceObjectsInRange:range withObjects:buffer count:added.count];
    modelReplace(range, added);
    break;
  case 1:
    [array insertObjects:added atIndexes:indexes];
    [set insertObjects:added atIndexes:indexes];
    [indexes enumerateIndexesUsingBlock:^(NSUInteger index, BOOL *stop) {
      modelReplace(NSMakeRange(index, 0), @[ added[[indexes countOfIndexesInRange:NSMakeRange(0, index)]] ]);
    }];
    break;
  case 2:
    [array removeObjectsAtIndexes:indexes];
    [set removeObjectsAtIndexes:indexes];
    [indexes enumerateIndexesWithOptions:NSEnumerationReverse usingBlock:^(NSUInteger index, BOOL *stop) {
      modelReplace(NSMakeRange(index, 1), @[]);
    }];
    break;
  default:
    if (start == count)
      break;
    [array exchangeObjectAtIndex:start withObjectAtIndex:other];
    [set exchangeObjectAtIndex:start withObjectAtIndex:other];
    long held = model[start];
    model[start] = model[other];
    model[other] = held;
  }
}

static int keys;

/// Its copies all equal each other, but not the original.
@interface Key : NSObject <NSCopying>
@property BOOL isCopy;
@end

@implementation Key
- (id)copyWithZone:(NSZone *)zone {
  Key *copy = [Key new];
  copy.isCopy = YES;
  keys++;
  return copy;
}
- (NSUInteger)hash {
  return 0;
}
- (BOOL)isEqual:(Key *)other {
  return self.isCopy && other.isCopy;
}
- (void)dealloc {
  keys -= self.isCopy;
  [super dealloc];
}
@end

int main(void) {
  @autoreleasepool {
    NSMutableArray *array = [NSMutableArray array];
    NSMutableOrderedSet *set = [NSMutableOrderedSet orderedSet];
    srandom(1);
    for (int step = 0; step < 1000 && !failedChecks; step++) {
      edit(array, set);
      CHECK(array.count == count && set.count == count);
      for (NSUInteger i = 0; i < count; i++)
        CHECK([array[i] longValue] == model[i] && [set indexOfObject:array[i]] == i);
    }

    NSMutableDictionary *dictionary = [NSMutableDictionary dictionary];
    Key *key = [[Key new] autorelease];
    dictionary[key] = dictionary[key] = @1;
    CHECK(dictionary.count == 1);
  }
  CHECK(keys == 0);
  return finishChecks();
}
