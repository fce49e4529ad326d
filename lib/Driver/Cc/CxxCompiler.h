// The C++ compiler, and which of the user's Clang flags are meant for it.

#ifndef OBJCREWRITE_DRIVER_CC_CXXCOMPILER_H
#define OBJCREWRITE_DRIVER_CC_CXXCOMPILER_H

#include "Driver/Frontend/Platform.h"

namespace objcrw {

class CxxCompiler {
public:
  /// `Line` must outlive the result. An empty `Command` means the target's g++,
  /// or the compiler that its runtime names.
  static llvm::Expected<CxxCompiler> create(const CommandLine &Line,
                                            Words Command);

  const CommandLine &line() const { return *Line; }
  const Platform &platform() const { return System; }

  /// The flags that shape machine code, for compiling and linking alike.
  /// Warning and language flags are not among them: Clang has applied those.
  Words codeGenerationFlags() const;
  /// The folders from which rewritten code may still include headers.
  Words searchFlagsForRewritten() const;
  /// What a file that goes to the compiler as it is needs besides.
  Words flagsForUnchanged() const;

  /// Where it looks for `-l` when no `-L` folder has the library.
  Words libraryFolders() const;

  llvm::Error run(const Words &Arguments) const;

private:
  CxxCompiler(const CommandLine &Line, Platform System, Words Command);

  std::string ask(const Words &Question) const;
  /// Asks the compiler, which takes some milliseconds: test other things first.
  bool isClang() const;

  const CommandLine *Line;
  Platform System;
  Words Command;
  mutable std::optional<bool> IsClang;
};

} // namespace objcrw

#endif
