// OBJC_TRACE. A line that concerns no class is traced with Nil.
#pragma once

#include "Model/Class.h"
#include "Support/Options.h"

ALWAYS_INLINE bool isTraced(Trace kind, Class cls) {
  return (options.traces & static_cast<uint8_t>(kind)) &&
         (!cls || passesTraceFilter(cls->name()));
}

#define TRACE(kind, cls, ...)                                                  \
  do {                                                                         \
    if (isTraced(Trace::kind, cls)) [[unlikely]]                               \
      _objc_inform(__VA_ARGS__);                                               \
  } while (false)
