// Sends each statement to its lowering, and places what its expressions hoist.

#ifndef OBJCREWRITE_LOWER_WALK_STATEMENTS_H
#define OBJCREWRITE_LOWER_WALK_STATEMENTS_H

#include "Lower/Context/Lowering.h"

namespace objcrw {

Rope lowerStatement(Lowering &L, const Stmt *S);
Rope lowerBody(Lowering &L, const Stmt *S);
Rope lowerCompound(Lowering &L, const CompoundStmt *S, Rope First = {});

/// Edits that put lines after the opening brace.
void addFirstLines(Lowering &L, const CompoundStmt *S, Rope Lines, Edits &Out);
void lowerStatements(Lowering &L, const CompoundStmt *S, Edits &Out);

Value lowerStatementExpression(Lowering &L, const StmtExpr *E);

} // namespace objcrw

#endif
