#include "Support/Locks.h"

#include <ctime>
#include <sched.h>

constinit Mutex runtimeLock;

static void pauseBriefly() {
#ifdef __x86_64__
  __builtin_ia32_pause();
#else
  asm volatile("isb");
#endif
}

void SpinLock::lockContended() {
  constexpr unsigned spins = 64, yields = 16;
  for (unsigned attempt = 0;; ++attempt) {
    if (!held.load(std::memory_order_relaxed) &&
        !held.exchange(true, std::memory_order_acquire))
      return;
    if (attempt < spins) {
      pauseBriefly();
    } else if (attempt < spins + yields) {
      sched_yield();
    } else {
      // Only sleep lets a holder of lower priority run.
      timespec delay = {.tv_sec = 0, .tv_nsec = 50'000};
      nanosleep(&delay, nullptr);
    }
  }
}
