// The page that shows Objective-C beside its C++.

#ifndef OBJCREWRITE_INSPECT_PAGE_H
#define OBJCREWRITE_INSPECT_PAGE_H

#include "Lower/File/RewriteAction.h"

namespace objcrw::inspect {

/// One HTML file that loads nothing else.
std::string renderPage(const Rewritten &Result, const clang::ASTContext &AST);

} // namespace objcrw::inspect

#endif
