// Named notifications. Here they reach only the process that posts them.
#pragma once

#include <dispatch/dispatch.h>

#define NOTIFY_STATUS_OK 0
#define NOTIFY_STATUS_INVALID_NAME 1
#define NOTIFY_STATUS_INVALID_TOKEN 2
#define NOTIFY_TOKEN_INVALID (-1)

OS_EXPORT uint32_t notify_post(const char *name);
OS_EXPORT uint32_t notify_cancel(int token);
OS_EXPORT bool notify_is_valid_token(int token);

#ifdef __BLOCKS__
typedef void (^notify_handler_t)(int token);
OS_EXPORT uint32_t notify_register_dispatch(const char *name, int *token,
                                            dispatch_queue_t queue,
                                            notify_handler_t handler);
#endif
