// Where the headers and libraries are, and the flags that name them. All is
// found from the running program, so a build or install tree can be moved.

#ifndef OBJCREWRITE_DRIVER_SUPPORT_INSTALLATION_H
#define OBJCREWRITE_DRIVER_SUPPORT_INSTALLATION_H

#include "Driver/Support/Tool.h"
#include <cstdint>

namespace objcrw {

/// The folder of `objc/`, `Foundation/` and the other built-in headers.
std::string builtinIncludeDir();

/// What a C++ compiler needs to compile rewritten code.
Words cxxFlags();

struct Libraries {
  enum class Use : uint8_t { Never, IfReferenced, Always };
  Use Foundation = Use::Always;
  /// Take the runtime that is built without optimisation.
  bool DebugRuntime = false;
  bool XCTest = false;
};

/// What each executable and shared library needs, after its own objects.
Words linkFlags(const Libraries &Wanted);

} // namespace objcrw

#endif
