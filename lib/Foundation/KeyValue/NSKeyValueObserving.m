// The public side of key-value observing, and the change dictionaries.

#import "KeyValue/Accessors.h"
#import "KeyValue/Observance.h"
#import "Support/Raise.h"
#import <Foundation/NSIndexSet.h>
#import <Foundation/NSNull.h>
#import <Foundation/NSValue.h>
#import <objc/message.h>

NSKeyValueChangeKey const NSKeyValueChangeKindKey = @"kind";
NSKeyValueChangeKey const NSKeyValueChangeNewKey = @"new";
NSKeyValueChangeKey const NSKeyValueChangeOldKey = @"old";
NSKeyValueChangeKey const NSKeyValueChangeIndexesKey = @"indexes";
NSKeyValueChangeKey const NSKeyValueChangeNotificationIsPriorKey =
    @"notificationIsPrior";

/// Gives the part of the observed value that a change takes out or puts in. Nil
/// stands for a change that has no such part.
typedef id (^ValuePart)(NSKeyValueObservance *observance);

static const ValuePart wholeValue = ^(NSKeyValueObservance *observance) {
  return observance.value;
};

/// One change between "will" and "did", with a dictionary for each link.
@interface NSKeyValuePendingChange : NSObject {
@public
  NSArray<NSKeyValueLink *> *_links;
  NSMutableArray<NSMutableDictionary *> *_changes;
  ValuePart _addedPart;
}
@end

@implementation NSKeyValuePendingChange
@end

/// The pool keeps a getter from holding on to an object that is in its
/// -dealloc.
static void record(NSMutableDictionary *change, NSKeyValueChangeKey key,
                   NSKeyValueObservance *observance, ValuePart part) {
  @autoreleasepool {
    change[key] = part(observance);
  }
}

static NSMutableDictionary *begin(NSKeyValueObservance *observance,
                                  NSKeyValueChange kind, NSIndexSet *indexes,
                                  ValuePart removedPart) NS_RETURNS_RETAINED {
  NSMutableDictionary *change = [NSMutableDictionary new];
  change[NSKeyValueChangeKindKey] = @(kind);
  change[NSKeyValueChangeIndexesKey] = indexes;
  if (observance.options & NSKeyValueObservingOptionOld && removedPart)
    record(change, NSKeyValueChangeOldKey, observance, removedPart);
  if (observance.options & NSKeyValueObservingOptionPrior) {
    NSMutableDictionary *prior = [change mutableCopy];
    prior[NSKeyValueChangeNotificationIsPriorKey] = @YES;
    [observance deliver:prior];
  }
  return change;
}

static void end(NSKeyValueObservance *observance, NSMutableDictionary *change,
                ValuePart addedPart) {
  if (observance.options & NSKeyValueObservingOptionNew && addedPart)
    record(change, NSKeyValueChangeNewKey, observance, addedPart);
  [observance deliver:change];
}

// Further up a path, any change shows only as a new value at its end.
NSMutableDictionary *_NSBeginIndirectChange(NSKeyValueObservance *observance) {
  return begin(observance, NSKeyValueChangeSetting, nil, wholeValue);
}

void _NSEndIndirectChange(NSKeyValueObservance *observance,
                          NSMutableDictionary *change) {
  end(observance, change ?: [@{
        NSKeyValueChangeKindKey : @(NSKeyValueChangeSetting)
      } mutableCopy],
      wholeValue);
}

static void beginChange(id object, NSString *key, NSKeyValueChange kind,
                        NSIndexSet *indexes, ValuePart removedPart,
                        ValuePart addedPart) {
  NSArray<NSKeyValueLink *> *links = _NSLinksForKey(object, key);
  if (!links)
    return;
  NSKeyValuePendingChange *pending = [NSKeyValuePendingChange new];
  pending->_links = links;
  pending->_changes = [NSMutableArray new];
  pending->_addedPart = addedPart;
  for (NSKeyValueLink *link in links)
    [pending->_changes
        addObject:link.isLastStep
                      ? begin(link.observance, kind, indexes, removedPart)
                      : _NSBeginIndirectChange(link.observance)];
  _NSPushPendingChange(object, key, pending);
}

