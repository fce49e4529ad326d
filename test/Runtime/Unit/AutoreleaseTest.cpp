#include "Helpers.h"

using Autorelease = Runtime;

static NEVER_INLINE id returnResult(id owned, id local) {
  _objc_autoreleaseReturnValueTo(owned, __builtin_return_address(0));
  objc_release(local);
  return owned;
}

TEST_F(Autorelease, PoppingAnOuterPoolDrainsTheInnerOnes) {
  void *outer = objc_autoreleasePoolPush();
  objc_autorelease(makeMortal());
  void *inner = objc_autoreleasePoolPush();
  for (int i = 0; i < 70'000; ++i)
    objc_autorelease(makeMortal());
  objc_autoreleasePoolPush();
  objc_autorelease(makeMortal());
  objc_autoreleasePoolPop(inner);
  EXPECT_EQ(deaths, 70'001);
  EXPECT_DEATH(objc_autoreleasePoolPop(inner), "Invalid or prematurely-freed");
  objc_autoreleasePoolPop(outer);
  EXPECT_EQ(deaths, 70'002);
}

TEST_F(Autorelease, ADeallocMayFillThePoolThatIsDraining) {
  Class cls = makeClass();
  define(cls, "dealloc", [](id self, SEL) {
    for (int i = 0; i < 2000; ++i)
      objc_autorelease(makeMortal());
    returnResult(makeMortal(), nullptr);
    _objc_rootDealloc(self);
  });
  void *pool = objc_autoreleasePoolPush();
  objc_autorelease(objc_alloc(cls));
  objc_autoreleasePoolPop(pool);
  EXPECT_EQ(deaths, 2001);
}

TEST_F(Autorelease, AClaimedResultSkipsThePool) {
  id obj = makeMortal();
  objc_retainAutoreleasedReturnValue(returnResult(obj, nullptr));
  EXPECT_EQ(_objc_rootRetainCount(obj), 1U);
  objc_unsafeClaimAutoreleasedReturnValue(returnResult(obj, nullptr));
  EXPECT_EQ(deaths, 1);
}

TEST_F(Autorelease, AnUnclaimedResultBelongsToThePoolOfItsReturn) {
  void *outer = objc_autoreleasePoolPush();
  id obj = returnResult(makeMortal(), nullptr);
  objc_autoreleasePoolPop(objc_autoreleasePoolPush());
  EXPECT_EQ(deaths, 0);

  // A claim after another call is only a retain.
  returnResult(objc_retain(obj), nullptr);
  objc_release(nullptr);
  objc_retainAutoreleasedReturnValue(obj);
  EXPECT_EQ(_objc_rootRetainCount(obj), 3U);
  objc_release(obj);
  objc_autoreleasePoolPop(outer);
  EXPECT_EQ(deaths, 1);
}

TEST_F(Autorelease, TheHandoffSurvivesALocalsDealloc) {
  Class noisy = makeClass();
  define(noisy, "dealloc", [](id self, SEL) {
    void *pool = objc_autoreleasePoolPush();
    returnResult(objc_alloc(rootClass()), nullptr);
    objc_autoreleasePoolPop(pool);
    _objc_rootDealloc(self);
  });
  id obj = makeMortal(), local = objc_alloc(noisy);
  objc_release(objc_retainAutoreleasedReturnValue(returnResult(obj, local)));
  EXPECT_EQ(deaths, 1);
}

TEST_F(Autorelease, AThreadsLeftoversAreReleasedWhenItEnds) {
  inParallel(2, [](int index) {
    index ? objc_autorelease(makeMortal())
          : returnResult(makeMortal(), nullptr);
  });
  EXPECT_EQ(deaths, 2);
}
