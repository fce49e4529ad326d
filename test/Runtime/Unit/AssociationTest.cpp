#include "Helpers.h"

using Association = Runtime;

TEST_F(Association, EachPolicyOwnsAsItSays) {
  Class copyable = makeClass(mortalClass());
  define(copyable,
         "copyWithZone:", [](id, SEL, void *) { return makeMortal(); });
  id owner = objc_alloc(rootClass()), value = objc_alloc(copyable);
  int retained = 0, copied = 0;
  objc_setAssociatedObject(owner, nullptr, value, OBJC_ASSOCIATION_ASSIGN);
  objc_setAssociatedObject(owner, &retained, value, OBJC_ASSOCIATION_RETAIN);
  objc_setAssociatedObject(owner, &copied, value,
                           OBJC_ASSOCIATION_COPY_NONATOMIC);
  EXPECT_EQ(_objc_rootRetainCount(value), 2U);
  EXPECT_EQ(objc_getAssociatedObject(owner, nullptr), value);
  EXPECT_EQ(objc_getAssociatedObject(owner, &copied)->ISA(), mortalClass());

  // An atomic one lends its value until the pool drains.
  void *pool = objc_autoreleasePoolPush();
  objc_getAssociatedObject(owner, &retained);
  objc_release(value);
  objc_setAssociatedObject(owner, &retained, nullptr, OBJC_ASSOCIATION_ASSIGN);
  EXPECT_EQ(deaths, 0);
  objc_autoreleasePoolPop(pool);
  EXPECT_EQ(deaths, 1);

  objc_removeAssociatedObjects(owner);
  EXPECT_EQ(deaths, 2);
  EXPECT_EQ(objc_getAssociatedObject(owner, nullptr), nullptr);
  objc_release(owner);
}

static void giveAway(id owner, id value) {
  objc_setAssociatedObject(owner, value, value, OBJC_ASSOCIATION_RETAIN);
  objc_release(value);
}

TEST_F(Association, OneAddedWhileTheOwnerDiesIsReleasedToo) {
  static id owner;
  owner = objc_alloc(rootClass());
  Class cls = makeClass();
  define(cls, "dealloc", [](id self, SEL) {
    giveAway(owner, makeMortal());
    _objc_rootDealloc(self);
  });
  giveAway(owner, objc_alloc(cls));
  objc_release(owner);
  EXPECT_EQ(deaths, 1);
}
