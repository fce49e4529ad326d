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

/// Given the whole value, these pick the part that a change takes out or puts
/// in. Nil stands for a change that has no such part.
typedef id (^ValuePart)(id value);

static const ValuePart wholeValue = ^(id value) {
  return value;
};

/// One observance's view of one change, between "will" and "did".
@interface NSKeyValuePendingChange : NSObject
@property(nonatomic) NSKeyValueLink *link;
@property(nonatomic) NSMutableDictionary *change;
@property(nonatomic) ValuePart addedPart;
@end

@implementation NSKeyValuePendingChange
@end

static void beginChange(id object, NSString *key, NSKeyValueChange kind,
                        NSIndexSet *indexes, ValuePart removedPart,
                        ValuePart addedPart) {
  NSArray<NSKeyValueLink *> *links = _NSLinksForKey(object, key);
  if (!links)
    return;
  NSMutableArray<NSKeyValuePendingChange *> *all = [NSMutableArray array];
  for (NSKeyValueLink *link in links) {
    // Further up a path, any change shows only as a new value at its end.
    BOOL isDirect = link.isLastStep;
    NSKeyValueObservance *observance = link.observance;
    NSMutableDictionary *change = [NSMutableDictionary dictionary];
    change[NSKeyValueChangeKindKey] =
        @(isDirect ? kind : NSKeyValueChangeSetting);
    change[NSKeyValueChangeIndexesKey] = isDirect ? indexes : nil;
    ValuePart oldPart = isDirect ? removedPart : wholeValue;
    if (observance.options & NSKeyValueObservingOptionOld && oldPart)
      change[NSKeyValueChangeOldKey] = oldPart(observance.value);
    if (observance.options & NSKeyValueObservingOptionPrior) {
      NSMutableDictionary *prior = [change mutableCopy];
      prior[NSKeyValueChangeNotificationIsPriorKey] = @YES;
      [observance deliver:prior];
    }
    NSKeyValuePendingChange *pending = [NSKeyValuePendingChange new];
    pending.link = link;
    pending.change = change;
    pending.addedPart = isDirect ? addedPart : wholeValue;
    [all addObject:pending];
  }
  _NSPushPendingChange(object, key, all);
}

static void endChange(id object, NSString *key) {
  NSArray<NSKeyValuePendingChange *> *all = _NSPopPendingChange(object, key);
  // Before any observer runs, since one may change an object new on the path.
  for (NSKeyValuePendingChange *pending in all)
    if (!pending.link.isLastStep)
      [pending.link.observance relink];
  for (NSKeyValuePendingChange *pending in all) {
    NSKeyValueObservance *observance = pending.link.observance;
    if (observance.options & NSKeyValueObservingOptionNew && pending.addedPart)
      pending.change[NSKeyValueChangeNewKey] =
          pending.addedPart(observance.value);
    [observance deliver:pending.change];
  }
}

static NSSet *difference(NSSet *set, NSSet *unwanted) {
  NSMutableSet *rest = [NSMutableSet setWithSet:set];
  [rest minusSet:unwanted];
  return rest;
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
  if ([self isKindOfClass:[NSArray class]] ||
      [self isKindOfClass:[NSSet class]] ||
      [self isKindOfClass:[NSOrderedSet class]])
    raiseInMethod(NSInvalidArgumentException, self, _cmd,
                  @"a collection cannot be observed. Key path: %@", keyPath);
  NSKeyValueObservance *observance = [NSKeyValueObservance addObserver:observer
                                                              toObject:self
                                                               keyPath:keyPath
                                                               options:options
                                                               context:context];
  if (options & NSKeyValueObservingOptionInitial) {
    NSMutableDictionary *change = [NSMutableDictionary dictionary];
    change[NSKeyValueChangeKindKey] = @(NSKeyValueChangeSetting);
    if (options & NSKeyValueObservingOptionNew)
      change[NSKeyValueChangeNewKey] = observance.value;
    [observance deliver:change];
  }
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
  ValuePart atIndexes = ^id(id array) {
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
  if (!_NSLinksForKey(self, key))
    return;
  NSSet *before = [self valueForKey:key];
  NSSet *added = difference(objects, before),
        *others = difference(before, objects);
  NSSet *removed =
      kind == NSKeyValueMinusSetMutation ? difference(before, others) : others;
  ValuePart removedPart = ^(id __unused set) {
    return removed;
  };
  ValuePart addedPart = ^(id __unused set) {
    return added;
  };
  if (kind == NSKeyValueUnionSetMutation)
    beginChange(self, key, NSKeyValueChangeInsertion, nil, nil, addedPart);
  else if (kind == NSKeyValueSetSetMutation)
    beginChange(self, key, NSKeyValueChangeReplacement, nil, removedPart,
                addedPart);
  else
    beginChange(self, key, NSKeyValueChangeRemoval, nil, removedPart, nil);
}

- (void)didChangeValueForKey:(NSString *)key
             withSetMutation:(NSKeyValueSetMutationKind)kind
                usingObjects:(NSSet *)objects {
  endChange(self, key);
}

+ (NSSet *)keyPathsForValuesAffectingValueForKey:(NSString *)key {
  SEL specific = _NSKeyMethod(object_getClass(self),
                              "keyPathsForValuesAffecting<Key>", key);
  return specific ? ((id (*)(id, SEL))objc_msgSend)(self, specific)
                  : [NSSet set];
}

+ (BOOL)automaticallyNotifiesObserversForKey:(NSString *)key {
  SEL specific = _NSKeyMethod(object_getClass(self),
                              "automaticallyNotifiesObserversOf<Key>", key);
  return !specific || ((BOOL (*)(id, SEL))objc_msgSend)(self, specific);
}

@end
