// NSOrderedSet, in terms of its primitive methods. Most of the work is done by
// views that present it as an array or as a set.

#import "Collection/Description.h"
#import "Collection/Objects.h"
#import <Foundation/NSOrderedSet.h>
#import <Foundation/NSSet.h>

using namespace foundation;

typedef void (^Visitor)(id object, NSUInteger index, BOOL *stop);
typedef BOOL (^Predicate)(id object, NSUInteger index, BOOL *stop);

@interface __NSOrderedSetArrayProxy : NSArray
@property(nonatomic, retain) NSOrderedSet *source;
@end

@implementation __NSOrderedSetArrayProxy

- (void)dealloc {
  [_source release];
  [super dealloc];
}

- (NSUInteger)count {
  return _source.count;
}

- (id)objectAtIndex:(NSUInteger)index {
  return [_source objectAtIndex:index];
}

@end

@interface __NSOrderedSetSetProxy : NSSet
@property(nonatomic, retain) NSOrderedSet *source;
@end

@implementation __NSOrderedSetSetProxy

- (void)dealloc {
  [_source release];
  [super dealloc];
}

- (NSUInteger)count {
  return _source.count;
}

- (id)member:(id)object {
  NSUInteger index = [_source indexOfObject:object];
  return index == NSNotFound ? nil : [_source objectAtIndex:index];
}

- (BOOL)containsObject:(id)object {
  return [_source containsObject:object];
}

- (NSEnumerator *)objectEnumerator {
  return [_source objectEnumerator];
}

@end

@implementation NSOrderedSet

- (instancetype)init {
  return [super init];
}

- (instancetype)initWithObjects:(const id[])objects count:(NSUInteger)count {
  if (count)
    raiseAbstractMethod([self autorelease], _cmd);
  return [super init];
}

- (NSUInteger)count {
  raiseAbstractMethod(self, _cmd);
}

- (id)objectAtIndex:(NSUInteger)index {
  raiseAbstractMethod(self, _cmd);
}

- (NSUInteger)indexOfObject:(id)object {
  raiseAbstractMethod(self, _cmd);
}

- (NSUInteger)countByEnumeratingWithState:(NSFastEnumerationState *)state
                                  objects:(id[])buffer
                                    count:(NSUInteger)len {
  return [self.array countByEnumeratingWithState:state
                                         objects:buffer
                                           count:len];
}

- (id)copyWithZone:(NSZone *)zone {
  return [[NSOrderedSet alloc] initWithOrderedSet:self];
}

- (id)mutableCopyWithZone:(NSZone *)zone {
  return [[NSMutableOrderedSet alloc] initWithOrderedSet:self];
}

- (NSUInteger)hash {
  return self.count;
}

- (BOOL)isEqual:(id)other {
  return [other isKindOfClass:[NSOrderedSet class]] &&
         [self isEqualToOrderedSet:other];
}

- (NSString *)description {
  return [self descriptionWithLocale:nil];
}

@end

@implementation NSOrderedSet (NSOrderedSetCreation)

+ (instancetype)orderedSet {
  return [[[self alloc] init] autorelease];
}

+ (instancetype)orderedSetWithObject:(id)object {
  return [self orderedSetWithObjects:&object count:1];
}

+ (instancetype)orderedSetWithObjects:(const id[])objects
                                count:(NSUInteger)count {
  return [[[self alloc] initWithObjects:objects count:count] autorelease];
}

+ (instancetype)orderedSetWithObjects:(id)first, ... {
  va_list rest;
  va_start(rest, first);
  Objects objects = objectsInArguments(first, rest);
  va_end(rest);
  return [self orderedSetWithObjects:objects.data() count:objects.size()];
}

+ (instancetype)orderedSetWithOrderedSet:(NSOrderedSet *)set {
  return [self orderedSetWithArray:set.array];
}

+ (instancetype)orderedSetWithArray:(NSArray *)array {
  return [[[self alloc] initWithArray:array] autorelease];
}

