// The built-in frameworks, as lib/frameworks.txt lists them, and their link
// flags.

#ifndef OBJCREWRITE_DRIVER_SUPPORT_FRAMEWORKS_H
#define OBJCREWRITE_DRIVER_SUPPORT_FRAMEWORKS_H

#include "Driver/Support/Runtimes.h"
#include <cstdint>
#include <set>

namespace objcrw {

struct Framework {
  std::string Name;
  /// What follows `-l`. Several frameworks may share a library.
  std::string Library;
  /// How it is linked when no flag names it.
  enum class Linked : uint8_t { Always, IfUsed, IfNamed } ByDefault;
  /// What `@import` brings, each in its brackets.
  Words Headers;
};

/// Each library comes before those that it uses.
llvm::ArrayRef<Framework> builtinFrameworks();
const Framework *findBuiltinFramework(llvm::StringRef Name);

struct Libraries {
  enum class Extent : uint8_t {
    RuntimeOnly,
    /// Also the libraries whose symbols the program uses.
    Used,
    /// Also Foundation, of which a program may use only the categories.
    Usual
  } Unnamed = Extent::Usual;
  /// Take the runtime that is built without optimisation.
  bool DebugRuntime = false;
  /// The `Framework::Library` of each that a flag names.
  std::set<std::string> Named = {};
  const Runtime *From = &ownRuntime();
  /// Take the archives, for `-static`.
  bool Static = false;
};

/// What each executable and shared library needs, after its own objects.
llvm::Expected<Words> linkFlags(const Libraries &Wanted);

} // namespace objcrw

#endif
