// What Apple's SDKs are known to have, whether or not it is built in.

#ifndef OBJCREWRITE_DRIVER_FRONTEND_APPLENAMES_H
#define OBJCREWRITE_DRIVER_FRONTEND_APPLENAMES_H

#include "Driver/Support/Tool.h"

namespace objcrw {

/// Whether it is a framework, or a folder of headers, that only Apple has.
bool isAppleFramework(llvm::StringRef Name);

/// The framework of a well-known class, protocol, type or function, or nothing.
llvm::StringRef appleFrameworkOf(llvm::StringRef Name);

/// The built-in header to import for a name, or nothing. It reads them all.
std::string builtinHeaderFor(llvm::StringRef Name);

} // namespace objcrw

#endif