+ (instancetype)orderedSetWithArray:(NSArray *)array
                              range:(NSRange)range
                          copyItems:(BOOL)flag {
  return [[[self alloc] initWithArray:array range:range
                            copyItems:flag] autorelease];
}

+ (instancetype)orderedSetWithSet:(NSSet *)set {
  return [self orderedSetWithArray:set.allObjects];
}

+ (instancetype)orderedSetWithSet:(NSSet *)set copyItems:(BOOL)flag {
  return [[[self alloc] initWithSet:set copyItems:flag] autorelease];
}

+ (instancetype)orderedSetWithOrderedSet:(NSOrderedSet *)set
                                   range:(NSRange)range
                               copyItems:(BOOL)flag {
  return [self orderedSetWithArray:set.array range:range copyItems:flag];
}

- (instancetype)initWithOrderedSet:(NSOrderedSet *)set
                             range:(NSRange)range
                         copyItems:(BOOL)flag {
  return [self initWithArray:set.array range:range copyItems:flag];
}

- (instancetype)initWithObject:(id)object {
  return [self initWithObjects:&object count:1];
}

- (instancetype)initWithObjects:(id)first, ... {
  va_list rest;
  va_start(rest, first);
  Objects objects = objectsInArguments(first, rest);
  va_end(rest);
  return [self initWithObjects:objects.data() count:objects.size()];
}

- (instancetype)initWithOrderedSet:(NSOrderedSet *)set {
  return [self initWithArray:set.array];
}

- (instancetype)initWithOrderedSet:(NSOrderedSet *)set copyItems:(BOOL)flag {
  return [self initWithArray:set.array copyItems:flag];
}

- (instancetype)initWithArray:(NSArray *)array {
  return [self initWithArray:array copyItems:NO];
}

- (instancetype)initWithArray:(NSArray *)array copyItems:(BOOL)flag {
  Objects objects = objectsInArray(array);
  if (flag)
    copyEach(objects);
  return [self initWithObjects:objects.data() count:objects.size()];
}

- (instancetype)initWithArray:(NSArray *)array
                        range:(NSRange)range
                    copyItems:(BOOL)flag {
  return [self initWithArray:[array subarrayWithRange:range] copyItems:flag];
}

- (instancetype)initWithSet:(NSSet *)set {
  return [self initWithArray:set.allObjects];
}

- (instancetype)initWithSet:(NSSet *)set copyItems:(BOOL)flag {
  return [self initWithArray:set.allObjects copyItems:flag];
}

@end

@implementation NSOrderedSet (NSExtendedOrderedSet)

- (NSArray *)array {
  __NSOrderedSetArrayProxy *view = [[__NSOrderedSetArrayProxy new] autorelease];
  view.source = self;
  return view;
}

- (NSSet *)set {
  __NSOrderedSetSetProxy *view = [[__NSOrderedSetSetProxy new] autorelease];
  view.source = self;
  return view;
}

- (id)firstObject {
  return self.count ? [self objectAtIndex:0] : nil;
}

- (id)lastObject {
  return self.count ? [self objectAtIndex:self.count - 1] : nil;
}

- (NSOrderedSet *)reversedOrderedSet {
  return [NSOrderedSet
      orderedSetWithArray:[self reverseObjectEnumerator].allObjects];
}

- (id)objectAtIndexedSubscript:(NSUInteger)index {
  return [self objectAtIndex:index];
}

- (NSArray *)objectsAtIndexes:(NSIndexSet *)indexes {
  return [self.array objectsAtIndexes:indexes];
}

- (void)getObjects:(id[])objects range:(NSRange)range {
  [self.array getObjects:objects range:range];
}

- (BOOL)containsObject:(id)object {
  return [self indexOfObject:object] != NSNotFound;
}

- (BOOL)isEqualToOrderedSet:(NSOrderedSet *)other {
  return [self.array isEqualToArray:other.array];
}

