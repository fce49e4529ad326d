// Where control can go.

#ifndef OBJCREWRITE_LOWER_QUERY_CONTROLFLOW_H
#define OBJCREWRITE_LOWER_QUERY_CONTROLFLOW_H

#include "Lower/Query/ClangAST.h"

namespace objcrw {

/// Whether control may reach the end of the statement.
bool canFallThrough(const ASTContext &AST, const Stmt *S);

/// Whether `S` has a `break` or `continue` that belongs to a statement around
/// it.
bool hasLooseJump(const Stmt *S);

} // namespace objcrw

#endif
