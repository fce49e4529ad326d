// The settings of one target: Xcode's defaults, then the project's, the
// target's and the command line's.

#ifndef OBJCREWRITE_XCODE_SETTINGS_TARGETSETTINGS_H
#define OBJCREWRITE_XCODE_SETTINGS_TARGETSETTINGS_H

#include "Xcode/Settings/Platform.h"
#include "Xcode/Settings/Settings.h"

namespace objcrw::xcode {

/// What the targets of one build have in common.
struct BuildContext {
  /// Such as `Debug-iphonesimulator`.
  std::string variant() const { return Configuration + For->suffix(); }
  std::string productFolder() const;
  std::string scratchFolder() const;

  /// Nothing is written outside it.
  std::string Folder;
  std::string Configuration;
  const Platform *For = &Platform::macOS();
  std::vector<Assignment> Overrides;
};

struct TargetSettings {
  Settings Values;
  /// The .xcconfig files that it names and that are not there.
  Words Missing;
};

llvm::Expected<TargetSettings> settingsOf(const Target &Subject,
                                          const BuildContext &Context);

/// Those that the target is meant for, the preferred one first.
std::vector<const Platform *> platformsOf(const Target &Subject,
                                          const BuildContext &Context);

} // namespace objcrw::xcode

#endif
