#import "shared.h"
#include <pthread.h>
#include <unwind.h>

DEFINE_FRAMES(near)

static void deleteForeign(_Unwind_Reason_Code reason,
                          struct _Unwind_Exception *exception) {
  puts("foreign deleted");
}

static void throwForeign(void) {
  static struct _Unwind_Exception exception;
  exception.exception_class = 0x4f54484552000000; // "OTHER"
  exception.exception_cleanup = deleteForeign;
  _Unwind_RaiseException(&exception);
}

static void throughHandlers(Action action) {
  nearFinally(^{
    farInHandler(^{ nearFinally(^{ nearInHandler(^{ farFinally(action); }); }); });
  });
}

static void *exitThread(void *result) {
  throughHandlers(^{ pthread_exit(result); });
  return NULL;
}

static int swallow(void) {
  @try {
    throwForeign();
  } @finally {
    return 1;
  }
}

int main(void) {
  @autoreleasepool {
    farCatch(^{ nearRethrow(^{ throughHandlers(^{ farThrow(); }); }); });
  }
  @autoreleasepool {
    nearCatch(^{ farRethrow(^{ farFinally(^{ nearThrow(); }); }); });
  }
  puts("-- another language");
  nearCatch(^{ throughHandlers(^{ throwForeign(); }); });
  farCatch(^{ nearRethrow(^{ nearFinally(^{ throwForeign(); }); }); });
  farInHandler(^{ printf("swallowed %d\n", swallow()); });

  puts("-- pthread_exit");
  pthread_t thread;
  void *result;
  pthread_create(&thread, NULL, exitThread, &thread);
  pthread_join(thread, &result);
  printf("joined %d\n", result == &thread);
  throughHandlers(^{ puts("the lock is free"); });
  return 0;
}
