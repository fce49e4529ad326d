// Run loops, timers, messages sent later or elsewhere, ports and notification queues.
// RUN: %run %s --werror
// FLAGS: -fobjc-arc

#import "../Foundation/Inputs/Check.h"

static NSMutableString *trace;

static void note(NSString *text) {
  @synchronized(trace) {
    [trace appendFormat:@"%s%@", trace.length ? " " : "", text];
  }
}

#define CHECK_TRACE(expected) (CHECK_EQUAL(trace, expected), [trace setString:@""])

static const NSTimeInterval Long = 600;
static NSString *const Other = @"Other";
#define OTHER ((__bridge CFStringRef)Other)

static void turn(void) { CFRunLoopRunInMode(kCFRunLoopDefaultMode, 0, false); }

static NSTimer *dueTimer(NSString *mode, void (^block)(NSTimer *)) {
  NSTimer *timer = [[NSTimer alloc] initWithFireDate:[NSDate dateWithTimeIntervalSinceNow:-1] interval:0 repeats:NO block:block];
  [NSRunLoop.currentRunLoop addTimer:timer forMode:mode];
  return timer;
}

static void join(NSThread *thread) {
  while (!thread.isFinished)
    usleep(500);
}

/// Only another thread's default mode can run out of work.
static void onNewThread(void (*test)(void)) {
  NSThread *thread = [[NSThread alloc] initWithBlock:^{ test(); }];
  [thread start];
  join(thread);
}

@interface Probe : NSObject <NSPortDelegate>
@property(copy) NSString *lastWords;
@end
@implementation Probe
- (void)say:(id)text { note(text); }
- (void)tick:(NSTimer *)timer { note(timer.userInfo); }
- (void)heard:(NSNotification *)notification { note(notification.userInfo[@"text"]); }
- (void)sayThread { note(NSThread.currentThread.name); }
- (void)stop { CFRunLoopStop(CFRunLoopGetCurrent()); }
- (void)handlePortMessage:(NSPortMessage *)message {
  note([NSString stringWithFormat:@"%u:%lu", message.msgid, [message.components[0] length]]);
  [message.receivePort invalidate];
}
- (void)dealloc {
  [NSObject cancelPreviousPerformRequestsWithTarget:self];
  if (_lastWords)
    note(_lastWords);
}
@end

static void sourcePerform(void *info) { note((__bridge id)info); }
static void sourceSchedule(void *info, CFRunLoopRef loop, CFRunLoopMode mode) { note([@"+" stringByAppendingString:(__bridge id)mode]); }
static void sourceCancel(void *info, CFRunLoopRef loop, CFRunLoopMode mode) { note([@"-" stringByAppendingString:(__bridge id)mode]); }

static CFRunLoopSourceRef makeSource(NSString *name, CFIndex order) {
  CFRunLoopSourceContext context = {.info = (__bridge void *)name, .retain = CFRetain, .release = CFRelease,
                                    .schedule = sourceSchedule, .cancel = sourceCancel, .perform = sourcePerform};
  return CFRunLoopSourceCreate(NULL, order, &context);
}

static void noteActivity(CFRunLoopObserverRef observer, CFRunLoopActivity activity, void *info) { note(@(activity).stringValue); }

