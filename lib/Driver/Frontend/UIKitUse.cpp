#include "Driver/Frontend/UIKitUse.h"
#include "clang/Lex/DependencyDirectivesScanner.h"
#include "clang/Options/Options.h"
#include "llvm/ADT/DenseSet.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/MemoryBuffer.h"
#include "llvm/Support/Path.h"

using namespace llvm;
namespace scan = clang::dependency_directives_scan;

namespace objcrw {

/// Imports stand at the top, and a huge file is to be refused quickly.
constexpr size_t ScannedBytes = 1 << 16;

/// The spellings of what a file imports whatever the macros are.
static Words unconditionalImports(StringRef Whole) {
  std::string Text = Whole.take_front(ScannedBytes).str();
  SmallVector<scan::Token> Tokens;
  SmallVector<scan::Directive> Directives;
  clang::scanSourceForDependencyDirectives(Text, Tokens, Directives);
  Words Imports;
  int Depth = 0;
  for (const scan::Directive &Each : Directives)
    if (is_contained({scan::pp_if, scan::pp_ifdef, scan::pp_ifndef}, Each.Kind))
      ++Depth;
    else if (Each.Kind == scan::pp_endif)
      --Depth;
    else if (Depth == 0 && Each.Tokens.size() > 2 &&
             is_contained(
                 {scan::pp_import, scan::pp_include, scan::decl_at_import},
                 Each.Kind))
      Imports.push_back(
          Text.substr(Each.Tokens[2].Offset, Each.Tokens[2].Length));
  return Imports;
}

bool findUseOfUIKit(const CommandLine &Line) {
  if (is_contained(Line.args().getAllArgValues(clang::options::OPT_framework),
                   "UIKit"))
    return true;
  Words Pending;
  auto ImportsIt = [&](StringRef Text, StringRef Path) {
    return any_of(unconditionalImports(Text), [&](StringRef Name) {
      if (Name.starts_with('"')) {
        SmallString<128> Beside = sys::path::parent_path(Path);
        sys::path::append(Beside, Name.trim('"'));
        Pending.emplace_back(Beside);
      }
      return Name == "UIKit" || Name.drop_front().starts_with("UIKit/");
    });
  };
  for (const Input &Each : Line.inputs()) {
    if (Each.Piped && ImportsIt(*Each.Piped, ""))
      return true;
    if (!Each.Piped && clang::driver::types::isObjC(Each.Type))
      Pending.push_back(Each.Path);
  }

  DenseSet<sys::fs::UniqueID> Seen;
  while (!Pending.empty()) {
    SmallString<128> Path(Pending.back());
    Pending.pop_back();
    if (!Line.directory().empty())
      sys::path::make_absolute(Line.directory(), Path);
    sys::fs::file_status Status;
    if (sys::fs::status(Path, Status) || !sys::fs::is_regular_file(Status) ||
        !Seen.insert(Status.getUniqueID()).second)
      continue;
    auto File = MemoryBuffer::getFileSlice(
        Path, std::min<uint64_t>(Status.getSize(), ScannedBytes), 0);
    if (File && ImportsIt((*File)->getBuffer(), Path))
      return true;
  }
  return false;
}

} // namespace objcrw
