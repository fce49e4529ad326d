// Operations and their queues, progress, and concurrent collections.
// REQUIRES: libdispatch
// RUN: %run %s --flags=-fobjc-arc
#import "../Foundation/Inputs/Check.h"

/// Finishes later, and leaves the announcing to automatic observing.
@interface Download : NSOperation
@property(getter=isFinished) BOOL finished;
@end
@implementation Download
@synthesize finished = _isDone;
- (BOOL)isAsynchronous { return YES; }
- (void)start {
  dispatch_after(dispatch_time(DISPATCH_TIME_NOW, NSEC_PER_MSEC), dispatch_get_global_queue(0, 0), ^{ self.finished = YES; });
}
@end

static NSOperation *appending(NSMutableString *log, NSString *text) {
  return [NSBlockOperation blockOperationWithBlock:^{ [log appendString:text]; }];
}

static void testOrder(void) {
  NSOperationQueue *queue = [NSOperationQueue new];
  queue.maxConcurrentOperationCount = 1;
  queue.suspended = YES;
  NSMutableString *log = [NSMutableString string];
  NSOperation *a = appending(log, @"a"), *b = appending(log, @"b"), *c = appending(log, @"c"), *never = appending(log, @"x");
  Download *download = [Download new];
  [a addDependency:download];
  [never addDependency:[NSOperation new]];
  [queue addOperations:@[ a, b, c, never, download ] waitUntilFinished:NO];
  c.queuePriority = 5;
  [queue addBarrierBlock:^{ [log appendString:@"|"]; }];
  NSOperation *last = appending(log, @"d");
  last.queuePriority = NSOperationQueuePriorityVeryHigh;
  dispatch_semaphore_t completed = dispatch_semaphore_create(0);
  last.completionBlock = ^{ dispatch_semaphore_signal(completed); };
  [queue addOperation:last];
  CHECK(queue.operationCount == 7 && !a.isReady && c.queuePriority == NSOperationQueuePriorityHigh && download.isConcurrent);
  CHECK_RAISES(NSInvalidArgumentException, [queue addOperation:b]);
  CHECK_RAISES(NSInvalidArgumentException, [a start]);
  [never cancel];
  queue.progress.totalUnitCount = 7;
  queue.suspended = NO;
  [queue waitUntilAllOperationsAreFinished];
  dispatch_semaphore_wait(completed, DISPATCH_TIME_FOREVER);
  CHECK_EQUAL(log, @"cba|d");
  CHECK(never.isFinished && !last.completionBlock && queue.progress.isFinished);
}

static void testQueues(void) {
  // Each waits for all the others, so they must run at once.
  NSOperationQueue *queue = [NSOperationQueue new];
  dispatch_group_t meeting = dispatch_group_create();
  for (int i = 0; i < 12; i++)
    dispatch_group_enter(meeting);
  for (int i = 0; i < 12; i++)
    [queue addOperationWithBlock:^{
      dispatch_group_leave(meeting);
      dispatch_group_wait(meeting, DISPATCH_TIME_FOREVER);
    }];
  [queue waitUntilAllOperationsAreFinished];

  __block NSOperationQueue *seen;
  NSNotificationCenter *center = [NSNotificationCenter new];
  id token = [center addObserverForName:@"n" object:nil queue:queue usingBlock:^(NSNotification *note) { seen = NSOperationQueue.currentQueue; }];
  [center postNotificationName:@"n" object:nil];
  [center removeObserver:token];
  CHECK(seen == queue);
  [NSOperationQueue.mainQueue addOperationWithBlock:^{ seen = NSThread.isMainThread ? NSOperationQueue.currentQueue : nil; }];
  while (seen == queue)
    [NSRunLoop.currentRunLoop runUntilDate:[NSDate dateWithTimeIntervalSinceNow:0.001]];
  CHECK(seen == NSOperationQueue.mainQueue);

  NSInvocationOperation *upper = [[NSInvocationOperation alloc] initWithTarget:@"a" selector:@selector(stringByAppendingString:) object:@"b"];
  NSInvocationOperation *wrong = [[NSInvocationOperation alloc] initWithTarget:@[] selector:@selector(arrayByAddingObject:) object:nil];
  [queue addOperations:@[ upper, wrong ] waitUntilFinished:YES];
  CHECK_EQUAL(upper.result, @"ab");
  CHECK_RAISES(NSInvalidArgumentException, wrong.result);

  // A long chain is freed without deep recursion.
  NSOperation *chain = [NSOperation new];
  for (int i = 0; i < 30000; i++)
    @autoreleasepool {
      NSOperation *next = [NSOperation new];
      [next addDependency:chain];
      chain = next;
    }
}

