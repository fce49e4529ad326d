// Both sides of the rows for queues. As C, it calls libdispatch itself.
#include "../Rows.h"

#ifdef __OBJC__
#include <dispatch/dispatch.h>
#define dispatch_release_unless_arc(queue)
#else
typedef struct dispatch_queue_s *dispatch_queue_t;
dispatch_queue_t dispatch_queue_create(const char *label, void *attributes);
void dispatch_async(dispatch_queue_t queue, void (^block)(void));
void dispatch_sync(dispatch_queue_t queue,
                   __attribute__((noescape)) void (^block)(void));
void dispatch_release(dispatch_queue_t queue);
#define dispatch_release_unless_arc dispatch_release
#endif

long dispatchAsync(long count) {
  dispatch_queue_t queue = dispatch_queue_create("async", 0);
  long done = 0, *counter = &done;
  for (long i = 0; i < count; ++i)
    dispatch_async(queue, ^{ ++*counter; });
  dispatch_sync(queue, ^{});
  dispatch_release_unless_arc(queue);
  return done;
}

long dispatchSync(long count) {
  dispatch_queue_t queue = dispatch_queue_create("sync", 0);
  long done = 0, *counter = &done;
  for (long i = 0; i < count; ++i)
    dispatch_sync(queue, ^{ ++*counter; });
  dispatch_release_unless_arc(queue);
  return done;
}
