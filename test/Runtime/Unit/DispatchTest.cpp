#include "Helpers.h"

#include <cstdarg>
#include <map>
#include <objc/objc-inline.h>
#include <random>

using Dispatch = Runtime;

template <int N> static int constant(id, SEL) { return N; }

struct Large {
  long a, b, c;
};

TEST_F(Dispatch, NilGivesZeroOfEveryKind) {
  struct Pair {
    long first, second;
  };
  struct Point {
    double x, y;
  };
  EXPECT_EQ(send<long>(nullptr, "x", 1L), 0);
  EXPECT_EQ(send<Pair>(nullptr, "x", 1L).second, 0);
  EXPECT_EQ(send<Point>(nullptr, "x", 1.0, 2.0).y, 0);
  EXPECT_EQ(sendVia<long double>(objc_msgSend_fpret, nullptr, "x"), 0);
}

static double sumAll(id, SEL, int count, ...) {
  va_list arguments;
  va_start(arguments, count);
  double sum = 0;
  while (count-- > 0) {
    sum += static_cast<double>(va_arg(arguments, long));
    sum += va_arg(arguments, double);
  }
  va_end(arguments);
  return sum;
}

TEST_F(Dispatch, ArgumentsSurviveInitializeResolveAndForwarding) {
  static id target;
  Class back = makeClass(), front = makeClass();
  define(metaOf(back), "initialize",
         [](id, SEL) { log = std::to_string(1.5 * 2.5); });
  define(metaOf(back), "resolveInstanceMethod:", [](Class self, SEL, SEL name) {
    return class_addMethod(self, name, reinterpret_cast<IMP>(sumAll), "");
  });
  define(front,
         "forwardingTargetForSelector:", [](id, SEL, SEL) { return target; });
  target = class_createInstance(back, 0);
  id obj = objc_alloc(front);
  auto *sum = reinterpret_cast<double (*)(id, SEL, int, ...)>(objc_msgSend);
  for (int round = 0; round < 2; ++round)
    EXPECT_EQ(sum(obj, sel("sum:"), 9, 1L, .5, 2L, .5, 3L, .5, 4L, .5, 5L, .5,
                  6L, .5, 7L, .5, 8L, .5, 9L, 1.),
              50);
  define(back, "large:", [](id, SEL, long n) { return Large{1, 2, n}; });
  EXPECT_EQ(sendVia<Large>(objc_msgSend_stret, obj, "large:", 9L).c, 9);
  objc_release(obj);
  objc_release(target);
}

#ifdef __x86_64__
using Wide = double __attribute__((vector_size(32)));

[[gnu::target("avx")]] static double lastOf(id, SEL, Wide vector) {
  return vector[3];
}

[[gnu::target("avx")]] static double sendWide(Class cls, SEL name) {
  return reinterpret_cast<decltype(&lastOf)>(objc_msgSend)(cls, name,
                                                           Wide{1, 2, 3, 4});
}

TEST_F(Dispatch, AWideVectorSurvivesTheFirstSend) {
  if (!__builtin_cpu_supports("avx"))
    GTEST_SKIP();
  Class cls = makeClass();
  define(metaOf(cls), "initialize", [](id, SEL) {
    asm volatile("vzeroall" ::: "xmm0");
  });
  class_addMethod(metaOf(cls), sel("last:"), reinterpret_cast<IMP>(lastOf), "");
  EXPECT_EQ(sendWide(cls, sel("last:")), 4);
}
#endif

TEST_F(Dispatch, SuperAndDirectInvocation) {
  Class base = makeClass(), derived = makeClass(base);
  define(base, "n", constant<1>);
  define(derived, "n", constant<2>);
  define(base, "large", [](id, SEL) { return Large{1, 2, 3}; });
  objc_super super = {objc_alloc(derived), derived};
  for (int round = 0; round < 2; ++round) {
    EXPECT_EQ(sendVia<int>(objc_msgSendSuper, &super, "n"), 2);
    EXPECT_EQ(sendVia<int>(objc_msgSendSuper2, &super, "n"), 1);
    EXPECT_EQ(sendVia<Large>(objc_msgSendSuper2_stret, &super, "large").c, 3);
  }
  auto *invoke = reinterpret_cast<int (*)(id, Method)>(method_invoke);
  EXPECT_EQ(invoke(super.receiver, class_getInstanceMethod(base, sel("n"))), 1);
  objc_release(super.receiver);
}

