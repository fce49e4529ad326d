// Loops wait on the monotonic clock, so that setting the date moves no timer.
#pragma once

#include <cstdint>

namespace runloop {

/// Nanoseconds on the monotonic clock.
using Instant = int64_t;
constexpr Instant Never = INT64_MAX;

Instant now();

/// Saturates. Seconds that are not a number count as none.
Instant after(Instant start, double seconds);

/// When a date, in seconds since 2001, comes. Equal dates give equal instants,
/// unless the system's date is set in between.
Instant instantOf(double date);

} // namespace runloop
