// Arrays and ordered sets that stand for a to-many property of some object.
// Each edit of theirs reaches the observers as one change, where the accessors
// allow.

#import "Collection/Cluster.h"
#import "KeyValue/Relationship.h"

static const char *const InsertOne = "insertObject:in<Key>AtIndex:";
static const char *const InsertMany = "insert<Key>:atIndexes:";
static const char *const RemoveOne = "removeObjectFrom<Key>AtIndex:";
static const char *const RemoveMany = "remove<Key>AtIndexes:";
static const char *const ReplaceOne = "replaceObjectIn<Key>AtIndex:withObject:";
static const char *const ReplaceMany = "replace<Key>AtIndexes:with<Key>:";

static NSIndexSet *indexesIn(NSRange range) {
  return [NSIndexSet indexSetWithIndexesInRange:range];
}

static void requireIndexes(id collection, SEL method, NSIndexSet *indexes,
                           NSUInteger count) {
  requireArgument(collection, method, indexes, "index set");
  if (indexes.count)
    requireIndex(collection, method, indexes.lastIndex, count);
}

/// Calls `body` with each object and its index, in order.
static void forEachPair(NSArray *objects, NSIndexSet *indexes,
                        void(NS_NOESCAPE ^ body)(id object, NSUInteger index)) {
  NSUInteger index = indexes.firstIndex;
  for (id object in objects) {
    body(object, index);
    index = [indexes indexGreaterThanIndex:index];
  }
}

@implementation NSKeyValueRelationship (NSKeyValueOrdered)

- (id)objectFromAccessorAtIndex:(NSUInteger)index {
  SEL single = [self accessor:"objectIn<Key>AtIndex:"];
  if (single)
    return ((id (*)(id, SEL, NSUInteger))objc_msgSend)(self.object, single,
                                                       index);
  return ((NSArray * (*)(id, SEL, id))
              objc_msgSend)(self.object, [self accessor:"<key>AtIndexes:"],
                            indexesIn(NSMakeRange(index, 1)))[0];
}

- (BOOL)hasIndexedAccessors {
  return ([self accessor:InsertOne] || [self accessor:InsertMany]) &&
         ([self accessor:RemoveOne] || [self accessor:RemoveMany]);
}

/// The accessor for many objects, unless one for a single object suits better.
- (SEL)bulkAccessor:(const char *)many
             unless:(const char *)one
              suits:(NSIndexSet *)indexes {
  return indexes.count == 1 && [self accessor:one] ? NULL
                                                   : [self accessor:many];
}

- (void)insert:(NSArray *)objects at:(NSIndexSet *)indexes as:(Class)cls {
  if (!indexes.count)
    return;
  if (!self.hasIndexedAccessors)
    return [self change:NSKeyValueChangeInsertion
                indexes:indexes
                     as:cls
                   edit:^(id collection) {
                     [collection insertObjects:objects atIndexes:indexes];
                   }];
  SEL many = [self bulkAccessor:InsertMany unless:InsertOne suits:indexes];
  if (many)
    return ((void (*)(id, SEL, id, id))objc_msgSend)(self.object, many, objects,
                                                     indexes);
  SEL one = [self accessor:InsertOne];
  forEachPair(objects, indexes, ^(id object, NSUInteger index) {
    ((void (*)(id, SEL, id, NSUInteger))objc_msgSend)(self.object, one, object,
                                                      index);
  });
}

- (void)removeAt:(NSIndexSet *)indexes as:(Class)cls {
  if (!indexes.count)
    return;
  if (!self.hasIndexedAccessors)
    return [self change:NSKeyValueChangeRemoval
                indexes:indexes
                     as:cls
                   edit:^(id collection) {
                     [collection removeObjectsAtIndexes:indexes];
                   }];
  if ([self bulkAccessor:RemoveMany unless:RemoveOne suits:indexes])
    return (void)[self send:RemoveMany object:indexes];
  SEL one = [self accessor:RemoveOne];
  [indexes
      enumerateIndexesWithOptions:NSEnumerationReverse
                       usingBlock:^(NSUInteger index, BOOL *__unused stop) {
                         ((void (*)(id, SEL, NSUInteger))objc_msgSend)(
                             self.object, one, index);
                       }];
}

- (void)replaceAt:(NSIndexSet *)indexes with:(NSArray *)objects as:(Class)cls {
  if (!indexes.count)
    return;
  if (!self.hasIndexedAccessors)
    return [self change:NSKeyValueChangeReplacement
                indexes:indexes
                     as:cls
                   edit:^(id collection) {
                     [collection replaceObjectsAtIndexes:indexes
                                             withObjects:objects];
                   }];
  SEL many = [self bulkAccessor:ReplaceMany unless:ReplaceOne suits:indexes],
      one = [self accessor:ReplaceOne];
  if (many) {
    ((void (*)(id, SEL, id, id))objc_msgSend)(self.object, many, indexes,
                                              objects);
  } else if (one) {
    forEachPair(objects, indexes, ^(id object, NSUInteger index) {
      ((void (*)(id, SEL, NSUInteger, id))objc_msgSend)(self.object, one, index,
                                                        object);
    });
  } else {
    [self removeAt:indexes as:cls];
    [self insert:objects at:indexes as:cls];
  }
}

@end

@implementation NSKeyValueArray

- (NSUInteger)count {
  return [_relationship countFromAccessor];
}

- (id)objectAtIndex:(NSUInteger)index {
  return [_relationship objectFromAccessorAtIndex:index];
}

@end

@implementation NSKeyValueOrderedSet

- (NSUInteger)count {
  return [_relationship countFromAccessor];
}

- (id)objectAtIndex:(NSUInteger)index {
  return [_relationship objectFromAccessorAtIndex:index];
}

