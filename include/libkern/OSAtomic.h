// Apple's deprecated spin lock and counters, which older libraries still use.

#ifndef OBJC_REWRITE_LIBKERN_OSATOMIC_H
#define OBJC_REWRITE_LIBKERN_OSATOMIC_H

#include <libkern/OSAtomicDeprecated.h>
#include <libkern/OSAtomicQueue.h>
#include <objc/objc-spinlock.h>
#include <sched.h>
#include <stdbool.h>
#include <stdint.h>

typedef int32_t OSSpinLock;
#define OS_SPINLOCK_INIT 0

static inline bool OSSpinLockTry(volatile OSSpinLock *lock) {
  return _objc_spinTryLock(lock);
}

static inline void OSSpinLockLock(volatile OSSpinLock *lock) {
  _objc_spinLock(lock);
}

static inline void OSSpinLockUnlock(volatile OSSpinLock *lock) {
  _objc_spinUnlock(lock);
}

#endif
