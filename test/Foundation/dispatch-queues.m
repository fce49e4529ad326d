// The real libdispatch copies, runs and releases our blocks. `tools/dev dispatch` installs it.
// REQUIRES: libdispatch
// DEFINE: %{compile} = objc-rewrite-cc -fobjc-arc -isystem %build/libdispatch/include %s \
// DEFINE:   -L %build/libdispatch/lib -Wl,-rpath,%build/libdispatch/lib -ldispatch
// RUN: %{compile} -o %t && %t
// RUN: %{compile} -O2 -o %t && %t
#import "Inputs/Check.h"

static dispatch_semaphore_t freed;

@interface Parcel : NSObject
@end
@implementation Parcel
- (void)dealloc { dispatch_semaphore_signal(freed); }
@end

static void sendParcel(dispatch_group_t group, dispatch_queue_t queue, NSMutableArray *log, int number) {
  Parcel *parcel = [Parcel new];
  __block int copies = number;
  dispatch_group_async(group, queue, ^{
    @autoreleasepool {
      [log addObject:parcel ? @(++copies) : @0];
    }
  });
}

int main(void) {
  @autoreleasepool {
    freed = dispatch_semaphore_create(0);
    dispatch_queue_t queue = dispatch_queue_create("serial", DISPATCH_QUEUE_SERIAL);
    dispatch_group_t group = dispatch_group_create();
    NSMutableArray *log = [NSMutableArray array];
    dispatch_suspend(queue);
    for (int number = 0; number < 3; number++)
      sendParcel(group, queue, log, number);
    CHECK(dispatch_semaphore_wait(freed, DISPATCH_TIME_NOW) != 0);
    dispatch_resume(queue);
    dispatch_group_wait(group, DISPATCH_TIME_FOREVER);
    for (int number = 0; number < 3; number++)
      dispatch_semaphore_wait(freed, DISPATCH_TIME_FOREVER);
    CHECK_EQUAL(log, (@[ @1, @2, @3 ]));

    static dispatch_once_t once;
    __block size_t sum = 0, firsts = 0;
    dispatch_apply(100, dispatch_get_global_queue(DISPATCH_QUEUE_PRIORITY_DEFAULT, 0), ^(size_t i) {
      dispatch_once(&once, ^{ firsts++; });
      dispatch_sync(queue, ^{ sum += i; });
    });
    CHECK(sum == 4950 && firsts == 1);
    dispatch_release(group);
    dispatch_release(queue);
  }
  return finishChecks();
}
