// The header that Xcode makes from a file of DTrace providers.

#ifndef OBJCREWRITE_XCODE_PLAN_PROBES_H
#define OBJCREWRITE_XCODE_PLAN_PROBES_H

#include "Driver/Support/Tool.h"

namespace objcrw::xcode {

/// Each probe's two macros, as they are while nobody traces the program.
llvm::Expected<std::string> makeProbeHeader(llvm::StringRef Path);

} // namespace objcrw::xcode

#endif
