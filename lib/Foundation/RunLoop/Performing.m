// Messages that are sent later, or on another thread.

#import "RunLoop/RunLoopHooks.h"
#import "Support/Raise.h"
#import <Foundation/NSArray.h>
#import <Foundation/NSDictionary.h>
#import <Foundation/NSLock.h>
#import <Foundation/NSSet.h>
#import <Foundation/NSThread.h>
#import <Foundation/NSTimer.h>
#import <Foundation/NSValue.h>
#import <objc/message.h>
#import <objc/runtime.h>

static void sendMessage(id target, SEL selector, id argument) {
  ((void (*)(id, SEL, id))objc_msgSend)(target, selector, argument);
}

/// A message that waits for its timer, which owns it.
@interface __NSPerformRequest : NSObject {
@public
  id _target, _argument;
  SEL _selector;
  __weak NSTimer *_timer;
}
@end

@implementation __NSPerformRequest
@end

/// A loop's pending requests, by the address of their target.
@interface __NSPerformRequests : NSObject
@end

@implementation __NSPerformRequests {
  NSMutableDictionary<NSNumber *, NSMutableSet<__NSPerformRequest *> *> *_sets;
}

/// The two families of requests are cancelled separately.
static const char DelayedRequests, OrderedRequests;

static __NSPerformRequests *requestsOf(NSRunLoop *loop, const char *family) {
  @synchronized(loop) {
    __NSPerformRequests *requests = objc_getAssociatedObject(loop, family);
    if (!requests) {
      requests = [__NSPerformRequests new];
      requests->_sets = [NSMutableDictionary new];
      objc_setAssociatedObject(loop, family, requests,
                               OBJC_ASSOCIATION_RETAIN_NONATOMIC);
    }
    return requests;
  }
}

static NSNumber *keyFor(__unsafe_unretained id target) {
  return @((NSUInteger)(__bridge void *)target);
}

- (void)remove:(__NSPerformRequest *)request {
  NSNumber *key = keyFor(request->_target);
  @synchronized(self) {
    [_sets[key] removeObject:request];
    if (!_sets[key].count)
      [_sets removeObjectForKey:key];
  }
}

typedef NSTimer * (^TimerMaker)(void (^fire)(NSTimer *));

static void schedule(NSRunLoop *loop, const char *family, id target,
                     SEL selector, id argument, NSArray<NSRunLoopMode> *modes,
                     NS_NOESCAPE TimerMaker makeTimer) {
  if (!modes.count)
    return;
  __NSPerformRequests *requests = requestsOf(loop, family);
  __NSPerformRequest *request = [__NSPerformRequest new];
  request->_target = target;
  request->_selector = selector;
  request->_argument = argument;
  NSTimer *timer = makeTimer(^(NSTimer *fired __unused) {
    [requests remove:request];
    sendMessage(request->_target, request->_selector, request->_argument);
  });
  request->_timer = timer;
  NSNumber *key = keyFor(target);
  @synchronized(requests) {
    if (!requests->_sets[key])
      requests->_sets[key] = [NSMutableSet new];
    [requests->_sets[key] addObject:request];
  }
  for (NSRunLoopMode mode in modes)
    [loop addTimer:timer forMode:mode];
}

/// With no selector, cancels all of the target's requests.
static void cancel(NSRunLoop *loop, const char *family,
                   __unsafe_unretained id target, SEL selector, id argument) {
  // The pool lets go of the target now, as callers expect.
  @autoreleasepool {
    __NSPerformRequests *requests = requestsOf(loop, family);
    NSArray<__NSPerformRequest *> *pending;
    @synchronized(requests) {
      pending = requests->_sets[keyFor(target)].allObjects;
    }
    for (__NSPerformRequest *request in pending)
      if (!selector ||
          (request->_selector == selector &&
           (request->_argument == argument ||
            (argument && [request->_argument isEqual:argument])))) {
        [requests remove:request];
        [request->_timer invalidate];
      }
  }
}

@end

@implementation NSObject (NSDelayedPerforming)

- (void)performSelector:(SEL)selector
             withObject:(id)argument
             afterDelay:(NSTimeInterval)delay {
  [self performSelector:selector
             withObject:argument
             afterDelay:delay
                inModes:@[ NSDefaultRunLoopMode ]];
}

