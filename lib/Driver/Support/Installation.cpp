#include "Driver/Support/Installation.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"

using namespace llvm;

namespace objcrw {

static std::string underPrefix(StringRef Path) {
  std::string Program = sys::fs::getMainExecutable("", nullptr);
  StringRef Bin = sys::path::parent_path(Program);
  SmallString<128> Result = sys::path::parent_path(Bin);
  sys::path::append(Result, Path);
  return Result.str().str();
}

std::string builtinIncludeDir() { return underPrefix("include/objc-rewrite"); }

Words cxxFlags() {
  // Objective-C lets `id *` and `C **` reach one pointer; C++ does not.
  return {"-isystem", builtinIncludeDir(), "-fno-strict-aliasing"};
}

Words linkFlags(const Libraries &Wanted) {
  // This names start.o. When g++ links a mix of C++ and Objective-C, CMake
  // passes on the libraries that it saw us link, but no object files.
  Words Flags = {"-L" + underPrefix("lib/objc-rewrite"),
                 "-lobjc-rewrite-start"};
  auto Search = [&](const std::string &Folder) {
    append_values(Flags, "-L" + Folder, "-Wl,-rpath," + Folder);
  };
  if (Wanted.DebugRuntime)
    Search(underPrefix("lib/objc-rewrite/debug"));
  Search(underPrefix("lib"));

  if (Wanted.XCTest)
    Flags.emplace_back("-lobjc-rewrite-xctest");
  // A program may need Foundation's categories yet name none of its symbols.
  if (Wanted.Foundation != Libraries::Use::Never)
    append_values(Flags,
                  Wanted.Foundation == Libraries::Use::Always
                      ? "-Wl,--push-state,--no-as-needed"
                      : "-Wl,--push-state,--as-needed",
                  "-lobjc-rewrite-foundation", "-Wl,--pop-state");
  // Only the bounds of their sections refer to the class and category lists.
  append_values(Flags, "-lobjc-rewrite-runtime", "-Wl,-z,nostart-stop-gc");
  return Flags;
}

} // namespace objcrw
