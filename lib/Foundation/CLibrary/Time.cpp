#include <mach/mach_time.h>

uint64_t clock_gettime_nsec_np(clockid_t clock) {
  timespec now;
  return clock_gettime(clock, &now) == 0
             ? now.tv_sec * NSEC_PER_SEC + now.tv_nsec
             : 0;
}

uint64_t mach_absolute_time() {
  return clock_gettime_nsec_np(CLOCK_UPTIME_RAW);
}
uint64_t mach_approximate_time() {
  return clock_gettime_nsec_np(CLOCK_UPTIME_RAW_APPROX);
}
uint64_t mach_continuous_time() {
  return clock_gettime_nsec_np(CLOCK_BOOTTIME);
}

kern_return_t mach_wait_until(uint64_t absoluteTime) {
  timespec end = {time_t(absoluteTime / NSEC_PER_SEC),
                  long(absoluteTime % NSEC_PER_SEC)};
  return clock_nanosleep(CLOCK_UPTIME_RAW, TIMER_ABSTIME, &end, nullptr) == 0
             ? KERN_SUCCESS
             : KERN_ABORTED;
}