static void endChange(id object, NSString *key) {
  NSKeyValuePendingChange *pending = _NSPopPendingChange(object, key);
  if (!pending)
    return;
  // Before any observer runs, since one may change an object new on the path.
  for (NSKeyValueLink *link in pending->_links)
    if (!link.isLastStep)
      [link.observance relink];
  NSUInteger index = 0;
  for (NSKeyValueLink *link in pending->_links)
    end(link.observance, pending->_changes[index++],
        link.isLastStep ? pending->_addedPart : wholeValue);
}

/// Those of `objects` that are in `collection`, or that are not.
static NSSet *selected(id<NSFastEnumeration> objects, id collection,
                       BOOL areMembers) {
  NSMutableSet *result = [NSMutableSet new];
  for (id object in objects)
    if (![collection containsObject:object] == !areMembers)
      [result addObject:object];
  return result;
}

static ValuePart fixedPart(NSSet *objects) {
  return ^(NSKeyValueObservance *__unused observance) {
    return objects;
  };
}

static void removeObserver(id object, id observer, NSString *keyPath,
                           void **context) {
  if (![NSKeyValueObservance removeObserver:observer
                                 fromObject:object
                                    keyPath:keyPath
                                    context:context])
    [NSException
         raise:NSRangeException
        format:@"Cannot remove an observer <%@ %p> for the key path \"%@\" "
               @"from <%@ %p> because it is not registered as an observer.",
               [observer class], observer, keyPath, [object class], object];
}

/// A class's dictionary from dependent keys to their triggers.
static char triggersKey;

@implementation NSObject (NSKeyValueObserving)

- (void)observeValueForKeyPath:(NSString *)keyPath
                      ofObject:(id)object
                        change:(NSDictionary *)change
                       context:(void *)context {
  [NSException raise:NSInternalInconsistencyException
              format:@"%@: An -observeValueForKeyPath:ofObject:change:context: "
                     @"message was received but not handled.\nKey path: %@",
                     self, keyPath];
}

- (void)addObserver:(NSObject *)observer
         forKeyPath:(NSString *)keyPath
            options:(NSKeyValueObservingOptions)options
            context:(void *)context {
  requireArgument(self, _cmd, observer, "observer");
  requireArgument(self, _cmd, keyPath, "key path");
  NSKeyValueObservance *observance = [NSKeyValueObservance addObserver:observer
                                                              toObject:self
                                                               keyPath:keyPath
                                                               options:options
                                                               context:context];
  if (options & NSKeyValueObservingOptionInitial)
    _NSEndIndirectChange(observance, nil);
}

- (void)removeObserver:(NSObject *)observer
            forKeyPath:(NSString *)keyPath
               context:(void *)context {
  removeObserver(self, observer, keyPath, &context);
}

- (void)removeObserver:(NSObject *)observer forKeyPath:(NSString *)keyPath {
  removeObserver(self, observer, keyPath, NULL);
}

- (void)willChangeValueForKey:(NSString *)key {
  beginChange(self, key, NSKeyValueChangeSetting, nil, wholeValue, wholeValue);
}

- (void)didChangeValueForKey:(NSString *)key {
  endChange(self, key);
}

- (void)willChange:(NSKeyValueChange)kind
    valuesAtIndexes:(NSIndexSet *)indexes
             forKey:(NSString *)key {
  NSIndexSet *fixed = [indexes copy];
  ValuePart atIndexes = ^id(NSKeyValueObservance *observance) {
    id array = observance.value;
    return array == [NSNull null] ? nil : [array objectsAtIndexes:fixed];
  };
  beginChange(self, key, kind, fixed,
              kind == NSKeyValueChangeInsertion ? nil : atIndexes,
              kind == NSKeyValueChangeRemoval ? nil : atIndexes);
}

- (void)didChange:(NSKeyValueChange)kind
    valuesAtIndexes:(NSIndexSet *)indexes
             forKey:(NSString *)key {
  endChange(self, key);
}

- (void)willChangeValueForKey:(NSString *)key
              withSetMutation:(NSKeyValueSetMutationKind)kind
                 usingObjects:(NSSet *)objects {
  if (!_NSIsObserved(self, key))
    return;
  id before = [self valueForKey:key];
  ValuePart removed = nil, added = nil;
  if (kind == NSKeyValueMinusSetMutation)
    removed = fixedPart(selected(objects, before, YES));
  else if (kind != NSKeyValueUnionSetMutation)
    removed = fixedPart(selected(before, objects, NO));
  if (kind == NSKeyValueUnionSetMutation || kind == NSKeyValueSetSetMutation)
    added = fixedPart(selected(objects, before, NO));
  beginChange(self, key,
              !removed ? NSKeyValueChangeInsertion
              : !added ? NSKeyValueChangeRemoval
                       : NSKeyValueChangeReplacement,
              nil, removed, added);
}

