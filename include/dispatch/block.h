// Blocks that can be cancelled and waited for.
#pragma once

#include "queue.h"

OS_OPTIONS(dispatch_block_flags, unsigned long, DISPATCH_BLOCK_BARRIER = 0x1,
           DISPATCH_BLOCK_DETACHED = 0x2, DISPATCH_BLOCK_ASSIGN_CURRENT = 0x4,
           DISPATCH_BLOCK_NO_QOS_CLASS = 0x8,
           DISPATCH_BLOCK_INHERIT_QOS_CLASS = 0x10,
           DISPATCH_BLOCK_ENFORCE_QOS_CLASS = 0x20);

#ifdef __BLOCKS__
#ifdef __OBJC__
#define DISPATCH_RETURNS_RETAINED_BLOCK __attribute__((ns_returns_retained))
#else
#define DISPATCH_RETURNS_RETAINED_BLOCK
#endif

DISPATCH_EXPORT DISPATCH_RETURNS_RETAINED_BLOCK dispatch_block_t
dispatch_block_create(dispatch_block_flags_t flags, dispatch_block_t block)
    DISPATCH_WRAPS(block_create);
DISPATCH_EXPORT DISPATCH_RETURNS_RETAINED_BLOCK dispatch_block_t
dispatch_block_create_with_qos_class(dispatch_block_flags_t flags,
                                     dispatch_qos_class_t qos,
                                     int relativePriority,
                                     dispatch_block_t block)
    DISPATCH_WRAPS(block_create_with_qos_class);
DISPATCH_EXPORT void
dispatch_block_perform(dispatch_block_flags_t flags,
                       DISPATCH_NOESCAPE dispatch_block_t block)
    DISPATCH_WRAPS(block_perform);
DISPATCH_EXPORT intptr_t dispatch_block_wait(dispatch_block_t block,
                                             dispatch_time_t timeout)
    DISPATCH_WRAPS(block_wait);
DISPATCH_EXPORT void dispatch_block_notify(dispatch_block_t block,
                                           dispatch_queue_t queue,
                                           dispatch_block_t notification)
    DISPATCH_WRAPS(block_notify);
DISPATCH_EXPORT void dispatch_block_cancel(dispatch_block_t block)
    DISPATCH_WRAPS(block_cancel);
DISPATCH_EXPORT intptr_t dispatch_block_testcancel(dispatch_block_t block)
    DISPATCH_WRAPS(block_testcancel);
#endif
