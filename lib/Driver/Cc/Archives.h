// `-ObjC`. No symbol leads a linker to a category, or to a class that is only
// looked up by name, so their archive members are handed to it outright.

#ifndef OBJCREWRITE_DRIVER_CC_ARCHIVES_H
#define OBJCREWRITE_DRIVER_CC_ARCHIVES_H

#include "Driver/Support/Tool.h"

namespace objcrw {

/// Copies each member of `File` that defines a class or category into `Folder`,
/// and appends its path to `Command`. Does nothing if `File` is no archive.
llvm::Error extractObjCMembers(llvm::StringRef File, llvm::StringRef Folder,
                               Words &Command);

} // namespace objcrw

#endif