static void testOrderOfATurn(void) {
  CFRunLoopRef loop = CFRunLoopGetCurrent();
  CHECK(loop != CFRunLoopGetMain() && loop == [NSRunLoop.currentRunLoop getCFRunLoop] && CFGetTypeID(loop) == CFRunLoopGetTypeID());
  CFRunLoopObserverRef observer = CFRunLoopObserverCreate(NULL, kCFRunLoopAllActivities, true, 0, noteActivity, NULL);
  CFRunLoopAddObserver(loop, observer, OTHER);
  CHECK(CFRunLoopRunInMode(OTHER, Long, false) == kCFRunLoopRunFinished);
  CHECK(![NSRunLoop.currentRunLoop runMode:Other beforeDate:NSDate.distantFuture] && ![NSRunLoop.currentRunLoop limitDateForMode:Other]);
  CHECK_TRACE(@"");

  dueTimer(Other, ^(NSTimer *timer) { note(NSRunLoop.currentRunLoop.currentMode); });
  CFRunLoopPerformBlock(loop, OTHER, ^{ note(@"block"); });
  CHECK(CFRunLoopRunInMode(OTHER, Long, true) == kCFRunLoopRunFinished && !NSRunLoop.currentRunLoop.currentMode);
  CHECK_TRACE(@"1 2 4 block 32 64 Other 128");

  // A turn that handles a source does not wait.
  CFRunLoopSourceRef late = makeSource(@"late", 5), early = makeSource(@"early", -5);
  CFRunLoopAddSource(loop, late, OTHER);
  CFRunLoopAddSource(loop, early, OTHER);
  CFRunLoopAddSource(loop, early, OTHER);
  CFRunLoopSourceSignal(late);
  CFRunLoopSourceSignal(early);
  CHECK(CFRunLoopRunInMode(OTHER, Long, true) == kCFRunLoopRunHandledSource);
  CHECK_TRACE(@"+Other +Other 1 2 4 early 128");
  CFRunLoopObserverRef once = CFRunLoopObserverCreateWithHandler(NULL, kCFRunLoopBeforeWaiting, false, -1, ^(CFRunLoopObserverRef o, CFRunLoopActivity a) {
    note(@"stop");
    CFRunLoopStop(loop);
  });
  CFRunLoopAddObserver(loop, once, OTHER);
  CHECK(CFRunLoopRunInMode(OTHER, Long, false) == kCFRunLoopRunStopped && !CFRunLoopObserverIsValid(once));
  CHECK_TRACE(@"1 2 4 late 2 4 stop 32 64 128");

  // Stopping a loop that is not running does nothing.
  CFRunLoopRemoveObserver(loop, observer, OTHER);
  CFRunLoopStop(loop);
  CHECK(CFRunLoopRunInMode(OTHER, 0.001, false) == kCFRunLoopRunTimedOut);
  CFRunLoopSourceInvalidate(early);
  CHECK(!CFRunLoopContainsSource(loop, early, OTHER) && CFRunLoopContainsSource(loop, late, OTHER));
  CHECK_TRACE(@"-Other");
  CFRelease(observer), CFRelease(once), CFRelease(late), CFRelease(early);
}

static void testModes(void) {
  CFRunLoopRef loop = CFRunLoopGetCurrent();
  CHECK((__bridge id)kCFRunLoopDefaultMode == NSDefaultRunLoopMode);
  dueTimer(NSDefaultRunLoopMode, ^(NSTimer *timer) { note(@"default"); });
  NSTimer *common = dueTimer(NSRunLoopCommonModes, ^(NSTimer *timer) { note(@"common"); });
  CHECK(CFRunLoopRunInMode(OTHER, 0, false) == kCFRunLoopRunFinished);
  CHECK(CFRunLoopRunInMode(kCFRunLoopCommonModes, 0, false) == kCFRunLoopRunFinished);
  CFRunLoopAddCommonMode(loop, OTHER);
  CHECK(CFRunLoopContainsTimer(loop, (__bridge CFRunLoopTimerRef)common, OTHER));
  CHECK_EQUAL(CFBridgingRelease(CFRunLoopCopyAllModes(loop)), (@[ NSDefaultRunLoopMode, Other ]));
  CFRunLoopRunInMode(OTHER, Long, false);
  CHECK_TRACE(@"common");
  [NSRunLoop.currentRunLoop run];
  CHECK_TRACE(@"default");

  // A stop ends the innermost run only, and a timer does not fire inside itself.
  [NSTimer scheduledTimerWithTimeInterval:0 repeats:YES block:^(NSTimer *timer) {
    [[Probe new] performSelector:@selector(stop) withObject:nil afterDelay:0.002];
    note(@(CFRunLoopRunInMode(kCFRunLoopDefaultMode, Long, false)).stringValue);
    [timer invalidate];
  }];
  CHECK(CFRunLoopRunInMode(kCFRunLoopDefaultMode, Long, false) == kCFRunLoopRunFinished);
  CHECK_TRACE(@"2");

  NSTimer *thrower = dueTimer(Other, ^(NSTimer *timer) { [NSException raise:@"Trouble" format:@""]; });
  CHECK_RAISES(@"Trouble", CFRunLoopRunInMode(OTHER, Long, false));
  CHECK(!thrower.isValid && !NSRunLoop.currentRunLoop.currentMode);

  dueTimer(Other, ^(NSTimer *timer) {
    __autoreleasing Probe *probe = [Probe new];
    probe.lastWords = @"drained";
  });
  dueTimer(Other, ^(NSTimer *timer) { note(@"next"); });
  CFRunLoopRunInMode(OTHER, Long, false);
  CHECK_TRACE(@"drained next");
}

