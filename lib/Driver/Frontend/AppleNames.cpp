#include "Driver/Frontend/AppleNames.h"
#include "Driver/Support/Installation.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/MemoryBuffer.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/Regex.h"

using namespace llvm;

namespace objcrw {
namespace {

struct AppleFramework {
  StringRef Name;
  /// Separated by spaces. One that ends in `*` stands for all that begin so.
  StringRef Members = {};
};

constexpr AppleFramework Frameworks[] = {
#include "Driver/Frontend/AppleNames.def"
};

} // namespace

bool isAppleFramework(StringRef Name) {
  return any_of(Frameworks,
                [&](const AppleFramework &Each) { return Each.Name == Name; });
}

StringRef appleFrameworkOf(StringRef Name) {
  for (const AppleFramework &Each : Frameworks)
    for (StringRef Member : split(Each.Members, ' '))
      if (Member.consume_back("*") ? Name.starts_with(Member) : Name == Member)
        return Each.Name;
  return {};
}

/// Whether the name stands outside a comment and a forward declaration.
static bool declares(StringRef Header, StringRef Name) {
  if (!Header.contains(Name))
    return false;
  Regex Mention("(^|[^[:alnum:]_])" + Regex::escape(Name) +
                "($|[^[:alnum:]_])");
  Regex Forward("^@class |^@protocol [^<]*;");
  bool IsDeclared = false;
  for (StringRef Line : split(Header, '\n')) {
    Line = Line.split("//").first;
    if (!Mention.match(Line))
      continue;
    if (Forward.match(Line))
      return false;
    IsDeclared = true;
  }
  return IsDeclared;
}

std::string builtinHeaderFor(StringRef Name) {
  std::string Root = builtinIncludeDir() + "/";
  Words Found;
  std::error_code Code;
  for (sys::fs::recursive_directory_iterator At(Root, Code), End;
       At != End && !Code; At.increment(Code))
    if (auto File = MemoryBuffer::getFile(At->path());
        File && declares((*File)->getBuffer(), Name))
      Found.push_back(At->path().substr(Root.size()));
  if (Found.empty())
    return {};
  // A framework that uses another's names also imports them.
  StringRef Home = appleFrameworkOf(Name);
  std::string Umbrella = (Home + "/" + Home + ".h").str();
  return sys::fs::exists(Root + Umbrella) ? Umbrella : *min_element(Found);
}

} // namespace objcrw
