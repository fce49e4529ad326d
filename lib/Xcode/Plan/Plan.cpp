#include "Xcode/Plan/Plan.h"
#include "Driver/Support/Installation.h"
#include "Xcode/Format/Files.h"
#include "Xcode/Format/Shell.h"
#include "Xcode/Plan/CompileFlags.h"
#include "Xcode/Plan/HeaderMaps.h"
#include "Xcode/Plan/InfoPlist.h"
#include "Xcode/Plan/Probes.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"

using namespace llvm;

namespace objcrw::xcode {

using Linkage = Node::Linkage;

/// The path, and if it is a folder all that is in it.
static void listTree(const std::string &Path, Words &Paths) {
  Paths.push_back(Path);
  for (const std::string &Entry : entriesOf(Path)) {
    if (isRealFolder(Entry))
      listTree(Entry, Paths);
    else if (sys::fs::exists(Entry))
      Paths.push_back(Entry);
  }
}

/// Where a resource goes in its bundle: at the top, or under its language.
static std::string nameInBundle(StringRef Path) {
  StringRef Folder = sys::path::filename(sys::path::parent_path(Path));
  std::string Name = sys::path::filename(Path).str();
  // Core Data reads a model's source, under the name of Xcode's compiled form.
  if (isDataModel(Path))
    Name = (sys::path::stem(Path) + (Path.ends_with("d") ? ".momd" : ".mom"))
               .str();
  return resolvePath(Folder.ends_with(".lproj") ? Folder : "", Name);
}

namespace {

class TargetPlanner {
public:
  TargetPlanner(const Node &Self, const BuildContext &Context, Plan &Result,
                std::set<std::string> &Claimed)
      : Self(Self), Values(Self.Values), Context(Context), Result(Result),
        Mine(Result.Targets[&Self]), Claimed(Claimed) {}

  Error plan(bool RunsScripts) {
    Result.Inventories[Self.Scratch];
    checkInside(Self.Scratch);
    for (const Node *Each : Self.Dependencies) {
      // Its objects are all that tests need of their host.
      if (Each != Self.Host)
        append_range(Mine.Built, Result.Targets[Each].Built);
      if (RunsScripts)
        append_range(Prerequisites, Result.Targets[Each].Built);
    }
    publishHeaders();
    if (std::string Info = Values.text("INFOPLIST_PATH"); !Info.empty()) {
      Expected<std::string> Text = makeInfoPlist(Self);
      if (!Text)
        return Text.takeError();
      addFile(inProducts(Info), *Text);
    }
    for (const File *Each : Self.Providers) {
      Expected<std::string> Text = makeProbeHeader(Self.locate(*Each));
      if (!Text)
        return Text.takeError();
      addFile(resolvePath(Self.locate(Values.text("DERIVED_FILE_DIR")),
                          sys::path::stem(Each->Path) + ".h"),
              *Text);
    }
    // Scripts come before or after the code, as they do in the list.
    bool HasCode = false;
    for (const Phase &Each : Self.Source.Phases) {
      if (Each.Is == Phase::Kind::Sources && !std::exchange(HasCode, true))
        makeCode();
      else if (Each.Is == Phase::Kind::Script)
        addScript(Each, RunsScripts);
      else if (Each.Is == Phase::Kind::Copy)
        copyFiles(Self, Self.files(Each), Values.expand(Each.Destination));
    }
    if (!HasCode)
      makeCode();
    if (!Values.text("WRAPPER_NAME").empty())
      copyResources();
    gather();
    if (!Outside.empty())
      return fail("'" + Outside + "' would be outside the build folder");
    return Values.check();
  }

private:
  void checkInside(const std::string &Path) {
    if (!isInside(Path, Context.Folder))
      Outside = Path;
  }

  /// False if something else already goes there.
  bool claim(const std::string &Path) {
    checkInside(Path);
    return Claimed.insert(Path).second;
  }

