#pragma once

#import <Foundation/NSDate.h>
#include <time.h>

/// A date on the clock that pthread's timed waits use, CLOCK_REALTIME.
NS_INLINE struct timespec deadlineAt(NSDate *date) {
  const NSTimeInterval farFuture = 1e15;
  NSTimeInterval seconds = date.timeIntervalSince1970;
  seconds = seconds > farFuture ? farFuture : seconds > 0 ? seconds : 0;
  struct timespec deadline;
  deadline.tv_sec = (time_t)seconds;
  deadline.tv_nsec = (long)((seconds - deadline.tv_sec) * 1e9);
  return deadline;
}
