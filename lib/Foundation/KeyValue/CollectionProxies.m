// Collections that stand for a to-many property of some object.

#import "KeyValue/CollectionProxies.h"
#import "KeyValue/Accessors.h"
#import "KeyValue/NotifyingSubclass.h"
#import "KeyValue/Observance.h"
#import "Support/Raise.h"
#import <Foundation/NSIndexSet.h>
#import <objc/message.h>

/// One to-many property of one object.
@interface NSKeyValueRelationship : NSObject
@property(nonatomic, readonly) id object;
@property(nonatomic, readonly) NSString *key;
@end

@implementation NSKeyValueRelationship

- (instancetype)initWithObject:(id)object key:(NSString *)key {
  if ((self = [super init])) {
    _object = object;
    _key = [key copy];
  }
  return self;
}

- (SEL)method:(const char *)pattern {
  return _NSKeyMethod(object_getClass(_object), pattern, _key);
}

- (id)collection {
  return [_object valueForKey:_key];
}

- (NSUInteger)countFromAccessor {
  return ((NSUInteger (*)(id, SEL))objc_msgSend)(_object,
                                                 [self method:"countOf<Key>"]);
}

/// Returns NO if the object has no such method.
- (BOOL)send:(const char *)pattern object:(id)argument {
  SEL selector = [self method:pattern];
  if (selector)
    ((void (*)(id, SEL, id))objc_msgSend)(_object, selector, argument);
  return selector != NULL;
}

/// Edits the property as a whole, for want of accessors that change a part.
/// `notify` brackets the edit with the description of what changes.
- (void)editAs:(Class)mutableClass
          edit:(void (^)(id collection))edit
        notify:(void (^)(BOOL isBefore))notify {
  // The setter is called beneath the subclass, which would report a new value.
  Class cls = _NSUnobservedClass(_object);
  SEL setter = _NSKeySetter(cls, _key);
  Ivar variable = setter ? NULL : _NSKeyVariable(_object, _key);
  id collection =
      variable ? _NSReadVariable(_object, variable) : [self collection];
  BOOL isInPlace = variable && [collection isKindOfClass:mutableClass];
  if (!isInPlace)
    collection = collection ? [collection mutableCopy] : [mutableClass new];

  BOOL notifies =
      (setter || variable) && _NSNotifiesAutomatically(_object, _key);
  if (notifies)
    notify(YES);
  edit(collection);
  if (setter)
    _NSCallSetter(_object, cls, setter, collection);
  else if (variable)
    _NSWriteVariable(_object, variable, collection);
  else
    [_object setValue:collection forKey:_key];
  if (notifies)
    notify(NO);
}

- (void)change:(NSKeyValueChange)kind
       indexes:(NSIndexSet *)indexes
          edit:(void (^)(NSMutableArray *))edit {
  [self
      editAs:[NSMutableArray class]
        edit:edit
      notify:^(BOOL isBefore) {
        if (isBefore)
          [self.object willChange:kind valuesAtIndexes:indexes forKey:self.key];
        else
          [self.object didChange:kind valuesAtIndexes:indexes forKey:self.key];
      }];
}

- (void)mutate:(NSKeyValueSetMutationKind)kind
       objects:(NSSet *)objects
          edit:(void (^)(NSMutableSet *))edit {
  [self editAs:[NSMutableSet class]
          edit:edit
        notify:^(BOOL isBefore) {
          if (isBefore)
            [self.object willChangeValueForKey:self.key
                               withSetMutation:kind
                                  usingObjects:objects];
          else
            [self.object didChangeValueForKey:self.key
                              withSetMutation:kind
                                 usingObjects:objects];
        }];
}

@end

@interface NSKeyValueArray : NSArray
@property(nonatomic) NSKeyValueRelationship *relationship;
@end

@implementation NSKeyValueArray

- (NSUInteger)count {
  return [_relationship countFromAccessor];
}

