#include "Xcode/Model/Project.h"
#include "Xcode/Format/Files.h"
#include "Xcode/Format/PropertyList.h"
#include "Xcode/Model/SynchronizedFolder.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/ADT/StringMap.h"
#include "llvm/ADT/StringSwitch.h"
#include "llvm/Support/Path.h"

using namespace llvm;

namespace objcrw::xcode {

bool isHeader(StringRef Path) {
  return is_contained({".h", ".hh", ".hpp", ".hxx", ".inc", ".inl", ".ipp",
                       ".def", ".pch", ".tcc"},
                      sys::path::extension(Path));
}

bool isDataModel(StringRef Path) {
  return Path.ends_with(".xcdatamodeld") || Path.ends_with(".xcdatamodel");
}

StringRef languageOf(StringRef Path) {
  return StringSwitch<StringRef>(sys::path::extension(Path))
      .Case(".m", "objective-c")
      .Cases({".mm", ".M"}, "objective-c++")
      .Case(".c", "c")
      .Cases({".cc", ".cpp", ".cxx", ".cp", ".C"}, "c++")
      .Cases({".s", ".S"}, "assembler-with-cpp")
      .Default("");
}

StringRef File::name() const { return sys::path::filename(Path); }

StringRef Target::productName() const {
  StringRef Stem = sys::path::stem(ProductFile);
  if (Kind == ProductKind::Tool)
    Stem = ProductFile;
  if (Kind == ProductKind::StaticLibrary || Kind == ProductKind::DynamicLibrary)
    Stem.consume_front("lib");
  return Stem.empty() ? StringRef(Name) : Stem;
}

std::vector<const File *> Target::files(Phase::Kind Wanted) const {
  std::vector<const File *> Files;
  for (const Phase &Each : Phases)
    if (Each.Is == Wanted)
      append_range(Files, make_pointer_range(Each.Files));
  return Files;
}

bool isOnlyForSwift(StringRef Path) {
  std::optional<std::string> Text = expectedToOptional(readFile(Path));
  return Text &&
         none_of(
             ArrayRef<StringRef>{"class", "@objc", "@_", "@c", "@IB", "@NS"},
             [&](StringRef Word) { return StringRef(*Text).contains(Word); });
}

std::string Target::obstacle() const {
  if (Kind == ProductKind::Unsupported)
    return "its kind of product, '" + Type + "', needs Xcode";
  std::vector<const File *> Sources = files(Phase::Kind::Sources);
  bool IsMixed = any_of(Sources, [](const File *Each) {
    return !languageOf(Each->Path).empty();
  });
  // Files of tests seldom need each other.
  if (IsMixed && Kind == ProductKind::Tests)
    return {};
  // An Objective-C framework may bring conveniences for its users in Swift.
  bool IsMixedFramework = IsMixed && Kind == ProductKind::Framework;
  for (const File *Source : Sources)
    if (Source->Path.ends_with(".swift") &&
        !(IsMixedFramework && isOnlyForSwift(Source->Path)))
      return ("it has Swift (" + Source->name() + ")").str();
  return {};
}

static ProductKind kindOf(StringRef Type, StringRef ProductFile) {
  if (Type == "bundle" &&
      (ProductFile.ends_with(".xctest") || ProductFile.ends_with(".octest")))
    return ProductKind::Tests;
  return StringSwitch<ProductKind>(Type)
      .Case("tool", ProductKind::Tool)
      .Case("application", ProductKind::App)
      .Cases({"framework", "framework.static"}, ProductKind::Framework)
      .Case("library.static", ProductKind::StaticLibrary)
      .Case("library.dynamic", ProductKind::DynamicLibrary)
      .Case("bundle", ProductKind::Bundle)
      .Cases({"bundle.unit-test", "bundle.ocunit-test"}, ProductKind::Tests)
      .Case("PBXAggregateTarget", ProductKind::Aggregate)
      .Default(ProductKind::Unsupported);
}

/// The folder that a copy phase's `dstSubfolderSpec` stands for.
static StringRef copyBase(StringRef Number) {
  return StringSwitch<StringRef>(Number)
      .Case("0", "")
      .Case("16", "$(BUILT_PRODUCTS_DIR)/")
      .Case("10", "$(TARGET_BUILD_DIR)/$(WRAPPER_NAME)/Frameworks/")
      .Case("12", "$(TARGET_BUILD_DIR)/$(WRAPPER_NAME)/SharedSupport/")
      .Case("13", "$(TARGET_BUILD_DIR)/$(WRAPPER_NAME)/PlugIns/")
      .Default("$(TARGET_BUILD_DIR)/$(WRAPPER_NAME)/");
}

namespace {

class ProjectReader {
public:
  ProjectReader(const Property &Root, StringRef FilePath, Project &Result)
      : Root(Root), FilePath(FilePath), Result(Result) {
    for (const Property &Object : Root["objects"].Items)
      Objects[Object.Key] = &Object;
  }

