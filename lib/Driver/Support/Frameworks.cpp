#include "Driver/Support/Frameworks.h"
#include "Driver/Support/Installation.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/ADT/StringSwitch.h"
#include "llvm/Support/LineIterator.h"
#include "llvm/Support/MemoryBuffer.h"

using namespace llvm;

namespace objcrw {

using Linked = Framework::Linked;
using Extent = Libraries::Extent;

constexpr StringRef Runtime = "objc-rewrite-runtime";

static Framework readRow(ArrayRef<StringRef> Fields) {
  Framework Row = {Fields[0].str(),
                   "objc-rewrite-" + Fields[1].lower(),
                   StringSwitch<Linked>(Fields[2])
                       .Case("always", Linked::Always)
                       .Case("used", Linked::IfUsed)
                       .Default(Linked::IfNamed),
                   {}};
  for (StringRef Header : Fields.drop_front(3))
    Row.Headers.push_back(("<" + Header + ">").str());
  return Row;
}

static std::vector<Framework> readTable() {
  std::string Path = installedPath("lib/objc-rewrite/frameworks.txt");
  auto File = MemoryBuffer::getFile(Path);
  if (!File) {
    warn("cannot read '" + Path + "': " + File.getError().message());
    return {};
  }
  std::vector<Framework> Table;
  for (line_iterator Line(**File, /*SkipBlanks=*/true, '#'); !Line.is_at_end();
       ++Line) {
    SmallVector<StringRef> Fields;
    SplitString(*Line, Fields);
    if (Fields.size() >= 3)
      Table.push_back(readRow(Fields));
  }
  return Table;
}

ArrayRef<Framework> builtinFrameworks() {
  static const std::vector<Framework> Table = readTable();
  return Table;
}

const Framework *findBuiltinFramework(StringRef Name) {
  // A Mac's file system finds `-framework foundation` too.
  for (const Framework &Each : builtinFrameworks())
    if (Name.equals_insensitive(Each.Name))
      return &Each;
  return nullptr;
}

/// The linker's mode for a framework's library, or nothing to leave it out.
static StringRef linkMode(const Framework &Row, const Libraries &Wanted) {
  if (Wanted.Named.contains(Row.Library) ||
      (Row.ByDefault == Linked::Always && Wanted.Unnamed == Extent::Usual))
    return "--no-as-needed";
  if (Row.ByDefault == Linked::IfNamed || Wanted.Unnamed == Extent::RuntimeOnly)
    return {};
  return "--as-needed";
}

Words linkFlags(const Libraries &Wanted) {
  // This names start.o. When g++ links a mix of C++ and Objective-C, CMake
  // passes on the libraries that it saw us link, but no object files.
  Words Flags = {"-L" + installedPath("lib/objc-rewrite"),
                 "-lobjc-rewrite-start"};
  auto Search = [&](const std::string &Folder) {
    append_values(Flags, "-L" + Folder, "-Wl,-rpath," + Folder);
  };
  if (Wanted.DebugRuntime)
    Search(installedPath("lib/objc-rewrite/debug"));
  Search(installedPath("lib"));

  std::set<StringRef> Seen = {Runtime};
  for (const Framework &Row : builtinFrameworks())
    if (StringRef Mode = linkMode(Row, Wanted);
        Seen.insert(Row.Library).second && !Mode.empty())
      append_values(Flags, ("-Wl,--push-state," + Mode).str(),
                    "-l" + Row.Library, "-Wl,--pop-state");
  // Exceptions need one C++ library, so the runtime's shared one comes before
  // any that -static-libstdc++ adds.
  append_values(Flags, ("-l" + Runtime).str(), "-lstdc++");
  // Only the bounds of their sections refer to the class and category lists.
  Flags.emplace_back("-Wl,-z,nostart-stop-gc");
  return Flags;
}

} // namespace objcrw
