// NSRunLoop, which is also what a CFRunLoopRef points to.

#import "Base/CFType.h"
#import "RunLoop/Loop.h"
#import "RunLoop/RunLoopHooks.h"
#import "Support/Raise.h"
#import "Thread/Resident.h"
#import <Foundation/NSArray.h>
#import <Foundation/NSPort.h>

using namespace runloop;

@interface NSRunLoop () <_NSThreadResident> {
@public
  Loop _loop;
}
- (instancetype)initAsMain:(BOOL)isMain;
@end

Loop &runloop::loopOf(NSRunLoop *object) { return object->_loop; }

static NSRunLoop *runLoopOf(NSThread *thread) {
  BOOL isMain = thread.isMainThread;
  return [thread _residentMadeBy:^{
    return [[NSRunLoop alloc] initAsMain:isMain];
  }];
}

@implementation NSRunLoop

+ (NSRunLoop *)currentRunLoop {
  return runLoopOf(NSThread.currentThread);
}

+ (NSRunLoop *)mainRunLoop {
  return runLoopOf(NSThread.mainThread);
}

/// A loop without a thread would be of no use.
- (instancetype)init {
  return nil;
}

- (instancetype)initAsMain:(BOOL)isMain {
  if ((self = [super init])) {
    _loop.owner = self;
    _loop.isMain = isMain;
  }
  return self;
}

- (void)dealloc {
  close(_loop);
}

- (void)_threadDidEnd {
  close(_loop);
}

- (CFRunLoopRef)getCFRunLoop {
  return (__bridge CFRunLoopRef)self;
}

- (NSRunLoopMode)currentMode {
  Lock lock;
  return _loop.current ? _loop.current->mode.name : nil;
}

- (void)addTimer:(NSTimer *)timer forMode:(NSRunLoopMode)mode {
  requireArgument(self, _cmd, (id)timer, "timer");
  requireArgument(self, _cmd, mode, "mode");
  CFRunLoopAddTimer([self getCFRunLoop], (__bridge CFRunLoopTimerRef)timer,
                    (__bridge CFRunLoopMode)mode);
}

- (void)addPort:(NSPort *)port forMode:(NSRunLoopMode)mode {
  requireArgument(self, _cmd, mode, "mode");
  [port scheduleInRunLoop:self forMode:mode];
}

- (void)removePort:(NSPort *)port forMode:(NSRunLoopMode)mode {
  [port removeFromRunLoop:self forMode:mode];
}

- (void)run {
  [self runUntilDate:NSDate.distantFuture];
}

- (void)runUntilDate:(NSDate *)limit {
  while ([self runMode:NSDefaultRunLoopMode beforeDate:limit] &&
         limit.timeIntervalSinceNow > 0)
    continue;
}

// As on Apple's systems, a thread can only run its own loop, whichever is
// asked.
- (BOOL)runMode:(NSRunLoopMode)mode beforeDate:(NSDate *)limit {
  requireArgument(self, _cmd, mode, "mode");
  @autoreleasepool {
    Loop &loop = loopOf(NSRunLoop.currentRunLoop);
    if (isFinished(loop, mode))
      return NO;
    run(loop, mode, limit.timeIntervalSinceNow, true);
  }
  return YES;
}

- (void)acceptInputForMode:(NSRunLoopMode)mode beforeDate:(NSDate *)limit {
  [self runMode:mode beforeDate:limit];
}

- (NSDate *)limitDateForMode:(NSRunLoopMode)mode {
  [self runMode:mode beforeDate:NSDate.distantPast];
  if (isFinished(_loop, mode))
    return nil;
  CFAbsoluteTime next = CFRunLoopGetNextTimerFireDate(
      [self getCFRunLoop], (__bridge CFRunLoopMode)mode);
  return next ? [NSDate dateWithTimeIntervalSinceReferenceDate:next]
              : NSDate.distantFuture;
}

- (void)performBlock:(void (^)(void))block {
  [self performInModes:@[ NSDefaultRunLoopMode ] block:block];
}

