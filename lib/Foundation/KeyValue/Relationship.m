#import "KeyValue/Relationship.h"
#import "KeyValue/Accessors.h"
#import "KeyValue/NotifyingSubclass.h"
#import "KeyValue/Observance.h"
#import "Support/Raise.h"

@implementation NSKeyValueRelationship {
  NSString *_key;
  BOOL _isQuiet;
}

- (instancetype)initWithObject:(id)object key:(NSString *)key {
  if ((self = [super init])) {
    _object = object;
    _key = [key copy];
  }
  return self;
}

- (SEL)accessor:(const char *)pattern {
  return _NSKeyMethod(object_getClass(_object), pattern, _key);
}

- (id)collection {
  return [_object valueForKey:_key];
}

- (NSUInteger)countFromAccessor {
  return ((NSUInteger (*)(id, SEL))objc_msgSend)(
      _object, [self accessor:"countOf<Key>"]);
}

/// Returns NO if the object has no such method.
- (BOOL)send:(const char *)pattern object:(id)argument {
  SEL selector = [self accessor:pattern];
  if (!selector)
    return NO;
  IMP method =
      _isQuiet
          ? class_getMethodImplementation(_NSUnobservedClass(_object), selector)
          : objc_msgSend;
  ((void (*)(id, SEL, id))method)(_object, selector, argument);
  return YES;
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
            as:(Class)mutableClass
          edit:(void (^)(id))edit {
  [self editAs:mutableClass
          edit:edit
        notify:^(BOOL isBefore) {
          if (isBefore)
            [self.object willChange:kind
                    valuesAtIndexes:indexes
                             forKey:self->_key];
          else
            [self.object didChange:kind
                   valuesAtIndexes:indexes
                            forKey:self->_key];
        }];
}

- (void)mutate:(NSKeyValueSetMutationKind)kind
       objects:(NSSet *)objects
          edit:(void (^)(NSMutableSet *))edit {
  [self editAs:[NSMutableSet class]
          edit:edit
        notify:^(BOOL isBefore) {
          if (isBefore)
            [self.object willChangeValueForKey:self->_key
                               withSetMutation:kind
                                  usingObjects:objects];
          else
            [self.object didChangeValueForKey:self->_key
                              withSetMutation:kind
                                 usingObjects:objects];
        }];
}

- (void)mutate:(NSKeyValueSetMutationKind)kind
        objects:(NSSet *)objects
    byAccessors:(void (^)(void))edit {
  if (!_NSNotifiesAutomatically(_object, _key))
    return edit();
  [_object willChangeValueForKey:_key
                 withSetMutation:kind
                    usingObjects:objects];
  _isQuiet = YES;
  @try {
    edit();
  } @finally {
    _isQuiet = NO;
  }
  [_object didChangeValueForKey:_key withSetMutation:kind usingObjects:objects];
}

@end

static id proxy(Class cls, id object, NSString *key) {
  id collection = [cls new];
  [collection
      setRelationship:[[NSKeyValueRelationship alloc] initWithObject:object
                                                                 key:key]];
  return collection;
}

id _NSCollectionFromAccessors(id object, NSString *key) {
  Class cls = object_getClass(object);
  if (!_NSKeyMethod(cls, "countOf<Key>", key))
    return nil;
  if (_NSKeyMethod(cls, "objectIn<Key>AtIndex:", key) ||
      _NSKeyMethod(cls, "<key>AtIndexes:", key))
    return proxy(_NSKeyMethod(cls, "indexIn<Key>OfObject:", key)
                     ? [NSKeyValueOrderedSet class]
                     : [NSKeyValueArray class],
                 object, key);
  if (_NSKeyMethod(cls, "enumeratorOf<Key>", key) &&
      _NSKeyMethod(cls, "memberOf<Key>:", key))
    return proxy([NSKeyValueSet class], object, key);
  return nil;
}

@implementation NSObject (NSKeyValueCollections)

- (NSMutableArray *)mutableArrayValueForKey:(NSString *)key {
  requireArgument(self, _cmd, key, "key");
  return proxy([NSKeyValueMutableArray class], self, key);
}

- (NSMutableArray *)mutableArrayValueForKeyPath:(NSString *)keyPath {
  NSString *rest, *key = firstKey(keyPath, &rest);
  return rest ? [[self valueForKey:key] mutableArrayValueForKeyPath:rest]
              : [self mutableArrayValueForKey:key];
}

- (NSMutableOrderedSet *)mutableOrderedSetValueForKey:(NSString *)key {
  requireArgument(self, _cmd, key, "key");
  return proxy([NSKeyValueMutableOrderedSet class], self, key);
}

- (NSMutableOrderedSet *)mutableOrderedSetValueForKeyPath:(NSString *)keyPath {
  NSString *rest, *key = firstKey(keyPath, &rest);
  return rest ? [[self valueForKey:key] mutableOrderedSetValueForKeyPath:rest]
              : [self mutableOrderedSetValueForKey:key];
}

- (NSMutableSet *)mutableSetValueForKey:(NSString *)key {
  requireArgument(self, _cmd, key, "key");
  return proxy([NSKeyValueMutableSet class], self, key);
}

- (NSMutableSet *)mutableSetValueForKeyPath:(NSString *)keyPath {
  NSString *rest, *key = firstKey(keyPath, &rest);
  return rest ? [[self valueForKey:key] mutableSetValueForKeyPath:rest]
              : [self mutableSetValueForKey:key];
}

@end