  Error read() {
    const Property &Top = object(Root["rootObject"]);
    if (Top["isa"].Text != "PBXProject")
      return failAt(FilePath, std::max(Root["rootObject"].Line, 1U),
                    "'rootObject' names no project");
    Result.Folder = resolvePath(sys::path::parent_path(Result.Path),
                                Top["projectDirPath"].Text);
    place(required(Top["mainGroup"]), {Result.Folder}, 0);
    const Property &List = required(Top["buildConfigurationList"]);
    Result.Configurations = readConfigurations(List);
    Result.DefaultConfiguration = List["defaultConfigurationName"].Text;
    for (const Property &ID : Top["targets"].Items)
      Result.Targets.push_back(readTarget(required(ID)));
    if (Damage)
      return failAt(FilePath, Damage->Line, Problem);
    return Error::success();
  }

private:
  /// Xcode puts up with the loose ends that merges leave in lists of files.
  const Property &object(const Property &ID) const {
    const Property *Found = Objects.lookup(ID.Text);
    return Found ? *Found : ID[""];
  }

  const Property &required(const Property &ID) {
    if (!ID.Text.empty() && !Objects.contains(ID.Text))
      damaged(ID, "there is no object '" + ID.Text + "'");
    return object(ID);
  }

  void damaged(const Property &Where, const Twine &Message) {
    if (Damage)
      return;
    Damage = &Where;
    Problem = Message.str();
  }

  File locate(const Property &Item, const File &Parent) const {
    StringRef Tree = Item["sourceTree"].Text, Path = Item["path"].Text;
    File Place = {Path.str(), Tree.str()};
    if (Tree == "<absolute>" || Tree == "SOURCE_ROOT" || Path.starts_with('/'))
      Place = {resolvePath(Result.Folder, Path)};
    else if (Tree == "<group>" || Tree.empty())
      Place = {resolvePath(Parent.Path, Path), Parent.Tree};
    if (Place.Tree.empty())
      Place.Path = inActualCase(Place.Path);
    Place.Type = Item["explicitFileType"].Text;
    return Place;
  }

  /// Finds where an item of the navigator is, and all that it holds.
  void place(const Property &Item, const File &Parent, unsigned Depth) {
    if (Depth > MaxDepth)
      return damaged(Item, "groups are nested too deeply");
    if (Item.Key.empty() || Places.contains(Item.Key))
      return;
    const File &Place = Places[Item.Key] = locate(Item, Parent);
    if (Item["isa"].Text == "PBXFileSystemSynchronizedRootGroup") {
      SynchronizedFolder &Folder =
          Folders.emplace_back(Item.Key, Place.Path, Item);
      for (const Property &ID : Item["exceptions"].Items)
        Folder.Exceptions.push_back(&object(ID));
      copy_if(Folder.Files, std::back_inserter(Result.Headers), isHeader);
    } else if (Place.Tree.empty() && isHeader(Place.Path)) {
      Result.Headers.push_back(Place.Path);
    } else if (Place.Tree.empty() && Place.Path.ends_with(".xcodeproj")) {
      Result.Subprojects.push_back(Place.Path);
    }
    for (const Property &ID : Item["children"].Items)
      place(object(ID), Place, Depth + 1);
  }

  File placeOf(const Property &Item) const {
    auto Found = Places.find(Item.Key);
    return Found == Places.end() ? locate(Item, {Result.Folder})
                                 : Found->second;
  }

  Reference readProxy(const Property &Proxy) const {
    const Property &Portal = object(Proxy["containerPortal"]);
    return {Portal["isa"].Text == "PBXFileReference" ? placeOf(Portal).Path
                                                     : Result.Path,
            Proxy["remoteGlobalIDString"].Text, Proxy["remoteInfo"].Text};
  }

  std::vector<Configuration> readConfigurations(const Property &List) {
    std::vector<Configuration> All;
    for (const Property &ID : List["buildConfigurations"].Items) {
      const Property &Item = required(ID);
      Configuration &New = All.emplace_back();
      New.Name = Item["name"].Text;
      for (StringRef Key :
           {"baseConfigurationReference", "baseConfigurationReferenceAnchor"})
        if (const Property &Base = object(Item[Key]); !Base.Key.empty())
          New.BaseFile =
              resolvePath(placeOf(Base).Path,
                          Item["baseConfigurationReferenceRelativePath"].Text);
      for (const Property &Setting : Item["buildSettings"].Items)
        New.Assignments.push_back({Setting.Key, join(Setting.strings(), " ")});
    }
    return All;
  }

