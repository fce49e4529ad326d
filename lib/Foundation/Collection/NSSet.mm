// NSSet and NSMutableSet, in terms of their primitive methods.

#import "Collection/Description.h"
#import "Collection/Objects.h"
#import <Foundation/NSSet.h>

using namespace foundation;

@implementation NSSet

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

- (id)member:(id)object {
  raiseAbstractMethod(self, _cmd);
}

- (NSEnumerator *)objectEnumerator {
  raiseAbstractMethod(self, _cmd);
}

- (NSUInteger)countByEnumeratingWithState:(NSFastEnumerationState *)state
                                  objects:(id[])buffer
                                    count:(NSUInteger)len {
  if (!state->state)
    state->extra[1] = (unsigned long)[self objectEnumerator];
  return yieldObject([(id)state->extra[1] nextObject], self.count, state,
                     buffer);
}

- (id)copyWithZone:(NSZone *)zone {
  return [[NSSet alloc] initWithSet:self];
}

- (id)mutableCopyWithZone:(NSZone *)zone {
  return [[NSMutableSet alloc] initWithSet:self];
}

- (NSUInteger)hash {
  return self.count;
}

- (BOOL)isEqual:(id)other {
  return [other isKindOfClass:[NSSet class]] && [self isEqualToSet:other];
}

- (NSString *)description {
  return [self descriptionWithLocale:nil];
}

@end

@implementation NSSet (NSSetCreation)

+ (instancetype)set {
  return [[[self alloc] init] autorelease];
}

+ (instancetype)setWithObject:(id)object {
  return [self setWithObjects:&object count:1];
}

+ (instancetype)setWithObjects:(const id[])objects count:(NSUInteger)count {
  return [[[self alloc] initWithObjects:objects count:count] autorelease];
}

+ (instancetype)setWithObjects:(id)first, ... {
  va_list rest;
  va_start(rest, first);
  Objects objects = objectsInArguments(first, rest);
  va_end(rest);
  return [self setWithObjects:objects.data() count:objects.size()];
}

+ (instancetype)setWithSet:(NSSet *)set {
  return [[[self alloc] initWithSet:set] autorelease];
}

+ (instancetype)setWithArray:(NSArray *)array {
  return [[[self alloc] initWithArray:array] autorelease];
}

- (instancetype)initWithObjects:(id)first, ... {
  va_list rest;
  va_start(rest, first);
  Objects objects = objectsInArguments(first, rest);
  va_end(rest);
  return [self initWithObjects:objects.data() count:objects.size()];
}

- (instancetype)initWithSet:(NSSet *)set {
  return [self initWithSet:set copyItems:NO];
}

- (instancetype)initWithSet:(NSSet *)set copyItems:(BOOL)flag {
  Objects objects = objectsInCollection(set);
  if (flag)
    copyEach(objects);
  return [self initWithObjects:objects.data() count:objects.size()];
}

- (instancetype)initWithArray:(NSArray *)array {
  Objects objects = objectsInArray(array);
  return [self initWithObjects:objects.data() count:objects.size()];
}

@end

static NSSet *setByAdding(NSSet *set, id<NSFastEnumeration> additions) {
  Objects objects = objectsInCollection(set);
  for (id object in additions)
    objects.push_back(object);
  return [NSSet setWithObjects:objects.data() count:objects.size()];
}

@implementation NSSet (NSExtendedSet)

- (NSArray *)allObjects {
  return makeArray(objectsInCollection(self));
}

- (id)anyObject {
  for (id object in self)
    return object;
  return nil;
}

- (BOOL)containsObject:(id)object {
  return object && [self member:object];
}

- (BOOL)intersectsSet:(NSSet *)other {
  bool isSmaller = self.count < other.count;
  for (id object in isSmaller ? self : other)
    if ([isSmaller ? other : self containsObject:object])
      return YES;
  return NO;
}

- (BOOL)isEqualToSet:(NSSet *)other {
  // A counted set knows more about its members than this one could ask.
  Class counted = [NSCountedSet class];
  if ([other isKindOfClass:counted] && ![self isKindOfClass:counted])
    return [other isEqualToSet:self];
  return other == self ||
         (other && other.count == self.count && [self isSubsetOfSet:other]);
}

