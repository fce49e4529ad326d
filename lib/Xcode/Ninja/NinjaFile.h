// A plan's steps, as Ninja and editors read them.

#ifndef OBJCREWRITE_XCODE_NINJA_NINJAFILE_H
#define OBJCREWRITE_XCODE_NINJA_NINJAFILE_H

#include "Xcode/Plan/Plan.h"

namespace objcrw::xcode {

/// Fails if a word has a line break, for which Ninja has no spelling.
llvm::Expected<std::string> printNinjaFile(const Plan &Work,
                                           const Words &Goals);

std::string printCompileCommands(const Plan &Work);

} // namespace objcrw::xcode

#endif