- (void)didChangeValueForKey:(NSString *)key
             withSetMutation:(NSKeyValueSetMutationKind)kind
                usingObjects:(NSSet *)objects {
  endChange(self, key);
}

+ (NSSet *)keyPathsForValuesAffectingValueForKey:(NSString *)key {
  SEL specific = _NSKeyMethod(object_getClass(self),
                              "keyPathsForValuesAffecting<Key>", key);
  if (specific)
    return ((id (*)(id, SEL))objc_msgSend)(self, specific);
  for (Class cls = self; cls; cls = class_getSuperclass(cls)) {
    NSDictionary *triggers = objc_getAssociatedObject(cls, &triggersKey);
    if (triggers[key])
      return triggers[key];
  }
  return [NSSet set];
}

+ (void)setKeys:(NSArray *)keys
    triggerChangeNotificationsForDependentKey:(NSString *)dependentKey {
  @synchronized(self) {
    NSMutableDictionary *triggers = [NSMutableDictionary
        dictionaryWithDictionary:objc_getAssociatedObject(self, &triggersKey)];
    triggers[dependentKey] = [NSSet setWithArray:keys];
    objc_setAssociatedObject(self, &triggersKey, triggers,
                             OBJC_ASSOCIATION_COPY);
  }
}

+ (BOOL)automaticallyNotifiesObserversForKey:(NSString *)key {
  SEL specific = _NSKeyMethod(object_getClass(self),
                              "automaticallyNotifiesObserversOf<Key>", key);
  return !specific || ((BOOL (*)(id, SEL))objc_msgSend)(self, specific);
}

@end

__attribute__((noreturn)) static void refuse(id collection, SEL method,
                                             NSString *keyPath) {
  raiseWithReason(
      NSInvalidArgumentException,
      [NSString stringWithFormat:@"[<%@ %p> %s] is not supported. Key path: %@",
                                 [collection class], collection,
                                 sel_getName(method), keyPath]);
}

// A collection has no keys of its own to observe, only those of its elements.
// clang-format off
#define REFUSE_OBSERVERS                                                       \
  - (void)addObserver:(NSObject *)observer forKeyPath:(NSString *)keyPath      \
              options:(NSKeyValueObservingOptions)options                      \
              context:(void *)context {                                        \
    refuse(self, _cmd, keyPath);                                               \
  }                                                                            \
  - (void)removeObserver:(NSObject *)observer forKeyPath:(NSString *)keyPath   \
                 context:(void *)context {                                     \
    refuse(self, _cmd, keyPath);                                               \
  }                                                                            \
  - (void)removeObserver:(NSObject *)observer forKeyPath:(NSString *)keyPath { \
    refuse(self, _cmd, keyPath);                                               \
  }
// clang-format on

@implementation NSSet (NSKeyValueObserverRegistration)
REFUSE_OBSERVERS
@end

@implementation NSOrderedSet (NSKeyValueObserverRegistration)
REFUSE_OBSERVERS
@end

@implementation NSArray (NSKeyValueObserverRegistration)

REFUSE_OBSERVERS

- (void)addObserver:(NSObject *)observer
    toObjectsAtIndexes:(NSIndexSet *)indexes
            forKeyPath:(NSString *)keyPath
               options:(NSKeyValueObservingOptions)options
               context:(void *)context {
  for (id object in [self objectsAtIndexes:indexes])
    [object addObserver:observer
             forKeyPath:keyPath
                options:options
                context:context];
}

- (void)removeObserver:(NSObject *)observer
    fromObjectsAtIndexes:(NSIndexSet *)indexes
              forKeyPath:(NSString *)keyPath
                 context:(void *)context {
  for (id object in [self objectsAtIndexes:indexes])
    [object removeObserver:observer forKeyPath:keyPath context:context];
}

- (void)removeObserver:(NSObject *)observer
    fromObjectsAtIndexes:(NSIndexSet *)indexes
              forKeyPath:(NSString *)keyPath {
  for (id object in [self objectsAtIndexes:indexes])
    [object removeObserver:observer forKeyPath:keyPath];
}

@end
