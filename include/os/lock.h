// Apple's small lock. A thread that waits for it yields, and does not sleep.

#ifndef OBJC_REWRITE_OS_LOCK_H
#define OBJC_REWRITE_OS_LOCK_H

#include <sched.h>
#include <stdbool.h>
#include <stdint.h>

typedef struct os_unfair_lock_s {
  uint32_t _os_unfair_lock_opaque;
} os_unfair_lock, *os_unfair_lock_t;

#define OS_UNFAIR_LOCK_INIT ((os_unfair_lock){0})

static inline bool os_unfair_lock_trylock(os_unfair_lock_t lock) {
  return !__atomic_exchange_n(&lock->_os_unfair_lock_opaque, 1,
                              __ATOMIC_ACQUIRE);
}

static inline void os_unfair_lock_lock(os_unfair_lock_t lock) {
  while (!os_unfair_lock_trylock(lock))
    sched_yield();
}

static inline void os_unfair_lock_unlock(os_unfair_lock_t lock) {
  __atomic_store_n(&lock->_os_unfair_lock_opaque, 0, __ATOMIC_RELEASE);
}

#endif
