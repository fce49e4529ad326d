// NSDictionary and NSMutableDictionary, in terms of their primitive methods.

#import "Collection/Description.h"
#import "Collection/Objects.h"
#import <Foundation/NSSet.h>

using namespace foundation;

namespace {

struct Entries {
  Objects objects, keys;

  explicit Entries(NSDictionary *dictionary)
      : objects(dictionary.count), keys(objects.size()) {
    [dictionary getObjects:objects.data()
                   andKeys:keys.data()
                     count:keys.size()];
  }

  /// From the nil-terminated arguments of a method: object, key, object, key...
  Entries(id receiver, SEL method, id first, va_list rest) {
    Objects arguments = objectsInArguments(first, rest);
    if (arguments.size() % 2)
      raiseInMethod(NSInvalidArgumentException, receiver, method,
                    @"second object of each pair must be non-nil");
    for (size_t i = 0; i < arguments.size(); i++)
      (i % 2 ? keys : objects).push_back(arguments[i]);
  }
};

} // namespace

@implementation NSDictionary

- (instancetype)init {
  return [super init];
}

- (instancetype)initWithObjects:(const id[])objects
                        forKeys:(const id<NSCopying>[])keys
                          count:(NSUInteger)count {
  if (count)
    raiseAbstractMethod([self autorelease], _cmd);
  return [super init];
}

- (NSUInteger)count {
  raiseAbstractMethod(self, _cmd);
}

- (id)objectForKey:(id)key {
  raiseAbstractMethod(self, _cmd);
}

- (NSEnumerator *)keyEnumerator {
  raiseAbstractMethod(self, _cmd);
}

- (NSUInteger)countByEnumeratingWithState:(NSFastEnumerationState *)state
                                  objects:(id[])buffer
                                    count:(NSUInteger)len {
  if (!state->state)
    state->extra[1] = (unsigned long)[self keyEnumerator];
  return yieldObject([(id)state->extra[1] nextObject], self.count, state,
                     buffer);
}

- (id)copyWithZone:(NSZone *)zone {
  return [[NSDictionary alloc] initWithDictionary:self];
}

- (id)mutableCopyWithZone:(NSZone *)zone {
  return [[NSMutableDictionary alloc] initWithDictionary:self];
}

- (NSUInteger)hash {
  return self.count;
}

- (BOOL)isEqual:(id)other {
  return [other isKindOfClass:[NSDictionary class]] &&
         [self isEqualToDictionary:other];
}

- (NSString *)description {
  return [self descriptionWithLocale:nil];
}

@end

@implementation NSDictionary (NSDictionaryCreation)

+ (instancetype)dictionary {
  return [[[self alloc] init] autorelease];
}

+ (instancetype)dictionaryWithObject:(id)object forKey:(id<NSCopying>)key {
  return [self dictionaryWithObjects:&object forKeys:&key count:1];
}

+ (instancetype)dictionaryWithObjects:(const id[])objects
                              forKeys:(const id<NSCopying>[])keys
                                count:(NSUInteger)count {
  return [[[self alloc] initWithObjects:objects forKeys:keys
                                  count:count] autorelease];
}

+ (instancetype)dictionaryWithObjectsAndKeys:(id)first, ... {
  va_list rest;
  va_start(rest, first);
  Entries entries(self, _cmd, first, rest);
  va_end(rest);
  return [self dictionaryWithObjects:entries.objects.data()
                             forKeys:entries.keys.data()
                               count:entries.keys.size()];
}

+ (instancetype)dictionaryWithDictionary:(NSDictionary *)other {
  return [[[self alloc] initWithDictionary:other] autorelease];
}

+ (instancetype)dictionaryWithObjects:(NSArray *)objects
                              forKeys:(NSArray *)keys {
  return [[[self alloc] initWithObjects:objects forKeys:keys] autorelease];
}

- (instancetype)initWithObjectsAndKeys:(id)first, ... {
  va_list rest;
  va_start(rest, first);
  Entries entries(self, _cmd, first, rest);
  va_end(rest);
  return [self initWithObjects:entries.objects.data()
                       forKeys:entries.keys.data()
                         count:entries.keys.size()];
}

- (instancetype)initWithDictionary:(NSDictionary *)other {
  return [self initWithDictionary:other copyItems:NO];
}

