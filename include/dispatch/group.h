// Groups, which count unfinished work.
#pragma once

#include "time.h"

DISPATCH_DECL(dispatch_group);

DISPATCH_EXPORT DISPATCH_RETURNS_RETAINED dispatch_group_t
dispatch_group_create(void) DISPATCH_WRAPS(group_create);
DISPATCH_EXPORT void dispatch_group_enter(dispatch_group_t group)
    DISPATCH_WRAPS(group_enter);
DISPATCH_EXPORT void dispatch_group_leave(dispatch_group_t group)
    DISPATCH_WRAPS(group_leave);
/// Gives 0, unless the time ran out.
DISPATCH_EXPORT intptr_t dispatch_group_wait(dispatch_group_t group,
                                             dispatch_time_t timeout)
    DISPATCH_WRAPS(group_wait);
DISPATCH_EXPORT void
dispatch_group_async_f(dispatch_group_t group, dispatch_queue_t queue,
                       void *context, dispatch_function_t work)
    DISPATCH_WRAPS(group_async_f);
DISPATCH_EXPORT void
dispatch_group_notify_f(dispatch_group_t group, dispatch_queue_t queue,
                        void *context, dispatch_function_t work)
    DISPATCH_WRAPS(group_notify_f);
#ifdef __BLOCKS__
DISPATCH_EXPORT void dispatch_group_async(dispatch_group_t group,
                                          dispatch_queue_t queue,
                                          dispatch_block_t block)
    DISPATCH_WRAPS(group_async);
DISPATCH_EXPORT void dispatch_group_notify(dispatch_group_t group,
                                           dispatch_queue_t queue,
                                           dispatch_block_t block)
    DISPATCH_WRAPS(group_notify);
#endif
