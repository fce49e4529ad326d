// Dispatch objects are Objective-C objects, and their work drains pools.
// REQUIRES: libdispatch
// RUN: %run %s --flags=-fobjc-arc --args=%t.file | FileCheck %s
// CHECK: dispatch_main runs 1 block
#import "../Foundation/Inputs/Check.h"
#include <asl.h>
#include <fcntl.h>
#include <notify.h>
#include <notify_keys.h>
#include <sys/wait.h>

static dispatch_semaphore_t signalled;
static void signalIt(void *unused) { dispatch_semaphore_signal(signalled); }
static BOOL wasSignalled(void) {
  return dispatch_semaphore_wait(signalled, dispatch_time(DISPATCH_TIME_NOW, 60 * NSEC_PER_SEC)) == 0;
}

@interface Parcel : NSObject
@property(strong) dispatch_queue_t queue;
@end
@implementation Parcel
- (void)dealloc { signalIt(NULL); }
@end

static dispatch_queue_t global(void) { return dispatch_get_global_queue(DISPATCH_QUEUE_PRIORITY_DEFAULT, 0); }

static void *useQueuesFirst(void *result) {
  dispatch_async(dispatch_get_main_queue(), ^{ *(int *)result = pthread_main_np() ? 1 : -1; });
  CHECK(strcmp(dispatch_queue_get_label(DISPATCH_CURRENT_QUEUE_LABEL), "com.apple.main-thread") != 0);
  return NULL;
}

// The main queue belongs to the main thread, whichever thread loads libdispatch.
static void testMainQueue(void) {
  int result = 0;
  pthread_t other;
  pthread_create(&other, NULL, useQueuesFirst, &result);
  pthread_join(other, NULL);
  CHECK(result == 0);
  while (!result)
    [NSRunLoop.currentRunLoop runUntilDate:[NSDate dateWithTimeIntervalSinceNow:0.001]];
  CHECK(result == 1 && dispatch_get_current_queue() == dispatch_get_main_queue());
  dispatch_assert_queue(dispatch_get_main_queue());
}

static void testObjects(void) {
  __weak dispatch_queue_t weak;
  @autoreleasepool {
    Parcel *owner = [Parcel new];
    dispatch_queue_t queue = dispatch_queue_create("till", DISPATCH_QUEUE_SERIAL);
    weak = owner.queue = queue;
    dispatch_set_context(queue, &signalled);
    dispatch_set_finalizer_f(queue, signalIt);
    CHECK([@[ queue ].firstObject description].length && [queue.description hasPrefix:@"<OS_dispatch_queue_serial: till[0x"]);
    dispatch_queue_set_specific(queue, &signalled, "here", NULL);
    dispatch_sync(queue, ^{ CHECK(dispatch_get_current_queue() == weak && dispatch_get_specific(&signalled)); });
  }
  CHECK(!weak && wasSignalled() && wasSignalled());

  dispatch_queue_attr_t utility = dispatch_queue_attr_make_with_qos_class(DISPATCH_QUEUE_CONCURRENT, QOS_CLASS_UTILITY, -1);
  dispatch_async(dispatch_queue_create("slow", utility), ^{
    CHECK(qos_class_self() == QOS_CLASS_UTILITY);
    signalIt(NULL);
  });
  CHECK(wasSignalled() && global() == dispatch_get_global_queue(QOS_CLASS_DEFAULT, 0) && !dispatch_get_global_queue(1, 0));
}

static void testWork(void) {
  dispatch_queue_t serial = dispatch_queue_create(NULL, NULL), concurrent = dispatch_queue_create(NULL, DISPATCH_QUEUE_CONCURRENT);
  dispatch_queue_t follower = dispatch_queue_create(NULL, NULL);
  dispatch_set_target_queue(follower, serial);
  dispatch_sync(follower, ^{ dispatch_assert_queue(serial); });
  for (dispatch_queue_t queue in @[ serial, concurrent, follower, global() ]) {
    dispatch_async(queue, ^{ __autoreleasing __unused Parcel *parcel = [Parcel new]; });
    CHECK(wasSignalled());
  }

  dispatch_group_t group = dispatch_group_create();
  __block size_t sum = 0;
  dispatch_apply(100, DISPATCH_APPLY_AUTO, ^(size_t i) { dispatch_barrier_sync(concurrent, ^{ sum += i; }); });
  for (int i = 0; i < 50; i++)
    dispatch_group_async(group, global(), ^{ dispatch_async_and_wait(serial, ^{ sum++; }); });
  dispatch_group_notify_f(group, serial, NULL, signalIt);
  CHECK(wasSignalled() && sum == 5000 && dispatch_group_wait(group, DISPATCH_TIME_NOW) == 0);

  dispatch_block_t cancelled = dispatch_block_create(0, ^{ abort(); });
  dispatch_block_cancel(cancelled);
  dispatch_async(global(), cancelled);
  CHECK(dispatch_block_wait(cancelled, DISPATCH_TIME_FOREVER) == 0 && dispatch_block_testcancel(cancelled));
  dispatch_after_f(dispatch_walltime(NULL, NSEC_PER_MSEC), serial, NULL, signalIt);
  CHECK(wasSignalled());
}

