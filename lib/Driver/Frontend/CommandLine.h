// A user's command line, as Clang's driver reads it.

#ifndef OBJCREWRITE_DRIVER_FRONTEND_COMMANDLINE_H
#define OBJCREWRITE_DRIVER_FRONTEND_COMMANDLINE_H

#include "Driver/Support/Tool.h"
#include "clang/Driver/Types.h"
#include "llvm/Option/ArgList.h"
#include "llvm/Support/Allocator.h"
#include <cstdint>
#include <memory>

namespace objcrw {

struct Input {
  /// As the user wrote it. Standard input is `-`.
  std::string Path;
  clang::driver::types::ID Type = clang::driver::types::TY_INVALID;
  /// Where it stands among the arguments.
  const llvm::opt::Arg *Argument = nullptr;
  /// The bytes of a pipe or device, which can be read only once.
  std::optional<std::string> Piped;

  /// Whether it is C, C++, Objective-C or Objective-C++, or a header.
  bool isSource() const;
};

/// What an input is when neither `-x` nor its name settles that.
enum class DefaultLanguage : uint8_t { ObjC, C, Cxx };

class CommandLine {
public:
  /// Expands response files, parses the flags and checks that the inputs exist.
  /// Relative paths start from `Directory`, if that is not empty.
  static llvm::Expected<CommandLine>
  parse(const Words &Command, DefaultLanguage Default = DefaultLanguage::ObjC,
        llvm::StringRef Directory = {});

  const llvm::opt::InputArgList &args() const { return Args; }
  llvm::ArrayRef<Input> inputs() const { return Inputs; }
  llvm::StringRef directory() const { return Directory; }

  /// Whether Apple's ways to name a processor give way to this machine's, if
  /// there is no compiler for the one named.
  bool prefersThisMachine() const { return PrefersThisMachine; }
  void preferThisMachine() { PrefersThisMachine = true; }

  /// Whether it is for iOS, unless it names another system.
  bool usesUIKit() const { return UsesUIKit; }

  /// The value of `-o`.
  std::optional<std::string> output() const;
  /// Whether `-g` or one of its kin is in force.
  bool wantsDebugInfo() const;
  /// Fails if `Output` or the dependency file is one of the inputs.
  llvm::Error checkOutput(llvm::StringRef Output) const;

  /// Appends an argument's words, in Clang's preferred spelling.
  void render(const llvm::opt::Arg &Argument, Words &To) const;

private:
  llvm::Error addInput(const llvm::opt::Arg &Argument, llvm::StringRef Path,
                       clang::driver::types::ID Type);
  llvm::Error findInputs(DefaultLanguage Default);

  llvm::BumpPtrAllocator Strings;
  llvm::opt::InputArgList Args;
  std::vector<Input> Inputs;
  std::string Directory;
  bool PrefersThisMachine = false;
  bool UsesUIKit = false;
};

/// Replaces each `@file` with the words in the file.
llvm::Error expandResponseFiles(Words &Command, llvm::StringRef Directory = {});

/// Whether the argument is one of the options, or is in one of the groups.
bool isAnyOf(const llvm::opt::Arg &Argument, llvm::ArrayRef<unsigned> Options);

} // namespace objcrw

#endif