- (NSUInteger)indexOfObject:(id)object {
  return ((NSUInteger (*)(id, SEL, id))objc_msgSend)(
      _relationship.object, [_relationship accessor:"indexIn<Key>OfObject:"],
      object);
}

@end

// The two classes have different superclasses, but much the same methods.
// clang-format off
#define ORDERED_PROXY_METHODS                                                  \
  - (NSUInteger)count { return [_relationship.collection count]; }             \
  - (id)objectAtIndex:(NSUInteger)index {                                      \
    id collection = _relationship.collection;                                  \
    requireIndex(self, _cmd, index, [collection count]);                       \
    return [collection objectAtIndex:index];                                   \
  }                                                                            \
  - (void)insertObject:(id)object atIndex:(NSUInteger)index {                  \
    requireArgument(self, _cmd, object, "object");                             \
    [self insertObjects:@[ object ] atIndexes:indexesIn(NSMakeRange(index, 1))]; \
  }                                                                            \
  - (void)addObjectsFromArray:(NSArray *)other {                               \
    [self insertObjects:other                                                  \
              atIndexes:indexesIn(NSMakeRange(self.count, other.count))];      \
  }                                                                            \
  - (void)removeObjectAtIndex:(NSUInteger)index {                              \
    [self removeObjectsInRange:NSMakeRange(index, 1)];                         \
  }                                                                            \
  - (void)removeObjectsInRange:(NSRange)range {                                \
    [self removeObjectsAtIndexes:indexesIn(range)];                            \
  }                                                                            \
  - (void)removeObjectsAtIndexes:(NSIndexSet *)indexes {                       \
    requireIndexes(self, _cmd, indexes, self.count);                           \
    [_relationship removeAt:[indexes copy] as:self.superclass];                \
  }
// clang-format on

@implementation NSKeyValueMutableArray

ORDERED_PROXY_METHODS

- (void)insertObjects:(NSArray *)objects atIndexes:(NSIndexSet *)indexes {
  requireObjectPerIndex(self, _cmd, objects, indexes);
  requireIndexes(self, _cmd, indexes, self.count + objects.count);
  [_relationship insert:[objects copy] at:[indexes copy] as:self.superclass];
}

- (void)replaceObjectAtIndex:(NSUInteger)index withObject:(id)object {
  requireArgument(self, _cmd, object, "object");
  [self replaceObjectsAtIndexes:indexesIn(NSMakeRange(index, 1))
                    withObjects:@[ object ]];
}

- (void)replaceObjectsAtIndexes:(NSIndexSet *)indexes
                    withObjects:(NSArray *)objects {
  requireObjectPerIndex(self, _cmd, objects, indexes);
  requireIndexes(self, _cmd, indexes, self.count);
  [_relationship replaceAt:[indexes copy]
                      with:[objects copy]
                        as:self.superclass];
}

- (void)replaceObjectsInRange:(NSRange)range
         withObjectsFromArray:(NSArray *)other {
  requireRange(self, _cmd, range, self.count);
  other = [other copy];
  if (other.count == range.length)
    return [self replaceObjectsAtIndexes:indexesIn(range) withObjects:other];
  [self removeObjectsInRange:range];
  [self insertObjects:other
            atIndexes:indexesIn(NSMakeRange(range.location, other.count))];
}

@end

@implementation NSKeyValueMutableOrderedSet

ORDERED_PROXY_METHODS

- (NSUInteger)indexOfObject:(id)object {
  id collection = _relationship.collection;
  return collection ? [collection indexOfObject:object] : NSNotFound;
}

// Observers hear only of the objects that are not members already.
- (void)insertObjects:(NSArray *)objects atIndexes:(NSIndexSet *)indexes {
  requireObjectPerIndex(self, _cmd, objects, indexes);
  NSUInteger count = self.count;
  requireIndexes(self, _cmd, indexes, count + objects.count);
  NSMutableOrderedSet *added = [NSMutableOrderedSet new];
  NSMutableIndexSet *places = [NSMutableIndexSet new];
  forEachPair(objects, indexes, ^(id object, NSUInteger index) {
    if ([self containsObject:object] || [added containsObject:object])
      return;
    [places addIndex:MIN(index, count + added.count)];
    [added addObject:object];
  });
  [_relationship insert:[added.array copy] at:places as:self.superclass];
}

- (void)replaceObjectsAtIndexes:(NSIndexSet *)indexes
                    withObjects:(NSArray *)objects {
  requireObjectPerIndex(self, _cmd, objects, indexes);
  requireIndexes(self, _cmd, indexes, self.count);
  BOOL keepsCount = [NSSet setWithArray:objects].count == objects.count;
  for (id object in objects) {
    NSUInteger index = [self indexOfObject:object];
    keepsCount &= index == NSNotFound || [indexes containsIndex:index];
  }
  if (keepsCount)
    [_relationship replaceAt:[indexes copy]
                        with:[objects copy]
                          as:self.superclass];
  else
    [super replaceObjectsAtIndexes:indexes withObjects:objects];
}

- (void)replaceObjectsInRange:(NSRange)range
                  withObjects:(const id[])objects
                        count:(NSUInteger)count {
  requireRange(self, _cmd, range, self.count);
  NSArray *added = [NSArray arrayWithObjects:objects count:count];
  if (count == range.length)
    return [self replaceObjectsAtIndexes:indexesIn(range) withObjects:added];
  [self removeObjectsInRange:range];
  NSMutableOrderedSet *fresh = [NSMutableOrderedSet orderedSetWithArray:added];
  [fresh minusOrderedSet:self];
  [self insertObjects:fresh.array
            atIndexes:indexesIn(NSMakeRange(range.location, fresh.count))];
}

@end
