#pragma once
#include <Availability.h>
_Pragma("clang assume_nonnull begin")
typedef struct dispatch_queue_s *dispatch_queue_t;
typedef void (^dispatch_block_t)(void);
API_AVAILABLE(ios(4.0)) dispatch_queue_t dispatch_get_main_queue(void);
API_AVAILABLE(ios(4.0)) void dispatch_async(dispatch_queue_t queue, dispatch_block_t block);
void dispatch_apply(unsigned long count, dispatch_queue_t _Nullable queue,
                    __attribute__((noescape)) void (^block)(unsigned long));
_Pragma("clang assume_nonnull end")
