#import "Support/Raise.h"
#import <Foundation/NSPredicate.h>
#import <Foundation/NSString.h>

static NSArray *passing(id collection, SEL method, NSPredicate *predicate) {
  requireArgument(collection, method, predicate, "predicate");
  NSMutableArray *passed = [NSMutableArray new];
  for (id object in collection)
    @autoreleasepool {
      if ([predicate evaluateWithObject:object])
        [passed addObject:object];
    }
  return passed;
}

@implementation NSArray (NSPredicateSupport)
- (NSArray *)filteredArrayUsingPredicate:(NSPredicate *)predicate {
  return [passing(self, _cmd, predicate) copy];
}
@end

@implementation NSSet (NSPredicateSupport)
- (NSSet *)filteredSetUsingPredicate:(NSPredicate *)predicate {
  return [NSSet setWithArray:passing(self, _cmd, predicate)];
}
@end

@implementation NSOrderedSet (NSPredicateSupport)
- (NSOrderedSet *)filteredOrderedSetUsingPredicate:(NSPredicate *)predicate {
  return [NSOrderedSet orderedSetWithArray:passing(self, _cmd, predicate)];
}
@end

static void removeFailing(NSMutableArray *collection, SEL method,
                          NSPredicate *predicate) {
  requireArgument(collection, method, predicate, "predicate");
  [collection
      removeObjectsAtIndexes:[collection indexesOfObjectsPassingTest:^BOOL(
                                             id object,
                                             NSUInteger __unused index,
                                             BOOL *__unused stop) {
        @autoreleasepool {
          return ![predicate evaluateWithObject:object];
        }
      }]];
}

@implementation NSMutableArray (NSPredicateSupport)
- (void)filterUsingPredicate:(NSPredicate *)predicate {
  removeFailing(self, _cmd, predicate);
}
@end

@implementation NSMutableOrderedSet (NSPredicateSupport)
- (void)filterUsingPredicate:(NSPredicate *)predicate {
  removeFailing((id)self, _cmd, predicate);
}
@end

@implementation NSMutableSet (NSPredicateSupport)
- (void)filterUsingPredicate:(NSPredicate *)predicate {
  [self intersectSet:[self filteredSetUsingPredicate:predicate]];
}
@end

static BOOL matches(id object, NSString *format, id other) {
  return [[NSPredicate predicateWithFormat:format, other]
      evaluateWithObject:object];
}

@implementation NSObject (NSMatchingMethods)

- (BOOL)doesContain:(id)object {
  return [self respondsToSelector:@selector(containsObject:)] &&
         [(id)self containsObject:object];
}

- (BOOL)isLike:(NSString *)pattern {
  return [self isKindOfClass:NSString.class] &&
         matches(self, @"SELF LIKE %@", pattern);
}

- (BOOL)isCaseInsensitiveLike:(NSString *)pattern {
  return [self isKindOfClass:NSString.class] &&
         matches(self, @"SELF LIKE[c] %@", pattern);
}

@end
