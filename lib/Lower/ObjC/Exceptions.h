// Exceptions, and the statements that act when control leaves them.

#ifndef OBJCREWRITE_LOWER_OBJC_EXCEPTIONS_H
#define OBJCREWRITE_LOWER_OBJC_EXCEPTIONS_H

#include "../Lowering.h"
#include "clang/AST/StmtCXX.h"

namespace objcrw {

// Exceptions.cpp

Rope lowerAutoreleasePool(Lowering &L, const ObjCAutoreleasePoolStmt *S);
Rope lowerSynchronized(Lowering &L, const ObjCAtSynchronizedStmt *S);

Rope lowerTry(Lowering &L, const ObjCAtTryStmt *S);
/// The statement without its `@finally`, and with `First` at its start.
Rope lowerTryAndCatches(Lowering &L, const ObjCAtTryStmt *S, Rope First = {});
TokenRange tryAndCatchesRange(Lowering &L, const ObjCAtTryStmt *S);
Rope lowerCxxCatch(Lowering &L, const CXXCatchStmt *S);

Rope lowerThrow(Lowering &L, const ObjCAtThrowStmt *S);
Value lowerCxxThrow(Lowering &L, const CXXThrowExpr *E);

// Finally.cpp

Rope lowerTryWithFinally(Lowering &L, const ObjCAtTryStmt *S);
/// A `break`, `continue` or `goto`, by way of each `@finally` that it leaves.
Rope lowerJump(Lowering &L, const Stmt *S);
/// `Result` is as for `returnOf`.
Rope returnThroughFinally(Lowering &L, const ReturnStmt *S, Value Result);

} // namespace objcrw

#endif
