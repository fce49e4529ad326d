// A bundle's Info.plist.

#ifndef OBJCREWRITE_XCODE_PLAN_INFOPLIST_H
#define OBJCREWRITE_XCODE_PLAN_INFOPLIST_H

#include "Xcode/Plan/Graph.h"

namespace objcrw::xcode {

/// `INFOPLIST_FILE` with its settings expanded, and the keys that settings add.
llvm::Expected<std::string> makeInfoPlist(const Node &Bundle);

} // namespace objcrw::xcode

#endif