  std::string inProducts(const Twine &Path) const {
    return resolvePath("", Values.text("BUILT_PRODUCTS_DIR") + "/" + Path);
  }

  void addFile(const std::string &Path, std::string Text) {
    if (claim(Path))
      Result.Files[Path] = std::move(Text);
  }

  void addLink(const std::string &Path, const std::string &Goal) {
    if (!sys::fs::is_regular_file(Goal))
      return;
    Result.Inventories[Self.Scratch].insert(Path);
    if (claim(Path))
      Result.Links[Path] = Goal;
  }

  Step &addStep(const Twine &Description, std::vector<Words> Commands,
                const std::string &Output, Words Inputs) {
    checkInside(Output);
    return Result.Steps.emplace_back(
        Step{(Description + " (" + Self.Source.Name + ")").str(),
             std::move(Commands),
             Self.Source.Owner->Folder,
             {Output},
             std::move(Inputs),
             Prerequisites});
  }

  /// Gives all that makes up the target one name, so that lists of
  /// dependencies do not grow with each level.
  void gather() {
    std::string Name = Self.Scratch + "/all";
    Result.Steps.push_back({"", {}, "", {Name}, std::move(Mine.Built)});
    Mine.Built = {Name};
  }

  /// Links, not copies, so that #import sees one file under all its names.
  void publishHeaders() {
    std::string Public = inProducts(Values.text("PUBLIC_HEADERS_FOLDER_PATH"));
    std::string Private =
        inProducts(Values.text("PRIVATE_HEADERS_FOLDER_PATH"));
    for (const File *Header : Self.files(Phase::Kind::Headers))
      if (Header->Header != File::Role::Project)
        addLink(
            resolvePath(Header->Header == File::Role::Public ? Public : Private,
                        Header->name()),
            Self.locate(*Header));
    if (std::string Map = Values.text("MODULEMAP_FILE");
        !Map.empty() && Self.Source.Kind == ProductKind::Framework)
      addLink(Self.Product + "/Modules/module.modulemap", Self.locate(Map));
  }

  void copyFiles(const Node &Owner, ArrayRef<const File *> Files,
                 StringRef Folder) {
    for (const File *Each : Files) {
      std::string From = Owner.locate(*Each);
      std::string To = resolvePath(Folder, nameInBundle(From));
      Words Inputs;
      if (!isInside(To, Context.Folder)) {
        warn("'" + To + "' is outside the build folder, and is not written");
        continue;
      }
      if (auto Maker = Owner.Makers.find(Each); Maker != Owner.Makers.end()) {
        // A library is loaded from where it was built.
        if (!Maker->second || Maker->second->Linked == Linkage::Dynamic)
          continue;
        From = Maker->second->Product;
        Inputs = Result.Targets[Maker->second].Built;
      } else if (isHeader(From)) {
        addLink(To, From);
        continue;
      } else if (Claimed.contains(From) || sys::fs::exists(From)) {
        listTree(From, Inputs);
      } else {
        warn(describeMissing(From));
        continue;
      }
      if (From == To || !claim(To))
        continue;
      Result.Inventories[Self.Scratch].insert(To);
      addStep("Copying " + Each->name(),
              {{"rm", "-rf", To}, {"cp", "-RL", "--", From, To}}, To, Inputs);
      Mine.Built.push_back(To);
    }
  }

  void copyResources() {
    for (const Node *Owner : {&Self, Self.Host}) {
      if (!Owner)
        continue;
      copyFiles(*Owner, Owner->files(Phase::Kind::Resources), Self.Product);
      copyFiles(*Owner, Owner->DataModels, Self.Product);
    }
  }

