// Where the headers and libraries are, and the flags that name them. All is
// found from the running program, so a build or install tree can be moved.

#ifndef OBJCREWRITE_DRIVER_SUPPORT_INSTALLATION_H
#define OBJCREWRITE_DRIVER_SUPPORT_INSTALLATION_H

#include "Driver/Support/Tool.h"

namespace objcrw {

/// The whole path of one such as `lib/objc-rewrite`.
std::string installedPath(llvm::StringRef Path);

/// The folder of `objc/`, `Foundation/` and the other built-in headers.
std::string builtinIncludeDir();

/// Without it, g++ also fuses `a * b` with an addition in a later statement.
constexpr llvm::StringRef ContractAsClang = "-ffp-contract=on";

/// What a C++ compiler needs to compile rewritten code.
Words cxxFlags(bool WithLibCxx);

} // namespace objcrw

#endif
