#include "Xcode/Ninja/BuildFolder.h"
#include "Driver/Support/Output.h"
#include "Xcode/Format/Files.h"
#include "Xcode/Ninja/NinjaFile.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/MemoryBuffer.h"
#include "llvm/Support/Path.h"

using namespace llvm;

namespace objcrw::xcode {

/// It marks the folder as ours, and keeps it out of commits.
constexpr StringRef MarkName = ".gitignore";
constexpr StringRef Mark = "# Made by objc-build.\n*\n";

static std::string contentsOf(const Twine &Path) {
  auto Buffer = MemoryBuffer::getFile(Path);
  return Buffer ? (*Buffer)->getBuffer().str() : "";
}

static Error checkOurs(StringRef Folder) {
  if (entriesOf(Folder).empty() || contentsOf(Folder + "/" + MarkName) == Mark)
    return Error::success();
  return fail("'" + shortPath(Folder) +
              "' is not a build folder; choose another with -derivedDataPath");
}

static Error cannotWrite(StringRef Path, std::error_code Code) {
  return Code
             ? fail("cannot write '" + shortPath(Path) + "': " + Code.message())
             : Error::success();
}

static Error removePath(StringRef Path) {
  return cannotWrite(Path, isRealFolder(Path)
                               ? sys::fs::remove_directories(Path, false)
                               : sys::fs::remove(Path));
}

/// Makes the path's folder. A link that is there must not be written through.
static Error makeRoomFor(StringRef Path) {
  if (!linkGoal(Path).empty())
    return removePath(Path);
  StringRef Folder = sys::path::parent_path(Path);
  return cannotWrite(Folder, sys::fs::create_directories(Folder));
}

static Error updateFile(const std::string &Path, StringRef Text) {
  if (sys::fs::exists(Path) && contentsOf(Path) == Text)
    return Error::success();
  if (Error Failure = makeRoomFor(Path))
    return Failure;
  return writeOutput(Path, Text);
}

static Error updateLink(const std::string &Path, const std::string &Goal) {
  if (linkGoal(Path) == Goal)
    return Error::success();
  if (Error Failure = joinErrors(removePath(Path), makeRoomFor(Path)))
    return Failure;
  return cannotWrite(Path, sys::fs::create_link(Goal, Path));
}

/// Removes the headers and resources that a target no longer has.
static Error updateInventory(const std::string &Scratch,
                             const std::set<std::string> &Owned,
                             StringRef Folder) {
  std::string Path = Scratch + "/inventory", Earlier = contentsOf(Path);
  for (StringRef Line : split(Earlier, '\n'))
    if (!Owned.contains(Line.str()) && isInside(resolvePath("", Line), Folder))
      if (Error Failure = removePath(Line))
        return Failure;
  return updateFile(Path, join(Owned, "\n"));
}

Error writeBuildFolder(const Plan &Work, const Words &Goals,
                       const BuildContext &Context) {
  const std::string &Folder = Context.Folder;
  Expected<std::string> Ninja = printNinjaFile(Work, Goals);
  if (!Ninja)
    return Ninja.takeError();
  if (Error Failure = checkOurs(Folder))
    return Failure;
  if (Error Failure = updateFile(resolvePath(Folder, MarkName), Mark))
    return Failure;
  for (const auto &[Scratch, Owned] : Work.Inventories)
    if (Error Failure = updateInventory(Scratch, Owned, Folder))
      return Failure;
  for (const auto &[Path, Text] : Work.Files)
    if (Error Failure = updateFile(Path, Text))
      return Failure;
  for (const auto &[Path, Goal] : Work.Links)
    if (Error Failure = updateLink(Path, Goal))
      return Failure;
  return joinErrors(
      updateFile(Folder + "/compile_commands.json", printCompileCommands(Work)),
      updateFile(Context.scratchFolder() + "/build.ninja", *Ninja));
}

Error removeBuildFolder(StringRef Folder) {
  if (Error Failure = checkOurs(Folder))
    return Failure;
  return removePath(Folder);
}

} // namespace objcrw::xcode
