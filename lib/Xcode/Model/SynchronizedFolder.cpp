#include "Xcode/Model/SynchronizedFolder.h"
#include "Xcode/Format/Files.h"
#include "llvm/ADT/StringMap.h"
#include "llvm/ADT/StringSet.h"
#include "llvm/Support/Path.h"

using namespace llvm;

namespace objcrw::xcode {

/// Whether Xcode takes such a folder for one file.
static bool isPackage(StringRef Path) {
  return is_contained({".bundle", ".docc", ".framework", ".xcassets",
                       ".xcdatamodeld", ".xcframework", ".xcodeproj"},
                      sys::path::extension(Path));
}

static void listFiles(StringRef Folder, const Words &Whole, Words &Files) {
  for (const std::string &Entry : entriesOf(Folder)) {
    if (isRealFolder(Entry) && !isPackage(Entry) && !is_contained(Whole, Entry))
      listFiles(Entry, Whole, Files);
    else
      Files.push_back(Entry);
  }
}

SynchronizedFolder::SynchronizedFolder(std::string ID, std::string Path,
                                       const Property &Group)
    : ID(std::move(ID)), Path(std::move(Path)) {
  Words Whole;
  for (const std::string &Name : Group["explicitFolders"].strings())
    Whole.push_back(resolvePath(this->Path, Name));
  listFiles(this->Path, Whole, Files);
}

static std::optional<Phase::Kind> phaseFor(StringRef Path) {
  StringRef Extension = sys::path::extension(Path);
  if (!languageOf(Path).empty() || isDataModel(Path) || Extension == ".swift" ||
      Extension == ".d")
    return Phase::Kind::Sources;
  if (isHeader(Path))
    return Phase::Kind::Headers;
  if (is_contained({".a", ".dylib", ".framework", ".xcframework"}, Extension))
    return Phase::Kind::Link;
  if (is_contained({".docc", ".entitlements", ".modulemap", ".xcconfig",
                    ".xcodeproj", ".xctestplan"},
                   Extension))
    return std::nullopt;
  return Phase::Kind::Resources;
}

/// Whether the set has the file, or a folder that it is in.
static bool isListed(StringRef Name, const StringSet<> &Listed) {
  // `/Localized/UI/Main.xib` stands for each `UI/*.lproj/Main.xib`.
  if (StringRef Folder = sys::path::parent_path(Name);
      Folder.ends_with(".lproj") &&
      Listed.contains(resolvePath("", "/Localized/" +
                                          sys::path::parent_path(Folder) + "/" +
                                          sys::path::filename(Name))))
    return true;
  for (; !Name.empty(); Name = sys::path::parent_path(Name))
    if (Listed.contains(Name))
      return true;
  return false;
}

static Phase &phaseOf(Target &Member, Phase::Kind Is) {
  for (Phase &Each : Member.Phases)
    if (Each.Is == Is)
      return Each;
  return Member.Phases.emplace_back(Phase{Is});
}

void SynchronizedFolder::addFiles(Target &Member, bool IsOwner) const {
  StringSet<> Listed;
  StringMap<File> Details;
  for (const Property *Each : Exceptions) {
    const Property &Set = *Each;
    if (Set["target"].Text != Member.ID)
      continue;
    Listed.insert_range(Set["membershipExceptions"].strings());
    for (const std::string &Name : Set["publicHeaders"].strings())
      Details[Name].Header = File::Role::Public;
    for (const std::string &Name : Set["privateHeaders"].strings())
      Details[Name].Header = File::Role::Private;
    for (const Property &Flags :
         Set["additionalCompilerFlagsByRelativePath"].Items)
      Details[Flags.Key].CompilerFlags = Flags.Text;
    for (const Property &Filter : Set["platformFiltersByRelativePath"].Items)
      Details[Filter.Key].Platforms = Filter.strings();
  }
  if (!IsOwner && Listed.empty())
    return;
  for (StringRef Each : Files) {
    StringRef Name = Each.drop_front(Path.size()).ltrim('/');
    std::optional<Phase::Kind> Is = phaseFor(Name);
    if (Is && isListed(Name, Listed) != IsOwner)
      phaseOf(Member, *Is).Files.emplace_back(Details.lookup(Name)).Path = Each;
  }
}

} // namespace objcrw::xcode