TEST_F(Dispatch, CachesFollowRandomChangesToAHierarchy) {
  constexpr int (*imps[])(id, SEL) = {constant<0>, constant<1>, constant<2>};
  std::mt19937 random(3);
  std::vector<Class> chain = {makeClass()};
  for (int i = 0; i < 3; ++i)
    chain.push_back(makeClass(chain.back()));
  std::map<std::pair<size_t, std::string>, int> model;

  for (int step = 0; step < 20'000; ++step) {
    size_t level = random() % chain.size();
    std::string name = "selector" + std::to_string(random() % 700);
    SEL selector = sel(name.c_str());
    if (random() % 8 == 0) {
      int value = model[{level, name}] = static_cast<int>(random() % 3);
      define(metaOf(chain[level]), name.c_str(), imps[value]);
    }
    size_t owner = level + 1;
    while (owner > 0 && !model.contains({owner - 1, name}))
      --owner;
    ASSERT_EQ(objc_opt_respondsToSelector(chain[level], selector), owner > 0);
    if (owner == 0)
      continue;
    IMP imp = _objc_cachedImp(chain[level], selector, objc_msgSend);
    ASSERT_EQ(sendVia<int>(imp, chain[level], name.c_str()),
              (model[{owner - 1, name}]));
  }
}

#if !__has_feature(thread_sanitizer)
TEST_F(Dispatch, TheInlineProbeFindsAMethodOnceItHasBeenSent) {
  Class base = makeClass(), derived = makeClass(base);
  define(metaOf(base), "n", constant<1>);
  EXPECT_EQ(_objc_cachedImp(base, sel("n"), objc_msgSend), objc_msgSend);
  send<int>(base, "n");
  auto imp = reinterpret_cast<IMP>(constant<1>);
  EXPECT_EQ(_objc_cachedImp(base, sel("n"), objc_msgSend), imp);
  EXPECT_EQ(_objc_cachedSuperImp(metaOf(derived), sel("n")), imp);
}
#endif

TEST_F(Dispatch, AResolverIsAskedOnceAndMayAskAboutItsOwnSelector) {
  Class cls = makeClass();
  EXPECT_FALSE(send<BOOL>(cls, "instancesRespondToSelector:", sel("missing")));
  define(metaOf(cls), "resolveInstanceMethod:", [](Class self, SEL, SEL name) {
    log += sel_getName(name);
    return class_respondsToSelector(self, name);
  });
  EXPECT_FALSE(class_respondsToSelector(cls, sel("missing")));
  EXPECT_EQ(class_getMethodImplementation(cls, sel("missing")),
            _objc_msgForward);
  EXPECT_EQ(log, "missing");
}

TEST_F(Dispatch, WhatNobodyTakesReachesTheForwardHandler) {
  Class cls = makeClass();
  EXPECT_DEATH(send(cls, "what"),
               "what\\]: unrecognized selector sent to class");
  long (*handler)(id, SEL, long) = [](id, SEL, long n) { return n + 1; };
  Large (*stretHandler)(id, SEL, long) = [](id, SEL, long n) {
    return Large{0, 0, n};
  };
  objc_setForwardHandler(reinterpret_cast<void *>(handler),
                         reinterpret_cast<void *>(stretHandler));
  EXPECT_EQ(send<long>(cls, "what:", 4L), 5);
  EXPECT_EQ(sendVia<long>(_objc_msgForward, cls, "hash", 5L), 6);
#ifdef __x86_64__
  EXPECT_EQ(sendVia<Large>(objc_msgSend_stret, cls, "what:", 4L).c, 4);
#endif
  objc_setForwardHandler(nullptr, nullptr);
}

TEST_F(Dispatch, AnInitializeThatThrowsIsNotRunAgain) {
  Class cls = makeClass();
  define(metaOf(cls), "initialize", [](id, SEL) { throw 1; });
  EXPECT_THROW(send(cls, "self"), int);
  inParallel(1, [cls](int) { EXPECT_EQ(send(cls, "self"), cls); });
}

TEST_F(Dispatch, ShortcutsHonourOverrides) {
  Class cls = makeClass();
  id obj = objc_alloc(cls);
  EXPECT_EQ(objc_opt_class(obj), cls);
  EXPECT_EQ(objc_opt_class(cls), cls);
  EXPECT_TRUE(objc_opt_isKindOfClass(obj, cls));
  EXPECT_FALSE(objc_opt_isKindOfClass(cls, cls));
  EXPECT_TRUE(objc_opt_isKindOfClass(cls, rootClass()));
  define(cls, "class", [](id, SEL) { return rootClass(); });
  EXPECT_EQ(objc_opt_class(obj), rootClass());
  EXPECT_FALSE(objc_opt_isKindOfClass(obj, cls));
  objc_release(obj);
}
