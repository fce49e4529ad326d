// "Runtime support" in Clang's ARC specification: each entry point, called by hand.
// RUN: %run %s --werror --expect %S/runtime-support.out
#import <objc/NSObject.h>
#import <objc/objc-abi.h>
#import <objc/runtime.h>
#include <stdio.h>

static id object;
#define STEP(...) (__VA_ARGS__, printf("%s: %d\n", #__VA_ARGS__, (int)[object retainCount]))

__attribute__((noinline)) static id handOver(void) {
  return objc_retainAutoreleaseReturnValue(object);
}

int main(void) {
  id strong = nil, weak, copied, moved;
  object = [NSObject new];
  void *pool = objc_autoreleasePoolPush();
  STEP(objc_retain(object));
  STEP(objc_autorelease(object));
  STEP(objc_retainAutorelease(object));
  STEP(objc_autoreleaseReturnValue(objc_retain(object)));
  STEP(objc_initWeak(&weak, object), objc_copyWeak(&copied, &weak), objc_loadWeak(&copied));
  STEP(objc_autoreleasePoolPop(pool));
  STEP(objc_moveWeak(&moved, &copied), objc_loadWeakRetained(&moved));
  STEP(objc_release(object));
  STEP(objc_storeStrong(&strong, object));
  STEP(objc_storeStrong(&strong, nil));
  @autoreleasepool {
    objc_unsafeClaimAutoreleasedReturnValue(handOver());
    objc_retainAutoreleasedReturnValue(handOver());
  }
  STEP((void)"after one unsafe claim and one claim");
  STEP(objc_release(object), objc_storeWeak(&moved, nil), objc_loadWeakRetained(&moved));

  id stack = ^{ return pool; }, heap = objc_retainBlock(stack);
  printf("copied once %d\n", heap != stack && objc_retainBlock(heap) == heap);
  objc_release(heap);
  objc_release(heap);

  // Without ARC, reading a weak variable leaves the object in the pool.
  __weak id manual = object;
  @autoreleasepool {
    STEP((void)(manual == object));
  }
  objc_release(object);
  printf("cleared %d %d\n", objc_loadWeak(&weak) == nil, manual == nil);
  objc_destroyWeak(&weak);
  objc_destroyWeak(&copied);
  objc_destroyWeak(&moved);
}
