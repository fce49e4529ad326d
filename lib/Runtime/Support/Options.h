// What the environment asks of the runtime. Read once, before any class loads.
#pragma once

#include "Support/Diagnostics.h"

enum class Trace : uint8_t { Alloc = 1, Send = 2, RefCount = 4, Load = 8 };

struct Options {
  uint8_t traces;             // OBJC_TRACE, as a set of Trace bits
  bool zombies;               // NSZombieEnabled
  bool disableNonpointerIsa;  // OBJC_DISABLE_NONPOINTER_ISA
  bool disableTaggedPointers; // OBJC_DISABLE_TAGGED_POINTERS
};

INTERNAL Options options;

void readOptions();

/// Whether OBJC_TRACE's class filter lets the name through.
[[gnu::cold]] bool passesTraceFilter(const char *className);
