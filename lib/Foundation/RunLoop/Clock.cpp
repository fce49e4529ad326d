#include "RunLoop/Clock.h"

#include <atomic>
#include <cmath>
#include <ctime>

namespace runloop {

constexpr int64_t Second = 1'000'000'000;

static int64_t read(clockid_t clock) {
  timespec time;
  clock_gettime(clock, &time);
  return time.tv_sec * Second + time.tv_nsec;
}

Instant now() { return read(CLOCK_MONOTONIC); }

Instant after(Instant start, double seconds) {
  constexpr double Ages = 4e9; // Twice this, in nanoseconds, still fits.
  if (seconds >= Ages || start == Never)
    return Never;
  if (std::isnan(seconds))
    return start;
  return start + Instant(std::ceil(std::fmax(seconds, -Ages) * Second));
}

/// The instant at which 2001 began.
static Instant referenceInstant() {
  constexpr int64_t Since1970 = 978'307'200 * Second, Slack = Second / 1000;
  static std::atomic<Instant> known;
  // The two clocks cannot be read at once, so the answer is only bracketed. The
  // known one stands while it fits, and a new one errs on the late side.
  for (int tries = 1;; tries++) {
    Instant before = now();
    int64_t elapsed = read(CLOCK_REALTIME) - Since1970;
    Instant earliest = before - elapsed, latest = now() - elapsed;
    Instant reference = known.load(std::memory_order_relaxed);
    if (reference >= earliest && reference <= latest + Slack)
      return reference;
    if (latest - earliest <= Slack || tries == 3) {
      known.store(latest, std::memory_order_relaxed);
      return latest;
    }
  }
}

Instant instantOf(double date) { return after(referenceInstant(), date); }

} // namespace runloop
