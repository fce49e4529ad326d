// Which machine and which headers a command line means.

#ifndef OBJCREWRITE_DRIVER_FRONTEND_PLATFORM_H
#define OBJCREWRITE_DRIVER_FRONTEND_PLATFORM_H

#include "Driver/Frontend/AppleSystem.h"
#include "Driver/Frontend/CommandLine.h"
#include "Driver/Support/Runtimes.h"

namespace clang {
class CompilerInstance;
} // namespace clang

namespace objcrw {

/// Either an Apple system with its SDK, or Linux with the built-in headers.
struct Platform {
  llvm::Triple Target;
  /// The SDK, a Linux system's root, or nothing.
  std::string SystemRoot;
  /// With the built-in headers, the system that a file sees itself built for.
  AppleTarget Apparent;
  /// What its programs link, if that is installed.
  const Runtime *Installed = nullptr;

  /// Decides from `-target`, `-arch`, `-isysroot`, `--sysroot`, `SDKROOT` and
  /// `-stdlib=`.
  static llvm::Expected<Platform> choose(const CommandLine &Line);

  bool usesSDK() const { return Target.isOSDarwin(); }
  /// Whether it is Linux on another processor than this machine's.
  bool isForeignLinux() const;
  /// As in `aarch64-linux-gnu`, which names cross compilers and their folders.
  std::string debianName() const;
  /// Fails, by name, for a target on which the runtime cannot run.
  llvm::Error checkSupported() const;

  /// Whether `Argument` is to be kept from Clang, because `defaults()` and
  /// `overrides()` stand for it or because it does not apply here.
  bool replaces(const llvm::opt::Arg &Argument) const;
  /// Clang flags that go before the user's, and those that go after them.
  Words defaults() const;
  Words overrides(const CommandLine &Line) const;
  /// What no flag can say.
  void prepare(clang::CompilerInstance &Compiler) const;
};

/// Fails if none is installed. Notes if it is not what `-stdlib=` names.
llvm::Expected<const Runtime &> runtimeToLink(const CommandLine &Line,
                                              const llvm::Triple &Target);

/// What makes Clang itself compile Objective-C for our runtime.
Words nativeFlags();

} // namespace objcrw

#endif