static void testTimers(void) {
  NSRunLoop *loop = NSRunLoop.currentRunLoop;
  NSTimer *timer;
  @autoreleasepool {
    Probe *probe = [Probe new];
    probe.lastWords = @"freed";
    timer = [NSTimer scheduledTimerWithTimeInterval:Long target:probe selector:@selector(tick:) userInfo:@"tick" repeats:YES];
  }
  NSDate *date = timer.fireDate;
  [timer fire];
  CHECK(timer.isValid && timer.timeInterval == Long);
  CHECK_EQUAL([loop limitDateForMode:NSDefaultRunLoopMode], date);
  // Missed firings are skipped, and the rhythm is kept.
  timer.fireDate = [date dateByAddingTimeInterval:-10 * Long];
  turn(), turn();
  CHECK(fabs([timer.fireDate timeIntervalSinceDate:date]) < 0.001);
  @autoreleasepool {
    [timer invalidate];
  }
  CHECK(!timer.isValid && !timer.userInfo);
  CHECK_TRACE(@"tick tick freed");

  NSInvocation *invocation = [NSInvocation invocationWithMethodSignature:[Probe instanceMethodSignatureForSelector:@selector(sayThread)]];
  Probe *probe = [Probe new];
  invocation.target = probe, invocation.selector = @selector(sayThread);
  NSThread.currentThread.name = @"timers";
  date = (timer = [NSTimer scheduledTimerWithTimeInterval:0.01 invocation:invocation repeats:NO]).fireDate;
  CHECK(timer.timeInterval == 0);
  [loop run];
  CHECK(date.timeIntervalSinceNow <= 0);
  CHECK_TRACE(@"timers");

  // By date, and in the order of making for equal dates; every third is cancelled.
  enum { Count = 30000, Dates = 100 };
  __block int fired = 0, last = -1, misplaced = 0;
  for (int i = 0; i < Count; i++)
    @autoreleasepool {
      int slot = i * 37 % Dates, rank = slot * Count + i;
      timer = [[NSTimer alloc] initWithFireDate:[date dateByAddingTimeInterval:slot - Dates] interval:0 repeats:NO block:^(NSTimer *t) {
        fired++, misplaced += rank < last, last = rank;
      }];
      [loop addTimer:timer forMode:NSRunLoopCommonModes];
      if (i % 3 == 0)
        [timer invalidate];
    }
  [loop run];
  CHECK(fired == Count / 3 * 2 && !misplaced);
}

static void testDelayedMessages(void) {
  NSRunLoop *loop = NSRunLoop.currentRunLoop;
  Probe *probe = [Probe new], *other = [Probe new];
  for (NSString *text in @[ @"a", @"b", @"c", @"b" ])
    [probe performSelector:@selector(say:) withObject:text afterDelay:0];
  [probe performSelector:@selector(say:) withObject:@"elsewhere" afterDelay:0 inModes:@[ Other ]];
  [other performSelector:@selector(say:) withObject:@"never" afterDelay:Long];
  [NSObject cancelPreviousPerformRequestsWithTarget:probe selector:@selector(say:) object:[@"b" mutableCopy]];
  [NSObject cancelPreviousPerformRequestsWithTarget:probe selector:@selector(say:) object:nil];
  [NSObject cancelPreviousPerformRequestsWithTarget:other];
  for (NSNumber *order in @[ @9, @2, @5 ])
    [loop performSelector:@selector(say:) target:probe argument:order.stringValue order:order.integerValue modes:@[ NSDefaultRunLoopMode ]];
  [loop cancelPerformSelector:@selector(say:) target:probe argument:@"5"];
  [loop run];
  CHECK_TRACE(@"2 9 a c");
  probe.lastWords = @"freed with the thread";
}

