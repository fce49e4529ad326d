// The parts of a library that a file imports and has no use for.

#ifndef OBJCREWRITE_LOWER_FILE_UNUSEDHEADERS_H
#define OBJCREWRITE_LOWER_FILE_UNUSEDHEADERS_H

#include "Lower/Query/ClangAST.h"
#include "Source/Recording.h"

namespace objcrw {

/// Sets `Header::IsUnused`. `R` must have been through `classifyHeaders`.
void markUnusedHeaders(ASTContext &AST, Recording &R);

} // namespace objcrw

#endif
