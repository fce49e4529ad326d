#include "Helpers.h"

using Classes = Runtime;

TEST_F(Classes, ANewRootClosesTheMetaclassGraph) {
  Class root = makeClass(nullptr), child = makeClass(root);
  EXPECT_EQ(metaOf(metaOf(child)), metaOf(root));
  EXPECT_EQ(metaOf(metaOf(root)), metaOf(root));
  EXPECT_EQ(class_getSuperclass(metaOf(child)), metaOf(root));
  EXPECT_EQ(class_getSuperclass(metaOf(root)), root);
  define(root, "n", [](id, SEL) { return 4; });
  EXPECT_EQ(send<int>(child, "n"), 4);
  objc_disposeClassPair(child);
  objc_disposeClassPair(root);
}

TEST_F(Classes, ANameIsTakenFromRegistrationUntilDisposal) {
  Class cls = objc_allocateClassPair(rootClass(), "Brief", 0);
  EXPECT_EQ(objc_getClass("Brief"), nullptr);
  EXPECT_EQ(objc_allocateClassPair(cls, "TooEarly", 0), nullptr);
  int before = objc_getClassList(nullptr, 0);
  objc_registerClassPair(cls);
  EXPECT_EQ(objc_getMetaClass("Brief"), metaOf(cls));
  EXPECT_EQ(objc_allocateClassPair(rootClass(), "Brief", 0), nullptr);
  EXPECT_EQ(objc_getClassList(nullptr, 0), before + 1);
  EXPECT_EQ(class_getImageName(cls), nullptr);
  objc_release(objc_opt_new(cls));
  objc_disposeClassPair(cls);
  EXPECT_EQ(objc_getClass("Brief"), nullptr);
}

TEST_F(Classes, IvarsAreAlignedAndFixedByRegistration) {
  Class cls = beginClass();
  EXPECT_TRUE(class_addIvar(cls, "c", 1, 0, "c"));
  EXPECT_TRUE(class_addIvar(cls, "d", 1, 0, "c"));
  EXPECT_TRUE(class_addIvar(cls, "o", 8, 3, "@"));
  EXPECT_FALSE(class_addIvar(cls, "c", 1, 0, "c"));
  EXPECT_FALSE(class_addIvar(metaOf(cls), "m", 1, 0, "c"));
  objc_registerClassPair(cls);
  EXPECT_FALSE(class_addIvar(cls, "late", 1, 0, "c"));
  EXPECT_EQ(ivar_getOffset(class_getInstanceVariable(makeClass(cls), "o")), 16);

  id obj = objc_alloc(cls);
  object_setInstanceVariable(obj, "d", reinterpret_cast<void *>(2));
  object_setInstanceVariable(obj, "c", reinterpret_cast<void *>(1));
  id copy = object_copy(obj, 0);
  void *value = nullptr;
  object_getInstanceVariable(copy, "d", &value);
  EXPECT_EQ(value, reinterpret_cast<void *>(2));
  objc_release(obj);
  objc_release(copy);
}

TEST_F(Classes, APairMayLiveInTheCallersMemory) {
  static objc_class cls, meta;
  ASSERT_EQ(objc_initializeClassPair(rootClass(), "Housed", &cls, &meta), &cls);
  objc_registerClassPair(&cls);
  EXPECT_EQ(send<Class>(objc_getClass("Housed"), "superclass"), rootClass());
}

TEST_F(Classes, DuplicatesAndNewSuperclassesKeepTheirOwnMethods) {
  Class one = makeClass(), two = makeClass(), cls = makeClass(one);
  define(one, "n", [](id, SEL) { return 1; });
  define(two, "n", [](id, SEL) { return 2; });
  define(cls, "own", [](id, SEL) { return 3; });
  id obj = objc_alloc(cls);
  id twin = objc_alloc(objc_duplicateClass(cls, "Twin", 0));
  EXPECT_EQ(send<int>(obj, "n"), 1);

  EXPECT_EQ(class_setSuperclass(cls, two), one);
  EXPECT_TRUE(two->isInitialized());
  define(cls, "own", [](id, SEL) { return 4; });
  EXPECT_EQ(send<int>(obj, "n") + send<int>(obj, "own"), 2 + 4);
  EXPECT_EQ(send<int>(twin, "n") + send<int>(twin, "own"), 1 + 3);
  objc_release(obj);
  objc_release(twin);
}

TEST_F(Classes, AHookSuppliesUnknownNames) {
  static objc_hook_getClass previous;
  objc_setHook_getClass(
      [](const char *name, Class *cls) -> BOOL {
        if (name != std::string("Alias"))
          return previous(name, cls);
        *cls = rootClass();
        return YES;
      },
      &previous);
  EXPECT_EQ(objc_getClass("Alias"), rootClass());
  EXPECT_EQ(objc_getClass("Unknown"), nullptr);
  EXPECT_DEATH(objc_getRequiredClass("Unknown"), "'Unknown' not found");
}
