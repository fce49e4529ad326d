// Apple's monotonic clocks. A tick is one nanosecond.
#pragma once

#include <darwin/time.h>
#include <mach/clock_types.h>
#include <mach/mach_types.h>

struct mach_timebase_info {
  uint32_t numer, denom;
};
typedef struct mach_timebase_info mach_timebase_info_data_t;
typedef struct mach_timebase_info *mach_timebase_info_t;

OS_INLINE kern_return_t mach_timebase_info(mach_timebase_info_t info) {
  info->numer = info->denom = 1;
  return KERN_SUCCESS;
}

OS_EXPORT uint64_t mach_absolute_time(void);
OS_EXPORT uint64_t mach_approximate_time(void);
/// Goes on counting while the machine sleeps.
OS_EXPORT uint64_t mach_continuous_time(void);
OS_EXPORT kern_return_t mach_wait_until(uint64_t absoluteTime);
