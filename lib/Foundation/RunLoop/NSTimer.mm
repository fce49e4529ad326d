// NSTimer, which is also what a CFRunLoopTimerRef points to.

#import "Base/CFType.h"
#import "RunLoop/Context.h"
#import "RunLoop/Loop.h"
#import "RunLoop/RunLoopHooks.h"
#import "Support/Raise.h"
#import <Foundation/NSInvocation.h>
#import <Foundation/NSTimer.h>
#import <objc/message.h>
#import <objc/runtime.h>

using namespace runloop;

/// What an interval of nothing or less stands for.
static constexpr NSTimeInterval ShortestInterval = 0.0001;

static NSTimeInterval positive(NSTimeInterval interval) {
  return interval > 0 ? interval : ShortestInterval;
}

@implementation NSTimer {
  Timer _timer;
  CFIndex _order;
}

static Timer &timerOf(CFRunLoopTimerRef timer) {
  return ((__bridge NSTimer *)timer)->_timer;
}

static NSTimer *scheduled(NSTimer *timer) {
  [NSRunLoop.currentRunLoop addTimer:timer forMode:NSDefaultRunLoopMode];
  return timer;
}

static NSDate *firstDate(NSTimeInterval interval) {
  return [NSDate dateWithTimeIntervalSinceNow:positive(interval)];
}

+ (NSTimer *)timerWithTimeInterval:(NSTimeInterval)interval
                           repeats:(BOOL)repeats
                             block:(void (^)(NSTimer *))block {
  return [[self alloc] initWithFireDate:firstDate(interval)
                               interval:interval
                                repeats:repeats
                                  block:block];
}

+ (NSTimer *)timerWithTimeInterval:(NSTimeInterval)interval
                            target:(id)target
                          selector:(SEL)selector
                          userInfo:(id)userInfo
                           repeats:(BOOL)repeats {
  return [[self alloc] initWithFireDate:firstDate(interval)
                               interval:interval
                                 target:target
                               selector:selector
                               userInfo:userInfo
                                repeats:repeats];
}

+ (NSTimer *)timerWithTimeInterval:(NSTimeInterval)interval
                        invocation:(NSInvocation *)invocation
                           repeats:(BOOL)repeats {
  [invocation retainArguments];
  return [self timerWithTimeInterval:interval
                             repeats:repeats
                               block:^(NSTimer *) {
                                 [invocation invoke];
                               }];
}

+ (NSTimer *)scheduledTimerWithTimeInterval:(NSTimeInterval)interval
                                    repeats:(BOOL)repeats
                                      block:(void (^)(NSTimer *))block {
  return scheduled([self timerWithTimeInterval:interval
                                       repeats:repeats
                                         block:block]);
}

+ (NSTimer *)scheduledTimerWithTimeInterval:(NSTimeInterval)interval
                                     target:(id)target
                                   selector:(SEL)selector
                                   userInfo:(id)userInfo
                                    repeats:(BOOL)repeats {
  return scheduled([self timerWithTimeInterval:interval
                                        target:target
                                      selector:selector
                                      userInfo:userInfo
                                       repeats:repeats]);
}

+ (NSTimer *)scheduledTimerWithTimeInterval:(NSTimeInterval)interval
                                 invocation:(NSInvocation *)invocation
                                    repeats:(BOOL)repeats {
  return scheduled([self timerWithTimeInterval:interval
                                    invocation:invocation
                                       repeats:repeats]);
}

/// A timer with nothing to call would be of no use.
- (instancetype)init {
  return nil;
}

- (instancetype)initAt:(CFAbsoluteTime)date
                 every:(CFTimeInterval)interval
               callout:(Timer::Callout)callout {
  if ((self = [super init])) {
    _timer.owner = self;
    _timer.date = date;
    _timer.rank.first = instantOf(date);
    _timer.interval = interval > 0 ? interval : 0;
    _timer.callout = [callout copy];
  }
  return self;
}

- (instancetype)initWithFireDate:(NSDate *)date
                        interval:(NSTimeInterval)interval
                         repeats:(BOOL)repeats
                           block:(void (^)(NSTimer *))block {
  requireArgument(self, _cmd, block, "block");
  return [self initAt:date.timeIntervalSinceReferenceDate
                every:repeats ? positive(interval) : 0
              callout:block];
}

- (instancetype)initWithFireDate:(NSDate *)date
                        interval:(NSTimeInterval)interval
                          target:(id)target
                        selector:(SEL)selector
                        userInfo:(id)userInfo
                         repeats:(BOOL)repeats {
  Timer::Callout send = ^(NSTimer *timer) {
    ((void (*)(id, SEL, id))objc_msgSend)(target, selector, timer);
  };
  if ((self = [self initWithFireDate:date
                            interval:interval
                             repeats:repeats
                               block:send]))
    _timer.context = userInfo;
  return self;
}

NSTimer *_NSTimerWithOrder(NSUInteger order, void (^block)(NSTimer *)) {
  NSTimer *timer = [[NSTimer alloc] initWithFireDate:[NSDate date]
                                            interval:0
                                             repeats:NO
                                               block:block];
  timer->_timer.rank.first =
      INT64_MIN + (int64_t)MIN(order, (NSUInteger)INT64_MAX);
  return timer;
}

