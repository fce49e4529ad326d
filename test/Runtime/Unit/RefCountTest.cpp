#include "Helpers.h"

#include <objc/objc-inline.h>
#include <random>

using RefCount = Runtime;

static void retainTimes(id obj, size_t times) {
  while (times-- > 0)
    objc_retain(obj);
}

static void releaseTimes(id obj, size_t times) {
  while (times-- > 0)
    objc_release(obj);
}

TEST_F(RefCount, OverflowKeepsHalfInlineAndUnderflowBorrowsItBack) {
  id obj = makeMortal();
  retainTimes(obj, RC_MAX - 1);
  EXPECT_EQ(obj->isa.extra_rc, RC_MAX);
  EXPECT_FALSE(obj->isa.has_sidetable_rc);
  objc_retain(obj);
  EXPECT_EQ(obj->isa.extra_rc, RC_HALF);
  EXPECT_TRUE(obj->isa.has_sidetable_rc);
  releaseTimes(obj, RC_HALF + 1);
  EXPECT_EQ(obj->isa.extra_rc, RC_HALF - 1);
  EXPECT_FALSE(obj->isa.has_sidetable_rc);
  releaseTimes(obj, RC_HALF - 1);
  EXPECT_EQ(deaths, 1);
}

TEST_F(RefCount, RandomWalksAgreeWithACounter) {
  std::mt19937 random(1);
  int zone = 0;
  for (id obj :
       {makeMortal(), class_createInstanceFromZone(mortalClass(), 0, &zone)}) {
    size_t count = 1;
    for (int burst = 0; burst < 200; ++burst) {
      for (size_t ups = random() % 600; ups > 0; --ups, ++count)
        if (burst % 2 || !_objc_retainInline(obj))
          objc_retain(obj);
      for (size_t downs = random() % count; downs > 0; --downs, --count)
        if (burst % 3 || !_objc_releaseInline(obj))
          objc_release(obj);
      ASSERT_EQ(send<size_t>(obj, "retainCount"), count);
    }
    deaths = 0;
    releaseTimes(obj, count - 1);
    EXPECT_EQ(deaths, 0);
    objc_release(obj);
    EXPECT_EQ(deaths, 1);
  }
}

TEST_F(RefCount, CountingDuringDeallocDoesNotDeallocateAgain) {
  Class cls = makeClass();
  define(cls, "dealloc", [](id self, SEL) {
    ++deaths;
    EXPECT_TRUE(_objc_rootIsDeallocating(self));
    EXPECT_FALSE(_objc_rootTryRetain(self));
    EXPECT_FALSE(_objc_retainInline(self));
    objc_release(objc_retain(self));
    _objc_rootDealloc(self);
  });
  objc_release(objc_alloc(cls));
  objc_release(class_createInstanceFromZone(cls, 0, &cls));
  EXPECT_EQ(deaths, 2);
}

TEST_F(RefCount, AnOverriddenRetainTakesEffectAtOnceAndCanBeUndone) {
  Class cls = makeClass();
  id obj = objc_alloc(makeClass(cls));
  IMP original = class_getMethodImplementation(cls, sel("retain"));
  define(cls, "retain", [](id self, SEL) { return log += "r", self; });
  EXPECT_FALSE(_objc_retainInline(obj));
  objc_retain(obj);
  EXPECT_EQ(log, "r");

  method_setImplementation(class_getInstanceMethod(cls, sel("retain")),
                           original);
  EXPECT_FALSE(obj->ISA()->hasCustomRR());
  objc_release(obj);
}

TEST_F(RefCount, ChangingToARawClassKeepsCountWeakAndAssociations) {
  id obj = makeMortal(), weak = nullptr, value = makeMortal();
  retainTimes(obj, 999);
  objc_initWeak(&weak, obj);
  objc_setAssociatedObject(obj, &weak, value, OBJC_ASSOCIATION_RETAIN);
  objc_release(value);

  Class raw = makeClass(mortalClass());
  raw->cache._flags |= FAST_CACHE_REQUIRES_RAW_ISA;
  EXPECT_EQ(object_setClass(obj, raw), mortalClass());
  EXPECT_FALSE(obj->isa.nonpointer);
  EXPECT_EQ(_objc_rootRetainCount(obj), 1000U);
  releaseTimes(obj, 1000);
  EXPECT_EQ(deaths, 2);
  EXPECT_EQ(weak, nullptr);
}

TEST_F(RefCount, TaggedPointersTakeMessagesAndAreNotCounted) {
  Class cls = makeClass();
  define(cls, "value",
         [](id self, SEL) { return _objc_getTaggedPointerSignedValue(self); });
  _objc_registerTaggedPointerClass(5, cls);
  id tagged = asObject(_objc_makeTaggedPointer(5, -42)), weak = nullptr;
  EXPECT_EQ(send<long>(tagged, "value"), -42);
  EXPECT_EQ(object_getClass(tagged), cls);
  objc_initWeak(&weak, tagged);
  objc_release(tagged);
  EXPECT_EQ(objc_loadWeakRetained(&weak), tagged);
  objc_destroyWeak(&weak);
  _objc_registerTaggedPointerClass(5, nullptr);
}
