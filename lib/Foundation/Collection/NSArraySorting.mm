// Sorting arrays, and searching sorted ones.

#import "Collection/Objects.h"
#import "Support/Concurrently.h"
#import <Foundation/NSData.h>
#include <algorithm>
#import <objc/message.h>

using namespace foundation;

/// No branch depends on an answer, which a processor cannot predict. So each
/// comparison waits for the one before, and it pays to work from both ends.
static void merge(id *left, id *right, id *rightEnd, id *result,
                  NSComparator comparator) {
  id *leftEnd = right, *resultEnd = result + (rightEnd - left);
  auto takeLeast = [&] {
    bool takesRight = comparator(*left, *right) > 0;
    *result++ = *(takesRight ? right : left);
    right += takesRight;
    left += !takesRight;
  };
  auto takeGreatest = [&] {
    bool takesLeft = comparator(leftEnd[-1], rightEnd[-1]) > 0;
    *--resultEnd = (takesLeft ? leftEnd : rightEnd)[-1];
    leftEnd -= takesLeft;
    rightEnd -= !takesLeft;
  };
  while (leftEnd - left > 1 && rightEnd - right > 1) {
    takeLeast();
    takeGreatest();
  }
  while (left < leftEnd && right < rightEnd)
    takeLeast();
  while (left < leftEnd)
    *result++ = *left++;
  while (right < rightEnd)
    *result++ = *right++;
}

/// Sorts `count` objects into `result`; both buffers start with the same
/// contents.
///
/// std::stable_sort can read out of bounds if a comparator contradicts itself,
/// as the popular one that shuffles does. This cannot.
static void mergeSort(id *scratch, id *result, size_t count,
                      NSComparator comparator, NSSortOptions options) {
  if (count < 2)
    return;
  size_t half = count / 2;
  if (options & NSSortConcurrent && count >= 2048) {
    visitConcurrently(2, ^(NSUInteger isSecond, BOOL *) {
      size_t start = isSecond ? half : 0;
      mergeSort(result + start, scratch + start, isSecond ? count - half : half,
                comparator, options);
    });
  } else {
    mergeSort(result, scratch, half, comparator, options);
    mergeSort(result + half, scratch + half, count - half, comparator, options);
  }
  merge(scratch, scratch + half, scratch + count, result, comparator);
}

@implementation NSArray (NSArraySorting)

- (NSArray *)sortedArrayUsingSelector:(SEL)comparator {
  auto send =
      reinterpret_cast<NSComparisonResult (*)(id, SEL, id)>(objc_msgSend);
  return [self sortedArrayUsingComparator:^(id first, id second) {
    return send(first, comparator, second);
  }];
}

- (NSArray *)sortedArrayUsingFunction:(NSInteger (*)(id, id, void *))comparator
                              context:(void *)context {
  return [self sortedArrayUsingComparator:^(id first, id second) {
    return static_cast<NSComparisonResult>(comparator(first, second, context));
  }];
}

- (NSData *)sortedArrayHint {
  return [NSData data];
}

- (NSArray *)sortedArrayUsingFunction:(NSInteger (*)(id, id, void *))comparator
                              context:(void *)context
                                 hint:(NSData *)hint {
  return [self sortedArrayUsingFunction:comparator context:context];
}

- (NSArray *)sortedArrayUsingComparator:(NSComparator NS_NOESCAPE)comparator {
  return [self sortedArrayWithOptions:0 usingComparator:comparator];
}

- (NSArray *)sortedArrayWithOptions:(NSSortOptions)options
                    usingComparator:(NSComparator NS_NOESCAPE)comparator {
  requireArgument(self, _cmd, comparator, "comparator");
  Objects objects = objectsInArray(self), scratch = objects;
  mergeSort(scratch.data(), objects.data(), objects.size(), comparator,
            options);
  return makeArray(objects);
}

- (NSUInteger)indexOfObject:(id)object
              inSortedRange:(NSRange)range
                    options:(NSBinarySearchingOptions)options
            usingComparator:(NSComparator NS_NOESCAPE)comparator {
  requireArgument(self, _cmd, object, "object");
  requireArgument(self, _cmd, comparator, "comparator");
  requireRange(self, _cmd, range, self.count);
  bool wantsLast = options & NSBinarySearchingLastEqual;
  if (wantsLast && options & NSBinarySearchingFirstEqual)
    raiseInMethod(NSInvalidArgumentException, self, _cmd,
                  @"both NSBinarySearchingFirstEqual and "
                  @"NSBinarySearchingLastEqual options cannot be specified");

  // Closes in on the start of the equal objects, or on their end.
  NSUInteger low = range.location, high = NSMaxRange(range), match = NSNotFound;
  while (low < high) {
    NSUInteger middle = low + (high - low) / 2;
    NSComparisonResult order = comparator([self objectAtIndex:middle], object);
    if (order == NSOrderedSame)
      match = middle;
    if (order < 0 || (order == NSOrderedSame && wantsLast))
      low = middle + 1;
    else
      high = middle;
  }
  return options & NSBinarySearchingInsertionIndex ? low : match;
}

@end

// The array changes only once the sort is done, so a comparator may throw.
@implementation NSMutableArray (NSMutableArraySorting)

- (void)sortUsingSelector:(SEL)comparator {
  @autoreleasepool {
    [self setArray:[self sortedArrayUsingSelector:comparator]];
  }
}

- (void)sortUsingFunction:(NSInteger (*)(id, id, void *))comparator
                  context:(void *)context {
  @autoreleasepool {
    [self setArray:[self sortedArrayUsingFunction:comparator context:context]];
  }
}

- (void)sortUsingComparator:(NSComparator NS_NOESCAPE)comparator {
  @autoreleasepool {
    [self setArray:[self sortedArrayUsingComparator:comparator]];
  }
}

- (void)sortWithOptions:(NSSortOptions)options
        usingComparator:(NSComparator NS_NOESCAPE)comparator {
  @autoreleasepool {
    [self setArray:[self sortedArrayWithOptions:options
                                usingComparator:comparator]];
  }
}

@end
