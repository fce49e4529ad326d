// What a build does: the files to lay out, and the commands to run.

#ifndef OBJCREWRITE_XCODE_PLAN_PLAN_H
#define OBJCREWRITE_XCODE_PLAN_PLAN_H

#include "Xcode/Plan/Graph.h"
#include <set>

namespace objcrw::xcode {

/// objc-build's first argument when Ninja runs it. The source, its object and
/// dependency file, the target's Swift packages and a command follow.
constexpr llvm::StringRef LeaveOutFlag = "--compile-or-leave-out";

struct Step {
  std::string Description;
  /// They run in order, in `Folder`, until one fails.
  std::vector<Words> Commands;
  std::string Folder;
  Words Outputs, Inputs;
  /// What must be there first, though a change in it calls for nothing.
  Words After = {};
  std::string DependencyFile = {};
};

struct Compilation {
  std::string Folder, Source, Object;
  Words Command;
};

struct Plan {
  /// What is there before any step runs: files with their contents, and
  /// symbolic links with their goals.
  std::map<std::string, std::string> Files, Links;
  std::vector<Step> Steps;
  std::vector<Compilation> Compilations;
  /// For each target's folder of objects, the links and copies that it owns.
  std::map<std::string, std::set<std::string>> Inventories;

  struct Results {
    /// All that must exist when the target is built.
    Words Built;
    /// The C++ of each source that is Objective-C.
    std::map<std::string, std::string> Rewritten;
    std::map<std::string, std::string> Objects;
  };
  std::map<const Node *, Results> Targets;
};

/// Fails if anything but a script would write outside the build folder.
llvm::Expected<Plan> makePlan(const Graph &Targets, const BuildContext &Context,
                              bool RunsScripts);

} // namespace objcrw::xcode

#endif
