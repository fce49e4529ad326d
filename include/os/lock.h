// Apple's small lock.

#ifndef OBJC_REWRITE_OS_LOCK_H
#define OBJC_REWRITE_OS_LOCK_H

#include <objc/objc-spinlock.h>
#include <sched.h>
#include <stdbool.h>
#include <stdint.h>

typedef struct os_unfair_lock_s {
  int _os_unfair_lock_opaque;
} os_unfair_lock, *os_unfair_lock_t;

#define OS_UNFAIR_LOCK_INIT ((os_unfair_lock){0})

static inline bool os_unfair_lock_trylock(os_unfair_lock_t lock) {
  return _objc_spinTryLock(&lock->_os_unfair_lock_opaque);
}

static inline void os_unfair_lock_lock(os_unfair_lock_t lock) {
  _objc_spinLock(&lock->_os_unfair_lock_opaque);
}

static inline void os_unfair_lock_unlock(os_unfair_lock_t lock) {
  _objc_spinUnlock(&lock->_os_unfair_lock_opaque);
}

#endif
