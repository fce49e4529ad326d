// The builds of the runtime and the frameworks that this installation has: its
// own, and one in each folder of lib/objc-rewrite/targets.

#ifndef OBJCREWRITE_DRIVER_SUPPORT_RUNTIMES_H
#define OBJCREWRITE_DRIVER_SUPPORT_RUNTIMES_H

#include "Driver/Support/Tool.h"
#include "llvm/TargetParser/Triple.h"

namespace objcrw {

/// What its lib/objc-rewrite/target.txt says, in lines of a key and a value.
struct Runtime {
  /// The folder that has its `lib`.
  std::string Prefix;
  llvm::Triple Target;
  /// As `-stdlib=` names it.
  std::string CxxLibrary = "libstdc++";
  /// Whether it has no `objc_msgSend` in assembly.
  bool HasPortableSends = false;
  /// The C++ compiler and the system's root, if they are not the usual ones.
  std::string Compiler, SystemRoot;

  std::string path(llvm::StringRef Relative) const {
    return Prefix + "/" + Relative.str();
  }
  bool usesLibCxx() const { return CxxLibrary == "libc++"; }
  /// What every compile and link for it needs.
  Words flags() const;
};

const Runtime &ownRuntime();

/// One with `CxxLibrary` if there is any, and null if none is for `Target`.
const Runtime *findRuntime(const llvm::Triple &Target,
                           llvm::StringRef CxxLibrary);

} // namespace objcrw

#endif
