// The limits on expansion and depth, which keep Clang from hanging or running
// out of stack. docs/command-line.md lists them.

#ifndef OBJCREWRITE_SOURCE_LIMITS_H
#define OBJCREWRITE_SOURCE_LIMITS_H

#include "clang/Lex/Preprocessor.h"

namespace objcrw {

/// Shows `Watcher` each token that the parser gets, in place of any earlier
/// watcher. Input past a limit is a fatal error, and since a parse cannot be
/// stopped, it ends the current `CrashRecoveryContext` or else the process.
void watchWithinLimits(
    clang::Preprocessor &PP,
    llvm::unique_function<void(const clang::Token &)> Watcher = nullptr);

} // namespace objcrw

#endif