- (id)objectAtIndex:(NSUInteger)index {
  SEL single = [_relationship method:"objectIn<Key>AtIndex:"];
  if (single)
    return ((id (*)(id, SEL, NSUInteger))objc_msgSend)(_relationship.object,
                                                       single, index);
  return ((NSArray * (*)(id, SEL, id)) objc_msgSend)(
      _relationship.object, [_relationship method:"<key>AtIndexes:"],
      [NSIndexSet indexSetWithIndex:index])[0];
}

@end

@interface NSKeyValueSet : NSSet
@property(nonatomic) NSKeyValueRelationship *relationship;
@end

@implementation NSKeyValueSet

- (NSUInteger)count {
  return [_relationship countFromAccessor];
}

- (id)member:(id)object {
  return ((id (*)(id, SEL, id))objc_msgSend)(
      _relationship.object, [_relationship method:"memberOf<Key>:"], object);
}

- (NSEnumerator *)objectEnumerator {
  return ((id (*)(id, SEL))objc_msgSend)(
      _relationship.object, [_relationship method:"enumeratorOf<Key>"]);
}

@end

id _NSCollectionFromAccessors(id object, NSString *key) {
  if (!_NSKeyMethod(object_getClass(object), "countOf<Key>", key))
    return nil;
  NSKeyValueRelationship *relationship =
      [[NSKeyValueRelationship alloc] initWithObject:object key:key];
  id proxy = nil;
  if ([relationship method:"objectIn<Key>AtIndex:"] ||
      [relationship method:"<key>AtIndexes:"])
    proxy = [NSKeyValueArray new];
  else if ([relationship method:"enumeratorOf<Key>"] &&
           [relationship method:"memberOf<Key>:"])
    proxy = [NSKeyValueSet new];
  [proxy setRelationship:relationship];
  return proxy;
}

@interface NSKeyValueMutableArray : NSMutableArray
@property(nonatomic) NSKeyValueRelationship *relationship;
@end

@implementation NSKeyValueMutableArray

- (NSUInteger)count {
  return [_relationship.collection count];
}

- (id)objectAtIndex:(NSUInteger)index {
  requireIndex(self, _cmd, index, self.count);
  return [_relationship.collection objectAtIndex:index];
}

- (void)insertObject:(id)object atIndex:(NSUInteger)index {
  requireArgument(self, _cmd, object, "object");
  [self insertObjects:@[ object ]
            atIndexes:[NSIndexSet indexSetWithIndex:index]];
}

- (void)addObjectsFromArray:(NSArray *)other {
  [self insertObjects:other
            atIndexes:[NSIndexSet
                          indexSetWithIndexesInRange:NSMakeRange(self.count,
                                                                 other.count)]];
}

- (void)insertObjects:(NSArray *)objects atIndexes:(NSIndexSet *)indexes {
  if (!indexes.count)
    return;
  requireIndex(self, _cmd, indexes.lastIndex, self.count + objects.count);
  id owner = _relationship.object;
  SEL single = [_relationship method:"insertObject:in<Key>AtIndex:"],
      batch = [_relationship method:"insert<Key>:atIndexes:"];
  objects = [objects copy];
  if (batch && (!single || objects.count > 1)) {
    ((void (*)(id, SEL, id, id))objc_msgSend)(owner, batch, objects, indexes);
  } else if (single) {
    __block NSUInteger used = 0;
    [indexes
        enumerateIndexesUsingBlock:^(NSUInteger index, BOOL *__unused stop) {
          ((void (*)(id, SEL, id, NSUInteger))objc_msgSend)(
              owner, single, objects[used++], index);
        }];
  } else {
    [_relationship change:NSKeyValueChangeInsertion
                  indexes:indexes
                     edit:^(NSMutableArray *array) {
                       [array insertObjects:objects atIndexes:indexes];
                     }];
  }
}

- (void)removeObjectAtIndex:(NSUInteger)index {
  [self removeObjectsInRange:NSMakeRange(index, 1)];
}

- (void)removeObjectsInRange:(NSRange)range {
  [self removeObjectsAtIndexes:[NSIndexSet indexSetWithIndexesInRange:range]];
}

