#include "Support/PointerMap.h"

#include <gtest/gtest.h>
#include <map>
#include <random>

TEST(PointerMap, AgreesWithStdMapAsItGrowsAndShrinks) {
  static char keys[3000];
  std::mt19937 random(4);
  PointerMap<int> map;
  std::map<void *, int> model;
  for (unsigned insertPercent : {90, 50, 1, 70, 0}) {
    for (int step = 0; step < 20'000; ++step) {
      void *key = &keys[random() % sizeof keys];
      ASSERT_EQ(map.find(key) != nullptr, model.contains(key));
      if (random() % 100 < insertPercent)
        ASSERT_EQ(map[key] += step, model[key] += step);
      else
        ASSERT_EQ(map.erase(key), model.erase(key) == 1);
    }
    std::map<void *, int> listed;
    map.forEach([&](void *key, int value) { listed[key] = value; });
    ASSERT_EQ(listed, model);
    ASSERT_EQ(map.size(), model.size());
  }
  map.clear();
}