@interface ChangeLog : NSObject
@property NSString *text;
@end
@implementation ChangeLog
- (void)observeValueForKeyPath:(NSString *)path ofObject:(id)object change:(NSDictionary *)change context:(void *)context {
  self.text = [self.text ?: @"" stringByAppendingFormat:@"%@ %@>%@;", path, change[NSKeyValueChangeOldKey], change[NSKeyValueChangeNewKey]];
}
@end

static void testProgress(void) {
  NSProgress *whole = [NSProgress progressWithTotalUnitCount:10];
  [whole becomeCurrentWithPendingUnitCount:4];
  NSProgress *first = [NSProgress progressWithTotalUnitCount:2];
  [whole resignCurrent];
  NSProgress *second = [NSProgress progressWithTotalUnitCount:5 parent:whole pendingUnitCount:5];
  first.completedUnitCount = 1;
  CHECK(whole.fractionCompleted == 0.2 && whole.completedUnitCount == 0);
  first.completedUnitCount = 2;
  [whole performAsCurrentWithPendingUnitCount:1 usingBlock:^{}];
  CHECK_EQUAL(whole.localizedDescription, @"50% completed");
  CHECK_EQUAL(whole.localizedAdditionalDescription, @"5 of 10");
  CHECK_RAISES(NSInvalidArgumentException, [second addChild:whole withPendingUnitCount:1]);
  dispatch_semaphore_t cancelled = dispatch_semaphore_create(0);
  second.cancellationHandler = ^{ dispatch_semaphore_signal(cancelled); };
  [whole cancel];
  dispatch_semaphore_wait(cancelled, DISPATCH_TIME_FOREVER);
  CHECK(second.isCancelled && !first.isCancelled && [NSProgress new].isIndeterminate);

  NSProgress *watched = [NSProgress new];
  ChangeLog *log = [ChangeLog new];
  for (NSString *key in @[ @"indeterminate", @"finished" ])
    [watched addObserver:log forKeyPath:key options:NSKeyValueObservingOptionOld | NSKeyValueObservingOptionNew context:NULL];
  watched.totalUnitCount = 2;
  watched.completedUnitCount = 1;
  watched.completedUnitCount = 2;
  CHECK_EQUAL(log.text, @"indeterminate 1>0;finished 0>1;");
}

static void testCollections(void) {
  NSMutableArray *numbers = [NSMutableArray array];
  for (int i = 0; i < 5000; i++)
    [numbers addObject:@(i * 7 % 5000)];
  NSArray *sorted = [numbers sortedArrayWithOptions:NSSortConcurrent usingComparator:^(NSNumber *a, NSNumber *b) { return [a compare:b]; }];
  CHECK([sorted indexesOfObjectsWithOptions:NSEnumerationConcurrent passingTest:^BOOL(NSNumber *number, NSUInteger index, BOOL *stop) {
          return number.unsignedIntegerValue == index;
        }].count == 5000);
  CHECK([[NSSet setWithArray:numbers] objectsWithOptions:NSEnumerationConcurrent passingTest:^BOOL(NSNumber *number, BOOL *stop) {
          return number.intValue % 2;
        }].count == 2500);
  if (NSProcessInfo.processInfo.activeProcessorCount < 2)
    return;
  dispatch_semaphore_t met = dispatch_semaphore_create(0);
  [@[ @0, @1 ] enumerateObjectsWithOptions:NSEnumerationConcurrent usingBlock:^(id object, NSUInteger index, BOOL *stop) {
    if (index)
      dispatch_semaphore_signal(met);
    else
      CHECK(dispatch_semaphore_wait(met, dispatch_time(DISPATCH_TIME_NOW, 60 * NSEC_PER_SEC)) == 0);
  }];
}

int main(void) {
  @autoreleasepool {
    testOrder();
    testQueues();
    testProgress();
    testCollections();
  }
  return finishChecks();
}
