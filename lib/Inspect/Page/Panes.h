// The source beside one rewriting of it.

#ifndef OBJCREWRITE_INSPECT_PAGE_PANES_H
#define OBJCREWRITE_INSPECT_PAGE_PANES_H

#include "Lower/File/RewriteAction.h"

namespace objcrw::inspect {

/// `Explain` gets each generated name once, with what it means.
void printPanes(
    const Rewritten &Result, const clang::ASTContext &AST,
    llvm::function_ref<void(llvm::StringRef, llvm::StringRef)> Explain,
    llvm::raw_ostream &OS);

} // namespace objcrw::inspect

#endif
