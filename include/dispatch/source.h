// Sources, which run a handler on a queue after events.
#pragma once

#include "time.h"

DISPATCH_DECL(dispatch_source);

typedef const struct dispatch_source_type_s *dispatch_source_type_t;
#define DISPATCH_SOURCE_TYPE_DATA_ADD ((dispatch_source_type_t)1)
#define DISPATCH_SOURCE_TYPE_DATA_OR ((dispatch_source_type_t)2)
#define DISPATCH_SOURCE_TYPE_DATA_REPLACE ((dispatch_source_type_t)3)
#define DISPATCH_SOURCE_TYPE_READ ((dispatch_source_type_t)4)
#define DISPATCH_SOURCE_TYPE_WRITE ((dispatch_source_type_t)5)
#define DISPATCH_SOURCE_TYPE_SIGNAL ((dispatch_source_type_t)6)
#define DISPATCH_SOURCE_TYPE_TIMER ((dispatch_source_type_t)7)
#define DISPATCH_SOURCE_TYPE_VNODE ((dispatch_source_type_t)8)
#define DISPATCH_SOURCE_TYPE_PROC ((dispatch_source_type_t)9)

typedef unsigned long dispatch_source_timer_flags_t;
#define DISPATCH_TIMER_STRICT 0x1

typedef unsigned long dispatch_source_proc_flags_t;
#define DISPATCH_PROC_EXIT 0x80000000

typedef unsigned long dispatch_source_vnode_flags_t;
#define DISPATCH_VNODE_DELETE 0x1
#define DISPATCH_VNODE_WRITE 0x2
#define DISPATCH_VNODE_EXTEND 0x4
#define DISPATCH_VNODE_ATTRIB 0x8
#define DISPATCH_VNODE_LINK 0x10
#define DISPATCH_VNODE_RENAME 0x20
#define DISPATCH_VNODE_REVOKE 0x40

DISPATCH_EXPORT DISPATCH_RETURNS_RETAINED dispatch_source_t
dispatch_source_create(dispatch_source_type_t type, uintptr_t handle,
                       uintptr_t mask, dispatch_queue_t queue)
    DISPATCH_WRAPS(source_create);
DISPATCH_EXPORT void dispatch_source_cancel(dispatch_source_t source)
    DISPATCH_WRAPS(source_cancel);
DISPATCH_EXPORT intptr_t dispatch_source_testcancel(dispatch_source_t source)
    DISPATCH_WRAPS(source_testcancel);
DISPATCH_EXPORT uintptr_t dispatch_source_get_handle(dispatch_source_t source)
    DISPATCH_WRAPS(source_get_handle);
DISPATCH_EXPORT uintptr_t dispatch_source_get_mask(dispatch_source_t source)
    DISPATCH_WRAPS(source_get_mask);
DISPATCH_EXPORT uintptr_t dispatch_source_get_data(dispatch_source_t source)
    DISPATCH_WRAPS(source_get_data);
DISPATCH_EXPORT void dispatch_source_merge_data(dispatch_source_t source,
                                                uintptr_t value)
    DISPATCH_WRAPS(source_merge_data);
DISPATCH_EXPORT void
dispatch_source_set_timer(dispatch_source_t source, dispatch_time_t start,
                          uint64_t interval, uint64_t leeway)
    DISPATCH_WRAPS(source_set_timer);

DISPATCH_EXPORT void
dispatch_source_set_event_handler_f(dispatch_source_t source,
                                    dispatch_function_t handler)
    DISPATCH_WRAPS(source_set_event_handler_f);
DISPATCH_EXPORT void
dispatch_source_set_cancel_handler_f(dispatch_source_t source,
                                     dispatch_function_t handler)
    DISPATCH_WRAPS(source_set_cancel_handler_f);
DISPATCH_EXPORT void
dispatch_source_set_registration_handler_f(dispatch_source_t source,
                                           dispatch_function_t handler)
    DISPATCH_WRAPS(source_set_registration_handler_f);
#ifdef __BLOCKS__
DISPATCH_EXPORT void dispatch_source_set_event_handler(dispatch_source_t source,
                                                       dispatch_block_t handler)
    DISPATCH_WRAPS(source_set_event_handler);
DISPATCH_EXPORT void
dispatch_source_set_cancel_handler(dispatch_source_t source,
                                   dispatch_block_t handler)
    DISPATCH_WRAPS(source_set_cancel_handler);
DISPATCH_EXPORT void
dispatch_source_set_registration_handler(dispatch_source_t source,
                                         dispatch_block_t handler)
    DISPATCH_WRAPS(source_set_registration_handler);
#endif
