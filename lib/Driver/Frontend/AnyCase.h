// Finding a header whatever the case of its letters, as a Mac does.

#ifndef OBJCREWRITE_DRIVER_FRONTEND_ANYCASE_H
#define OBJCREWRITE_DRIVER_FRONTEND_ANYCASE_H

#include "clang/Frontend/CompilerInstance.h"

namespace objcrw {

/// Where `Files` has no such name, the result tries those that differ only in
/// case. A header that is spelled exactly, in any of the compiler's search
/// folders, still comes first. Files keep their true names.
llvm::IntrusiveRefCntPtr<llvm::vfs::FileSystem>
ignoringCase(llvm::IntrusiveRefCntPtr<llvm::vfs::FileSystem> Files,
             clang::CompilerInstance &Compiler);

/// Whether any file that the compiler read was found in that way.
bool reliedOnAnyCase(const clang::CompilerInstance &Compiler);

} // namespace objcrw

#endif
