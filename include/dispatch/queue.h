// Queues, and the ways to give them work.
#pragma once

#include "time.h"
#include <sys/qos.h>

DISPATCH_DECL_SUBCLASS(dispatch_queue_global, dispatch_queue);
DISPATCH_DECL_SUBCLASS(dispatch_queue_serial, dispatch_queue);
DISPATCH_DECL_SUBCLASS(dispatch_queue_concurrent, dispatch_queue);
DISPATCH_DECL_SUBCLASS(dispatch_queue_main, dispatch_queue_serial);
DISPATCH_DECL(dispatch_queue_attr);

typedef qos_class_t dispatch_qos_class_t;

typedef long dispatch_queue_priority_t;
#define DISPATCH_QUEUE_PRIORITY_HIGH 2
#define DISPATCH_QUEUE_PRIORITY_DEFAULT 0
#define DISPATCH_QUEUE_PRIORITY_LOW (-2)
#define DISPATCH_QUEUE_PRIORITY_BACKGROUND INT16_MIN

/// A flag for a global queue that starts a thread whenever all of its are busy.
#define DISPATCH_QUEUE_OVERCOMMIT 2

/// Takes a priority or a class of urgency.
DISPATCH_EXPORT dispatch_queue_global_t dispatch_get_global_queue(
    intptr_t identifier, uintptr_t flags) DISPATCH_WRAPS(get_global_queue);
DISPATCH_EXPORT dispatch_queue_main_t dispatch_get_main_queue(void)
    DISPATCH_WRAPS(get_main_queue);
DISPATCH_EXPORT dispatch_queue_t dispatch_get_current_queue(void)
    DISPATCH_WRAPS(get_current_queue);
/// Runs the main queue's work on the main thread, for ever.
DISPATCH_EXPORT OS_NORETURN void dispatch_main(void) DISPATCH_WRAPS(main);

/// The default is a pool for each work item.
OS_ENUM(dispatch_autorelease_frequency, unsigned long,
        DISPATCH_AUTORELEASE_FREQUENCY_INHERIT,
        DISPATCH_AUTORELEASE_FREQUENCY_WORK_ITEM,
        DISPATCH_AUTORELEASE_FREQUENCY_NEVER);

DISPATCH_EXPORT dispatch_queue_attr_t dispatch_queue_attr_concurrent(void)
    DISPATCH_WRAPS(queue_attr_concurrent);
DISPATCH_EXPORT dispatch_queue_attr_t
dispatch_queue_attr_make_initially_inactive(dispatch_queue_attr_t attributes)
    DISPATCH_WRAPS(queue_attr_make_initially_inactive);
DISPATCH_EXPORT dispatch_queue_attr_t
dispatch_queue_attr_make_with_autorelease_frequency(
    dispatch_queue_attr_t attributes,
    dispatch_autorelease_frequency_t frequency)
    DISPATCH_WRAPS(queue_attr_make_with_autorelease_frequency);
DISPATCH_EXPORT dispatch_queue_attr_t dispatch_queue_attr_make_with_qos_class(
    dispatch_queue_attr_t attributes, dispatch_qos_class_t qos,
    int relativePriority) DISPATCH_WRAPS(queue_attr_make_with_qos_class);

#define DISPATCH_QUEUE_SERIAL NULL
#define DISPATCH_QUEUE_CONCURRENT dispatch_queue_attr_concurrent()
#define DISPATCH_QUEUE_SERIAL_INACTIVE                                         \
  dispatch_queue_attr_make_initially_inactive(DISPATCH_QUEUE_SERIAL)
#define DISPATCH_QUEUE_CONCURRENT_INACTIVE                                     \
  dispatch_queue_attr_make_initially_inactive(DISPATCH_QUEUE_CONCURRENT)
#define DISPATCH_QUEUE_SERIAL_WITH_AUTORELEASE_POOL DISPATCH_QUEUE_SERIAL
#define DISPATCH_QUEUE_CONCURRENT_WITH_AUTORELEASE_POOL                        \
  DISPATCH_QUEUE_CONCURRENT

DISPATCH_EXPORT DISPATCH_RETURNS_RETAINED dispatch_queue_t
dispatch_queue_create(const char *label, dispatch_queue_attr_t attributes)
    DISPATCH_WRAPS(queue_create);
DISPATCH_EXPORT DISPATCH_RETURNS_RETAINED dispatch_queue_t
dispatch_queue_create_with_target(const char *label,
                                  dispatch_queue_attr_t attributes,
                                  dispatch_queue_t target)
    DISPATCH_WRAPS(queue_create_with_target);

#define DISPATCH_CURRENT_QUEUE_LABEL NULL
DISPATCH_EXPORT const char *dispatch_queue_get_label(dispatch_queue_t queue)
    DISPATCH_WRAPS(queue_get_label);
DISPATCH_EXPORT dispatch_qos_class_t
dispatch_queue_get_qos_class(dispatch_queue_t queue, int *relativePriority)
    DISPATCH_WRAPS(queue_get_qos_class);

