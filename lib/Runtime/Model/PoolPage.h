#pragma once

#include "Support/Base.h"

#include <pthread.h>

/// Where each pool begins among the objects.
constexpr id POOL_BOUNDARY = nullptr;

/// A thread's pools are one stack of objects, in a chain of pages. The *hot*
/// page is the one being filled, and the *cold* one is the first.
struct AutoreleasePoolPage {
  static constexpr size_t SIZE = 4096; // and alignment

  uint32_t magic[4] = {0xa1a1a1a1, 0x4f545541, 0x454c4552,
                       0x21455341}; // AUTORELEASE!
  id *next = nullptr;
  pthread_t thread = 0;
  AutoreleasePoolPage *parent = nullptr;
  AutoreleasePoolPage *child = nullptr;
  uint32_t depth = 0;
  uint32_t hiwat = 0;
  // The objects follow: 505 of them.

  FOR_DEBUGGER id *begin() { return reinterpret_cast<id *>(this + 1); }
  FOR_DEBUGGER id *end() {
    return reinterpret_cast<id *>(reinterpret_cast<char *>(this) + SIZE);
  }
  FOR_DEBUGGER bool empty() { return next == begin(); }
  FOR_DEBUGGER bool full() const {
    return reinterpret_cast<uintptr_t>(next) % SIZE == 0;
  }

  /// How many entries this page and those before it hold.
  size_t pending() { return depth * (end() - begin()) + (next - begin()); }

  id *add(id obj) {
    id *slot = next++;
    *slot = obj;
    return slot;
  }
};

static_assert((AutoreleasePoolPage::SIZE - sizeof(AutoreleasePoolPage)) /
                  sizeof(id) ==
              505);