  void addScript(const Phase &Script, bool IsRun) {
    if (!IsRun)
      return noteOnce("not running the script '" + Script.Name + "' of '" +
                      Self.Source.Name + "' without --run-scripts");
    std::string Base = Self.Scratch + "/script-" + utostr(++ScriptCount);
    std::string Launcher;
    auto Export = [&](const Twine &Name, StringRef Value) {
      Launcher += ("export " + Name + "=" + quoteForShell(Value) + "\n").str();
    };
    for (const std::string &Name : Values.names())
      if (!Name.empty() && !isDigit(Name[0]) &&
          all_of(Name, [](char Byte) { return isAlnum(Byte) || Byte == '_'; }))
        Export(Name, Values.text(Name));
    auto Declare = [&](StringRef Prefix, const Words &Written) {
      Words Paths;
      for (const std::string &Each : Written) {
        Paths.push_back(Self.locate(Values.expand(Each)));
        Export(Prefix + Twine(Paths.size() - 1), Paths.back());
      }
      Export(Prefix + "COUNT", utostr(Paths.size()));
      return Paths;
    };
    Words Inputs = Declare("SCRIPT_INPUT_FILE_", Script.Inputs);
    Words Outputs = Declare("SCRIPT_OUTPUT_FILE_", Script.Outputs);
    erase_if(Inputs, [&](const std::string &Path) {
      return !Claimed.contains(Path) && !sys::fs::exists(Path);
    });
    erase_if(Outputs, [&](const std::string &Path) {
      return !Claimed.insert(Path).second;
    });
    addFile(Base, Script.Script);
    addFile(Base + ".sh", Launcher + "exec \"$@\"\n");
    append_values(Inputs, Base, Base + ".sh");

    Words Command = {"/bin/sh", Base + ".sh"};
    append_range(Command, Values.expandList(
                              Script.Shell.empty() ? "/bin/sh" : Script.Shell));
    Command.push_back(Base);
    // Nothing makes this file, so a script without outputs always runs.
    Step &New =
        addStep("Running " + Script.Name, {Command}, Base + ".always", Inputs);
    if (!Outputs.empty())
      New.Outputs = Outputs;
    append_range(New.After, Mine.Built);
    append_range(Prerequisites, New.Outputs);
    append_range(Mine.Built, New.Outputs);
  }

  /// The flags that name the header maps. g++, which compiles plain C and C++,
  /// cannot read one, and gets a folder of links instead.
  Words headerMapFlags(bool IsForClang) {
    if (!Values.isOn("USE_HEADERMAP"))
      return {};
    HeaderMaps Maps(Self);
    auto Place = [&](const HeaderMap &Map, StringRef Name) {
      std::string Path = resolvePath(Self.Scratch, Name);
      addFile(Path + ".hmap", Map.encode());
      if (!is_contained(MapFiles, Path + ".hmap"))
        MapFiles.push_back(Path + ".hmap");
      if (IsForClang)
        return Path + ".hmap";
      for (const auto &[Lower, Entry] : Map.Entries)
        addLink(resolvePath(Path, Entry.first), Entry.second);
      return Path;
    };
    return {"-iquote", Place(Maps.Quoted, "quoted"),
            "-I" + Place(Maps.Angled, "angled")};
  }

  const Words &flagsFor(StringRef Language) {
    auto [Known, IsNew] = Flags.try_emplace(Language);
    if (IsNew) {
      Known->second = headerMapFlags(Language.starts_with("objective"));
      append_range(Known->second, searchFlags(Self));
      // Objective-C gets Apple's additions to the C library with Foundation.
      if (Language == "c" || Language == "c++")
        append_values(Known->second, "-isystem",
                      builtinIncludeDir() + "/darwin/overlay");
      append_range(Known->second, languageFlags(Self, Language));
    }
    return Known->second;
  }

  /// A name for the source's outputs that no other source of the target has.
  std::string uniqueStem(StringRef Path) {
    StringRef Stem = sys::path::stem(Path);
    std::string Name = Stem.str();
    for (unsigned &Count = StemCounts[Name]; !Stems.insert(Name).second;)
      Name = (Stem + "-" + Twine(++Count + 1)).str();
    return Name;
  }

  /// Ninja sees another C++ compiler only as a change in the command.
  static Words withCompiler(Words Command) {
    if (const char *Compiler = getenv("OBJC_REWRITE_CXX");
        Compiler && *Compiler)
      Command.push_back("--cxx=" + std::string(Compiler));
    return Command;
  }