DISPATCH_EXPORT void dispatch_queue_set_specific(dispatch_queue_t queue,
                                                 const void *key, void *value,
                                                 dispatch_function_t destructor)
    DISPATCH_WRAPS(queue_set_specific);
DISPATCH_EXPORT void *dispatch_queue_get_specific(dispatch_queue_t queue,
                                                  const void *key)
    DISPATCH_WRAPS(queue_get_specific);
DISPATCH_EXPORT void *dispatch_get_specific(const void *key)
    DISPATCH_WRAPS(get_specific);

DISPATCH_EXPORT void dispatch_assert_queue(dispatch_queue_t queue)
    DISPATCH_WRAPS(assert_queue);
DISPATCH_EXPORT void dispatch_assert_queue_barrier(dispatch_queue_t queue)
    DISPATCH_WRAPS(assert_queue_barrier);
DISPATCH_EXPORT void dispatch_assert_queue_not(dispatch_queue_t queue)
    DISPATCH_WRAPS(assert_queue_not);
#ifdef NDEBUG
#define dispatch_assert_queue_debug(queue) ((void)(0 && (queue)))
#define dispatch_assert_queue_barrier_debug(queue) ((void)(0 && (queue)))
#define dispatch_assert_queue_not_debug(queue) ((void)(0 && (queue)))
#else
#define dispatch_assert_queue_debug dispatch_assert_queue
#define dispatch_assert_queue_barrier_debug dispatch_assert_queue_barrier
#define dispatch_assert_queue_not_debug dispatch_assert_queue_not
#endif

#define DISPATCH_APPLY_AUTO ((dispatch_queue_t)0)

DISPATCH_EXPORT void dispatch_async_f(dispatch_queue_t queue, void *context,
                                      dispatch_function_t work)
    DISPATCH_WRAPS(async_f);
DISPATCH_EXPORT void dispatch_sync_f(dispatch_queue_t queue, void *context,
                                     dispatch_function_t work)
    DISPATCH_WRAPS(sync_f);
DISPATCH_EXPORT void dispatch_async_and_wait_f(dispatch_queue_t queue,
                                               void *context,
                                               dispatch_function_t work)
    DISPATCH_WRAPS(async_and_wait_f);
DISPATCH_EXPORT void dispatch_barrier_async_f(dispatch_queue_t queue,
                                              void *context,
                                              dispatch_function_t work)
    DISPATCH_WRAPS(barrier_async_f);
DISPATCH_EXPORT void dispatch_barrier_sync_f(dispatch_queue_t queue,
                                             void *context,
                                             dispatch_function_t work)
    DISPATCH_WRAPS(barrier_sync_f);
DISPATCH_EXPORT void dispatch_barrier_async_and_wait_f(dispatch_queue_t queue,
                                                       void *context,
                                                       dispatch_function_t work)
    DISPATCH_WRAPS(barrier_async_and_wait_f);
DISPATCH_EXPORT void dispatch_after_f(dispatch_time_t when,
                                      dispatch_queue_t queue, void *context,
                                      dispatch_function_t work)
    DISPATCH_WRAPS(after_f);
DISPATCH_EXPORT void dispatch_apply_f(size_t count, dispatch_queue_t queue,
                                      void *context,
                                      void (*work)(void *context, size_t index))
    DISPATCH_WRAPS(apply_f);

#ifdef __BLOCKS__
DISPATCH_EXPORT void dispatch_async(dispatch_queue_t queue,
                                    dispatch_block_t block)
    DISPATCH_WRAPS(async);
DISPATCH_EXPORT void dispatch_sync(dispatch_queue_t queue,
                                   DISPATCH_NOESCAPE dispatch_block_t block)
    DISPATCH_WRAPS(sync);
DISPATCH_EXPORT void
dispatch_async_and_wait(dispatch_queue_t queue,
                        DISPATCH_NOESCAPE dispatch_block_t block)
    DISPATCH_WRAPS(async_and_wait);
DISPATCH_EXPORT void dispatch_barrier_async(dispatch_queue_t queue,
                                            dispatch_block_t block)
    DISPATCH_WRAPS(barrier_async);
DISPATCH_EXPORT void
dispatch_barrier_sync(dispatch_queue_t queue,
                      DISPATCH_NOESCAPE dispatch_block_t block)
    DISPATCH_WRAPS(barrier_sync);
DISPATCH_EXPORT void
dispatch_barrier_async_and_wait(dispatch_queue_t queue,
                                DISPATCH_NOESCAPE dispatch_block_t block)
    DISPATCH_WRAPS(barrier_async_and_wait);
DISPATCH_EXPORT void dispatch_after(dispatch_time_t when,
                                    dispatch_queue_t queue,
                                    dispatch_block_t block)
    DISPATCH_WRAPS(after);
DISPATCH_EXPORT void
dispatch_apply(size_t count, dispatch_queue_t queue,
               DISPATCH_NOESCAPE void (^block)(size_t index))
    DISPATCH_WRAPS(apply);

/// The mean time of a call, in nanoseconds. Programs declare this one
/// themselves.
DISPATCH_EXPORT uint64_t dispatch_benchmark(size_t count,
                                            dispatch_block_t block);
#endif
