// From build settings to Clang's flags.

#ifndef OBJCREWRITE_XCODE_PLAN_COMPILEFLAGS_H
#define OBJCREWRITE_XCODE_PLAN_COMPILEFLAGS_H

#include "Xcode/Plan/Graph.h"

namespace objcrw::xcode {

/// What the source's type or extension says, unless a setting overrides it.
llvm::StringRef languageOf(const File &Source, const Node &Owner);

/// All but the search paths, and what only the generated code depends on.
Words languageFlags(const Node &Owner, llvm::StringRef Language);

/// The folders for headers and frameworks.
Words searchFlags(const Node &Owner);

/// `Option` joined to each folder of a setting, where `/**` stands for all
/// below a folder.
Words folderFlags(const Node &Owner, llvm::StringRef Option,
                  llvm::StringRef Setting);

/// Flags that a user wrote, with absolute paths, and without those that make
/// warnings errors or that only Apple's Clang knows.
Words userFlags(const Node &Owner, const Words &Written);

} // namespace objcrw::xcode

#endif
