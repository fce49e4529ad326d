// Advice for the errors that come from the set-up and not from the source.

#ifndef OBJCREWRITE_DRIVER_FRONTEND_HINTS_H
#define OBJCREWRITE_DRIVER_FRONTEND_HINTS_H

#include "Driver/Frontend/Platform.h"
#include "clang/Basic/Diagnostic.h"

namespace objcrw {

/// Prints diagnostics as Clang does. After a missing header it says which SDK
/// or package holds it, and a name of Apple's that is missing gets one error.
std::unique_ptr<clang::DiagnosticConsumer>
createHintingPrinter(llvm::raw_ostream &OS, clang::DiagnosticOptions &Options,
                     const Platform &System);

} // namespace objcrw

#endif