- (void)performInModes:(NSArray<NSRunLoopMode> *)modes
                 block:(void (^)(void))block {
  requireArgument(self, _cmd, block, "block");
  enqueue(_loop, Blocks, modes, block);
  CFRunLoopWakeUp([self getCFRunLoop]);
}

- (NSString *)description {
  NSMutableString *text = [NSMutableString
      stringWithFormat:@"<CFRunLoop %p>{current mode = %@, modes = (", self,
                       self.currentMode ?: @"(none)"];
  Lock lock;
  for (const Mode &mode : _loop.modes)
    [text
        appendFormat:@"\n\t%@%s: sources = %zu, timers = %zu, observers = %zu",
                     mode.name, mode.isCommon ? " (common)" : "",
                     mode.items[Sources].size(), mode.items[Timers].size(),
                     mode.items[Observers].size()];
  [text appendString:@"\n)}"];
  return text;
}

@end

DEFINE_CF_TYPE(CFRunLoop, NSRunLoop)

void _NSThreadPerform(NSThread *thread, NSArray<NSRunLoopMode> *modes,
                      void (^block)(void)) {
  NSRunLoop *loop = runLoopOf(thread);
  enqueue(loop->_loop, Messages, modes, block);
  CFRunLoopWakeUp([loop getCFRunLoop]);
}

void _CFRunLoopServeMainQueue(int descriptor, void (*drain)(void)) {
  Loop &loop = loopOf(CFRunLoopGetMain());
  Lock lock;
  loop.mainQueue.descriptor = descriptor;
  loop.mainQueue.drain = drain;
  interrupt(loop);
}

CFRunLoopRef CFRunLoopGetCurrent(void) {
  return [runLoopOf(NSThread.currentThread) getCFRunLoop];
}

CFRunLoopRef CFRunLoopGetMain(void) {
  return [runLoopOf(NSThread.mainThread) getCFRunLoop];
}

CFRunLoopMode CFRunLoopCopyCurrentMode(CFRunLoopRef loop) {
  return (__bridge_retained CFRunLoopMode)((__bridge NSRunLoop *)loop)
      .currentMode;
}

CFArrayRef CFRunLoopCopyAllModes(CFRunLoopRef loop) {
  NSMutableArray *names = [NSMutableArray new];
  Lock lock;
  for (const Mode &mode : loopOf(loop).modes)
    [names addObject:mode.name];
  return (__bridge_retained CFArrayRef)names;
}

void CFRunLoopAddCommonMode(CFRunLoopRef loop, CFRunLoopMode mode) {
  addCommonMode(loopOf(loop), (__bridge NSString *)mode);
}

CFAbsoluteTime CFRunLoopGetNextTimerFireDate(CFRunLoopRef loop,
                                             CFRunLoopMode mode) {
  Lock lock;
  Mode *named = findMode(loopOf(loop), (__bridge NSString *)mode);
  if (!named || named->items[Timers].empty())
    return 0;
  return static_cast<Timer *>(named->items[Timers].begin()->second)->date;
}

void CFRunLoopRun(void) {
  CFRunLoopRunInMode(kCFRunLoopDefaultMode, __builtin_inf(), false);
}

CFRunLoopRunResult CFRunLoopRunInMode(CFRunLoopMode mode,
                                      CFTimeInterval seconds,
                                      Boolean returnAfterSource) {
  return run(loopOf(CFRunLoopGetCurrent()), (__bridge NSString *)mode, seconds,
             returnAfterSource);
}

Boolean CFRunLoopIsWaiting(CFRunLoopRef loop) {
  Lock lock;
  return loopOf(loop).waiting;
}

void CFRunLoopWakeUp(CFRunLoopRef loop) {
  Lock lock;
  wakeUp(loopOf(loop));
}

void CFRunLoopStop(CFRunLoopRef loop) {
  Lock lock;
  if (Activation *current = loopOf(loop).current) {
    current->stopped = true;
    wakeUp(loopOf(loop));
  }
}

void CFRunLoopPerformBlock(CFRunLoopRef loop, CFTypeRef modes,
                           void (^block)(void)) {
  id names = (__bridge id)modes;
  if (names && block)
    enqueue(loopOf(loop), Blocks,
            [names isKindOfClass:NSString.class] ? @[ names ] : names, block);
}
