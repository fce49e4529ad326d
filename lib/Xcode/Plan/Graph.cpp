#include "Xcode/Plan/Graph.h"
#include "Driver/Support/Frameworks.h"
#include "Xcode/Format/Files.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/ADT/StringSwitch.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"
#include <set>

using namespace llvm;

namespace objcrw::xcode {

using Linkage = Node::Linkage;

std::string Node::locate(StringRef Path) const {
  return inActualCase(resolvePath(Source.Owner->Folder, Path));
}

std::string Node::locate(const File &Each) const {
  return Each.Tree.empty()
             ? Each.Path
             : locate(resolvePath(Values.text(Each.Tree), Each.Path));
}

std::vector<const File *> Node::files(const Phase &Each) const {
  Words Excluded = Values.list("EXCLUDED_SOURCE_FILE_NAMES");
  Words Included = Values.list("INCLUDED_SOURCE_FILE_NAMES");
  std::vector<const File *> Kept;
  for (const File &Candidate : Each.Files) {
    auto Matches = [&](const std::string &Pattern) {
      if (!StringRef(Pattern).contains('/'))
        return matchesPattern(Pattern, Candidate.name());
      return matchesPattern(Pattern.starts_with('/') ? Pattern : "*/" + Pattern,
                            Candidate.Path);
    };
    auto IsOurs = [&](StringRef Filter) {
      return Filter.equals_insensitive(For.System) ||
             (Filter == "xros" && For.System == "visionOS");
    };
    if ((Candidate.Platforms.empty() || any_of(Candidate.Platforms, IsOurs)) &&
        (none_of(Excluded, Matches) || any_of(Included, Matches)))
      Kept.push_back(&Candidate);
  }
  return Kept;
}

std::vector<const File *> Node::files(Phase::Kind Wanted) const {
  std::vector<const File *> All;
  for (const Phase &Each : Source.Phases)
    if (Each.Is == Wanted)
      append_range(All, files(Each));
  return All;
}

std::vector<const Node *> Node::allDependencies() const {
  std::vector<const Node *> All = {this};
  std::set<const Node *> Seen;
  for (size_t Next = 0; Next < All.size();)
    for (const Node *Each : All[Next++]->Dependencies)
      if (Seen.insert(Each).second)
        All.push_back(Each);
  All.erase(All.begin());
  return All;
}

/// Whether it is in an SDK or in Xcode, however the project spells that.
static bool isApples(const File &Library) {
  StringRef Path = Library.Path;
  return Library.Tree == "SDKROOT" || Library.Tree == "DEVELOPER_DIR" ||
         Path.contains(".sdk/") || Path.contains("/usr/lib/") ||
         Path.contains("/System/Library/") ||
         Path.contains("/Developer/Library/") || Path.ends_with(".tbd");
}

namespace {

/// One that Apple's SDKs have as a module, and this system may have.
struct SDKLibrary {
  const char *Module, *Header, *Installed, *Flag;
};

constexpr SDKLibrary SDKLibraries[] = {
    {"SQLite3", "sqlite3.h", "/usr/include/sqlite3.h", "-lsqlite3"},
    {"libxml2", "libxml", "/usr/include/libxml2", "-lxml2"},
    {"zlib", "zlib.h", "/usr/include/zlib.h", "-lz"}};

/// What sources say of their needs, whichever branches are compiled.
struct Mentions {
  void read(StringRef Path) {
    std::string Text = expectedToOptional(readFile(Path)).value_or("");
    HasPrivateFolder |= StringRef(Text).contains("\"/private/");
    for (StringRef Line : split(Text, '\n')) {
      Line = Line.ltrim();
      if (Line.consume_front("@import "))
        Modules.emplace(Line.take_front(Line.find_first_of(".;")).trim());
      else if (Line.starts_with("#import") || Line.starts_with("#include"))
        Folders.emplace(
            Line.split('<').second.split('>').first.split('/').first);
    }
  }

  /// The `X` of each `@import X`, and of each `#import <X>` or `<X/…>`.
  std::set<std::string> Modules, Folders;
  bool HasPrivateFolder = false;
};

} // namespace

/// Fills in one node.
class Graph::Resolver {
public:
  Resolver(Graph &Owner, Node &Self)
      : Owner(Owner), Self(Self), Source(Self.Source) {}

