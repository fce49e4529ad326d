// NSZombieEnabled=YES. A dead instance of C becomes one of _NSZombie_C, a root
// class with no methods, so that every message to it misses the cache.
#include "Classes/ClassPair.h"
#include "Classes/ClassTable.h"
#include "Objects/Dealloc.h"

#include <string>

/// Holds them in sight of a leak checker.
static std::vector<id> &allZombies() REQUIRES(runtimeLock) {
  static std::vector<id> zombies;
  return zombies;
}

void turnIntoZombie(id obj) {
  std::string name = std::string(ZombiePrefix) + obj->ISA()->name();
  Guard guard(runtimeLock);
  Class zombieClass = findNamedClass(name.c_str());
  if (!zombieClass) {
    zombieClass = allocateClassPair(nullptr, name.c_str(), 0);
    zombieClass->setInfo(RW_ZOMBIE);
    zombieClass->cache.setBit(FAST_CACHE_REQUIRES_RAW_ISA);
    addNamedClass(zombieClass);
  }
  obj->initIsa(zombieClass);
  allZombies().push_back(obj);
}
