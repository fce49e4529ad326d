// Messages to stderr, each on one line that starts with "objc[pid]: ".
#pragma once

#include "Support/Base.h"

extern "C" {
[[gnu::cold, gnu::format(printf, 1, 2)]] void _objc_inform(const char *format,
                                                           ...);
[[noreturn, gnu::cold, gnu::format(printf, 1, 2)]] void
_objc_fatal(const char *format, ...);
}

/// Zeroed memory for the runtime's own tables, which cannot do without it.
void *allocateOrDie(size_t size);
