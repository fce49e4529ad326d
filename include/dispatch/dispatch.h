/* The real libdispatch if it is on the include path; otherwise only
 * dispatch_once, which Foundation implements. */
#pragma once

#if __has_include_next(<dispatch/dispatch.h>)
#include_next <dispatch/dispatch.h>
#else

#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

/* Starts as zero. */
typedef intptr_t dispatch_once_t;
typedef void (*dispatch_function_t)(void *context);

void dispatch_once_f(dispatch_once_t *predicate, void *context,
                     dispatch_function_t function);

#ifdef __BLOCKS__
typedef void (^dispatch_block_t)(void);

void dispatch_once(dispatch_once_t *predicate,
                   __attribute__((noescape)) dispatch_block_t block);
#endif

#ifdef __cplusplus
}
#endif

#endif
