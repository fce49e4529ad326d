// Rewriting source files into output files.

#ifndef OBJCREWRITE_DRIVER_FRONTEND_REWRITE_H
#define OBJCREWRITE_DRIVER_FRONTEND_REWRITE_H

#include "Driver/Frontend/Frontend.h"
#include "Lower/File/RewriteAction.h"

namespace objcrw {

/// What is made of a rewritten file. By default, the C++ itself.
struct OutputForm {
  /// The ending of an output that the user did not name.
  std::string Extension = "cpp";
  /// With `-p` it is called from several threads.
  std::function<std::string(Rewritten, clang::ASTContext &)> Render =
      [](Rewritten Result, clang::ASTContext &) {
        return std::move(Result.Text);
      };
  /// Does all the work instead, for a form that reads its source several times.
  std::function<llvm::Expected<std::string>(const CommandLine &, const Input &,
                                            const FrontendSettings &)>
      Make = {};
};

/// Rewrites one input in memory. Fails if `Settings.Output` is among the files
/// that were read.
llvm::Expected<std::string> rewrite(const CommandLine &Line,
                                    const Input &Source, bool ForDebugger,
                                    const FrontendSettings &Settings,
                                    const OutputForm &Form = {});

/// Fails if `Output`, a name that we chose, is a file that no rewriter made.
llvm::Error checkReplaceable(llvm::StringRef Output, llvm::StringRef Remedy);

/// Rewrites each source of the command line into its own file.
llvm::Error rewriteInputs(const CommandLine &Line, const OutputForm &Form = {});

/// Rewrites, in parallel, the sources of the `compile_commands.json` in
/// `BuildFolder`: those that `Line` names, or else all the Objective-C. The
/// other flags of `Line` are added to each command, and `-o` names a folder.
llvm::Error rewriteProject(llvm::StringRef BuildFolder, const CommandLine &Line,
                           unsigned Threads, const OutputForm &Form = {});

} // namespace objcrw

#endif