  void resolve() {
    Self.Refusal = Source.obstacle();
    Self.NeedsXcode = !Self.Refusal.empty();
    if (Self.NeedsXcode)
      return;
    findSources();
    nameProduct();
    for (const Reference &Each : Source.Dependencies)
      addExplicit(Each);
    findHost();
    for (const File *Library : Self.files(Phase::Kind::Link))
      addLibrary(*Library);
    addLinkerFlags(Self.Values.list("OTHER_LDFLAGS"));
    addImported();
    for (Phase::Kind Is : {Phase::Kind::Resources, Phase::Kind::Copy})
      for (const File *Copied : Self.files(Is))
        if (const Target *Maker = makerOf(*Copied))
          Self.Makers[Copied] = dependOn(*Maker, /*IsNeeded=*/false);
    for (const std::string &Package : Source.SwiftPackages)
      complain("it is built without the Swift package '" + Package + "'");
  }

private:
  void complain(const Twine &Message) const {
    warn("target '" + Source.Name + "': " + Message);
  }

  void refuse(const Twine &Reason) {
    if (Self.Refusal.empty())
      Self.Refusal = Reason.str();
  }

  void findSources() {
    bool HasScript = any_of(Source.Phases, [](const Phase &Each) {
      return Each.Is == Phase::Kind::Script && !Each.Outputs.empty();
    });
    std::set<std::string> Seen;
    for (const File *Each : Self.files(Phase::Kind::Sources)) {
      std::string Path = Self.locate(*Each);
      if (isHeader(Path) || !Seen.insert(Path).second)
        continue;
      if (isDataModel(Path))
        Self.DataModels.push_back(Each);
      else if (Path.ends_with(".d"))
        Self.Providers.push_back(Each);
      else if (Path.ends_with(".swift") && !isOnlyForSwift(Path))
        leaveOutSwift(*Each);
      else if (languageOf(Path).empty() &&
               !Each->Type.starts_with("sourcecode.c"))
        complain("'" + Each->name() + "' is left out: only Xcode compiles it");
      else if (!HasScript && !sys::fs::exists(Path))
        refuse(describeMissing(Path));
      else
        Self.Sources.push_back(Each);
    }
  }

  /// Only a target of tests gets this far with such a file.
  void leaveOutSwift(const File &Tests) {
    Self.LeftOut.push_back((Tests.name() + ": it is Swift").str());
    complain("leaving out " + Self.LeftOut.back());
  }

  void nameProduct() {
    const Settings &Values = Self.Values;
    std::string Folder = Values.text("BUILT_PRODUCTS_DIR") + "/";
    Self.Product = resolvePath("", Folder + Values.text("FULL_PRODUCT_NAME"));
    Self.Binary = resolvePath("", Folder + Values.text("EXECUTABLE_PATH"));
    Self.Scratch = Values.text("TARGET_TEMP_DIR");
    if (Source.Kind == ProductKind::Tests || Source.isRunnable())
      Self.Linked = Linkage::Program;
    else if (!Self.Sources.empty())
      Self.Linked = StringSwitch<Linkage>(Values.text("MACH_O_TYPE"))
                        .Case("mh_dylib", Linkage::Dynamic)
                        .Case("mh_bundle", Linkage::PlugIn)
                        .Default(Linkage::Static);
  }

  /// Null if it cannot be had.
  const Node *dependOn(const Target &Other, bool IsNeeded) {
    std::string Problem;
    const Node *Found = nullptr;
    if (is_contained(Owner.Open, &Other))
      Problem = "they depend on each other";
    else if (Owner.Open.size() > MaxDepth)
      Problem = "dependencies are nested too deeply";
    else
      Problem = (Found = &Owner.add(Other))->Refusal;
    if (Problem.empty()) {
      if (!is_contained(Self.Dependencies, Found))
        Self.Dependencies.push_back(Found);
      return Found;
    }
    Self.NeedsXcode |= IsNeeded && Found && Found->NeedsXcode;
    if (IsNeeded)
      refuse("it needs '" + Other.Name + "', and " + Problem);
    else
      complain("it is built without '" + Other.Name + "': " + Problem);
    return nullptr;
  }

