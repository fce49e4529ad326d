#import "KeyValue/Observance.h"
#import "KeyValue/Accessors.h"
#import "KeyValue/NotifyingSubclass.h"
#import <Foundation/NSNull.h>
#import <Foundation/NSValue.h>
#include <pthread.h>

/// Guards everything in this file. No observer or getter runs under it.
#define LOCK [NSKeyValueObservance class]

/// The part of the bookkeeping that is associated with one object.
@interface NSKeyValueObservationInfo : NSObject {
@public
  /// Nil once the object is deallocating.
  __unsafe_unretained id _object;
  /// Those that were added to this object.
  NSMutableArray<NSKeyValueObservance *> *_observances;
  NSMutableDictionary<NSString *, NSMutableSet<NSKeyValueLink *> *> *_links;
  /// Triples of thread, key and change.
  NSMutableArray<NSArray *> *_pending;
}
@end

@implementation NSKeyValueObservationInfo
@end

static char infoKey;

static NSKeyValueObservationInfo *infoOf(__unsafe_unretained id object) {
  return objc_getAssociatedObject(object, &infoKey);
}

static NSKeyValueObservationInfo *ensureInfo(id object) {
  NSKeyValueObservationInfo *info = infoOf(object);
  if (!info) {
    info = [NSKeyValueObservationInfo new];
    info->_object = object;
    info->_observances = [NSMutableArray new];
    info->_links = [NSMutableDictionary new];
    info->_pending = [NSMutableArray new];
    objc_setAssociatedObject(object, &infoKey, info, OBJC_ASSOCIATION_RETAIN);
  }
  return info;
}

@interface NSKeyValueLink ()
@property(nonatomic) NSKeyValueObservance *observance;
@property(nonatomic) BOOL isLastStep;
@property(nonatomic) NSKeyValueObservationInfo *info;
@property(nonatomic, copy) NSString *key;
@end

@implementation NSKeyValueLink

- (void)attach {
  if (!_info->_links[_key])
    _info->_links[_key] = [NSMutableSet new];
  [_info->_links[_key] addObject:self];
}

- (void)detach {
  [_info->_links[_key] removeObject:self];
  if (!_info->_links[_key].count)
    [_info->_links removeObjectForKey:_key];
  if (!_info->_links.count && _info->_object)
    _NSLeaveNotifyingSubclass(_info->_object);
}

@end

/// Values have no properties that change, and may not even have an isa to swap.
/// The elements of a collection are not observed through it.
static BOOL isObservable(id object) {
  Class kinds[] = {[NSString class], [NSValue class], [NSNull class],
                   [NSArray class],  [NSSet class],   [NSOrderedSet class]};
  for (size_t i = 0; i < sizeof kinds / sizeof *kinds; i++)
    if ([object isKindOfClass:kinds[i]])
      return NO;
  if ([object isKindOfClass:[NSDictionary class]])
    return [object isKindOfClass:[NSMutableDictionary class]];
  return object && ![object isProxy];
}

/// Each (object, key) that the value at the path hangs on, in `steps`;
/// `visited` stops keys that depend on each other. The path's own last step
/// goes in `last`.
static void collectSteps(id object, NSString *keyPath,
                         NSMutableArray<NSArray *> *steps,
                         NSMutableSet *visited,
                         NSMutableArray<NSArray *> *last) {
  NSArray *visit = @[ [NSValue valueWithNonretainedObject:object], keyPath ];
  if (!object || (!last && [visited containsObject:visit]))
    return;
  [visited addObject:visit];
  NSString *rest, *key = firstKey(keyPath, &rest);
  if (isObservable(object)) {
    [(last && !rest ? last : steps) addObject:@[ object, key ]];
    for (NSString *affecting in
         [[object class] keyPathsForValuesAffectingValueForKey:key])
      collectSteps(object, affecting, steps, visited, nil);
  } else if (![object isKindOfClass:[NSDictionary class]]) {
    return;
  }
  if (rest)
    collectSteps([object valueForKey:key], rest, steps, visited, last);
}

@implementation NSKeyValueObservance {
  __unsafe_unretained id _object;
  __weak id _observer;
  /// Identifies an observer that removes itself while deallocating.
  __unsafe_unretained id _observerAddress;
  NSString *_keyPath;
  void *_context;
  NSUInteger _serial;
  /// Nil once the observance has been removed.
  NSArray<NSKeyValueLink *> *_links;
}

+ (instancetype)addObserver:(id)observer
                   toObject:(id)object
                    keyPath:(NSString *)keyPath
                    options:(NSKeyValueObservingOptions)options
                    context:(void *)context {
  static NSUInteger serial;
  NSKeyValueObservance *observance = [self new];
  observance->_object = object;
  observance->_observer = observance->_observerAddress = observer;
  observance->_keyPath = [keyPath copy];
  observance->_options = options;
  observance->_context = context;
  observance->_links = @[];
  [observance relink];
  @synchronized(LOCK) {
    observance->_serial = serial++;
    [ensureInfo(object)->_observances addObject:observance];
  }
  return observance;
}

