#include "Xcode/Settings/Platform.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/Path.h"

using namespace llvm;

namespace objcrw::xcode {

constexpr Platform Platforms[] = {
    {"macosx", "macOS", "MACOSX_DEPLOYMENT_TARGET", "15.0",
     "-mmacos-version-min="},
    {"iphonesimulator", "iOS", "IPHONEOS_DEPLOYMENT_TARGET", "18.0",
     "-mios-simulator-version-min="},
    {"iphoneos", "iOS", "IPHONEOS_DEPLOYMENT_TARGET", "18.0",
     "-mios-version-min="},
    {"appletvsimulator", "tvOS", "TVOS_DEPLOYMENT_TARGET", "18.0",
     "-mtvos-simulator-version-min="},
    {"appletvos", "tvOS", "TVOS_DEPLOYMENT_TARGET", "18.0",
     "-mtvos-version-min="},
    {"watchsimulator", "watchOS", "WATCHOS_DEPLOYMENT_TARGET", "11.0",
     "-mwatchos-simulator-version-min="},
    {"watchos", "watchOS", "WATCHOS_DEPLOYMENT_TARGET", "11.0",
     "-mwatchos-version-min="},
    {"xrsimulator", "visionOS", "XROS_DEPLOYMENT_TARGET", "2.0",
     "-mtargetos=xros", "-simulator"},
    {"xros", "visionOS", "XROS_DEPLOYMENT_TARGET", "2.0", "-mtargetos=xros"}};

const Platform &Platform::macOS() { return Platforms[0]; }

const Platform *Platform::ofSDK(StringRef Name) {
  for (const Platform &Each : Platforms)
    if (sys::path::filename(Name).starts_with_insensitive(Each.SDK))
      return &Each;
  return nullptr;
}

const Platform *Platform::inName(StringRef Name) {
  if (Name.contains_insensitive("OSX") || Name.contains("OS X") ||
      Name.ends_with("Mac"))
    return &macOS();
  for (const Platform &Each : Platforms)
    if (Name.contains(Each.System))
      return &Each;
  return nullptr;
}

const Platform *Platform::ofDestination(StringRef Destination) {
  for (StringRef Part : split(Destination, ','))
    if (auto [Key, Value] = Part.split('='); Key.ends_with("platform"))
      return inName(Value);
  return nullptr;
}

const Platform &Platform::simulated() const {
  return *find_if(Platforms,
                  [&](const Platform &Each) { return Each.System == System; });
}

std::string Platform::suffix() const {
  return this == &macOS() ? "" : "-" + SDK.str();
}

} // namespace objcrw::xcode
