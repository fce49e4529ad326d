// Work that is done once. It needs no libdispatch.
#pragma once

#include "base.h"

/// Starts as zero.
typedef intptr_t dispatch_once_t;

DISPATCH_EXPORT void dispatch_once_f(dispatch_once_t *predicate, void *context,
                                     dispatch_function_t function);
#ifdef __BLOCKS__
DISPATCH_EXPORT void dispatch_once(dispatch_once_t *predicate,
                                   DISPATCH_NOESCAPE dispatch_block_t block);
#endif