  void addExplicit(const Reference &Wanted) {
    if (const Target *Other = Owner.Projects.find(Wanted))
      dependOn(*Other, /*IsNeeded=*/false);
    else if (!sys::fs::exists(Wanted.ProjectPath))
      complain("it needs '" + Wanted.Name + "', but " +
               describeMissing(Wanted.ProjectPath));
    else
      complain("it needs '" + Wanted.Name + "', which is not in '" +
               shortPath(Wanted.ProjectPath) + "'");
  }

  /// Of targets whose products share a name, the one that suits this build.
  const Target *makerOf(const Twine &ProductFile,
                        const Target *Named = nullptr) const {
    const Target *Best = nullptr;
    std::tuple<bool, bool, bool, bool> BestMerit;
    for (const Target *Each : Owner.Projects.makersOf(ProductFile.str())) {
      std::tuple Merit(
          is_contained(platformsOf(*Each, Owner.Context),
                       &Self.For.simulated()),
          any_of(Self.Dependencies,
                 [&](const Node *Known) { return &Known->Source == Each; }),
          Each == Named, Each->Owner == Source.Owner);
      if (Each != &Source && (!Best || Merit > BestMerit))
        std::tie(Best, BestMerit) = std::tie(Each, Merit);
    }
    return Best;
  }

  const Target *makerOf(const File &Used) const {
    const Target *Named =
        Used.Maker.ID.empty() ? nullptr : Owner.Projects.find(Used.Maker);
    if (Named)
      return makerOf(Named->ProductFile, Named);
    bool MayBeProduct =
        !Used.Maker.ID.empty() ||
        is_contained({".a", ".dylib", ".framework", ".xcframework"},
                     sys::path::extension(Used.Path));
    if (!MayBeProduct || isApples(Used))
      return nullptr;
    if (Used.Path.ends_with(".xcframework"))
      return makerOf(sys::path::stem(Used.Path) + ".framework");
    return makerOf(Used.name());
  }

  void findHost() {
    std::string Path = Self.Values.text("TEST_HOST");
    if (Path.empty())
      Path = Self.Values.text("BUNDLE_LOADER");
    if (Source.Kind != ProductKind::Tests || Path.empty())
      return;
    StringRef Name = sys::path::filename(Path);
    for (StringRef Part : split(Path, '/'))
      if (Part.ends_with(".app"))
        Name = Part;
    if (const Target *Host = makerOf(Name))
      Self.Host = dependOn(*Host, /*IsNeeded=*/true);
    else
      complain("no target makes its host, '" + Name + "'");
  }

  const Node *link(const Target &Maker) {
    const Node *Library = dependOn(Maker, /*IsNeeded=*/true);
    if (Library && !is_contained(Self.Libraries, Library))
      Self.Libraries.push_back(Library);
    return Library;
  }

  void addFramework(StringRef Name) {
    if (findBuiltinFramework(Name))
      append_values(Self.SystemLibraries, "-framework", Name.str());
    else
      noteOnce("linking without " + Name + ", which is not built in");
  }

  void addLibrary(const File &Library) {
    StringRef Name = Library.name().split('.').first;
    bool IsFramework = Library.Path.ends_with(".framework");
    std::string Path = Self.locate(Library);
    if (const Target *Maker = makerOf(Library)) {
      link(*Maker);
    } else if (IsFramework &&
               (isApples(Library) || findBuiltinFramework(Name))) {
      addFramework(Name);
    } else if (isApples(Library)) {
      Name.consume_front("lib");
      Self.SystemLibraries.push_back(("-l" + Name).str());
    } else if (!Library.Maker.ID.empty() &&
               !sys::fs::exists(Library.Maker.ProjectPath)) {
      complain("it links '" + Library.name() + "', but " +
               describeMissing(Library.Maker.ProjectPath));
    } else if (!sys::fs::exists(Path)) {
      complain(describeMissing(Library.Tree.empty() ? Path : Library.Path));
    } else if (IsFramework) {
      append_values(Self.SystemLibraries,
                    ("-F" + sys::path::parent_path(Path)).str(), "-framework",
                    Name.str());
    } else {
      Self.SystemLibraries.push_back(Path);
    }
  }