- (void)performSelector:(SEL)selector
             withObject:(id)argument
             afterDelay:(NSTimeInterval)delay
                inModes:(NSArray<NSRunLoopMode> *)modes {
  NSDate *date = [NSDate dateWithTimeIntervalSinceNow:MAX(delay, 0)];
  schedule(NSRunLoop.currentRunLoop, &DelayedRequests, self, selector, argument,
           modes, ^(void (^fire)(NSTimer *)) {
             return [[NSTimer alloc] initWithFireDate:date
                                             interval:0
                                              repeats:NO
                                                block:fire];
           });
}

+ (void)cancelPreviousPerformRequestsWithTarget:(id)target {
  cancel(NSRunLoop.currentRunLoop, &DelayedRequests, target, NULL, nil);
}

+ (void)cancelPreviousPerformRequestsWithTarget:(id)target
                                       selector:(SEL)selector
                                         object:(id)argument {
  cancel(NSRunLoop.currentRunLoop, &DelayedRequests, target, selector,
         argument);
}

@end

@implementation NSRunLoop (NSOrderedPerform)

- (void)performSelector:(SEL)selector
                 target:(id)target
               argument:(id)argument
                  order:(NSUInteger)order
                  modes:(NSArray<NSRunLoopMode> *)modes {
  schedule(self, &OrderedRequests, target, selector, argument, modes,
           ^(void (^fire)(NSTimer *)) {
             return _NSTimerWithOrder(order, fire);
           });
}

- (void)cancelPerformSelector:(SEL)selector
                       target:(id)target
                     argument:(id)argument {
  cancel(self, &OrderedRequests, target, selector, argument);
}

- (void)cancelPerformSelectorsWithTarget:(id)target {
  cancel(self, &OrderedRequests, target, NULL, nil);
}

@end

/// Frees a waiting thread when the loop lets go of its message, sent or not.
@interface __NSPerformReceipt : NSObject {
@public
  NSConditionLock *_ended;
  BOOL *_wasSent;
}
@end

@implementation __NSPerformReceipt

- (void)dealloc {
  [_ended lock];
  [_ended unlockWithCondition:YES];
}

@end

/// Gives NO if the thread ended first.
static BOOL sendAndWait(id target, SEL selector, id argument, NSThread *thread,
                        NSArray<NSRunLoopMode> *modes) {
  NSConditionLock *ended = [[NSConditionLock alloc] initWithCondition:NO];
  BOOL wasSent = NO;
  @autoreleasepool {
    __NSPerformReceipt *receipt = [__NSPerformReceipt new];
    receipt->_ended = ended;
    receipt->_wasSent = &wasSent;
    _NSThreadPerform(thread, modes, ^{
      *receipt->_wasSent = YES;
      sendMessage(target, selector, argument);
    });
  }
  [ended lockWhenCondition:YES];
  [ended unlock];
  return wasSent;
}

@implementation NSObject (NSThreadPerformAdditions)

- (void)performSelector:(SEL)selector
               onThread:(NSThread *)thread
             withObject:(id)argument
          waitUntilDone:(BOOL)wait
                  modes:(NSArray<NSRunLoopMode> *)modes {
  requireArgument(self, _cmd, thread, "thread");
  if (wait && thread == NSThread.currentThread)
    return sendMessage(self, selector, argument);
  if (!modes)
    modes = @[ NSRunLoopCommonModes ];
  if (!wait)
    _NSThreadPerform(thread, modes, ^{
      sendMessage(self, selector, argument);
    });
  else if (modes.count && !sendAndWait(self, selector, argument, thread, modes))
    raiseInMethod(NSDestinationInvalidException, self, _cmd,
                  @"target thread exited while waiting for the perform");
}

- (void)performSelector:(SEL)selector
               onThread:(NSThread *)thread
             withObject:(id)argument
          waitUntilDone:(BOOL)wait {
  [self performSelector:selector
               onThread:thread
             withObject:argument
          waitUntilDone:wait
                  modes:@[ NSRunLoopCommonModes ]];
}

- (void)performSelectorOnMainThread:(SEL)selector
                         withObject:(id)argument
                      waitUntilDone:(BOOL)wait
                              modes:(NSArray<NSRunLoopMode> *)modes {
  [self performSelector:selector
               onThread:NSThread.mainThread
             withObject:argument
          waitUntilDone:wait
                  modes:modes];
}

- (void)performSelectorOnMainThread:(SEL)selector
                         withObject:(id)argument
                      waitUntilDone:(BOOL)wait {
  [self performSelectorOnMainThread:selector
                         withObject:argument
                      waitUntilDone:wait
                              modes:@[ NSRunLoopCommonModes ]];
}

- (void)performSelectorInBackground:(SEL)selector withObject:(id)argument {
  [NSThread detachNewThreadSelector:selector toTarget:self withObject:argument];
}

@end
