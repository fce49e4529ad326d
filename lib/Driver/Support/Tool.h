// What every program of the project shares: its start, messages and exit.

#ifndef OBJCREWRITE_DRIVER_SUPPORT_TOOL_H
#define OBJCREWRITE_DRIVER_SUPPORT_TOOL_H

#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/STLFunctionalExtras.h"
#include "llvm/ADT/Twine.h"
#include "llvm/Support/Error.h"
#include <optional>
#include <string>
#include <vector>

namespace objcrw {

/// The words of a command. No shell ever sees them.
using Words = std::vector<std::string>;

/// Runs `Main` on the words after the program's name, prints its error, and
/// returns the exit status. Temporary files are removed on an interrupt.
int runTool(int Argc, char **Argv, llvm::function_ref<llvm::Error(Words)> Main);

/// An error that is printed as `tool: error: Message`.
llvm::Error fail(const llvm::Twine &Message);

/// A failure that Clang or a child process has already explained.
struct ReportedFailure : llvm::ErrorInfo<ReportedFailure> {
  static char ID;
  explicit ReportedFailure(int Status = 1, int Signal = 0)
      : Status(Status), Signal(Signal) {}
  void log(llvm::raw_ostream &OS) const override;
  std::error_code convertToErrorCode() const override;

  int Status;
  /// If not 0, the tool ends by this signal, as its child did.
  int Signal;
};

llvm::StringRef toolName();
llvm::StringRef projectVersion();

/// Prints whatever in `Failure` has not been printed yet.
void report(llvm::Error Failure, llvm::raw_ostream &OS);
/// Prints a warning, once however many inputs give rise to it.
void warn(const llvm::Twine &Message);
/// The same, for a note.
void noteOnce(const llvm::Twine &Message);
void note(const llvm::Twine &Message, llvm::raw_ostream &OS = llvm::errs());

/// Removes `Flag` from `Command`, and says whether it was there.
bool takeFlag(Words &Command, llvm::StringRef Flag);
/// Removes each `Option VALUE` and `Option=VALUE`, and returns the last value.
llvm::Expected<std::optional<std::string>> takeOption(Words &Command,
                                                      llvm::StringRef Option);

/// Joins words so that a shell, make or pkg-config splits them back.
std::string joinEscaped(llvm::ArrayRef<std::string> Command);

} // namespace objcrw

#endif
