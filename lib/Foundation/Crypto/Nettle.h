// Calls into Nettle, which is loaded on first use.
#pragma once

#include "Support/LazyLibrary.h"
#include <nettle/version.h>

static_assert(NETTLE_VERSION_MAJOR == 3 && NETTLE_VERSION_MINOR >= 6,
              "these are the versions of libnettle.so.8");

/// `NETTLE(nettle_md5)` is `nettle_md5`, whether a function or a variable.
#define NETTLE(name) LAZY_SYMBOL("libnettle.so.8", name)
