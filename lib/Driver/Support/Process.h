// Child processes and temporary files. They share a file because an interrupt
// must stop the first before it removes the second.

#ifndef OBJCREWRITE_DRIVER_SUPPORT_PROCESS_H
#define OBJCREWRITE_DRIVER_SUPPORT_PROCESS_H

#include "Driver/Support/Tool.h"
#include <string>

namespace objcrw {

/// Makes an interrupt remove the temporary files, and makes a closed pipe or a
/// file size limit an ordinary write error.
void handleSignals(const char *Argv0);

/// Each removes the temporary files and ends the process.
[[noreturn]] void exitAtOnce(int Status);
[[noreturn]] void exitBySignal(int Signal);

enum class OnInterrupt : bool {
  /// Stop the child, then this process.
  Stop,
  /// The child is the user's program, which may well handle the signal.
  LeaveToChild
};

/// Runs a program to its end. If it fails, the error is a `ReportedFailure`.
llvm::Error runProgram(llvm::ArrayRef<std::string> Command,
                       OnInterrupt Policy = OnInterrupt::Stop);

/// Runs the user's program with both its streams on `Descriptor`.
llvm::Error runProgramInto(int Descriptor, llvm::ArrayRef<std::string> Command);

/// What a program prints, or nothing if it fails. Its messages are dropped.
std::optional<std::string> askProgram(llvm::ArrayRef<std::string> Command);

/// A file or folder that is removed with this object, or by an interrupt.
class TemporaryPath {
public:
  /// A private folder in the system's temporary folder. It is called `Name`
  /// unless that is taken, so its path is the same from run to run.
  static llvm::Expected<TemporaryPath> createFolder(const llvm::Twine &Name);
  /// A new file in `Folder`, open for writing.
  static llvm::ErrorOr<TemporaryPath> createFile(llvm::StringRef Folder,
                                                 int &Descriptor);

  TemporaryPath(TemporaryPath &&Other) noexcept
      : Path(std::exchange(Other.Path, {})) {}
  ~TemporaryPath();

  const std::string &path() const { return Path; }

private:
  explicit TemporaryPath(std::string Created);

  std::string Path;
};

} // namespace objcrw

#endif