- (instancetype)initWithDictionary:(NSDictionary *)other copyItems:(BOOL)flag {
  Entries entries(other);
  if (flag)
    copyEach(entries.objects);
  return [self initWithObjects:entries.objects.data()
                       forKeys:entries.keys.data()
                         count:entries.keys.size()];
}

- (instancetype)initWithObjects:(NSArray *)objects forKeys:(NSArray *)keys {
  if (objects.count != keys.count)
    raiseInMethod(NSInvalidArgumentException, [self autorelease], _cmd,
                  @"count of objects (%lu) differs from count of keys (%lu)",
                  objects.count, keys.count);
  return [self initWithObjects:objectsInArray(objects).data()
                       forKeys:objectsInArray(keys).data()
                         count:keys.count];
}

@end

@implementation NSDictionary (NSExtendedDictionary)

- (NSArray *)allKeys {
  return makeArray(objectsInCollection(self));
}

- (NSArray *)allValues {
  return makeArray(Entries(self).objects);
}

- (id)objectForKeyedSubscript:(id)key {
  return [self objectForKey:key];
}

- (NSArray *)allKeysForObject:(id)object {
  Entries entries(self);
  Objects keys;
  for (size_t i = 0; i < entries.keys.size(); i++)
    if (entries.objects[i] == object || [object isEqual:entries.objects[i]])
      keys.push_back(entries.keys[i]);
  return makeArray(keys);
}

- (NSArray *)objectsForKeys:(NSArray *)keys notFoundMarker:(id)marker {
  requireArgument(self, _cmd, marker, "marker");
  Objects objects;
  for (id key in keys) {
    id object = [self objectForKey:key];
    objects.push_back(object ? object : marker);
  }
  return makeArray(objects);
}

- (void)getObjects:(id[])objects andKeys:(id[])keys {
  [self getObjects:objects andKeys:keys count:self.count];
}

- (void)getObjects:(id[])objects andKeys:(id[])keys count:(NSUInteger)count {
  if (!count)
    return;
  __block NSUInteger filled = 0;
  [self enumerateKeysAndObjectsWithOptions:0
                                usingBlock:^(id key, id object, BOOL *stop) {
                                  if (objects)
                                    objects[filled] = object;
                                  if (keys)
                                    keys[filled] = key;
                                  *stop = ++filled == count;
                                }];
}

- (BOOL)isEqualToDictionary:(NSDictionary *)other {
  if (other == self)
    return YES;
  if (!other || other.count != self.count)
    return NO;
  __block BOOL differs = NO;
  [self enumerateKeysAndObjectsUsingBlock:^(id key, id object, BOOL *stop) {
    id counterpart = [other objectForKey:key];
    *stop = differs =
        object != counterpart && !(counterpart && [object isEqual:counterpart]);
  }];
  return !differs;
}

- (NSString *)descriptionWithLocale:(id)locale {
  return [self descriptionWithLocale:locale indent:0];
}

- (NSString *)descriptionWithLocale:(id)locale indent:(NSUInteger)level {
  return _NSDescribeDictionary(self, locale, level);
}

- (NSString *)descriptionInStringsFileFormat {
  return _NSDescribeEntries(self, nil, 0);
}

+ (id)sharedKeySetForKeys:(NSArray *)keys {
  requireArgument(self, _cmd, keys, "keys");
  return [NSSet setWithArray:keys];
}

- (NSEnumerator *)objectEnumerator {
  NSEnumerator *keys = [self keyEnumerator];
  return _NSEnumeratorWithBlock(^id {
    id key = [keys nextObject];
    return key ? [self objectForKey:key] : nil;
  });
}

- (void)enumerateKeysAndObjectsUsingBlock:(void(NS_NOESCAPE ^)(id, id, BOOL *))
                                              block {
  requireArgument(self, _cmd, block, "block");
  [self enumerateKeysAndObjectsWithOptions:0 usingBlock:block];
}