+ (BOOL)removeObserver:(id)observer
            fromObject:(id)object
               keyPath:(NSString *)keyPath
               context:(void **)context {
  @synchronized(LOCK) {
    NSKeyValueObservationInfo *info = infoOf(object);
    for (NSUInteger i = info ? info->_observances.count : 0; i-- > 0;) {
      NSKeyValueObservance *candidate = info->_observances[i];
      if (candidate->_observerAddress == observer &&
          [candidate->_keyPath isEqual:keyPath] &&
          (!context || *context == candidate->_context)) {
        [candidate replaceLinks:nil];
        [info->_observances removeObjectAtIndex:i];
        return YES;
      }
    }
  }
  return NO;
}

// The new links go in first, so that an object on both stays in its subclass.
- (void)replaceLinks:(NSArray<NSKeyValueLink *> *)links {
  for (NSKeyValueLink *link in links)
    [link attach];
  for (NSKeyValueLink *link in _links)
    [link detach];
  _links = links;
}

- (BOOL)isActive {
  @synchronized(LOCK) {
    return _links != nil;
  }
}

- (void)relink {
  if (!self.isActive)
    return;
  // The pool lets go of the objects on the path, which observing must not
  // retain.
  @autoreleasepool {
    NSMutableArray<NSArray *> *steps = [NSMutableArray array],
                              *last = [NSMutableArray array];
    collectSteps(_object, _keyPath, steps, [NSMutableSet set], last);
    [steps addObjectsFromArray:last];
    @synchronized(LOCK) {
      if (_links)
        [self replaceLinks:[self linksForSteps:steps last:last.firstObject]];
    }
  }
}

- (NSArray<NSKeyValueLink *> *)linksForSteps:(NSArray<NSArray *> *)steps
                                        last:(NSArray *)last {
  NSMutableDictionary<NSArray *, NSKeyValueLink *> *links =
      [NSMutableDictionary dictionary];
  for (NSArray *step in steps) {
    id object = step[0];
    NSKeyValueLink *link = [NSKeyValueLink new];
    link.observance = self;
    link.isLastStep = step == last;
    link.info = ensureInfo(object);
    link.key = step[1];
    NSArray *identity = @[ link.info, link.key ];
    if (links[identity])
      continue;
    links[identity] = link;
    _NSEnterNotifyingSubclass(object);
    if ([[object class] automaticallyNotifiesObserversForKey:link.key])
      _NSInterceptKey(object, link.key);
  }
  return links.allValues;
}

- (id)value {
  id value = self.isActive ? [_object valueForKeyPath:_keyPath] : nil;
  return value ? value : [NSNull null];
}

- (void)deliver:(NSDictionary *)change {
  if (self.isActive)
    [_observer observeValueForKeyPath:_keyPath
                             ofObject:_object
                               change:change
                              context:_context];
}

NSArray<NSKeyValueLink *> *_NSLinksForKey(id object, NSString *key) {
  NSKeyValueObservationInfo *info = infoOf(object);
  if (!info)
    return nil;
  @synchronized(LOCK) {
    return [info->_links[key].allObjects
        sortedArrayUsingComparator:^(NSKeyValueLink *a, NSKeyValueLink *b) {
          return a.observance->_serial < b.observance->_serial
                     ? NSOrderedDescending
                     : NSOrderedAscending;
        }];
  }
}

@end

void _NSPushPendingChange(id object, NSString *key, id change) {
  NSKeyValueObservationInfo *info = infoOf(object);
  @synchronized(LOCK) {
    [info->_pending addObject:@[ @(pthread_self()), key, change ]];
  }
}

id _NSPopPendingChange(id object, NSString *key) {
  NSKeyValueObservationInfo *info = infoOf(object);
  if (!info)
    return nil;
  @synchronized(LOCK) {
    for (NSUInteger i = info->_pending.count; i-- > 0;) {
      NSArray *entry = info->_pending[i];
      if ([entry[0] isEqual:@(pthread_self())] && [entry[1] isEqual:key]) {
        [info->_pending removeObjectAtIndex:i];
        return entry[2];
      }
    }
  }
  return nil;
}

BOOL _NSNotifiesAutomatically(id object, NSString *key) {
  return _NSLinksForKey(object, key) &&
         [[object class] automaticallyNotifiesObserversForKey:key];
}

void _NSDeallocateObserved(__unsafe_unretained id object,
                           void(NS_NOESCAPE ^ dealloc)(void)) {
  NSKeyValueObservationInfo *info = infoOf(object);
  if (!info)
    return dealloc();
  @synchronized(LOCK) {
    info->_object = nil;
  }
  dealloc();
  @synchronized(LOCK) {
    for (NSKeyValueObservance *observance in info->_observances)
      [observance replaceLinks:nil];
    [info->_observances removeAllObjects];
    [info->_pending removeAllObjects];
  }
}
