// Runs a Clang frontend action on one input of a user's command line:
//
//   Expected<CommandLine> Line = CommandLine::parse(Command);
//   for (const Input &Source : Line->inputs())
//     if (Error Failure = runFrontendAction(*Line, Source, Action)) ...

#ifndef OBJCREWRITE_DRIVER_FRONTEND_FRONTEND_H
#define OBJCREWRITE_DRIVER_FRONTEND_FRONTEND_H

#include "Driver/Frontend/CommandLine.h"
#include "clang/Frontend/FrontendAction.h"

namespace objcrw {

struct FrontendSettings {
  /// The file that the caller will write, which a dependency file names. It
  /// must not be among the files read. If it is empty, `-MD` and its kin are
  /// ignored.
  std::string Output;
  bool PreprocessOnly = false;
  /// For an input whose warnings were shown by an earlier run.
  bool SuppressWarnings = false;
  /// The process ends after this input, so its AST need not be freed.
  bool IsLast = false;
  llvm::raw_ostream *Messages = &llvm::errs();
  /// These override the command line's.
  Words LastFlags = {};
};

/// The action sees the project's default dialect and headers, and each
/// `@import` as an `#import`. It runs on a very large stack.
llvm::Error runFrontendAction(const CommandLine &Line, const Input &Source,
                              clang::FrontendAction &Action,
                              const FrontendSettings &Settings = {});

/// The name under which `Output` was read, if it was.
std::string nameIfRead(llvm::StringRef Output,
                       const clang::SourceManager &Sources);

} // namespace objcrw

#endif
