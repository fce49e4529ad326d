#include "Helpers.h"

#include <objc/objc-sync.h>
#include <sys/wait.h>

using Threads = Runtime;

TEST_F(Threads, CountsStayExactAcrossTheSideTable) {
  id obj = makeMortal();
  inParallel(4, [obj](int) {
    for (int round = 0; round < 100; ++round)
      for (int i = 0; i < 800; ++i)
        i < 400 ? void(objc_retain(obj)) : objc_release(obj);
  });
  EXPECT_EQ(_objc_rootRetainCount(obj), 1U);
  objc_release(obj);
}

TEST_F(Threads, WeakStoresAndLoadsRaceTheLastRelease) {
  id variable = nullptr;
  inParallel(4, [&variable](int) {
    for (int round = 0; round < 5000; ++round) {
      id own = makeMortal(), copy = nullptr;
      objc_storeWeak(&variable, own);
      objc_release(own);
      objc_copyWeak(&copy, &variable);
      if (id seen = objc_loadWeakRetained(&copy)) {
        EXPECT_FALSE(_objc_rootIsDeallocating(seen));
        objc_release(seen);
      }
      objc_destroyWeak(&copy);
    }
  });
  EXPECT_EQ(deaths, 20'000);
  EXPECT_EQ(variable, nullptr);
}

TEST_F(Threads, SendsAreRightWhileTheCacheGrowsAndIsFlushed) {
  Class cls = makeClass();
  auto echo = [](id, SEL _cmd) { return _cmd; };
  define(metaOf(cls), "fixed", [](id, SEL) { return 1; });
  inParallel(4, [=](int index) {
    for (int i = 0; i < 1000; ++i) {
      std::string name = std::to_string(index) + "_" + std::to_string(i);
      define(metaOf(cls), name.c_str(), echo);
      ASSERT_EQ(send<SEL>(cls, name.c_str()), sel(name.c_str()));
      ASSERT_EQ(send<int>(cls, "fixed"), 1);
      if (i % 100 == 0)
        _objc_flush_caches(cls);
    }
  });
}

TEST_F(Threads, ASubclassWaitsForItsSuperclassesInitialize) {
  static Class base, derived;
  static std::atomic<bool> derivedIsDone;
  base = makeClass();
  derived = makeClass(base);
  define(metaOf(base), "initialize", [](Class self, SEL) {
    if (self != base)
      return;
    send(derived, "self");
    derivedIsDone = true;
    for (int i = 0; i < 100; ++i)
      std::this_thread::yield();
    log = "ready";
  });
  inParallel(3, [](int index) {
    while (index > 0 && !derivedIsDone)
      std::this_thread::yield();
    send(index > 0 ? derived : base, "self");
    EXPECT_EQ(log, "ready");
  });
}

TEST_F(Threads, MonitorsExcludeNestAndKnowTheirOwner) {
  id obj = rootClass();
  int counter = 0;
  inParallel(4, [&](int) {
    for (int i = 0; i < 2000; ++i) {
      EXPECT_EQ(objc_sync_exit(obj), OBJC_SYNC_NOT_OWNING_THREAD_ERROR);
      objc_sync_enter(obj);
      objc_sync_enter(obj);
      int seen = counter;
      objc_sync_exit(obj);
      if (i % 64 == 0)
        std::this_thread::yield();
      counter = seen + 1;
      objc_sync_exit(obj);
    }
  });
  EXPECT_EQ(counter, 8000);
}

// The sanitizers' allocators are not themselves safe across such a fork.
#if !__has_feature(thread_sanitizer) && !__has_feature(address_sanitizer)
TEST_F(Threads, AForkedChildFindsNoLockHeld) {
  auto useLocks = [] {
    id obj = makeMortal(), weak = nullptr;
    objc_initWeak(&weak, obj);
    class_getInstanceMethod(objc_getClass("NSObject"), sel("init"));
    objc_release(obj);
  };
  useLocks();
  std::jthread busy([=](const std::stop_token &stop) {
    while (!stop.stop_requested())
      useLocks();
  });
  for (int i = 0; i < 20; ++i) {
    pid_t child = fork();
    if (child == 0) {
      useLocks();
      _exit(0);
    }
    int status = -1;
    waitpid(child, &status, 0);
    ASSERT_EQ(status, 0);
  }
}
#endif
