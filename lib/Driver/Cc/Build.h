// Doing what `clang` would do with a command line, by way of C++.

#ifndef OBJCREWRITE_DRIVER_CC_BUILD_H
#define OBJCREWRITE_DRIVER_CC_BUILD_H

#include "Driver/Frontend/CommandLine.h"

namespace objcrw {

/// Our own options, which Clang does not have.
struct BuildOptions {
  /// The command that compiles and links C++, such as `ccache g++`. If empty,
  /// it is the target's g++.
  Words Compiler;
  bool DebugRuntime = false;

  /// Removes them from `Command`, and reads `OBJC_REWRITE_CXX`.
  static llvm::Expected<BuildOptions> take(Words &Command);
  /// Reads what is left, as a command that builds.
  llvm::Expected<CommandLine> parse(const Words &Command,
                                    DefaultLanguage Default) const;
};

/// Preprocesses, checks, compiles or links, as the flags say.
llvm::Error build(const CommandLine &Line, const BuildOptions &Options);

/// Whether the flags ask only for `-E`, `-M` or `-fsyntax-only`.
bool stopsInFrontend(const CommandLine &Line);

/// Builds a program and runs it. A `ReportedFailure` says how it ended. If
/// there is a `Run`, that gets the program's command.
llvm::Error
buildAndRun(const CommandLine &Line, const BuildOptions &Options,
            const Words &ProgramArguments,
            llvm::function_ref<llvm::Error(const Words &)> Run = {});

} // namespace objcrw

#endif
