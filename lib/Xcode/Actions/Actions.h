// What objc-build does.

#ifndef OBJCREWRITE_XCODE_ACTIONS_ACTIONS_H
#define OBJCREWRITE_XCODE_ACTIONS_ACTIONS_H

#include "Xcode/Actions/Options.h"

namespace objcrw::xcode {

/// Does each action in turn, until one fails.
llvm::Error perform(const Options &Given);

} // namespace objcrw::xcode

#endif