  void compile(const File &Source) {
    std::string Path = Self.locate(Source), Stem = uniqueStem(Path);
    StringRef Language = languageOf(Source, Self);
    Words Common = flagsFor(Language);
    append_range(Common,
                 userFlags(Self, Values.expandList(Source.CompilerFlags)));
    auto Add = [&](StringRef Verb, const std::string &Tool, const Words &Extra,
                   const std::string &Output) {
      std::string Dependencies =
          resolvePath(Self.Scratch, sys::path::filename(Output) + ".d");
      Words Command = {Tool};
      append_range(Command, Common);
      append_range(Command, Extra);
      append_values(Command, Path, "-o", Output);
      Words Plain = Command, Inputs = {Path, Tool};
      append_values(Command, "-MD", "-MF", Dependencies);
      append_range(Inputs, MapFiles);
      if (Tool == Compiler)
        Command = withCompiler(Command);
      if (Tool == Compiler && (Self.Source.Kind == ProductKind::Tests ||
                               Self.Source.Kind == ProductKind::App))
        Command.insert(Command.begin(),
                       {Builder, LeaveOutFlag.str(), Path, Output, Dependencies,
                        join(Self.Source.SwiftPackages, ",")});
      addStep(Verb + " " + Source.name(), {Command}, Output, Inputs)
          .DependencyFile = Dependencies;
      return Plain;
    };

    std::string Object = resolvePath(Self.Scratch, Stem + ".o");
    Words Extra = {"-fPIC", "-c"};
    if (Values.isOn("GCC_GENERATE_DEBUGGING_SYMBOLS"))
      Extra.emplace_back("-g");
    Result.Compilations.push_back({Self.Source.Owner->Folder, Path, Object,
                                   Add("Compiling", Compiler, Extra, Object)});
    Mine.Objects[Path] = Object;
    Objects.push_back(Object);
    if (!Language.starts_with("objective"))
      return;
    std::string Cxx = resolvePath(
        Context.Folder, "Rewritten/" + Self.Source.Name + "/" + Stem + ".cpp");
    if (claim(Cxx))
      Add("Rewriting", Rewriter, {}, Mine.Rewritten[Path] = Cxx);
  }

  /// The tests take the place of their host's `main`. A source that both have
  /// counts once.
  void borrowHostObjects() {
    for (const File *Source : Self.Host->Sources) {
      std::string Path = Self.Host->locate(*Source);
      if (Mine.Objects.contains(Path))
        continue;
      const std::string &Object = Result.Targets[Self.Host].Objects[Path];
      Objects.push_back(
          resolvePath(Self.Scratch, "host/" + sys::path::filename(Object)));
      addStep("Adopting " + Source->name(),
              {{"objcopy", "--localize-symbol=main", Object, Objects.back()}},
              Objects.back(), {Object});
    }
  }

  void addPrivateFolders() {
    std::vector<const Node *> All = Self.allDependencies();
    All.push_back(&Self);
    if (Self.Linked != Linkage::Program || sys::fs::exists("/private") ||
        none_of(All, [](const Node *Each) { return Each->NamesPrivateFolder; }))
      return;
    noteOnce("in '" + Self.Source.Name +
             "', /private/tmp is /tmp, as it is on a Mac");
    std::string Source = installedPath("lib/objc-rewrite/private-folders.c");
    std::string Object = resolvePath(Self.Scratch, uniqueStem(Source) + ".o");
    addStep(
        "Compiling " + sys::path::filename(Source),
        {withCompiler({Compiler, "-O2", "-fPIC", "-c", Source, "-o", Object})},
        Object, {Source});
    Objects.push_back(Object);
  }

