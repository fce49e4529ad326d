#include "Driver/Support/Installation.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"

using namespace llvm;

namespace objcrw {

std::string installedPath(StringRef Path) {
  std::string Program = sys::fs::getMainExecutable("", nullptr);
  StringRef Bin = sys::path::parent_path(Program);
  SmallString<128> Result = sys::path::parent_path(Bin);
  sys::path::append(Result, Path);
  return Result.str().str();
}

std::string builtinIncludeDir() {
  return installedPath("include/objc-rewrite");
}

Words cxxFlags(bool WithLibCxx) {
  Words Flags;
  if (WithLibCxx)
    Flags = {"-isystem", builtinIncludeDir() + "/objc/libc++"};
  // Objective-C lets `id *` and `C **` reach one pointer; C++ does not.
  append_values(Flags, "-isystem", builtinIncludeDir(), "-fno-strict-aliasing",
                ContractAsClang.str());
  return Flags;
}

} // namespace objcrw
