// The `clang` and `xcrun` that `--shell-env` puts on the PATH. They are links
// to objc-rewrite-cc, which acts by the name that it was given.

#ifndef OBJCREWRITE_DRIVER_CC_SHIMS_H
#define OBJCREWRITE_DRIVER_CC_SHIMS_H

#include "Driver/Support/Tool.h"

namespace objcrw {

/// The shell command that puts them and our programs on the PATH.
std::string shellEnvironment();

/// While it lives, a search of the PATH passes them by: the `clang++` that
/// compiles C++ for us must be the real one.
class ShimsHidden {
public:
  ShimsHidden();
  ShimsHidden(const ShimsHidden &) = delete;
  ~ShimsHidden();

private:
  std::optional<std::string> Path;
};

/// Answers a question about an SDK, or runs a tool with SDKROOT set.
llvm::Error xcrun(Words Command);

} // namespace objcrw

#endif
