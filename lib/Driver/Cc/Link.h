// Linking, with the results that Apple's linker would give.

#ifndef OBJCREWRITE_DRIVER_CC_LINK_H
#define OBJCREWRITE_DRIVER_CC_LINK_H

#include "Driver/Cc/CxxCompiler.h"
#include "Driver/Support/Frameworks.h"
#include "Driver/Support/Process.h"

namespace objcrw {

/// `Objects` has the file for each input of the command line, or an empty
/// string. `Wanted` is what to link unless the flags ask for more.
llvm::Error link(const CxxCompiler &Compiler, const Words &Objects,
                 Libraries Wanted, const TemporaryPath &Scratch,
                 const std::string &Output);

} // namespace objcrw

#endif
