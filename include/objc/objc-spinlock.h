/* The spin lock, for the runtime and for Apple's small locks. It is an int that
 * is 0 when free. Nothing here needs a library but libc. */
#ifndef _OBJC_SPINLOCK_H
#define _OBJC_SPINLOCK_H

#include <objc/objc-processor.h>

#ifdef __cplusplus
extern "C" {
#endif
/* Under our own names, since strict C hides libc's declarations. */
int _objc_yield(void) __asm__("sched_yield");
int _objc_sleepMicroseconds(unsigned count) __asm__("usleep");
#ifdef __cplusplus
}
#endif

static __inline__ int _objc_spinTryLock(volatile int *lock) {
  return !__atomic_exchange_n(lock, 1, __ATOMIC_ACQUIRE);
}

__attribute__((__noinline__, __cold__, __unused__)) static void
_objc_spinLockContended(volatile int *lock) {
  enum { spins = 64, yields = 16 };
  unsigned attempt = 0;
  for (; __atomic_load_n(lock, __ATOMIC_RELAXED) || !_objc_spinTryLock(lock);
       ++attempt) {
    if (attempt < spins) {
      _OBJC_PAUSE();
    } else if (attempt < spins + yields) {
      _objc_yield();
    } else {
      /* Only sleep lets a holder of lower priority run. */
      _objc_sleepMicroseconds(50);
    }
  }
}

static __inline__ void _objc_spinLock(volatile int *lock) {
  if (__builtin_expect(!_objc_spinTryLock(lock), 0))
    _objc_spinLockContended(lock);
}

static __inline__ void _objc_spinUnlock(volatile int *lock) {
  __atomic_store_n(lock, 0, __ATOMIC_RELEASE);
}

#endif
