// What libraries expect of Apple's C library, and NSGetSizeAndAlignment.
// RUN: %run %s
#import "Inputs/Check.h"
#import <libkern/OSAtomic.h>
#import <mach/mach_time.h>
#import <os/lock.h>
#include <pthread.h>

static OSSpinLock lock = OS_SPINLOCK_INIT;
static os_unfair_lock unfair = OS_UNFAIR_LOCK_INIT;
static int guarded, alsoGuarded;
static volatile int64_t counted;

static void *count(void *unused) {
  for (int i = 0; i < 20000; i++) {
    OSSpinLockLock(&lock);
    guarded++;
    OSSpinLockUnlock(&lock);
    os_unfair_lock_lock(&unfair);
    alsoGuarded++;
    os_unfair_lock_unlock(&unfair);
    OSAtomicIncrement64(&counted);
  }
  return NULL;
}

int main(void) {
  uint64_t start = mach_absolute_time();
  pthread_t other;
  pthread_create(&other, NULL, count, NULL);
  count(NULL);
  pthread_join(other, NULL);
  CHECK(guarded == 40000 && OSAtomicDecrement64(&counted) == 39999);
  CHECK(OSSpinLockTry(&lock) && !OSSpinLockTry(&lock));
  CHECK(alsoGuarded == 40000 && os_unfair_lock_trylock(&unfair) && !os_unfair_lock_trylock(&unfair));
  mach_timebase_info_data_t tick;
  CHECK(mach_timebase_info(&tick) == KERN_SUCCESS && (mach_absolute_time() - start) * tick.numer / tick.denom > 0);

  char *text = reallocf(strdup("kept"), 100000);
  CHECK(strcmp(text, "kept") == 0);
  free(reallocf(text, 0));

  struct Mixed { char c; double d; short s[3]; };
  NSUInteger size, alignment;
  CHECK(!*NSGetSizeAndAlignment(@encode(struct Mixed), &size, &alignment));
  CHECK(size == sizeof(struct Mixed) && alignment == _Alignof(struct Mixed));
  CHECK(strcmp(NSGetSizeAndAlignment("^{?=ii}f", &size, NULL), "f") == 0 && size == sizeof(void *));
  return finishChecks();
}
