#import "Support/Raise.h"
#import <Foundation/NSArray.h>
#import <Foundation/NSDictionary.h>
#import <Foundation/NSNotificationQueue.h>
#import <Foundation/NSSet.h>
#import <Foundation/NSValue.h>
#import <objc/runtime.h>

/// A notification, and the run loop observer that will post it.
@interface __NSQueuedNotification : NSObject
@property NSNotification *notification;
@property(weak) id observer;
@end

@implementation __NSQueuedNotification
@end

static const NSNotificationCoalescing ByBoth =
    NSNotificationCoalescingOnName | NSNotificationCoalescingOnSender;

/// Equal for the notifications that match under the mask.
static NSString *keyFor(NSNotification *notification, NSUInteger mask) {
  return [[NSString alloc]
      initWithFormat:@"%lu %p %@", mask,
                     mask & NSNotificationCoalescingOnSender
                         ? notification.object
                         : nil,
                     mask & NSNotificationCoalescingOnName ? notification.name
                                                           : @""];
}

@implementation NSNotificationQueue {
  NSNotificationCenter *_center;
  /// Each entry is here under its key for each of the three masks.
  NSMutableDictionary<NSString *, NSMutableSet<__NSQueuedNotification *> *>
      *_waiting;
}

+ (NSNotificationQueue *)defaultQueue {
  NSRunLoop *loop = NSRunLoop.currentRunLoop;
  NSNotificationQueue *queue = objc_getAssociatedObject(loop, _cmd);
  if (!queue) {
    queue = [NSNotificationQueue new];
    objc_setAssociatedObject(loop, _cmd, queue,
                             OBJC_ASSOCIATION_RETAIN_NONATOMIC);
  }
  return queue;
}

- (instancetype)init {
  return [self initWithNotificationCenter:NSNotificationCenter.defaultCenter];
}

- (instancetype)initWithNotificationCenter:(NSNotificationCenter *)center {
  if ((self = [super init])) {
    _center = center;
    _waiting = [NSMutableDictionary new];
  }
  return self;
}

static void remember(NSNotificationQueue *self, __NSQueuedNotification *entry) {
  for (NSUInteger mask = 1; mask <= ByBoth; mask++) {
    NSString *key = keyFor(entry.notification, mask);
    if (!self->_waiting[key])
      self->_waiting[key] = [NSMutableSet new];
    [self->_waiting[key] addObject:entry];
  }
}

static void forget(NSNotificationQueue *self, __NSQueuedNotification *entry) {
  @synchronized(self) {
    for (NSUInteger mask = 1; mask <= ByBoth; mask++) {
      NSString *key = keyFor(entry.notification, mask);
      [self->_waiting[key] removeObject:entry];
      if (!self->_waiting[key].count)
        [self->_waiting removeObjectForKey:key];
    }
  }
}

- (void)enqueueNotification:(NSNotification *)notification
               postingStyle:(NSPostingStyle)style {
  [self enqueueNotification:notification
               postingStyle:style
               coalesceMask:ByBoth
                   forModes:nil];
}

- (void)enqueueNotification:(NSNotification *)notification
               postingStyle:(NSPostingStyle)style
               coalesceMask:(NSNotificationCoalescing)mask
                   forModes:(NSArray<NSRunLoopMode> *)modes {
  requireArgument(self, _cmd, notification, "notification");
  if (style == NSPostNow) {
    [self dequeueNotificationsMatching:notification coalesceMask:mask];
    return [_center postNotification:notification];
  }
  __NSQueuedNotification *entry = [__NSQueuedNotification new];
  entry.notification = notification;
  CFOptionFlags activities = kCFRunLoopBeforeWaiting;
  if (style == NSPostASAP)
    activities |= kCFRunLoopBeforeTimers | kCFRunLoopExit;
  id observer = (__bridge_transfer id)CFRunLoopObserverCreateWithHandler(
      NULL, activities, false, style == NSPostWhenIdle,
      ^(CFRunLoopObserverRef fired __unused, CFRunLoopActivity now __unused) {
        forget(self, entry);
        [self->_center postNotification:notification];
      });
  entry.observer = observer;
  @synchronized(self) {
    if (_waiting[keyFor(notification, mask & ByBoth)])
      return;
    remember(self, entry);
  }
  for (NSRunLoopMode mode in modes.count ? modes : @[ NSDefaultRunLoopMode ])
    CFRunLoopAddObserver(CFRunLoopGetCurrent(),
                         (__bridge CFRunLoopObserverRef)observer,
                         (__bridge CFRunLoopMode)mode);
  // The loop may be past its last observers before a wait.
  CFRunLoopWakeUp(CFRunLoopGetCurrent());
}

- (void)dequeueNotificationsMatching:(NSNotification *)notification
                        coalesceMask:(NSUInteger)mask {
  NSArray<__NSQueuedNotification *> *matches;
  @synchronized(self) {
    matches = _waiting[keyFor(notification, mask & ByBoth)].allObjects;
  }
  for (__NSQueuedNotification *entry in matches) {
    forget(self, entry);
    id observer = entry.observer;
    if (observer)
      CFRunLoopObserverInvalidate((__bridge CFRunLoopObserverRef)observer);
  }
}

@end