- (BOOL)isSubsetOfSet:(NSSet *)other {
  for (id object in self)
    if (![other containsObject:object])
      return NO;
  return YES;
}

- (NSString *)descriptionWithLocale:(id)locale {
  return _NSDescribeList(self, @"{(", @")}", locale, 0);
}

- (NSSet *)setByAddingObject:(id)object {
  requireArgument(self, _cmd, object, "object");
  return setByAdding(self, @[ object ]);
}

- (NSSet *)setByAddingObjectsFromSet:(NSSet *)other {
  return setByAdding(self, other);
}

- (NSSet *)setByAddingObjectsFromArray:(NSArray *)other {
  return setByAdding(self, other);
}

- (void)makeObjectsPerformSelector:(SEL)selector {
  [self.allObjects makeObjectsPerformSelector:selector];
}

- (void)makeObjectsPerformSelector:(SEL)selector withObject:(id)argument {
  [self.allObjects makeObjectsPerformSelector:selector withObject:argument];
}

- (void)enumerateObjectsUsingBlock:(void(NS_NOESCAPE ^)(id, BOOL *))block {
  [self enumerateObjectsWithOptions:0 usingBlock:block];
}

- (void)enumerateObjectsWithOptions:(NSEnumerationOptions)options
                         usingBlock:(void(NS_NOESCAPE ^)(id, BOOL *))block {
  requireArgument(self, _cmd, block, "block");
  if (options & NSEnumerationConcurrent) {
    [self.allObjects
        enumerateObjectsWithOptions:options
                         usingBlock:^(id object, NSUInteger, BOOL *stop) {
                           block(object, stop);
                         }];
    return;
  }
  BOOL stop = NO;
  for (id object in self) {
    block(object, &stop);
    if (stop)
      return;
  }
}

- (NSSet *)objectsPassingTest:(BOOL(NS_NOESCAPE ^)(id, BOOL *))predicate {
  return [self objectsWithOptions:0 passingTest:predicate];
}

- (NSSet *)objectsWithOptions:(NSEnumerationOptions)options
                  passingTest:(BOOL(NS_NOESCAPE ^)(id, BOOL *))predicate {
  requireArgument(self, _cmd, predicate, "predicate");
  NSMutableSet *passed = [NSMutableSet set];
  [self enumerateObjectsWithOptions:options
                         usingBlock:^(id object, BOOL *stop) {
                           if (predicate(object, stop))
                             @synchronized(passed) {
                               [passed addObject:object];
                             }
                         }];
  return passed;
}

@end

@implementation NSMutableSet

- (instancetype)initWithCapacity:(NSUInteger)capacity {
  return [super init];
}

- (instancetype)initWithObjects:(const id[])objects count:(NSUInteger)count {
  requireInitialObjects(self, _cmd, objects, count);
  self = initEmpty(self, [NSMutableSet class], count);
  for (NSUInteger i = 0; i < count; i++)
    [self addObject:objects[i]];
  return self;
}

- (void)addObject:(id)object {
  raiseAbstractMethod(self, _cmd);
}

- (void)removeObject:(id)object {
  raiseAbstractMethod(self, _cmd);
}

@end

// These loop over copies of the members, since `other` may be the receiver.
@implementation NSMutableSet (NSExtendedMutableSet)

+ (instancetype)setWithCapacity:(NSUInteger)capacity {
  return [initEmpty([self alloc], [NSMutableSet class], capacity) autorelease];
}

- (void)addObjectsFromArray:(NSArray *)array {
  for (id object in array)
    [self addObject:object];
}

- (void)unionSet:(NSSet *)other {
  for (id object : objectsInCollection(other))
    [self addObject:object];
}

- (void)minusSet:(NSSet *)other {
  for (id object : objectsInCollection(other))
    [self removeObject:object];
}

- (void)intersectSet:(NSSet *)other {
  for (id object : objectsInCollection(self))
    if (![other containsObject:object])
      [self removeObject:object];
}

- (void)setSet:(NSSet *)other {
  if (other == self)
    return;
  [[other retain] autorelease];
  [self removeAllObjects];
  [self unionSet:other];
}

- (void)removeAllObjects {
  [self minusSet:self];
}

@end
