// Apple's deprecated spin lock and counters, which older libraries still use.

#ifndef OBJC_REWRITE_LIBKERN_OSATOMIC_H
#define OBJC_REWRITE_LIBKERN_OSATOMIC_H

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

static inline int32_t OSAtomicAdd32(int32_t amount, volatile int32_t *value) {
  return __atomic_add_fetch(value, amount, __ATOMIC_SEQ_CST);
}

static inline int64_t OSAtomicAdd64(int64_t amount, volatile int64_t *value) {
  return __atomic_add_fetch(value, amount, __ATOMIC_SEQ_CST);
}

#define OSAtomicIncrement32(value) OSAtomicAdd32(1, value)
#define OSAtomicDecrement32(value) OSAtomicAdd32(-1, value)
#define OSAtomicIncrement64(value) OSAtomicAdd64(1, value)
#define OSAtomicDecrement64(value) OSAtomicAdd64(-1, value)
#define OSAtomicIncrement32Barrier OSAtomicIncrement32
#define OSAtomicDecrement32Barrier OSAtomicDecrement32
#define OSMemoryBarrier() __atomic_thread_fence(__ATOMIC_SEQ_CST)

#endif
