// Giving work to queues and groups.

#import "Dispatch/Objects.h"
#include <Block.h>
#include <objc/objc-internal.h>

using namespace dispatch;

namespace {

bool lacksPools(dispatch_queue_t queue) {
  return ((OS_dispatch_queue *)queue)->_lacksPools;
}

/// A block from dispatch_block_create must reach libdispatch as it is.
bool needsPool(dispatch_queue_t queue, dispatch_block_t block) {
  return lacksPools(queue) && (void *)_Block_get_invoke_fn(block) !=
                                  *static_cast<void **>(ENGINE_SYMBOL(
                                      _dispatch_block_special_invoke));
}

void runInPoolAndRelease(void *block) noexcept {
  @autoreleasepool {
    ((dispatch_block_t)block)();
    _Block_release(block);
  }
}

} // namespace

#define DEFINE_ASYNCHRONOUS(name)                                              \
  void name(dispatch_queue_t queue, dispatch_block_t block) {                  \
    if (needsPool(queue, block))                                               \
      ENGINE(void, name##_f, handleOf(queue), _Block_copy(block),              \
             &runInPoolAndRelease);                                            \
    else                                                                       \
      ENGINE(void, name, handleOf(queue), block);                              \
  }                                                                            \
  void name##_f(dispatch_queue_t queue, void *context,                         \
                dispatch_function_t work) {                                    \
    if (lacksPools(queue))                                                     \
      name(queue, ^{                                                           \
        work(context);                                                         \
      });                                                                      \
    else                                                                       \
      ENGINE(void, name##_f, handleOf(queue), context, work);                  \
  }

DEFINE_ASYNCHRONOUS(dispatch_async)
DEFINE_ASYNCHRONOUS(dispatch_barrier_async)

// These have no pool: the caller may be waiting for an autoreleased result.
#define DEFINE_SYNCHRONOUS(name)                                               \
  void name(dispatch_queue_t queue,                                            \
            DISPATCH_NOESCAPE dispatch_block_t block) {                        \
    introduceThread();                                                         \
    ENGINE(void, name, handleOf(queue), block);                                \
  }                                                                            \
  void name##_f(dispatch_queue_t queue, void *context,                         \
                dispatch_function_t work) {                                    \
    introduceThread();                                                         \
    ENGINE(void, name##_f, handleOf(queue), context, work);                    \
  }

DEFINE_SYNCHRONOUS(dispatch_sync)
DEFINE_SYNCHRONOUS(dispatch_barrier_sync)
DEFINE_SYNCHRONOUS(dispatch_async_and_wait)
DEFINE_SYNCHRONOUS(dispatch_barrier_async_and_wait)

void dispatch_after(dispatch_time_t when, dispatch_queue_t queue,
                    dispatch_block_t block) {
  ENGINE(void, dispatch_after, when, handleOf(queue), block);
}

void dispatch_after_f(dispatch_time_t when, dispatch_queue_t queue,
                      void *context, dispatch_function_t work) {
  ENGINE(void, dispatch_after_f, when, handleOf(queue), context, work);
}

static void runIterationInPool(void *block, size_t index) noexcept {
  @autoreleasepool {
    ((void (^)(size_t))block)(index);
  }
}

void dispatch_apply(size_t count, dispatch_queue_t queue,
                    DISPATCH_NOESCAPE void (^block)(size_t)) {
  introduceThread();
  ENGINE(void, dispatch_apply_f, count, handleOf(queue), block,
         &runIterationInPool);
}

void dispatch_apply_f(size_t count, dispatch_queue_t queue, void *context,
                      void (*work)(void *, size_t)) {
  dispatch_apply(count, queue, ^(size_t index) {
    work(context, index);
  });
}

@interface OS_dispatch_group : OS_dispatch_object <OS_dispatch_group>
@end
@implementation OS_dispatch_group
@end

dispatch_group_t dispatch_group_create() {
  return
      [OS_dispatch_group newWithHandle:ENGINE(Handle, dispatch_group_create)];
}

void dispatch_group_enter(dispatch_group_t group) {
  ENGINE(void, dispatch_group_enter, handleOf(group));
}
void dispatch_group_leave(dispatch_group_t group) {
  ENGINE(void, dispatch_group_leave, handleOf(group));
}

intptr_t dispatch_group_wait(dispatch_group_t group, dispatch_time_t timeout) {
  return ENGINE(intptr_t, dispatch_group_wait, handleOf(group), timeout);
}

void dispatch_group_async(dispatch_group_t group, dispatch_queue_t queue,
                          dispatch_block_t block) {
  if (needsPool(queue, block))
    ENGINE(void, dispatch_group_async_f, handleOf(group), handleOf(queue),
           _Block_copy(block), &runInPoolAndRelease);
  else
    ENGINE(void, dispatch_group_async, handleOf(group), handleOf(queue), block);
}

void dispatch_group_async_f(dispatch_group_t group, dispatch_queue_t queue,
                            void *context, dispatch_function_t work) {
  dispatch_group_async(group, queue, ^{
    work(context);
  });
}

void dispatch_group_notify(dispatch_group_t group, dispatch_queue_t queue,
                           dispatch_block_t block) {
  ENGINE(void, dispatch_group_notify, handleOf(group), handleOf(queue), block);
}

void dispatch_group_notify_f(dispatch_group_t group, dispatch_queue_t queue,
                             void *context, dispatch_function_t work) {
  ENGINE(void, dispatch_group_notify_f, handleOf(group), handleOf(queue),
         context, work);
}
