// Writing results.

#ifndef OBJCREWRITE_DRIVER_SUPPORT_OUTPUT_H
#define OBJCREWRITE_DRIVER_SUPPORT_OUTPUT_H

#include "llvm/ADT/StringRef.h"
#include "llvm/Support/Error.h"

namespace objcrw {

/// Writes a file whole or not at all: whatever goes wrong, an earlier file of
/// that name is intact. `-` is standard output.
llvm::Error writeOutput(llvm::StringRef Path, llvm::StringRef Contents);

/// Fails if writing `Output` would replace `Input`, under whatever name.
llvm::Error checkDistinct(llvm::StringRef Output, llvm::StringRef Input);

} // namespace objcrw

#endif
