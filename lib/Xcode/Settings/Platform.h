// The systems that a target can be built for. The code runs on this machine
// whichever it is: the choice decides settings, files and macros.

#ifndef OBJCREWRITE_XCODE_SETTINGS_PLATFORM_H
#define OBJCREWRITE_XCODE_SETTINGS_PLATFORM_H

#include "llvm/ADT/StringRef.h"

namespace objcrw::xcode {

struct Platform {
  /// Reads such as `iphoneos17.2` or `/SDKs/MacOSX.sdk`.
  static const Platform *ofSDK(llvm::StringRef Name);
  /// Reads the value of `-destination`.
  static const Platform *ofDestination(llvm::StringRef Destination);
  /// The one that a name such as `Kit-iOS` speaks of.
  static const Platform *inName(llvm::StringRef Name);
  static const Platform &macOS();

  /// Its simulator, or itself. Of two of these, the lower address is preferred.
  const Platform &simulated() const;
  /// `EFFECTIVE_PLATFORM_NAME`.
  std::string suffix() const;

  llvm::StringRef SDK;
  /// The system, which a device shares with its simulator.
  llvm::StringRef System;
  llvm::StringRef DeploymentSetting, LatestVersion;
  /// Clang's flag for it, before and after the version.
  llvm::StringRef Flag, FlagEnd = {};
};

} // namespace objcrw::xcode

#endif
