// Counting semaphores.
#pragma once

#include "time.h"

DISPATCH_DECL(dispatch_semaphore);

DISPATCH_EXPORT DISPATCH_RETURNS_RETAINED dispatch_semaphore_t
dispatch_semaphore_create(intptr_t value) DISPATCH_WRAPS(semaphore_create);
/// Gives 0, unless the time ran out.
DISPATCH_EXPORT intptr_t dispatch_semaphore_wait(dispatch_semaphore_t semaphore,
                                                 dispatch_time_t timeout)
    DISPATCH_WRAPS(semaphore_wait);
DISPATCH_EXPORT intptr_t dispatch_semaphore_signal(
    dispatch_semaphore_t semaphore) DISPATCH_WRAPS(semaphore_signal);
