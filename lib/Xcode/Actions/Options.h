// The command line of objc-build, which takes xcodebuild's too.

#ifndef OBJCREWRITE_XCODE_ACTIONS_OPTIONS_H
#define OBJCREWRITE_XCODE_ACTIONS_OPTIONS_H

#include "Xcode/Model/Project.h"
#include "Xcode/Settings/Platform.h"

namespace objcrw::xcode {

enum class Action : uint8_t {
  Build,
  BuildTests,
  Test,
  Run,
  Rewrite,
  List,
  ShowSettings,
  Clean
};

struct Options {
  static llvm::Expected<Options> parse(const Words &Command);

  std::vector<Action> Actions;
  /// The project or workspace.
  std::string Container;
  std::string Scheme, Configuration;
  Words Targets;
  bool AllTargets = false;
  const Platform *For = nullptr;
  std::vector<Assignment> Overrides;
  /// The build folder is `objc-build` in it.
  std::string DerivedData = "build";
  bool RunsScripts = false;
  Words NinjaFlags;
  bool IsDryRun = false;
  /// The sources to rewrite, if not all.
  Words Sources;
  /// Each is `Target[/Class[/testName]]`.
  Words OnlyTesting, SkipTesting;
  Words TestFlags;
  std::string JUnitFile;
  /// What follows `--`.
  Words Arguments;
};

} // namespace objcrw::xcode

#endif