  /// A static library brings along what it would have linked.
  void addLibraries(const Node &User, Words &Command, Words &Inputs) {
    for (const Node *Each : User.Libraries) {
      if (!Linked.insert(Each).second)
        continue;
      if (Each->Linked == Linkage::Static || Each->Linked == Linkage::Dynamic) {
        Command.push_back(Each->Binary);
        Inputs.push_back(Each->Binary);
      }
      if (Each->Linked == Linkage::Dynamic)
        append_values(Command, "-Xlinker", "-rpath", "-Xlinker",
                      sys::path::parent_path(Each->Binary).str());
      else
        addLibraries(*Each, Command, Inputs);
    }
    append_range(Command, User.SystemLibraries);
  }

  Words linkCommand(Words &Inputs, const std::string &ObjectList) {
    Words Command = {Compiler, "@" + ObjectList, "-o", Self.Binary};
    if (Self.Linked == Linkage::Program)
      Command.emplace_back("-rdynamic");
    else
      append_values(Command, "-dynamiclib", "-install_name",
                    sys::path::filename(Self.Binary).str());
    // Apple's linker wants every symbol of a library defined.
    if (Self.Linked == Linkage::Dynamic &&
        none_of(Self.LinkFlags, [](StringRef Flag) {
          return Flag.contains("-undefined") || Flag.contains("-U");
        }))
      Command.emplace_back("-Wl,-z,defs");
    if (Self.Source.Kind == ProductKind::Tests)
      append_values(Command, "-framework", "XCTest");
    for (const Node *Each : {&Self, Self.Host}) {
      if (!Each)
        continue;
      append_range(Command, folderFlags(*Each, "-L", "LIBRARY_SEARCH_PATHS"));
      append_range(Command, folderFlags(*Each, "-F", "FRAMEWORK_SEARCH_PATHS"));
      append_range(Command, Each->LinkFlags);
      addLibraries(*Each, Command, Inputs);
    }
    append_values(Command, "-framework", "Foundation");
    return withCompiler(Command);
  }

  void makeCode() {
    if (Self.Linked == Linkage::None)
      return;
    for (const File *Source : Self.Sources)
      compile(*Source);
    if (Self.Host)
      borrowHostObjects();
    addPrivateFolders();
    // A command of any length would pass the system's limit.
    std::string List = Self.Scratch + "/objects.rsp";
    addFile(List, joinEscaped(Objects));
    Words Inputs = Objects;
    Inputs.push_back(List);
    std::vector<Words> Commands = {{"rm", "-f", Self.Binary}};
    Commands.push_back(Self.Linked == Linkage::Static
                           ? Words{"ar", "qcsD", Self.Binary, "@" + List}
                           : linkCommand(Inputs, List));
    claim(Self.Binary);
    addStep("Linking " + sys::path::filename(Self.Product), Commands,
            Self.Binary, Inputs);
    Mine.Built.push_back(Self.Binary);
  }

  const std::string Builder = installedPath("bin/objc-build");
  const std::string Compiler = installedPath("bin/objc-rewrite-cc");
  const std::string Rewriter = installedPath("bin/objc-rewrite");
  const Node &Self;
  const Settings &Values;
  const BuildContext &Context;
  Plan &Result;
  Plan::Results &Mine;
  std::set<std::string> &Claimed;
  std::map<StringRef, Words> Flags;
  Words MapFiles, Objects;
  /// What scripts so far may have made.
  Words Prerequisites;
  std::set<std::string> Stems;
  std::map<std::string, unsigned> StemCounts;
  std::set<const Node *> Linked;
  unsigned ScriptCount = 0;
  std::string Outside;
};

} // namespace

Expected<Plan> makePlan(const Graph &Targets, const BuildContext &Context,
                        bool RunsScripts) {
  Plan Result;
  std::set<std::string> Claimed;
  for (const Node *Each : Targets.nodes())
    if (Error Failure =
            TargetPlanner(*Each, Context, Result, Claimed).plan(RunsScripts))
      return fail("target '" + Each->Source.Name +
                  "': " + toString(std::move(Failure)));
  return Result;
}

} // namespace objcrw::xcode