- (BOOL)intersectsOrderedSet:(NSOrderedSet *)other {
  return [self intersectsSet:other.set];
}

- (BOOL)intersectsSet:(NSSet *)other {
  return [self.set intersectsSet:other];
}

- (BOOL)isSubsetOfOrderedSet:(NSOrderedSet *)other {
  return [self isSubsetOfSet:other.set];
}

- (BOOL)isSubsetOfSet:(NSSet *)other {
  return [self.set isSubsetOfSet:other];
}

- (NSString *)descriptionWithLocale:(id)locale {
  return [self descriptionWithLocale:locale indent:0];
}

- (NSString *)descriptionWithLocale:(id)locale indent:(NSUInteger)level {
  return _NSDescribeList(self, @"{(", @")}", locale, level);
}

- (NSEnumerator *)objectEnumerator {
  return _NSEnumeratorOverCollection(self);
}

- (NSEnumerator *)reverseObjectEnumerator {
  return [self.array reverseObjectEnumerator];
}

- (void)enumerateObjectsUsingBlock:(Visitor NS_NOESCAPE)block {
  [self.array enumerateObjectsUsingBlock:block];
}

- (void)enumerateObjectsWithOptions:(NSEnumerationOptions)options
                         usingBlock:(Visitor NS_NOESCAPE)block {
  [self.array enumerateObjectsWithOptions:options usingBlock:block];
}

- (void)enumerateObjectsAtIndexes:(NSIndexSet *)indexes
                          options:(NSEnumerationOptions)options
                       usingBlock:(Visitor NS_NOESCAPE)block {
  [self.array enumerateObjectsAtIndexes:indexes
                                options:options
                             usingBlock:block];
}

- (NSUInteger)indexOfObjectPassingTest:(Predicate NS_NOESCAPE)predicate {
  return [self.array indexOfObjectPassingTest:predicate];
}

- (NSUInteger)indexOfObjectWithOptions:(NSEnumerationOptions)options
                           passingTest:(Predicate NS_NOESCAPE)predicate {
  return [self.array indexOfObjectWithOptions:options passingTest:predicate];
}

- (NSIndexSet *)indexesOfObjectsPassingTest:(Predicate NS_NOESCAPE)predicate {
  return [self.array indexesOfObjectsPassingTest:predicate];
}

- (NSIndexSet *)indexesOfObjectsWithOptions:(NSEnumerationOptions)options
                                passingTest:(Predicate NS_NOESCAPE)predicate {
  return [self.array indexesOfObjectsWithOptions:options passingTest:predicate];
}

- (NSUInteger)indexOfObjectAtIndexes:(NSIndexSet *)indexes
                             options:(NSEnumerationOptions)options
                         passingTest:(Predicate NS_NOESCAPE)predicate {
  return [self.array indexOfObjectAtIndexes:indexes
                                    options:options
                                passingTest:predicate];
}

- (NSIndexSet *)indexesOfObjectsAtIndexes:(NSIndexSet *)indexes
                                  options:(NSEnumerationOptions)options
                              passingTest:(Predicate NS_NOESCAPE)predicate {
  return [self.array indexesOfObjectsAtIndexes:indexes
                                       options:options
                                   passingTest:predicate];
}

- (NSUInteger)indexOfObject:(id)object
              inSortedRange:(NSRange)range
                    options:(NSBinarySearchingOptions)options
            usingComparator:(NSComparator NS_NOESCAPE)comparator {
  return [self.array indexOfObject:object
                     inSortedRange:range
                           options:options
                   usingComparator:comparator];
}

- (NSArray *)sortedArrayUsingComparator:(NSComparator NS_NOESCAPE)comparator {
  return [self.array sortedArrayUsingComparator:comparator];
}

- (NSArray *)sortedArrayWithOptions:(NSSortOptions)options
                    usingComparator:(NSComparator NS_NOESCAPE)comparator {
  return [self sortedArrayUsingComparator:comparator];
}

@end
