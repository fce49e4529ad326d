#import "Support/Raise.h"
#import <Foundation/NSArray.h>
#import <Foundation/NSDictionary.h>
#import <Foundation/NSNotification.h>
#import <Foundation/NSNull.h>
#import <Foundation/NSOperation.h>
#import <Foundation/NSSet.h>
#import <Foundation/NSValue.h>
#include <dispatch/dispatch.h>
#import <objc/message.h>

/// One registration. For a block, it is also the token, and its own observer.
@interface __NSObserver : NSObject {
@public
  __weak id _observer;
  SEL _selector;
  void (^_block)(NSNotification *);
  id _nameKey;
  NSNumber *_observerKey, *_senderKey;
  NSUInteger _serial;
}
@property BOOL isRemoved;
@end

@implementation __NSObserver
@end

// Objects are indexed by address, which neither retains nor messages them.
static NSNumber *addressKey(__unsafe_unretained id object) {
  return @((NSUInteger)(__bridge void *)object);
}

static id nameKey(NSString *name) { return name ? [name copy] : [NSNull null]; }

typedef NSMutableDictionary<id, NSMutableSet<__NSObserver *> *> Index;

static void addToIndex(Index *index, id key, __NSObserver *entry) {
  if (!index[key])
    index[key] = [NSMutableSet new];
  [index[key] addObject:entry];
}

static void removeFromIndex(Index *index, id key, __NSObserver *entry) {
  [index[key] removeObject:entry];
  if (!index[key].count)
    [index removeObjectForKey:key];
}

/// Both posting and removing cost only as much as the entries that match.
@implementation NSNotificationCenter {
  NSMutableDictionary<id, Index *> *_byNameAndSender;
  Index *_byObserver, *_byName, *_bySender;
  NSUInteger _nextSerial;
}

+ (NSNotificationCenter *)defaultCenter {
  static NSNotificationCenter *center;
  static dispatch_once_t once;
  dispatch_once(&once, ^{
    center = [NSNotificationCenter new];
  });
  return center;
}

- (instancetype)init {
  if ((self = [super init])) {
    _byNameAndSender = [NSMutableDictionary new];
    _byObserver = [NSMutableDictionary new];
    _byName = [NSMutableDictionary new];
    _bySender = [NSMutableDictionary new];
  }
  return self;
}

static void addEntry(NSNotificationCenter *self, __NSObserver *entry,
                     id observer, NSString *name, id sender) {
  entry->_observer = observer;
  entry->_observerKey = addressKey(observer);
  entry->_nameKey = nameKey(name);
  entry->_senderKey = addressKey(sender);
  @synchronized(self->_byObserver) {
    entry->_serial = self->_nextSerial++;
    if (!self->_byNameAndSender[entry->_nameKey])
      self->_byNameAndSender[entry->_nameKey] = [NSMutableDictionary new];
    addToIndex(self->_byNameAndSender[entry->_nameKey], entry->_senderKey,
               entry);
    addToIndex(self->_byObserver, entry->_observerKey, entry);
    addToIndex(self->_byName, entry->_nameKey, entry);
    addToIndex(self->_bySender, entry->_senderKey, entry);
  }
}

- (void)addObserver:(id)observer
           selector:(SEL)selector
               name:(NSNotificationName)name
             object:(id)object {
  if (!observer || !selector)
    return;
  __NSObserver *entry = [__NSObserver new];
  entry->_selector = selector;
  addEntry(self, entry, observer, name, object);
}

- (id<NSObject>)addObserverForName:(NSNotificationName)name
                            object:(id)object
                             queue:(NSOperationQueue *)queue
                        usingBlock:(void (^)(NSNotification *))block {
  requireArgument(self, _cmd, block, "block");
  __NSObserver *entry = [__NSObserver new];
  entry->_block = block;
  if (queue)
    entry->_block = ^(NSNotification *notification) {
      if (queue == NSOperationQueue.currentQueue)
        return block(notification);
      NSOperation *delivery = [NSBlockOperation blockOperationWithBlock:^{
        block(notification);
      }];
      [queue addOperations:@[ delivery ] waitUntilFinished:YES];
    };
  addEntry(self, entry, entry, name, object);
  return entry;
}

/// Needs the lock.
static void removeEntry(NSNotificationCenter *self, __NSObserver *entry) {
  entry.isRemoved = YES;
  removeFromIndex(self->_byObserver, entry->_observerKey, entry);
  removeFromIndex(self->_byName, entry->_nameKey, entry);
  removeFromIndex(self->_bySender, entry->_senderKey, entry);
  removeFromIndex(self->_byNameAndSender[entry->_nameKey], entry->_senderKey,
                  entry);
  if (!self->_byNameAndSender[entry->_nameKey].count)
    [self->_byNameAndSender removeObjectForKey:entry->_nameKey];
}

static NSSet *smaller(NSSet *a, NSSet *b) { return a.count < b.count ? a : b; }

- (void)removeObserver:(id)observer {
  [self removeObserver:observer name:nil object:nil];
}

- (void)removeObserver:(id)observer
                  name:(NSNotificationName)name
                object:(id)object {
  // The pool frees the entries, and what their blocks hold, outside the lock.
  @autoreleasepool {
    @synchronized(_byObserver) {
      NSSet *candidates = _byObserver[addressKey(observer)];
      if (name)
        candidates = smaller(candidates, _byName[name]);
      if (object)
        candidates = smaller(candidates, _bySender[addressKey(object)]);
      __autoreleasing NSArray<__NSObserver *> *entries = candidates.allObjects;
      for (__NSObserver *entry in entries)
        if ([addressKey(observer) isEqual:entry->_observerKey] &&
            (!name || [name isEqual:entry->_nameKey]) &&
            (!object || [addressKey(object) isEqual:entry->_senderKey]))
          removeEntry(self, entry);
    }
  }
}

static void addMatches(NSMutableArray *matches, Index *bySender, id sender) {
  for (__NSObserver *entry in bySender[addressKey(nil)])
    [matches addObject:entry];
  if (sender)
    for (__NSObserver *entry in bySender[addressKey(sender)])
      [matches addObject:entry];
}

- (void)postNotification:(NSNotification *)notification {
  requireArgument(self, _cmd, notification, "notification");
  NSString *name = notification.name;
  id sender = notification.object;
  NSMutableArray<__NSObserver *> *matches = [NSMutableArray new];
  @synchronized(_byObserver) {
    addMatches(matches, _byNameAndSender[nameKey(nil)], sender);
    if (name)
      addMatches(matches, _byNameAndSender[name], sender);
  }
  [matches sortUsingComparator:^(__NSObserver *a, __NSObserver *b) {
    return a->_serial < b->_serial ? NSOrderedAscending : NSOrderedDescending;
  }];
  for (__NSObserver *entry in matches) {
    // Observers need not remove themselves, and must not pile up.
    if (!entry->_observer)
      @synchronized(_byObserver) {
        removeEntry(self, entry);
      }
    if (entry.isRemoved)
      continue;
    if (entry->_block)
      entry->_block(notification);
    else
      ((void (*)(id, SEL, id))objc_msgSend)(entry->_observer, entry->_selector,
                                            notification);
  }
}

- (void)postNotificationName:(NSNotificationName)name object:(id)object {
  [self postNotificationName:name object:object userInfo:nil];
}

- (void)postNotificationName:(NSNotificationName)name
                      object:(id)object
                    userInfo:(NSDictionary *)userInfo {
  // Not autoreleased, since the sender may be posting from its -dealloc.
  [self postNotification:[[NSNotification alloc] initWithName:name
                                                       object:object
                                                     userInfo:userInfo]];
}

@end