- (void)fire {
  NS_VALID_UNTIL_END_OF_SCOPE NSTimer *timer = self;
  if (Timer::Callout callout = calloutOf(_timer))
    callout(timer);
  if (!_timer.interval)
    invalidate(_timer);
}

- (void)invalidate {
  invalidate(_timer);
}

- (BOOL)isValid {
  return isValid(_timer);
}

- (NSDate *)fireDate {
  CFAbsoluteTime date =
      CFRunLoopTimerGetNextFireDate((__bridge CFRunLoopTimerRef)self);
  return [NSDate dateWithTimeIntervalSinceReferenceDate:date];
}

- (void)setFireDate:(NSDate *)date {
  CFRunLoopTimerSetNextFireDate((__bridge CFRunLoopTimerRef)self,
                                date.timeIntervalSinceReferenceDate);
}

- (NSTimeInterval)timeInterval {
  return _timer.interval;
}

- (id)userInfo {
  id context = contextOf(_timer);
  return object_getClass(context) == __CFRunLoopInfo.class ? nil : context;
}

CFRunLoopTimerRef CFRunLoopTimerCreateWithHandler(
    CFAllocatorRef, CFAbsoluteTime fireDate, CFTimeInterval interval,
    CFOptionFlags, CFIndex order, void (^handler)(CFRunLoopTimerRef)) {
  NSTimer *made = [[NSTimer alloc] initAt:fireDate
                                    every:interval
                                  callout:^(NSTimer *timer) {
                                    handler((__bridge CFRunLoopTimerRef)timer);
                                  }];
  made->_order = order;
  return (__bridge_retained CFRunLoopTimerRef)made;
}

CFIndex CFRunLoopTimerGetOrder(CFRunLoopTimerRef timer) {
  return ((__bridge NSTimer *)timer)->_order;
}

@end

DEFINE_CF_TYPE(CFRunLoopTimer, NSTimer)

CFRunLoopTimerRef CFRunLoopTimerCreate(CFAllocatorRef allocator,
                                       CFAbsoluteTime fireDate,
                                       CFTimeInterval interval,
                                       CFOptionFlags flags, CFIndex order,
                                       CFRunLoopTimerCallBack callout,
                                       CFRunLoopTimerContext *context) {
  __CFRunLoopInfo *holder = infoFrom(context);
  CFRunLoopTimerRef made = CFRunLoopTimerCreateWithHandler(
      allocator, fireDate, interval, flags, order, ^(CFRunLoopTimerRef timer) {
        if (callout)
          callout(timer, holder.info);
      });
  timerOf(made).context = holder;
  return made;
}

CFAbsoluteTime CFRunLoopTimerGetNextFireDate(CFRunLoopTimerRef timer) {
  Lock lock;
  return timerOf(timer).valid ? timerOf(timer).date : 0;
}

void CFRunLoopTimerSetNextFireDate(CFRunLoopTimerRef timer,
                                   CFAbsoluteTime fireDate) {
  Lock lock;
  reschedule(timerOf(timer), fireDate, instantOf(fireDate));
}

CFTimeInterval CFRunLoopTimerGetInterval(CFRunLoopTimerRef timer) {
  return timerOf(timer).interval;
}

Boolean CFRunLoopTimerDoesRepeat(CFRunLoopTimerRef timer) {
  return timerOf(timer).interval > 0;
}

CFTimeInterval CFRunLoopTimerGetTolerance(CFRunLoopTimerRef timer) {
  return ((__bridge NSTimer *)timer).tolerance;
}

void CFRunLoopTimerSetTolerance(CFRunLoopTimerRef timer,
                                CFTimeInterval tolerance) {
  ((__bridge NSTimer *)timer).tolerance = tolerance;
}

void CFRunLoopTimerGetContext(CFRunLoopTimerRef timer,
                              CFRunLoopTimerContext *context) {
  id holder = contextOf(timerOf(timer));
  *context = contextFrom<CFRunLoopTimerContext>(
      object_getClass(holder) == __CFRunLoopInfo.class ? holder : nil);
}

Boolean CFRunLoopTimerIsValid(CFRunLoopTimerRef timer) {
  return isValid(timerOf(timer));
}

void CFRunLoopTimerInvalidate(CFRunLoopTimerRef timer) {
  invalidate(timerOf(timer));
}

Boolean CFRunLoopContainsTimer(CFRunLoopRef loop, CFRunLoopTimerRef timer,
                               CFRunLoopMode mode) {
  return contains(loopOf(loop), timerOf(timer), mode);
}

void CFRunLoopAddTimer(CFRunLoopRef loop, CFRunLoopTimerRef timer,
                       CFRunLoopMode mode) {
  add(loopOf(loop), timerOf(timer), mode);
}

void CFRunLoopRemoveTimer(CFRunLoopRef loop, CFRunLoopTimerRef timer,
                          CFRunLoopMode mode) {
  remove(loopOf(loop), timerOf(timer), mode);
}
