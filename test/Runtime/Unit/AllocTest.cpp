#include "Helpers.h"

#include <malloc/malloc.h>

using Alloc = Runtime;

static Class classWithBytes(size_t size, uint8_t log2Alignment = 0) {
  Class cls = beginClass();
  class_addIvar(cls, "bytes", size, log2Alignment, "?");
  objc_registerClassPair(cls);
  return cls;
}

TEST_F(Alloc, IsaHoldsTheClassMagicAndACountOfOne) {
  Class cls = makeClass();
  id obj = objc_alloc(cls);
  EXPECT_EQ(obj->isa.bits,
            ISA_MAGIC_VALUE | RC_ONE | reinterpret_cast<uintptr_t>(cls));
  EXPECT_EQ(obj->isa.bits & ISA_MAGIC_MASK, uintptr_t{ISA_MAGIC_VALUE});
  EXPECT_EQ(obj->isa.getDecodedClass(), cls);

  isa_t dying = obj->isa;
  EXPECT_FALSE(dying.isDeallocating());
  dying.setDeallocating();
  EXPECT_TRUE(dying.isDeallocating());
  EXPECT_EQ(dying.getClass(), cls);
  objc_release(obj);
}

TEST_F(Alloc, EverySizeIsZeroedAndRoundedTo16) {
  for (size_t size = 1; size < 200; ++size) {
    Class cls = classWithBytes(size);
    EXPECT_EQ(class_getInstanceSize(cls), roundUp(8 + size, 8));
    size_t expected = roundUp(8 + size, 16);
    for (int reuse = 0; reuse < 2; ++reuse) {
      id obj = objc_alloc(cls);
      ASSERT_EQ(malloc_size(obj), expected);
      char *bytes = reinterpret_cast<char *>(obj + 1);
      ASSERT_EQ(std::string(bytes, expected - 8), std::string(expected - 8, 0));
      memset(bytes, 0xff, expected - 8);
      objc_release(obj);
    }
  }
}

TEST_F(Alloc, HugeAndOverAlignedInstances) {
  id huge = objc_alloc(classWithBytes(100'000));
  EXPECT_EQ(malloc_size(huge), 100'016U);
  objc_release(huge);

  id aligned = objc_alloc(makeClass(classWithBytes(64, 6)));
  EXPECT_EQ(reinterpret_cast<uintptr_t>(aligned) % 64, 0U);
  objc_release(aligned);
}

TEST_F(Alloc, ExtraBytesFollowTheIvars) {
  id obj = class_createInstance(classWithBytes(4), 40);
  EXPECT_EQ(object_getIndexedIvars(obj), reinterpret_cast<char *>(obj) + 16);
  EXPECT_GE(malloc_size(obj), 64U);
  objc_release(obj);
  EXPECT_EQ(class_createInstance(rootClass(), SIZE_MAX - 4), nullptr);
  EXPECT_EQ(malloc_size(rootClass()), 0U);
}

TEST_F(Alloc, OnlyAZoneGivenToTheRuntimeMakesARawIsa) {
  int zone = 0;
  id raw = class_createInstanceFromZone(mortalClass(), 0, &zone);
  id packed = send(mortalClass(), "allocWithZone:", &zone);
  EXPECT_EQ(raw->isa.bits, reinterpret_cast<uintptr_t>(mortalClass()));
  EXPECT_TRUE(packed->isa.nonpointer);
  objc_release(raw);
  objc_release(packed);
  EXPECT_EQ(deaths, 2);
}

TEST_F(Alloc, AnOverrideAddedLateReachesSubclassesInUse) {
  Class base = makeClass(), derived = makeClass(base);
  objc_release(objc_alloc(derived));
  define(metaOf(base), "allocWithZone:", [](Class cls, SEL, void *) {
    log += "custom";
    return class_createInstance(cls, 0);
  });
  objc_release(objc_opt_new(derived));
  EXPECT_EQ(log, "custom");
}

TEST_F(Alloc, InitAndDeallocAreSentOnceTheyAreOverridden) {
  Class base = makeClass(), derived = makeClass(base);
  objc_release(objc_alloc_init(derived));
  define(base, "init", [](id self, SEL) { return log += "init ", self; });
  define(base, "dealloc", [](id self, SEL) {
    log += "dealloc";
    _objc_rootDealloc(self);
  });
  objc_release(objc_alloc_init(derived));
  EXPECT_EQ(log, "init dealloc");
}

TEST_F(Alloc, AFailedConstructorUndoesTheOthersAndReachesTheHandler) {
  Class base = makeClass(), derived = makeClass(base);
  define(base, ".cxx_construct", [](id self, SEL) { return log += "+", self; });
  define(base, ".cxx_destruct", [](id, SEL) { log += "-"; });
  define(derived, ".cxx_construct", [](id, SEL) -> id { return nullptr; });
  define(derived, ".cxx_destruct", [](id, SEL) { log += "wrong"; });
  EXPECT_DEATH(objc_alloc(derived), "attempt to allocate object of class");

  _objc_setBadAllocHandler([](Class) -> id { return log += "!", nullptr; });
  EXPECT_EQ(objc_alloc(derived), nullptr);
  _objc_setBadAllocHandler(nullptr);
  EXPECT_EQ(log, "+-!");

  define(derived, ".cxx_construct", [](id, SEL) -> id { throw 1; });
  EXPECT_THROW(objc_alloc(derived), int);
  EXPECT_EQ(log, "+-!+-");
}

TEST_F(Alloc, InstancesInTheCallersMemory) {
  alignas(16) char memory[16] = {};
  id obj = objc_constructInstance(rootClass(), memory);
  id weak = nullptr;
  objc_initWeak(&weak, obj);
  EXPECT_EQ(send<Class>(obj, "class"), rootClass());
  EXPECT_EQ(objc_destructInstance(obj), memory);
  EXPECT_EQ(weak, nullptr);
}
