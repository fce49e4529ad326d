#include "Xcode/Model/Workspace.h"
#include "Xcode/Format/Files.h"
#include "Xcode/Format/XML.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"
#include <map>

using namespace llvm;

namespace objcrw::xcode {

static bool isProject(StringRef Path) { return Path.ends_with(".xcodeproj"); }
static bool isWorkspace(StringRef Path) {
  return Path.ends_with(".xcworkspace");
}

static bool isOfDependency(StringRef Path) {
  return Path.ends_with("/Pods/Pods.xcodeproj") ||
         Path.contains("/Carthage/Checkouts/");
}

/// The projects and workspaces in a folder, and `Depth` levels below it.
static void findContainers(StringRef Folder, unsigned Depth, Words &Found) {
  for (const std::string &Entry : entriesOf(Folder)) {
    if (isProject(Entry) || isWorkspace(Entry)) {
      // A project that has moved often leaves a user's settings behind.
      if (sys::fs::exists(Entry + "/project.pbxproj") ||
          sys::fs::exists(Entry + "/contents.xcworkspacedata"))
        Found.push_back(Entry);
    } else if (Depth > 0 && isRealFolder(Entry) &&
               !is_contained({"Pods", "Carthage"},
                             sys::path::filename(Entry))) {
      findContainers(Entry, Depth - 1, Found);
    }
  }
}

static bool isSample(StringRef Path) {
  return any_of(
      ArrayRef<StringRef>{"benchmark", "demo", "example", "sample"},
      [&](StringRef Word) { return Path.contains_insensitive(Word); });
}

/// One that cannot be read may have some, and opening it says what is wrong.
static bool mayHaveTests(const std::string &Path) {
  std::optional<Workspace> Read = expectedToOptional(Workspace::open(Path));
  return !Read || any_of(Read->OwnTargets, [](const Target *Each) {
    return Each->Kind == ProductKind::Tests && Each->obstacle().empty();
  });
}

Expected<std::string> Workspace::findNearby(bool WantsTests) {
  std::string Here = absolutePath(".");
  Words Found;
  findContainers(Here, 0, Found);
  if (WantsTests && Found.size() > 1 && any_of(Found, mayHaveTests))
    erase_if(Found, std::not_fn(mayHaveTests));
  if (WantsTests && none_of(Found, mayHaveTests)) {
    Words Below;
    findContainers(Here, 3, Below);
    erase_if(Below, std::not_fn(mayHaveTests));
    if (!Below.empty())
      return *min_element(Below, [](StringRef A, StringRef B) {
        auto Rank = [](StringRef Path) {
          return std::tuple(isSample(shortPath(Path)), Path.count('/'),
                            isProject(Path));
        };
        return Rank(A) < Rank(B);
      });
  }
  if (Found.empty())
    findContainers(Here, 2, Found);
  if (Found.empty())
    return fail("there is no .xcodeproj or .xcworkspace in this folder, or "
                "just below it");

  std::map<std::tuple<bool, size_t, bool, bool>, Words> ByRank;
  for (const std::string &Each : Found) {
    std::string Name = shortPath(Each);
    bool IsNamesake =
        sys::path::stem(Name).equals_insensitive(sys::path::filename(Here));
    ByRank[{isSample(Name), count(Name, '/'), isProject(Name), !IsNamesake}]
        .push_back(Name);
  }
  const Words &Best = ByRank.begin()->second;
  if (Best.size() > 1)
    return fail("choose with -project or -workspace among: " +
                join(Best, ", "));
  return absolutePath(Best.front());
}

static void listProjects(const Element &Group, StringRef GroupFolder,
                         StringRef Top, Words &Paths) {
  for (const Element &Item : Group.Children) {
    auto [Base, Location] = Item.attribute("location").split(':');
    std::string Path = inActualCase(
        resolvePath(Base == "group" ? GroupFolder : Top, Location));
    // The workspace inside a project names that project so.
    if (Base == "self")
      Paths.emplace_back(Top);
    else if (Item.Name == "Group")
      listProjects(Item, Path, Top, Paths);
    else if (isProject(Path))
      Paths.push_back(Path);
  }
}

Expected<Workspace> Workspace::open(StringRef Path) {
  Workspace Result;
  Result.Path = Path;
  Words Listed;
  if (isWorkspace(Path)) {
    Expected<Element> Root =
        readXML(resolvePath(Path, "contents.xcworkspacedata"));
    if (!Root)
      return Root.takeError();
    StringRef Top = sys::path::parent_path(Path);
    listProjects(*Root, Top, Top, Listed);
    Result.addSchemes(Path);
  } else {
    Listed.emplace_back(Path);
  }
  for (bool IsOwn : {true, false}) {
    for (const std::string &Each : Listed) {
      bool IsDependency =
          Each != Path && isOfDependency(Each) && Each != Listed.front();
      if (IsOwn == IsDependency)
        continue;
      if (Each != Path && !sys::fs::exists(Each))
        warn(describeMissing(Each));
      else if (Error Failure = Result.add(Each, IsOwn))
        return Failure;
    }
  }
  if (Error Failure = Result.addDependencies())
    return Failure;
  return Result;
}

Error Workspace::add(StringRef ProjectPath, bool IsOwn) {
  for (const auto &Known : Projects)
    if (sys::fs::equivalent(Known->Path, ProjectPath))
      return Error::success();
  Expected<std::unique_ptr<Project>> New = readProject(ProjectPath);
  if (!New)
    return New.takeError();
  append_range(Targets, make_pointer_range((*New)->Targets));
  if (IsOwn) {
    append_range(OwnTargets, make_pointer_range((*New)->Targets));
    addSchemes(ProjectPath);
  }
  Projects.push_back(std::move(*New));
  return Error::success();
}

Error Workspace::addDependencies() {
  // The list grows on the way.
  for (size_t Next = 0; Next < Projects.size();) {
    const Project &User = *Projects[Next++];
    Words Paths = User.Subprojects;
    Paths.push_back(resolvePath(User.Folder, "Pods/Pods.xcodeproj"));
    for (StringRef Checkouts : {"Carthage/Checkouts", "../Carthage/Checkouts"})
      findContainers(resolvePath(User.Folder, Checkouts), 2, Paths);
    for (const std::string &Each : Paths)
      if (isProject(Each) &&
          sys::fs::exists(resolvePath(Each, "project.pbxproj")))
        if (Error Failure = add(Each, /*IsOwn=*/false))
          return Failure;
  }
  return Error::success();
}

void Workspace::addSchemes(StringRef Container) {
  for (const std::string &Each :
       entriesOf(resolvePath(Container, "xcshareddata/xcschemes"))) {
    if (!Each.ends_with(".xcscheme"))
      continue;
    if (Expected<Scheme> New =
            readScheme(Each, sys::path::parent_path(Container)))
      Schemes.push_back(std::move(*New));
    else
      DamagedSchemes[sys::path::stem(Each)] = toString(New.takeError());
  }
}

const Target *Workspace::find(const Reference &Wanted) const {
  for (const auto &Each : Projects) {
    if (Each->Path != Wanted.ProjectPath &&
        !sys::fs::equivalent(Each->Path, Wanted.ProjectPath))
      continue;
    for (const Target &Candidate : Each->Targets)
      if (Candidate.ID == Wanted.ID || Candidate.ProductID == Wanted.ID)
        return &Candidate;
    // A generated project has new identifiers each time.
    for (const Target &Candidate : Each->Targets)
      if (Candidate.Name == Wanted.Name)
        return &Candidate;
  }
  return nullptr;
}

std::vector<const Target *> Workspace::makersOf(StringRef ProductFile) const {
  std::vector<const Target *> Makers;
  for (const Target *Each : Targets)
    if (ProductFile.equals_insensitive(Each->ProductFile))
      Makers.push_back(Each);
  return Makers;
}

/// The submodule that would hold the path, if it is not checked out.
static std::string absentSubmodule(StringRef Path) {
  for (StringRef Folder = sys::path::parent_path(Path); !Folder.empty();
       Folder = sys::path::parent_path(Folder)) {
    std::string List =
        expectedToOptional(readFile(resolvePath(Folder, ".gitmodules")))
            .value_or("");
    for (StringRef Line : split(List, '\n')) {
      auto [Key, Value] = Line.split('=');
      std::string Module = resolvePath(Folder, Value.trim());
      if (Key.trim() == "path" && isInside(Path, Module) &&
          entriesOf(Module).empty())
        return Module;
    }
  }
  return {};
}

/// Follows a link on the way that leads nowhere.
static std::string behindBrokenLink(StringRef Path) {
  for (StringRef Link = Path; !Link.empty();
       Link = sys::path::parent_path(Link))
    if (std::string Goal = linkGoal(Link); !Goal.empty())
      return resolvePath(sys::path::parent_path(Link),
                         Goal + Path.drop_front(Link.size()));
  return Path.str();
}

std::string describeMissing(StringRef Path) {
  std::string Message = "'" + shortPath(Path) + "' is missing";
  if (std::string Module = absentSubmodule(behindBrokenLink(Path));
      !Module.empty())
    return Message + "; the submodule '" + shortPath(Module) +
           "' needs `git submodule update --init --recursive`";
  StringRef Name = sys::path::filename(Path);
  if (Path.contains("/Pods/") || Name.starts_with("libPods") ||
      Name.starts_with("Pods_"))
    return Message + "; it comes from `pod install`";
  if (Path.contains("/Carthage/"))
    return Message + "; its source comes from `carthage checkout`";
  return Message;
}

} // namespace objcrw::xcode
