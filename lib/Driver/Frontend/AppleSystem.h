// Apple's systems: which one a command line names, and how a file learns of it.

#ifndef OBJCREWRITE_DRIVER_FRONTEND_APPLESYSTEM_H
#define OBJCREWRITE_DRIVER_FRONTEND_APPLESYSTEM_H

#include "Driver/Support/Tool.h"
#include "llvm/Option/ArgList.h"
#include "llvm/Support/VersionTuple.h"
#include "llvm/TargetParser/Triple.h"

namespace objcrw {

struct AppleSystem {
  llvm::Triple::OSType OS;
  /// As `@available` has it.
  llvm::StringRef Name;
  /// The names of its SDKs.
  llvm::StringRef DeviceSDK, SimulatorSDK;
  /// The environment variable for its oldest release to run on.
  llvm::StringRef DeploymentVariable;
  /// The macro that selects it in <TargetConditionals.h>.
  llvm::StringRef Macro;
  /// The release that the built-in headers stand for.
  llvm::VersionTuple BuiltIn;
};

/// One system, in one of its forms.
struct AppleTarget {
  /// macOS, with nothing more said.
  AppleTarget();

  /// Reads an SDK's name, such as `iphoneos17.2` or `iPhoneSimulator.sdk`.
  static std::optional<AppleTarget> ofSDK(llvm::StringRef Name);
  /// What the flags and the environment ask for, or else `SDK`.
  static llvm::Expected<AppleTarget> choose(const llvm::opt::ArgList &Args,
                                            std::optional<AppleTarget> SDK);

  llvm::StringRef sdkName() const;
  /// The release on which a program finds itself.
  llvm::VersionTuple running() const;
  /// The flags that tell the built-in headers of it.
  Words macroFlags() const;

  const AppleSystem *System;
  llvm::Triple::EnvironmentType Environment = llvm::Triple::UnknownEnvironment;
  /// The oldest release to run on, if that was said.
  llvm::VersionTuple Minimum;
};

/// Whether it is `-mmacos-version-min=` or one of its kin.
bool isMinimumVersion(const llvm::opt::Arg &Argument);

/// A name such as `iphoneos17.2`, for an SDK's folder that need not exist.
std::string canonicalNameOfSDK(llvm::StringRef Folder);

/// The empty folder that stands for the built-in headers where a command wants
/// an SDK's path.
std::string builtinSDK(const AppleTarget &Target);

} // namespace objcrw

#endif
