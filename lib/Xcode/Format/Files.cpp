#include "Xcode/Format/Files.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/MemoryBuffer.h"
#include "llvm/Support/Path.h"
#include <fnmatch.h>
#include <unistd.h>

using namespace llvm;

namespace objcrw::xcode {

static StringRef currentFolder() {
  static const std::string Folder = [] {
    SmallString<128> Path;
    std::ignore = sys::fs::real_path(".", Path);
    return Path.str().str();
  }();
  return Folder;
}

std::string resolvePath(StringRef Folder, const Twine &Path) {
  std::string Whole = Path.str();
  if (!Whole.starts_with('/') && !Folder.empty())
    Whole = (Folder + "/" + Whole).str();
  // To LLVM, two slashes start the name of a computer.
  while (Whole.starts_with("//"))
    Whole.erase(0, 1);
  SmallString<256> Result(Whole);
  sys::path::remove_dots(Result, /*remove_dot_dot=*/true);
  return Result.str().str();
}

std::string absolutePath(StringRef Path) {
  return resolvePath(currentFolder(), Path);
}

bool isInside(StringRef Path, StringRef Folder) {
  return Path.consume_front(Folder) && Path.starts_with('/');
}

std::string shortPath(StringRef Path) {
  if (isInside(Path, currentFolder()))
    Path = Path.drop_front(currentFolder().size() + 1);
  return Path.str();
}

std::string inActualCase(StringRef Path) {
  StringRef Parent = sys::path::parent_path(Path);
  if (Parent.empty() || sys::fs::exists(Path) || Path.size() > PATH_MAX)
    return Path.str();
  std::string Folder = inActualCase(Parent);
  StringRef Name = sys::path::filename(Path);
  if (std::string Exact = resolvePath(Folder, Name); sys::fs::exists(Exact))
    return Exact;
  for (const std::string &Entry : entriesOf(Folder))
    if (sys::path::filename(Entry).equals_insensitive(Name))
      return Entry;
  return Path.str();
}

bool matchesPattern(StringRef Pattern, StringRef Text) {
  return fnmatch(Pattern.str().c_str(), Text.str().c_str(), 0) == 0;
}

Words entriesOf(StringRef Folder) {
  Words Entries;
  std::error_code Code;
  for (sys::fs::directory_iterator At(Folder, Code, false), End;
       At != End && !Code; At.increment(Code))
    if (!sys::path::filename(At->path()).starts_with('.'))
      Entries.push_back(At->path());
  sort(Entries);
  return Entries;
}

bool isRealFolder(StringRef Path) {
  return sys::fs::get_file_type(Path, /*Follow=*/false) ==
         sys::fs::file_type::directory_file;
}

std::string linkGoal(StringRef Path) {
  char Goal[PATH_MAX];
  ssize_t Size = readlink(Path.str().c_str(), Goal, sizeof Goal);
  return {Goal, Size < 0 ? 0 : static_cast<size_t>(Size)};
}

Expected<std::string> readFile(StringRef Path) {
  auto Refuse = [&](const Twine &Reason) {
    return fail("cannot read '" + shortPath(Path) + "': " + Reason);
  };
  sys::fs::file_status Status;
  if (std::error_code Code = sys::fs::status(Path, Status))
    return Refuse(Code.message());
  if (!sys::fs::is_regular_file(Status))
    return Refuse("it is not a regular file");
  if (Status.getSize() > (64 << 20))
    return Refuse("it is larger than 64 MiB");
  auto Buffer = MemoryBuffer::getFile(Path);
  if (!Buffer)
    return Refuse(Buffer.getError().message());
  StringRef Text = (*Buffer)->getBuffer();
  Text.consume_front("\xEF\xBB\xBF");
  return Text.str();
}

Error failAt(StringRef Path, unsigned Line, const Twine &Message) {
  return fail(shortPath(Path) + ":" + Twine(Line) + ": " + Message);
}

} // namespace objcrw::xcode
