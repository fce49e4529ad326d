// Apple's clocks, and its names for a file's times.
#pragma once

#include <os/base.h>
#include <stdint.h>
#include <sys/types.h>
#include <time.h>

#define CLOCK_UPTIME_RAW CLOCK_MONOTONIC
#define CLOCK_UPTIME_RAW_APPROX CLOCK_MONOTONIC_COARSE
#define CLOCK_MONOTONIC_RAW_APPROX CLOCK_MONOTONIC_RAW

/// In nanoseconds; 0, with errno set, for an unknown clock.
OS_EXPORT uint64_t clock_gettime_nsec_np(clockid_t clock);

#define st_atimespec st_atim
#define st_mtimespec st_mtim
#define st_ctimespec st_ctim
