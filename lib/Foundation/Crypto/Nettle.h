// Calls into Nettle, which is loaded on first use.
#pragma once

#include <os/base.h>

/// `NETTLE(nettle_md5)` is `nettle_md5`, whether a function or a variable.
#define NETTLE(name)                                                           \
  (*[] {                                                                       \
    static void *const address =                                               \
        ::foundation::findInNettle(OS_STRINGIFY(name));                        \
    return reinterpret_cast<decltype(&name)>(address);                         \
  }())

namespace foundation {

void *findInNettle(const char *name);

} // namespace foundation
