// All the projects that a build may draw on.

#ifndef OBJCREWRITE_XCODE_MODEL_WORKSPACE_H
#define OBJCREWRITE_XCODE_MODEL_WORKSPACE_H

#include "Xcode/Model/Scheme.h"
#include "llvm/ADT/StringMap.h"

namespace objcrw::xcode {

class Workspace {
public:
  /// The .xcworkspace or .xcodeproj that is meant in the current folder. A
  /// library's tests are often in a project of their own.
  static llvm::Expected<std::string> findNearby(bool WantsTests);
  /// Reads either, with its subprojects, Pods and Carthage checkouts.
  static llvm::Expected<Workspace> open(llvm::StringRef Path);

  const Target *find(const Reference &Wanted) const;
  /// The targets whose product has this file name.
  std::vector<const Target *> makersOf(llvm::StringRef ProductFile) const;

  std::string Path;
  /// The user's own first, and then those of their dependencies.
  std::vector<const Target *> Targets;
  std::vector<const Target *> OwnTargets;
  std::vector<Scheme> Schemes;
  /// Why a scheme of that name could not be read.
  llvm::StringMap<std::string> DamagedSchemes;

private:
  llvm::Error add(llvm::StringRef ProjectPath, bool IsOwn);
  llvm::Error addDependencies();
  void addSchemes(llvm::StringRef Container);

  std::vector<std::unique_ptr<Project>> Projects;
};

/// "'PATH' is missing", and how to get it if it belongs to a dependency.
std::string describeMissing(llvm::StringRef Path);

} // namespace objcrw::xcode

#endif
