// Which headers stand for a module.

#ifndef OBJCREWRITE_DRIVER_FRONTEND_MODULEHEADERS_H
#define OBJCREWRITE_DRIVER_FRONTEND_MODULEHEADERS_H

#include "Driver/Support/Tool.h"
#include "clang/Frontend/CompilerInstance.h"

namespace objcrw {

class ModuleHeaders {
public:
  explicit ModuleHeaders(clang::CompilerInstance &Compiler);
  ~ModuleHeaders();

  /// The headers that the module's map lists, each in its brackets or quotes.
  /// With no map, module `X` is `<X/X.h>`, whether or not that exists.
  Words find(llvm::ArrayRef<llvm::StringRef> Module);

private:
  struct MapSearch;

  clang::CompilerInstance &Compiler;
  /// Made at the first `@import`.
  std::unique_ptr<MapSearch> Maps;
};

} // namespace objcrw

#endif
