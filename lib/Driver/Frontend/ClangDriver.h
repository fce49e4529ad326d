// The questions that we put to Clang's own driver.

#ifndef OBJCREWRITE_DRIVER_FRONTEND_CLANGDRIVER_H
#define OBJCREWRITE_DRIVER_FRONTEND_CLANGDRIVER_H

#include "Driver/Support/Tool.h"
#include "clang/Frontend/CompilerInvocation.h"
#include "llvm/Option/ArgList.h"
#include "llvm/Support/VirtualFileSystem.h"

namespace objcrw {

/// The result points into `Command`.
llvm::SmallVector<const char *> asArgv(const Words &Command);

/// Splits words into options, and reports those that Clang does not know.
llvm::Expected<llvm::opt::InputArgList>
parseArguments(llvm::ArrayRef<const char *> Argv);

/// The frontend's settings for a command with one input.
llvm::Expected<std::shared_ptr<clang::CompilerInvocation>>
createInvocation(const Words &Command,
                 llvm::IntrusiveRefCntPtr<llvm::vfs::FileSystem> Files,
                 llvm::raw_ostream &Messages);

/// Lets Clang answer `-v`, `-dumpmachine`, `-print-resource-dir` and the like.
llvm::Error answerQuery(const Words &Command);

} // namespace objcrw

#endif
