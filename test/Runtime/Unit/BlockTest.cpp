#include "Helpers.h"

#include <Block.h>
#include <fstream>

using Block = Runtime;

static const char *classOfBlock(const void *block) {
  return object_getClassName(asObject(block));
}

TEST_F(Block, HasTheClassOfWhereItLives) {
  int captured = 7;
  auto stack = ^{
    return captured;
  };
  auto heap = Block_copy(stack);
  EXPECT_STREQ(classOfBlock(^{
               }),
               "__NSGlobalBlock__");
  EXPECT_STREQ(classOfBlock(stack), "__NSStackBlock__");
  EXPECT_STREQ(classOfBlock(heap), "__NSMallocBlock__");
  EXPECT_STREQ(_Block_signature(heap), "i8@?0");
  EXPECT_EQ(heap(), 7);
  Block_release(heap);
}

TEST_F(Block, IsFreedAfterAnyNumberOfCopiesAndClearsWhatRefersToIt) {
  __block auto shared = std::make_shared<int>();
  std::weak_ptr<int> watcher = shared;
  auto heap = Block_copy(^{
    shared.reset();
  });
  id weak = nullptr, value = makeMortal();
  objc_initWeak(&weak, asObject(heap));
  objc_setAssociatedObject(weak, &weak, value, OBJC_ASSOCIATION_RETAIN);
  objc_release(value);

  for (int i = 0; i < 70'000; ++i)
    objc_loadWeakRetained(&weak);
  for (int i = 0; i < 70'000; ++i)
    Block_release(heap);
  heap();
  EXPECT_TRUE(watcher.expired());
  Block_release(heap);
  EXPECT_EQ(weak, nullptr);
  EXPECT_EQ(deaths, 1);
}

TEST_F(Block, BecomesAMethod) {
  struct Big {
    long values[5];
  };
  Class cls = makeClass();
  id obj = objc_alloc(cls);
  long captured = 100;
  IMP imp = imp_implementationWithBlock(asObject(^(id self, long n, double x) {
    return Big{{self == obj, n, static_cast<long>(x), captured}};
  }));
  class_addMethod(cls, sel("big::"), imp, "");
  Big big = sendVia<Big>(objc_msgSend_stret, obj, "big::", 2L, 3.0);
  EXPECT_EQ(std::vector(big.values, big.values + 4),
            (std::vector<long>{1, 2, 3, 100}));
  EXPECT_STREQ(classOfBlock(imp_getBlock(imp)), "__NSMallocBlock__");
  EXPECT_TRUE(imp_removeBlock(imp));
  EXPECT_FALSE(imp_removeBlock(imp));
  EXPECT_EQ(imp_getBlock(objc_msgSend), nullptr);
  objc_release(obj);
}

TEST_F(Block, ThousandsOfMethodsNeedNoWritableCode) {
  std::vector<IMP> imps;
  imps.reserve(9000);
  for (int i = 0; i < 9000; ++i)
    imps.push_back(imp_implementationWithBlock(asObject(^(id) {
      return i;
    })));
  std::ifstream maps("/proc/self/maps");
  for (std::string line; std::getline(maps, line);)
    EXPECT_EQ(line.find(" rwx"), std::string::npos) << line;
  for (int i = 0; i < 9000; ++i) {
    ASSERT_EQ(sendVia<int>(imps[i], nullptr, "any"), i);
    imp_removeBlock(imps[i]);
  }
}
