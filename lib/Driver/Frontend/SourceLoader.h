// The gate that each source file passes on its way to the preprocessor.

#ifndef OBJCREWRITE_DRIVER_FRONTEND_SOURCELOADER_H
#define OBJCREWRITE_DRIVER_FRONTEND_SOURCELOADER_H

#include "Driver/Frontend/CommandLine.h"
#include "clang/Frontend/CompilerInstance.h"

namespace objcrw {

/// Reads a pipe, a device or `-`, and stops just past the size limit.
llvm::Expected<std::string> readStream(llvm::StringRef Path);

/// Makes the compiler refuse files that are too large or are not text, and
/// read `@import` as `#import`. `Main` must outlive the compiler's action.
void installSourceLoader(clang::CompilerInstance &Compiler, const Input &Main);

} // namespace objcrw

#endif