  /// A flag that names a product makes it a dependency.
  void addLinkerFlags(ArrayRef<std::string> Flags) {
    while (!Flags.empty()) {
      StringRef Flag = Flags.consume_front();
      Words Kept = {Flag.str()};
      const Target *Maker = nullptr;
      if (Flag.starts_with('-') && Flag.ends_with("framework") &&
          !Flags.empty()) {
        Kept.push_back(Flags.consume_front());
        Maker = makerOf(Kept.back() + ".framework");
      } else if (Flag.consume_front("-l")) {
        Maker = makerOf("lib" + Flag + ".a");
        Maker = Maker ? Maker : makerOf("lib" + Flag + ".dylib");
      } else if (const Target *Archive =
                     Flag.ends_with(".a") ? makerOf(sys::path::filename(Flag))
                                          : nullptr) {
        // It may be the value of -force_load.
        if (const Node *Library = link(*Archive); Library && Flag[0] != '-')
          Kept = {Library->Binary};
      }
      if (Maker)
        link(*Maker);
      else
        append_range(Self.LinkFlags, Kept);
    }
  }

  /// With modules, Apple's compiler has the linker add what a file imports.
  void addImported() {
    Mentions Found;
    for (const File *Each : Self.Sources)
      Found.read(Self.locate(*Each));
    for (const File *Each : Self.files(Phase::Kind::Headers))
      Found.read(Self.locate(*Each));
    Found.read(Self.locate(Self.Values.text("GCC_PREFIX_HEADER")));
    const auto &[Modules, Folders, HasPrivateFolder] = Found;
    Self.NamesPrivateFolder = HasPrivateFolder;
    for (const Framework &Builtin : builtinFrameworks())
      if (Modules.contains(Builtin.Name) || Folders.contains(Builtin.Name))
        addFramework(Builtin.Name);
    for (const SDKLibrary &Each : SDKLibraries)
      if ((Modules.contains(Each.Module) || Folders.contains(Each.Header)) &&
          sys::fs::exists(Each.Installed))
        Self.SystemLibraries.emplace_back(Each.Flag);
    // The line may be in a branch that is not compiled, so nothing is refused.
    for (const std::string &Name : Modules)
      if (const Target *Maker = makerOf(Name + ".framework");
          Maker && Name != Source.productName() &&
          !is_contained(Owner.Open, Maker))
        dependOn(*Maker, /*IsNeeded=*/false);
    if (Self.Values.isOn("CLANG_ENABLE_MODULES") || !Modules.empty())
      for (const Node *Each : Self.allDependencies())
        if (Each->Source.Kind == ProductKind::Framework &&
            (Each->Linked == Linkage::Dynamic ||
             Modules.contains(Each->Source.productName().str())))
          link(Each->Source);
  }

  Graph &Owner;
  Node &Self;
  const Target &Source;
};

const Node &Graph::add(const Target &Wanted) {
  if (auto Known = Nodes.find(&Wanted); Known != Nodes.end())
    return Known->second;
  Node &New = Nodes.emplace(&Wanted, Node{Wanted, *Context.For, Settings({})})
                  .first->second;
  Expected<TargetSettings> Read = settingsOf(Wanted, Context);
  if (!Read) {
    New.Refusal = toString(Read.takeError());
    return New;
  }
  for (const std::string &Path : Read->Missing)
    warn(describeMissing(Path) + "; using Xcode's defaults");
  New.Values = std::move(Read->Values);
  Open.push_back(&Wanted);
  Resolver(*this, New).resolve();
  Open.pop_back();
  for (const Node *Other : Finished)
    if (Other->Product == New.Product && New.Refusal.empty() &&
        Wanted.Kind != ProductKind::Aggregate)
      New.Refusal = "'" + Other->Source.Name + "' has the same product";
  if (New.Refusal.empty())
    Finished.push_back(&New);
  return New;
}

} // namespace objcrw::xcode
