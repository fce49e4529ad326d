// Deadlines.
#pragma once

#include "base.h"
#include <mach/clock_types.h>

struct timespec;

typedef uint64_t dispatch_time_t;
#define DISPATCH_TIME_NOW (0ull)
#define DISPATCH_WALLTIME_NOW (~1ull)
#define DISPATCH_TIME_FOREVER (~0ull)

DISPATCH_EXPORT dispatch_time_t dispatch_time(dispatch_time_t when,
                                              int64_t nanoseconds)
    DISPATCH_WRAPS(time);
DISPATCH_EXPORT dispatch_time_t dispatch_walltime(const struct timespec *when,
                                                  int64_t nanoseconds)
    DISPATCH_WRAPS(walltime);