- (void)enumerateKeysAndObjectsWithOptions:(NSEnumerationOptions)options
                                usingBlock:(void(NS_NOESCAPE ^)(id, id, BOOL *))
                                               block {
  if (options & NSEnumerationConcurrent) {
    [self.allKeys
        enumerateObjectsWithOptions:options
                         usingBlock:^(id key, NSUInteger, BOOL *stop) {
                           block(key, [self objectForKey:key], stop);
                         }];
    return;
  }
  BOOL stop = NO;
  for (id key in self) {
    block(key, [self objectForKey:key], &stop);
    if (stop)
      return;
  }
}

- (NSSet *)keysOfEntriesPassingTest:(BOOL(NS_NOESCAPE ^)(id, id, BOOL *))
                                        predicate {
  return [self keysOfEntriesWithOptions:0 passingTest:predicate];
}

- (NSSet *)keysOfEntriesWithOptions:(NSEnumerationOptions)options
                        passingTest:(BOOL(NS_NOESCAPE ^)(id, id, BOOL *))
                                        predicate {
  requireArgument(self, _cmd, predicate, "predicate");
  NSMutableSet *keys = [NSMutableSet set];
  [self enumerateKeysAndObjectsWithOptions:options
                                usingBlock:^(id key, id object, BOOL *stop) {
                                  if (predicate(key, object, stop))
                                    @synchronized(keys) {
                                      [keys addObject:key];
                                    }
                                }];
  return keys;
}

- (NSArray *)keysSortedByValueUsingSelector:(SEL)comparator {
  return [self keysSortedByValueUsingComparator:^(id first, id second) {
    return (NSComparisonResult)(NSInteger)[first performSelector:comparator
                                                      withObject:second];
  }];
}

- (NSArray *)keysSortedByValueUsingComparator:
    (NSComparator NS_NOESCAPE)comparator {
  requireArgument(self, _cmd, comparator, "comparator");
  return [self.allKeys sortedArrayUsingComparator:^(id first, id second) {
    return comparator([self objectForKey:first], [self objectForKey:second]);
  }];
}

- (NSArray *)keysSortedByValueWithOptions:(NSSortOptions)options
                          usingComparator:(NSComparator NS_NOESCAPE)comparator {
  return [self keysSortedByValueUsingComparator:comparator];
}

@end

@implementation NSMutableDictionary

- (instancetype)initWithCapacity:(NSUInteger)capacity {
  return [super init];
}

- (instancetype)initWithObjects:(const id[])objects
                        forKeys:(const id<NSCopying>[])keys
                          count:(NSUInteger)count {
  requireInitialObjects(self, _cmd, objects, count);
  requireInitialObjects(self, _cmd, keys, count);
  self = initEmpty(self, [NSMutableDictionary class], count);
  for (NSUInteger i = 0; i < count; i++)
    [self setObject:objects[i] forKey:keys[i]];
  return self;
}

- (void)setObject:(id)object forKey:(id<NSCopying>)key {
  raiseAbstractMethod(self, _cmd);
}

- (void)removeObjectForKey:(id)key {
  raiseAbstractMethod(self, _cmd);
}

@end

@implementation NSMutableDictionary (NSExtendedMutableDictionary)

+ (instancetype)dictionaryWithCapacity:(NSUInteger)capacity {
  return [initEmpty([self alloc], [NSMutableDictionary class], capacity)
      autorelease];
}

+ (NSMutableDictionary *)dictionaryWithSharedKeySet:(id)keySet {
  requireArgument(self, _cmd, keySet, "key set");
  return [NSMutableDictionary dictionaryWithCapacity:[keySet count]];
}

- (void)setObject:(id)object forKeyedSubscript:(id<NSCopying>)key {
  if (object)
    [self setObject:object forKey:key];
  else
    [self removeObjectForKey:key];
}

- (void)addEntriesFromDictionary:(NSDictionary *)other {
  [other enumerateKeysAndObjectsUsingBlock:^(id key, id object, BOOL *) {
    [self setObject:object forKey:key];
  }];
}

- (void)setDictionary:(NSDictionary *)other {
  if (other == self)
    return;
  [[other retain] autorelease];
  [self removeAllObjects];
  [self addEntriesFromDictionary:other];
}

- (void)removeAllObjects {
  [self removeObjectsForKeys:self.allKeys];
}

- (void)removeObjectsForKeys:(NSArray *)keys {
  for (id key in keys)
    [self removeObjectForKey:key];
}

@end
