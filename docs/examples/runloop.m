#import <Foundation/Foundation.h>

static void watch(CFRunLoopObserverRef observer, CFRunLoopActivity activity, void *info) {
  switch (activity) {
  case kCFRunLoopEntry: puts("entry"); break;
  case kCFRunLoopBeforeTimers: puts("before timers"); break;
  case kCFRunLoopBeforeSources: puts("before sources"); break;
  case kCFRunLoopBeforeWaiting: puts("before waiting"); break;
  case kCFRunLoopAfterWaiting: puts("after waiting"); break;
  default: puts("exit");
  }
}

static void ring(NSTimer *timer) {
  for (NSString *frame in NSThread.callStackSymbols)
    if ([frame containsString:@"__CFRUNLOOP"])
      printf("  timer, called by %s\n", [[frame substringFromIndex:59] componentsSeparatedByString:@" "][0].UTF8String);
}

int main(void) {
  @autoreleasepool {
    NSRunLoop *loop = NSRunLoop.currentRunLoop;
    CFRunLoopObserverRef observer = CFRunLoopObserverCreate(NULL, kCFRunLoopAllActivities, true, 0, watch, NULL);
    CFRunLoopAddObserver([loop getCFRunLoop], observer, CFSTR("Tracking"));
    CFRelease(observer);

    [NSTimer scheduledTimerWithTimeInterval:0 repeats:NO block:^(NSTimer *timer) { puts("  the other timer"); }];
    [loop addTimer:[NSTimer timerWithTimeInterval:0.01 repeats:NO block:^(NSTimer *timer) { ring(timer); }] forMode:@"Tracking"];
    [loop performInModes:@[ @"Tracking" ] block:^{ puts("  block"); }];
    [loop runMode:@"Tracking" beforeDate:NSDate.distantFuture];
  }
}
