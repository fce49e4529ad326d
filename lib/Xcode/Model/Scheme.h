// A shared scheme: what to build, test and run.

#ifndef OBJCREWRITE_XCODE_MODEL_SCHEME_H
#define OBJCREWRITE_XCODE_MODEL_SCHEME_H

#include "Xcode/Model/Project.h"

namespace objcrw::xcode {

struct Testable {
  Reference Tests;
  /// Each is `Class` or `Class/testName`.
  Words Only = {}, Skipped = {};
};

/// How a scheme starts its program, or its tests.
struct Launch {
  std::string Configuration;
  /// Each may hold several words, and settings.
  Words Arguments;
  std::vector<Assignment> Environment;
};

struct Scheme {
  std::string Name;
  std::vector<Reference> Built;
  std::vector<Testable> Tested;
  std::optional<Reference> Runnable;
  Launch Running, Testing;
};

/// `Folder` holds the project or workspace that the scheme is in.
llvm::Expected<Scheme> readScheme(llvm::StringRef Path, llvm::StringRef Folder);

} // namespace objcrw::xcode

#endif
