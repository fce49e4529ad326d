// The folder that a build writes in.

#ifndef OBJCREWRITE_XCODE_NINJA_BUILDFOLDER_H
#define OBJCREWRITE_XCODE_NINJA_BUILDFOLDER_H

#include "Xcode/Plan/Plan.h"

namespace objcrw::xcode {

/// Lays out the plan's files, and a Ninja file in the context's scratch folder
/// that makes the goals. What is unchanged keeps its date.
llvm::Error writeBuildFolder(const Plan &Work, const Words &Goals,
                             const BuildContext &Context);

/// Refuses a folder that no build made.
llvm::Error removeBuildFolder(llvm::StringRef Folder);

} // namespace objcrw::xcode

#endif