- (void)removeObjectsAtIndexes:(NSIndexSet *)indexes {
  if (!indexes.count)
    return;
  requireIndex(self, _cmd, indexes.lastIndex, self.count);
  id owner = _relationship.object;
  SEL single = [_relationship method:"removeObjectFrom<Key>AtIndex:"];
  if ((!single || indexes.count > 1) &&
      [_relationship send:"remove<Key>AtIndexes:" object:indexes])
    return;
  if (single) {
    [indexes
        enumerateIndexesWithOptions:NSEnumerationReverse
                         usingBlock:^(NSUInteger index, BOOL *__unused stop) {
                           ((void (*)(id, SEL, NSUInteger))objc_msgSend)(
                               owner, single, index);
                         }];
  } else {
    [_relationship change:NSKeyValueChangeRemoval
                  indexes:indexes
                     edit:^(NSMutableArray *array) {
                       [array removeObjectsAtIndexes:indexes];
                     }];
  }
}

- (void)replaceObjectAtIndex:(NSUInteger)index withObject:(id)object {
  requireArgument(self, _cmd, object, "object");
  requireIndex(self, _cmd, index, self.count);
  SEL single = [_relationship method:"replaceObjectIn<Key>AtIndex:withObject:"];
  if (single) {
    ((void (*)(id, SEL, NSUInteger, id))objc_msgSend)(_relationship.object,
                                                      single, index, object);
  } else if ([_relationship method:"insertObject:in<Key>AtIndex:"] ||
             [_relationship method:"insert<Key>:atIndexes:"]) {
    [super replaceObjectAtIndex:index withObject:object];
  } else {
    [_relationship change:NSKeyValueChangeReplacement
                  indexes:[NSIndexSet indexSetWithIndex:index]
                     edit:^(NSMutableArray *array) {
                       array[index] = object;
                     }];
  }
}

@end

@interface NSKeyValueMutableSet : NSMutableSet
@property(nonatomic) NSKeyValueRelationship *relationship;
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

- (void)addObject:(id)object {
  NSSet *objects = [NSSet setWithObject:object];
  if (![_relationship send:"add<Key>Object:" object:object] &&
      ![_relationship send:"add<Key>:" object:objects])
    [_relationship mutate:NSKeyValueUnionSetMutation
                  objects:objects
                     edit:^(NSMutableSet *set) {
                       [set addObject:object];
                     }];
}

- (void)removeObject:(id)object {
  NSSet *objects = [NSSet setWithObject:object];
  if (![_relationship send:"remove<Key>Object:" object:object] &&
      ![_relationship send:"remove<Key>:" object:objects])
    [_relationship mutate:NSKeyValueMinusSetMutation
                  objects:objects
                     edit:^(NSMutableSet *set) {
                       [set removeObject:object];
                     }];
}

@end

@implementation NSObject (NSKeyValueCollections)

- (NSMutableArray *)mutableArrayValueForKey:(NSString *)key {
  NSKeyValueMutableArray *proxy = [NSKeyValueMutableArray new];
  proxy.relationship = [[NSKeyValueRelationship alloc] initWithObject:self
                                                                  key:key];
  return proxy;
}

- (NSMutableArray *)mutableArrayValueForKeyPath:(NSString *)keyPath {
  NSString *rest, *key = firstKey(keyPath, &rest);
  return rest ? [[self valueForKey:key] mutableArrayValueForKeyPath:rest]
              : [self mutableArrayValueForKey:key];
}

- (NSMutableSet *)mutableSetValueForKey:(NSString *)key {
  NSKeyValueMutableSet *proxy = [NSKeyValueMutableSet new];
  proxy.relationship = [[NSKeyValueRelationship alloc] initWithObject:self
                                                                  key:key];
  return proxy;
}

- (NSMutableSet *)mutableSetValueForKeyPath:(NSString *)keyPath {
  NSString *rest, *key = firstKey(keyPath, &rest);
  return rest ? [[self valueForKey:key] mutableSetValueForKeyPath:rest]
              : [self mutableSetValueForKey:key];
}

@end
