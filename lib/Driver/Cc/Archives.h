// No symbol leads a linker to a category, or to a class that is only looked up
// by name. So we look into libraries for them.

#ifndef OBJCREWRITE_DRIVER_CC_ARCHIVES_H
#define OBJCREWRITE_DRIVER_CC_ARCHIVES_H

#include "Driver/Support/Tool.h"

namespace objcrw {

bool isArchive(llvm::StringRef File);
bool isSharedLibraryWithObjC(llvm::StringRef File);

/// For `-ObjC`. Copies each member of `File` that defines a class or category
/// into `Folder`, and appends its path to `Command`.
llvm::Error extractObjCMembers(llvm::StringRef File, llvm::StringRef Folder,
                               Words &Command);

} // namespace objcrw

#endif
