// Sets that stand for a to-many property of some object. Each edit of theirs
// reaches the observers as one change, where the accessors allow.

#import "KeyValue/Relationship.h"
#import "Support/Raise.h"

static const char *const AddOne = "add<Key>Object:";
static const char *const AddMany = "add<Key>:";
static const char *const RemoveOne = "remove<Key>Object:";
static const char *const RemoveMany = "remove<Key>:";

@implementation NSKeyValueSet

- (NSUInteger)count {
  return [_relationship countFromAccessor];
}

- (id)member:(id)object {
  return ((id (*)(id, SEL, id))objc_msgSend)(
      _relationship.object, [_relationship accessor:"memberOf<Key>:"], object);
}

- (NSEnumerator *)objectEnumerator {
  return ((id (*)(id, SEL))objc_msgSend)(
      _relationship.object, [_relationship accessor:"enumeratorOf<Key>"]);
}

@end

@implementation NSKeyValueMutableSet

- (NSUInteger)count {
  return [_relationship.collection count];
}

- (id)member:(id)object {
  return [_relationship.collection member:object];
}

- (NSEnumerator *)objectEnumerator {
  return [_relationship.collection objectEnumerator];
}

- (BOOL)hasAccessors {
  return ([_relationship accessor:AddOne] ||
          [_relationship accessor:AddMany]) &&
         ([_relationship accessor:RemoveOne] ||
          [_relationship accessor:RemoveMany]);
}

- (void)sendAll:(NSSet *)objects
             to:(const char *)many
       orEachTo:(const char *)one {
  if (![_relationship send:many object:objects])
    for (id object in objects)
      [_relationship send:one object:object];
}

- (void)addObject:(id)object {
  requireArgument(self, _cmd, object, "object");
  if (!self.hasAccessors || ![_relationship send:AddOne object:object])
    [self unionSet:[NSSet setWithObject:object]];
}

- (void)removeObject:(id)object {
  requireArgument(self, _cmd, object, "object");
  if (!self.hasAccessors || ![_relationship send:RemoveOne object:object])
    [self minusSet:[NSSet setWithObject:object]];
}

- (void)addObjectsFromArray:(NSArray *)array {
  [self unionSet:[NSSet setWithArray:array]];
}

- (void)removeAllObjects {
  [self intersectSet:[NSSet set]];
}

// These take copies, since `other` may be the property itself.

- (void)unionSet:(NSSet *)other {
  other = [NSSet setWithSet:other];
  if (self.hasAccessors)
    return [self sendAll:other to:AddMany orEachTo:AddOne];
  [_relationship mutate:NSKeyValueUnionSetMutation
                objects:other
                   edit:^(NSMutableSet *set) {
                     [set unionSet:other];
                   }];
}

- (void)minusSet:(NSSet *)other {
  other = [NSSet setWithSet:other];
  if (self.hasAccessors)
    return [self sendAll:other to:RemoveMany orEachTo:RemoveOne];
  [_relationship mutate:NSKeyValueMinusSetMutation
                objects:other
                   edit:^(NSMutableSet *set) {
                     [set minusSet:other];
                   }];
}

- (void)intersectSet:(NSSet *)other {
  other = [NSSet setWithSet:other];
  if (!self.hasAccessors) {
    [_relationship mutate:NSKeyValueIntersectSetMutation
                  objects:other
                     edit:^(NSMutableSet *set) {
                       [set intersectSet:other];
                     }];
  } else if (![_relationship send:"intersect<Key>:" object:other]) {
    NSMutableSet *unwanted = [self mutableCopy];
    [unwanted minusSet:other];
    [self minusSet:unwanted];
  }
}

- (void)setSet:(NSSet *)other {
  other = [NSSet setWithSet:other];
  if (self.hasAccessors && ![_relationship accessor:"set<Key>:"])
    return [_relationship mutate:NSKeyValueSetSetMutation
                         objects:other
                     byAccessors:^{
                       [self intersectSet:other];
                       [self unionSet:other];
                     }];
  [_relationship mutate:NSKeyValueSetSetMutation
                objects:other
                   edit:^(NSMutableSet *set) {
                     [set setSet:other];
                   }];
}

@end
