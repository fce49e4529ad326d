// What the environment asks of the runtime. Read once, before any class loads.
#pragma once

#include "Support/Diagnostics.h"

enum class Trace : uint8_t {
  Alloc = 1,
  Send = 2,
  RefCount = 4,
  Load = 8,
  Weak = 16
};

// Each is on if its variable is YES or 1.
// clang-format off
#define SWITCHES(X) \
  X(printOptions, "OBJC_PRINT_OPTIONS", "list the switches that are on") \
  X(printImages, "OBJC_PRINT_IMAGES", "log each image as it is loaded") \
  X(printLoading, "OBJC_PRINT_LOAD_METHODS", "log calls of +load") \
  X(printInitializing, "OBJC_PRINT_INITIALIZE_METHODS", "log calls of +initialize") \
  X(printResolving, "OBJC_PRINT_RESOLVED_METHODS", "log the methods that a resolver adds") \
  X(printClasses, "OBJC_PRINT_CLASS_SETUP", "log classes as they are realized, and their categories") \
  X(printIvars, "OBJC_PRINT_IVAR_SETUP", "log ivars that slide past a superclass") \
  X(printCaches, "OBJC_PRINT_CACHE_SETUP", "log each method cache as it grows") \
  X(printReplacedMethods, "OBJC_PRINT_REPLACED_METHODS", "log the methods that a category hides") \
  X(printExceptions, "OBJC_PRINT_EXCEPTIONS", "log each object that is thrown") \
  X(printPoolHighWater, "OBJC_PRINT_POOL_HIGHWATER", "log new peaks of a thread's autorelease pools") \
  X(debugMissingPools, "OBJC_DEBUG_MISSING_POOLS", "warn of an autorelease with no pool, and leak the object") \
  X(debugNilSync, "OBJC_DEBUG_NIL_SYNC", "warn of @synchronized(nil)") \
  X(disableNonpointerIsa, "OBJC_DISABLE_NONPOINTER_ISA", "give every object a raw isa") \
  X(disableTaggedPointers, "OBJC_DISABLE_TAGGED_POINTERS", "allocate every number, string and date") \
  X(zombies, "NSZombieEnabled", "keep dead objects, and report messages to them")
// clang-format on

struct Options {
  uint8_t traces; // OBJC_TRACE, as a set of Trace bits
#define DECLARE_SWITCH(member, variable, help) bool member;
  SWITCHES(DECLARE_SWITCH)
#undef DECLARE_SWITCH
};

INTERNAL Options options;

void readOptions();

/// Whether OBJC_TRACE's class filter lets the name through.
[[gnu::cold]] bool passesTraceFilter(const char *className);

#define PRINT_IF(option, ...)                                                  \
  do {                                                                         \
    if (options.option) [[unlikely]]                                           \
      _objc_inform(__VA_ARGS__);                                               \
  } while (false)
