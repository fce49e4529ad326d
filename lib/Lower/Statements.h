// Lowerings of statements, and of function bodies.

#ifndef OBJCREWRITE_LOWER_STATEMENTS_H
#define OBJCREWRITE_LOWER_STATEMENTS_H

#include "Lowering.h"

namespace objcrw {

/// A compound statement, with lines added at its start and end.
Rope lowerCompound(Lowering &L, const CompoundStmt *S, Rope First = {},
                   Rope Last = {});
/// Edits that put lines after the opening brace, or before the closing one.
void addFirstLines(Lowering &L, const CompoundStmt *S, Rope Lines, Edits &Out);
void lowerStatements(Lowering &L, const CompoundStmt *S, Edits &Out);
/// `{`, the lines indented, and `}`.
Rope braced(Rope Lines);

Value lowerStatementExpression(Lowering &L, const StmtExpr *E);
/// A `return` of the lowered value, which is empty in a function without one.
Rope returnOf(Lowering &L, const ReturnStmt *S, Value Result);

/// Whether control may reach the end of the statement.
bool canFallThrough(Lowering &L, const Stmt *S);

/// Makes `Code` the function being lowered, for as long as this lives.
class FunctionScope {
public:
  FunctionScope(Lowering &L, const Decl *Code, QualType Result,
                const Stmt *Body);

  /// The body with its braces, or empty if nothing changes. `First` goes
  /// before the lines that take ownership of the parameters, and `Then` after.
  Rope lowerBody(ArrayRef<const ParmVarDecl *> Parameters, Rope First = {},
                 Rope Then = {});

  FunctionState State;

private:
  Lowering &L;
  SaveAndRestore<FunctionState *> Function;
  SaveAndRestore<bool> Unevaluated, InConstant;
};

} // namespace objcrw

#endif