/// The data of the first event after `cause`.
static uintptr_t firstEvent(dispatch_source_type_t type, uintptr_t handle, uintptr_t mask, void (^cause)(dispatch_source_t)) {
  dispatch_source_t source = dispatch_source_create(type, handle, mask, global());
  __block uintptr_t data = 0;
  dispatch_source_set_event_handler(source, ^{
    data = dispatch_source_get_data(source);
    dispatch_source_cancel(source);
  });
  dispatch_source_set_cancel_handler_f(source, signalIt);
  cause(source);
  dispatch_resume(source);
  CHECK(wasSignalled() && dispatch_source_get_handle(source) == handle);
  return data;
}

static void testSources(const char *path) {
  CHECK(firstEvent(DISPATCH_SOURCE_TYPE_TIMER, 0, 0, ^(dispatch_source_t timer) {
          dispatch_source_set_timer(timer, DISPATCH_TIME_NOW, DISPATCH_TIME_FOREVER, 0);
        }) == 1);
  CHECK(firstEvent(DISPATCH_SOURCE_TYPE_DATA_ADD, 0, 0, ^(dispatch_source_t adder) {
          dispatch_source_merge_data(adder, 2);
          dispatch_source_merge_data(adder, 3);
        }) == 5);
  int file = creat(path, 0600);
  CHECK(firstEvent(DISPATCH_SOURCE_TYPE_VNODE, file, DISPATCH_VNODE_EXTEND, ^(id source) { CHECK(write(file, "x", 1) == 1); }) == DISPATCH_VNODE_EXTEND);
  CHECK(firstEvent(DISPATCH_SOURCE_TYPE_VNODE, file, DISPATCH_VNODE_DELETE | DISPATCH_VNODE_RENAME, ^(id source) { unlink(path); }) == DISPATCH_VNODE_DELETE);
  close(file);
  CHECK(!dispatch_source_create(DISPATCH_SOURCE_TYPE_VNODE, -1, DISPATCH_VNODE_WRITE, global()));
  pid_t child = fork();
  if (!child)
    _exit(0);
  CHECK(firstEvent(DISPATCH_SOURCE_TYPE_PROC, child, DISPATCH_PROC_EXIT, ^(id source){}) == DISPATCH_PROC_EXIT);
  waitpid(child, NULL, 0);
}

static void testData(void) {
  dispatch_data_t both = dispatch_data_create_concat(dispatch_data_create("ab", 2, NULL, DISPATCH_DATA_DESTRUCTOR_DEFAULT),
                                                     dispatch_data_create(strdup("cde"), 3, NULL, DISPATCH_DATA_DESTRUCTOR_FREE));
  NSData *expected = [NSData dataWithBytes:"abcde" length:5];
  CHECK([both isKindOfClass:NSData.class] && [expected isEqual:both] && dispatch_data_create_subrange(both, 5, 1) == dispatch_data_empty);
  __block int regions = 0;
  dispatch_data_apply(both, ^bool(dispatch_data_t region, size_t offset, const void *bytes, size_t size) {
    return ++regions && dispatch_data_get_size(region) == size;
  });
  CHECK(regions == 2);

  int ends[2];
  CHECK(pipe(ends) == 0);
  int input = ends[0], output = ends[1];
  dispatch_io_t channel = dispatch_io_create(DISPATCH_IO_STREAM, input, global(), ^(int error) { close(input); });
  NSMutableData *received = [NSMutableData data];
  dispatch_io_read(channel, 0, SIZE_MAX, global(), ^(bool done, dispatch_data_t data, int error) {
    [received appendData:(NSData *)data];
    if (done)
      signalIt(NULL);
  });
  dispatch_write(output, both, global(), ^(dispatch_data_t unwritten, int error) { close(output); });
  CHECK(wasSignalled() && [received isEqual:expected]);
}

static void testOlderLog(void) {
  int token;
  notify_register_dispatch(kNotifyASLDBUpdate, &token, global(), ^(int token) { signalIt(NULL); });
  asl_log(NULL, NULL, ASL_LEVEL_DEBUG, "number %d", 1);
  CHECK(wasSignalled() && notify_cancel(token) == NOTIFY_STATUS_OK && !notify_is_valid_token(token));
  asl_log(NULL, NULL, ASL_LEVEL_INFO, "number %d", 2);
  asl_object_t query = asl_new(ASL_TYPE_QUERY);
  asl_set_query(query, ASL_KEY_LEVEL, "10", ASL_QUERY_OP_LESS | ASL_QUERY_OP_NUMERIC);
  asl_set_query(query, ASL_KEY_MSG, "number 1", ASL_QUERY_OP_NOT_EQUAL);
  aslresponse found = asl_search(NULL, query);
  CHECK(strcmp(asl_get(asl_next(found), ASL_KEY_MSG), "number 2") == 0 && !asl_next(found));
  asl_release(found);
  asl_release(query);
}

int main(int argc, char **argv) {
  @autoreleasepool {
    testMainQueue();
    signalled = dispatch_semaphore_create(0);
    testObjects();
    testWork();
    testSources(argv[1]);
    testData();
    testOlderLog();
    NSString *text = [NSString stringWithFormat:@"dispatch_main runs %d block", 1];
    dispatch_async(global(), ^{
      dispatch_sync(dispatch_get_main_queue(), ^{
        puts(text.UTF8String);
        exit(finishChecks());
      });
    });
    dispatch_main();
  }
}
