// What libraries expect of Apple's C library, and NSGetSizeAndAlignment.
// RUN: %run %s
#import "Inputs/Check.h"
#import <libkern/OSAtomic.h>
#include <pthread.h>

static OSSpinLock lock = OS_SPINLOCK_INIT;
static int guarded;
static volatile int64_t counted;

static void *count(void *unused) {
  for (int i = 0; i < 20000; i++) {
    OSSpinLockLock(&lock);
    guarded++;
    OSSpinLockUnlock(&lock);
    OSAtomicIncrement64(&counted);
  }
  return NULL;
}

int main(void) {
  pthread_t other;
  pthread_create(&other, NULL, count, NULL);
  count(NULL);
  pthread_join(other, NULL);
  CHECK(guarded == 40000 && OSAtomicDecrement64(&counted) == 39999);
  CHECK(OSSpinLockTry(&lock) && !OSSpinLockTry(&lock));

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
