// The targets of one build, with their settings, files and dependencies.

#ifndef OBJCREWRITE_XCODE_PLAN_GRAPH_H
#define OBJCREWRITE_XCODE_PLAN_GRAPH_H

#include "Xcode/Model/Workspace.h"
#include "Xcode/Settings/TargetSettings.h"
#include <map>

namespace objcrw::xcode {

/// A target as this build has it.
struct Node {
  enum class Linkage : uint8_t { None, Static, Dynamic, PlugIn, Program };

  /// An absolute path for one in a setting or flag.
  std::string locate(llvm::StringRef Path) const;
  std::string locate(const File &Each) const;
  /// The phase's files that are not filtered out.
  std::vector<const File *> files(const Phase &Each) const;
  std::vector<const File *> files(Phase::Kind Wanted) const;
  /// All that it depends on, directly or not, nearest first.
  std::vector<const Node *> allDependencies() const;

  const Target &Source;
  const Platform &For;
  Settings Values;
  /// Why it cannot be built, or nothing.
  std::string Refusal = {};
  /// Whether the reason is Swift or the like, which nobody can mend.
  bool NeedsXcode = false;
  Linkage Linked = Linkage::None;
  /// The product, the code in it, and the folder for objects.
  std::string Product = {}, Binary = {}, Scratch = {};
  std::vector<const File *> Sources = {};
  /// The other files of its sources phase: for DTrace, and for Core Data.
  std::vector<const File *> Providers = {}, DataModels = {};
  /// Each source of tests that cannot be built, with the reason.
  Words LeftOut = {};
  /// Whether its code has a path such as `/private/tmp`.
  bool NamesPrivateFolder = false;
  std::vector<const Node *> Dependencies = {};
  /// The dependencies that it links, and the linker's words for all else.
  std::vector<const Node *> Libraries = {};
  Words LinkFlags = {};
  /// Of those words, what users of a static library need too.
  Words SystemLibraries = {};
  /// The dependency that makes a file of a phase.
  std::map<const File *, const Node *> Makers = {};
  /// The program whose code these tests test.
  const Node *Host = nullptr;
};

class Graph {
public:
  Graph(const Workspace &Projects, const BuildContext &Context)
      : Projects(Projects), Context(Context) {}

  /// Adds the target and what it depends on. Warns of what is missing.
  const Node &add(const Target &Wanted);

  /// Those that are not refused, each after its dependencies.
  const std::vector<const Node *> &nodes() const { return Finished; }

private:
  class Resolver;

  const Workspace &Projects;
  const BuildContext &Context;
  std::map<const Target *, Node> Nodes;
  std::vector<const Target *> Open;
  std::vector<const Node *> Finished;
};

} // namespace objcrw::xcode

#endif