static void testOtherThreads(void) {
  Probe *probe = [Probe new];
  NSPort *port = [NSPort port];
  port.delegate = probe;
  __block CFRunLoopRef loop;
  NSThread *worker = [[NSThread alloc] initWithBlock:^{
    loop = CFRunLoopGetCurrent();
    [NSRunLoop.currentRunLoop addPort:port forMode:NSDefaultRunLoopMode];
    [NSRunLoop.currentRunLoop run];
    [probe performSelectorOnMainThread:@selector(sayThread) withObject:nil waitUntilDone:YES];
  }];
  worker.name = @"worker";
  [probe performSelector:@selector(say:) onThread:worker withObject:@"early" waitUntilDone:NO];
  [worker start];
  [probe performSelector:@selector(sayThread) onThread:worker withObject:nil waitUntilDone:YES];
  [probe performSelectorOnMainThread:@selector(say:) withObject:@"direct" waitUntilDone:YES];
  CHECK_TRACE(@"early worker direct");

  // An idle loop sleeps in one wait, which a new timer cuts short.
  while (!CFRunLoopIsWaiting(loop))
    usleep(500);
  CFRunLoopTimerRef timer = CFRunLoopTimerCreateWithHandler(NULL, 0, 0, 0, 0, ^(CFRunLoopTimerRef fired) {
    NSPortMessage *message = [[NSPortMessage alloc] initWithSendPort:port receivePort:nil components:@[ [NSMutableData dataWithLength:3] ]];
    message.msgid = 7;
    CHECK([message sendBeforeDate:NSDate.date]);
  });
  CFRunLoopAddTimer(loop, timer, kCFRunLoopCommonModes);
  CFRelease(timer);
  CHECK([NSRunLoop.mainRunLoop runMode:NSDefaultRunLoopMode beforeDate:NSDate.distantFuture]);
  join(worker);
  CHECK_TRACE(@"7:3 main");
  CHECK(!port.isValid && ![port sendBeforeDate:NSDate.date components:nil from:nil reserved:0]);
  CHECK_RAISES(NSDestinationInvalidException, [probe performSelector:@selector(sayThread) onThread:worker withObject:nil waitUntilDone:YES]);

  NSThread *brief = [[NSThread alloc] initWithBlock:^{ usleep(2000); }];
  [brief start];
  CHECK_RAISES(NSDestinationInvalidException, [probe performSelector:@selector(sayThread) onThread:brief withObject:nil waitUntilDone:YES]);

  __block int count = 0;
  for (int i = 0; i < 4; i++)
    [NSThread detachNewThreadWithBlock:^{
      for (int j = 0; j < 500; j++)
        [NSRunLoop.mainRunLoop performBlock:^{
          if (++count == 2000)
            [probe stop];
        }];
    }];
  CFRunLoopRun();
  CHECK(count == 2000);
}

static void enqueue(NSString *name, NSString *text, NSPostingStyle style, NSNotificationCoalescing mask) {
  [NSNotificationQueue.defaultQueue enqueueNotification:[NSNotification notificationWithName:name object:nil userInfo:@{@"text" : text}]
                                           postingStyle:style coalesceMask:mask forModes:nil];
}

static void testNotificationQueue(void) {
  NS_VALID_UNTIL_END_OF_SCOPE Probe *probe = [Probe new];
  for (NSString *name in @[ @"A", @"B", @"C", @"D" ])
    [NSNotificationCenter.defaultCenter addObserver:probe selector:@selector(heard:) name:name object:nil];
  enqueue(@"A", @"idle", NSPostWhenIdle, NSNotificationCoalescingOnName);
  enqueue(@"B", @"soon", NSPostASAP, NSNotificationCoalescingOnName);
  enqueue(@"B", @"coalesced", NSPostASAP, NSNotificationCoalescingOnName);
  enqueue(@"B", @"again", NSPostASAP, NSNotificationNoCoalescing);
  enqueue(@"C", @"replaced", NSPostASAP, NSNotificationNoCoalescing);
  enqueue(@"C", @"now", NSPostNow, NSNotificationCoalescingOnName);
  enqueue(@"D", @"dequeued", NSPostASAP, NSNotificationNoCoalescing);
  [NSNotificationQueue.defaultQueue dequeueNotificationsMatching:[NSNotification notificationWithName:@"D" object:probe] coalesceMask:NSNotificationCoalescingOnName];
  CHECK_TRACE(@"now");
  turn();
  CHECK_TRACE(@"soon again");
  CFRunLoopRunInMode(kCFRunLoopDefaultMode, 0.001, false);
  CHECK_TRACE(@"idle");
}

static void testThreads(void) {
  CHECK([NSThread.currentThread.description hasSuffix:@">{number = 1, name = main}"]);
  NSThread *thread = [[NSThread alloc] initWithBlock:^{
    CHECK([NSThread setThreadPriority:7]);
    [NSRunLoop.currentRunLoop performBlock:^{ [NSThread exit]; }];
    [NSRunLoop.currentRunLoop run];
    note(@"survived");
  }];
  CHECK([thread.description hasSuffix:@">{number = 2, name = (null)}"] && thread.threadPriority == 0.5);
  [thread start];
  join(thread);
  CHECK(thread.threadPriority == 1);
  CHECK_TRACE(@"");
}

int main(void) {
  @autoreleasepool {
    trace = [NSMutableString new];
    testThreads();
    onNewThread(testOrderOfATurn);
    CHECK_TRACE(@"-Other");
    onNewThread(testModes);
    onNewThread(testTimers);
    testOtherThreads();
    testNotificationQueue();
    @autoreleasepool {
      onNewThread(testDelayedMessages);
    }
    CHECK_TRACE(@"freed with the thread");
  }
  return finishChecks();
}
