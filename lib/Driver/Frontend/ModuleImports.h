// With modules off, `@import Foundation;` is read as
// `#import <Foundation/Foundation.h>`.

#ifndef OBJCREWRITE_DRIVER_FRONTEND_MODULEIMPORTS_H
#define OBJCREWRITE_DRIVER_FRONTEND_MODULEIMPORTS_H

#include "Driver/Support/Tool.h"
#include "clang/Basic/LangOptions.h"

namespace objcrw {

/// Gives the headers, each in its brackets or quotes, of a module such as
/// {"UIKit", "UIView"}.
using HeaderFinder =
    llvm::function_ref<Words(llvm::ArrayRef<llvm::StringRef> Module)>;

/// Returns the new text, or nothing if there is no `@import`. Every other token
/// keeps its line number and column. `Text` must be followed by a null byte.
std::optional<std::string>
replaceModuleImports(llvm::StringRef Text, const clang::LangOptions &Language,
                     HeaderFinder FindHeaders);

} // namespace objcrw

#endif