  void readBuildFile(const Property &Use, std::vector<File> &Files) const {
    const Property &Item = object(Use["fileRef"]);
    if (Item.Key.empty())
      return;
    // It has a file for each language.
    if (Item["isa"].Text == "PBXVariantGroup") {
      for (const Property &ID : Item["children"].Items)
        if (!object(ID).Key.empty())
          Files.push_back(placeOf(object(ID)));
      return;
    }
    File &New = Files.emplace_back(placeOf(Item));
    New.CompilerFlags = join(Use["settings"]["COMPILER_FLAGS"].strings(), " ");
    Words Attributes = Use["settings"]["ATTRIBUTES"].strings();
    if (is_contained(Attributes, "Public"))
      New.Header = File::Role::Public;
    else if (is_contained(Attributes, "Private"))
      New.Header = File::Role::Private;
    New.Platforms = Use["platformFilters"].strings();
    append_range(New.Platforms, Use["platformFilter"].strings());
    if (Item["isa"].Text == "PBXReferenceProxy")
      New.Maker = readProxy(object(Item["remoteRef"]));
    else if (New.Tree == "BUILT_PRODUCTS_DIR")
      New.Maker = {Result.Path, Item.Key, New.Path};
  }

  void readPhase(const Property &Item, Target &Owner) const {
    using enum Phase::Kind;
    auto Is = StringSwitch<std::optional<Phase::Kind>>(Item["isa"].Text)
                  .Case("PBXSourcesBuildPhase", Sources)
                  .Case("PBXHeadersBuildPhase", Headers)
                  .Case("PBXResourcesBuildPhase", Resources)
                  .Case("PBXFrameworksBuildPhase", Link)
                  .Case("PBXCopyFilesBuildPhase", Copy)
                  .Case("PBXShellScriptBuildPhase", Script)
                  .Default(std::nullopt);
    if (!Is || Item["runOnlyForDeploymentPostprocessing"].Text == "1")
      return;
    Phase &New = Owner.Phases.emplace_back(Phase{*Is, Item["name"].Text});
    for (const Property &ID : Item["files"].Items)
      readBuildFile(object(ID), New.Files);
    if (Is == Copy)
      New.Destination =
          copyBase(Item["dstSubfolderSpec"].Text).str() + Item["dstPath"].Text;
    if (Is == Script && New.Name.empty())
      New.Name = "Run Script";
    New.Shell = Item["shellPath"].Text;
    New.Script = join(Item["shellScript"].strings(), "\n");
    New.Inputs = Item["inputPaths"].strings();
    New.Outputs = Item["outputPaths"].strings();
  }

  Target readTarget(const Property &Item) {
    Target New = {};
    New.Owner = &Result;
    New.ID = Item.Key;
    New.Name = Item["name"].Text;
    New.ProductID = Item["productReference"].Text;
    New.ProductFile =
        sys::path::filename(object(Item["productReference"])["path"].Text);
    StringRef Type = Item["productType"].Text;
    Type.consume_front("com.apple.product-type.");
    New.Type = Type.empty() ? Item["isa"].Text : Type.str();
    New.Kind = kindOf(New.Type, New.ProductFile);
    New.Configurations =
        readConfigurations(required(Item["buildConfigurationList"]));
    for (const Property &ID : Item["buildPhases"].Items)
      readPhase(required(ID), New);
    Words Owned = Item["fileSystemSynchronizedGroups"].strings();
    for (const SynchronizedFolder &Folder : Folders)
      Folder.addFiles(New, is_contained(Owned, Folder.ID));
    for (const Property &ID : Item["dependencies"].Items) {
      const Property &Dependency = object(ID);
      if (const Property &Local = object(Dependency["target"]);
          !Local.Key.empty())
        New.Dependencies.push_back(
            {Result.Path, Local.Key, Local["name"].Text});
      else if (const Property &Proxy = object(Dependency["targetProxy"]);
               !Proxy.Key.empty())
        New.Dependencies.push_back(readProxy(Proxy));
    }
    for (const Property &ID : Item["packageProductDependencies"].Items)
      New.SwiftPackages.push_back(object(ID)["productName"].Text);
    return New;
  }

  const Property &Root;
  StringRef FilePath;
  Project &Result;
  StringMap<const Property *> Objects;
  StringMap<File> Places;
  std::vector<SynchronizedFolder> Folders;
  const Property *Damage = nullptr;
  std::string Problem;
};

} // namespace

Expected<std::unique_ptr<Project>> readProject(StringRef Path) {
  std::string FilePath = resolvePath(Path, "project.pbxproj");
  Expected<Property> Root = readPropertyList(FilePath);
  if (!Root)
    return Root.takeError();
  auto Result = std::make_unique<Project>();
  Result->Path = Path;
  Result->Name = sys::path::stem(Path);
  if (Error Failure = ProjectReader(*Root, FilePath, *Result).read())
    return Failure;
  return Result;
}

} // namespace objcrw::xcode
