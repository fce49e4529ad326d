#include "Helpers.h"

#include <algorithm>
#include <random>

using Weak = Runtime;

TEST_F(Weak, RandomOperationsAgreeWithAModel) {
  std::mt19937 random(2);
  std::vector<id> objects(8), variables(300), model(300);
  std::generate(objects.begin(), objects.end(), makeMortal);
  for (int step = 0; step < 5000; ++step) {
    size_t a = random() % variables.size(), b = random() % variables.size();
    id &object = objects[random() % objects.size()];
    unsigned choice = random() % 200;
    if (choice == 0) {
      std::replace(model.begin(), model.end(), id{object}, id{});
      objc_release(std::exchange(object, makeMortal()));
    } else if (choice < 120 || a == b) {
      model[a] = objc_storeWeak(&variables[a], object);
    } else {
      objc_destroyWeak(&variables[a]);
      bool moves = choice % 2;
      (moves ? objc_moveWeak : objc_copyWeak)(&variables[a], &variables[b]);
      model[a] = moves ? std::exchange(model[b], nullptr) : model[b];
    }
    ASSERT_EQ(variables, model);
  }
  std::for_each(objects.begin(), objects.end(), objc_release);
  EXPECT_EQ(variables, std::vector<id>(300));
}

TEST_F(Weak, ADestroyedVariableIsLeftAlone) {
  id obj = makeMortal(), variable = nullptr;
  objc_initWeak(&variable, obj);
  objc_destroyWeak(&variable);
  variable = obj;
  objc_release(obj);
  EXPECT_EQ(variable, obj);
}

TEST_F(Weak, NoneCanBeFormedToADeallocatingObject) {
  Class cls = makeClass();
  define(cls, "dealloc", [](id self, SEL) {
    id variable = nullptr;
    EXPECT_EQ(objc_initWeakOrNil(&variable, self), nullptr);
    EXPECT_DEATH(objc_storeWeak(&variable, self), "Cannot form weak reference");
    _objc_rootDealloc(self);
  });
  objc_release(objc_alloc(cls));
}

TEST_F(Weak, AClassThatCountsForItselfIsAsked) {
  Class cls = makeClass();
  define(cls, "retainWeakReference", [](id, SEL) { return log += "?", NO; });
  id obj = objc_alloc(cls), variable = nullptr;
  objc_initWeak(&variable, obj);
  EXPECT_EQ(objc_loadWeakRetained(&variable), nullptr);
  EXPECT_EQ(log, "?");
  objc_release(obj);
}

TEST_F(Weak, ADisposedClassClearsReferencesToItself) {
  Class cls = makeClass();
  id variable = nullptr;
  objc_initWeak(&variable, cls);
  EXPECT_EQ(objc_loadWeakRetained(&variable), cls);
  objc_disposeClassPair(cls);
  EXPECT_EQ(variable, nullptr);
}
