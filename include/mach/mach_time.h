// Apple's monotonic clock. A tick is one nanosecond.

#ifndef OBJC_REWRITE_MACH_MACH_TIME_H
#define OBJC_REWRITE_MACH_MACH_TIME_H

#include <stdint.h>
#include <time.h>

typedef int kern_return_t;
#define KERN_SUCCESS 0

struct mach_timebase_info {
  uint32_t numer, denom;
};
typedef struct mach_timebase_info mach_timebase_info_data_t;
typedef struct mach_timebase_info *mach_timebase_info_t;

static inline kern_return_t mach_timebase_info(mach_timebase_info_t info) {
  info->numer = info->denom = 1;
  return KERN_SUCCESS;
}

static inline uint64_t mach_absolute_time(void) {
  struct timespec now;
  clock_gettime(CLOCK_MONOTONIC, &now);
  return (uint64_t)now.tv_sec * 1000000000 + (uint64_t)now.tv_nsec;
}

#endif
