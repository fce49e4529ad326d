// Classes and messages for tests that are written in C++.
#pragma once

#include "Model/Class.h"

#include <atomic>
#include <gtest/gtest.h>
#include <string>
#include <thread>
#include <vector>

inline SEL sel(const char *name) { return sel_registerName(name); }

inline Class rootClass() { return objc_getClass("NSObject"); }

inline Class metaOf(Class cls) { return object_getClass(cls); }

template <class Result = id, class... Args>
Result sendVia(IMP messenger, void *self, const char *name, Args... args) {
  return reinterpret_cast<Result (*)(void *, SEL, Args...)>(messenger)(
      self, sel(name), args...);
}

template <class Result = id, class... Args>
Result send(void *self, const char *name, Args... args) {
  return sendVia<Result>(objc_msgSend, self, name, args...);
}

inline id asObject(const void *pointer) {
  return static_cast<id>(const_cast<void *>(pointer));
}

/// Not yet registered, and with a name of its own.
inline Class beginClass(Class superclass = rootClass()) {
  static std::atomic<int> count;
  std::string name = "Test" + std::to_string(++count);
  return objc_allocateClassPair(superclass, name.c_str(), 0);
}

inline Class makeClass(Class superclass = rootClass()) {
  Class cls = beginClass(superclass);
  objc_registerClassPair(cls);
  return cls;
}

/// Gives the class a method, from a lambda that takes self and _cmd.
template <class Lambda>
void define(Class cls, const char *name, Lambda lambda,
            const char *types = "") {
  class_replaceMethod(cls, sel(name), reinterpret_cast<IMP>(+lambda), types);
}

/// Counts its instances' deaths.
inline std::atomic<int> deaths;

inline Class mortalClass() {
  static Class cls = [] {
    Class mortal = makeClass();
    define(mortal, "dealloc", [](id self, SEL) {
      ++deaths;
      _objc_rootDealloc(self);
    });
    return mortal;
  }();
  return cls;
}

inline id makeMortal() { return objc_alloc_init(mortalClass()); }

/// Runs body(index) on that many threads at once.
template <class Body> void inParallel(int count, Body body) {
  std::vector<std::jthread> threads;
  threads.reserve(count);
  for (int index = 0; index < count; ++index)
    threads.emplace_back(body, index);
}

class Runtime : public testing::Test {
protected:
  void SetUp() override {
    deaths = 0;
    log.clear();
  }

public:
  static inline std::string log;
};
