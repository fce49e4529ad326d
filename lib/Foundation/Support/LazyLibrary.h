// Calls into a library that is loaded on first use, so that other programs do
// not pay for it at their start.
#pragma once

#include <cstdio>
#include <cstdlib>
#include <dlfcn.h>
#include <os/base.h>

/// The function or variable that a header declares as `name`.
#define LAZY_SYMBOL(library, name)                                             \
  (*[] {                                                                       \
    static void *const address =                                               \
        ::foundation::findInLibrary(library, OS_STRINGIFY(name));              \
    return reinterpret_cast<decltype(&name)>(address);                         \
  }())

namespace foundation {

inline void *findInLibrary(const char *library, const char *name) {
  void *handle = dlopen(library, RTLD_LAZY);
  void *address = handle ? dlsym(handle, name) : nullptr;
  if (!address) {
    std::fprintf(stderr, "Foundation cannot use %s: %s\n", library, dlerror());
    std::abort();
  }
  return address;
}

} // namespace foundation
