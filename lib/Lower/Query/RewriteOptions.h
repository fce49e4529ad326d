// What a user can ask of the rewriter, beyond Clang's own flags.

#ifndef OBJCREWRITE_LOWER_QUERY_REWRITEOPTIONS_H
#define OBJCREWRITE_LOWER_QUERY_REWRITEOPTIONS_H

#include "llvm/ADT/StringRef.h"
#include <string>

namespace objcrw {

struct RewriteOptions {
  /// Emit `#line`.
  bool ForDebugger = false;
  /// Use the faster inline forms. The action sets it for `-O1` and above.
  bool Optimize = false;
  /// For a debugger: give each class's struct its ivars, and declare strong
  /// locals as plain pointers.
  bool ShowsObjects = false;
  /// The folder of the built-in `objc/` and `Foundation/` headers.
  std::string BuiltinIncludeDir;

  bool isBuiltin(llvm::StringRef Path) const {
    return !BuiltinIncludeDir.empty() &&
           Path.consume_front(BuiltinIncludeDir) && Path.starts_with("/");
  }
};

} // namespace objcrw

#endif
