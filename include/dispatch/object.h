// What all dispatch objects do.
#pragma once

#include "base.h"

#if OS_OBJECT_USE_OBJC_RETAIN_RELEASE
// ARC refuses these.
#define dispatch_retain(object) ((void)[(object) retain])
#define dispatch_release(object) [(object) release]
#else
DISPATCH_EXPORT void dispatch_retain(dispatch_object_t object)
    DISPATCH_WRAPS(retain);
DISPATCH_EXPORT void dispatch_release(dispatch_object_t object)
    DISPATCH_WRAPS(release);
#endif

DISPATCH_EXPORT void *dispatch_get_context(dispatch_object_t object)
    DISPATCH_WRAPS(get_context);
DISPATCH_EXPORT void dispatch_set_context(dispatch_object_t object,
                                          void *context)
    DISPATCH_WRAPS(set_context);
DISPATCH_EXPORT void dispatch_set_finalizer_f(dispatch_object_t object,
                                              dispatch_function_t finalizer)
    DISPATCH_WRAPS(set_finalizer_f);

#define DISPATCH_TARGET_QUEUE_DEFAULT NULL
DISPATCH_EXPORT void dispatch_set_target_queue(dispatch_object_t object,
                                               dispatch_queue_t queue)
    DISPATCH_WRAPS(set_target_queue);

DISPATCH_EXPORT void dispatch_activate(dispatch_object_t object)
    DISPATCH_WRAPS(activate);
DISPATCH_EXPORT void dispatch_suspend(dispatch_object_t object)
    DISPATCH_WRAPS(suspend);
DISPATCH_EXPORT void dispatch_resume(dispatch_object_t object)
    DISPATCH_WRAPS(resume);

// These take blocks as well.
#define dispatch_wait(object, timeout)                                         \
  _Generic((object),                                                           \
      dispatch_block_t: dispatch_block_wait,                                   \
      dispatch_group_t: dispatch_group_wait,                                   \
      dispatch_semaphore_t: dispatch_semaphore_wait)(object, timeout)
#define dispatch_notify(object, ...)                                           \
  _Generic((object),                                                           \
      dispatch_block_t: dispatch_block_notify,                                 \
      dispatch_group_t: dispatch_group_notify)(object, __VA_ARGS__)
#define dispatch_cancel(object)                                                \
  _Generic((object),                                                           \
      dispatch_block_t: dispatch_block_cancel,                                 \
      dispatch_source_t: dispatch_source_cancel)(object)
#define dispatch_testcancel(object)                                            \
  _Generic((object),                                                           \
      dispatch_block_t: dispatch_block_testcancel,                             \
      dispatch_source_t: dispatch_source_testcancel)(object)
