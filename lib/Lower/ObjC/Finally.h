// `@finally` is a label that every way out of its `@try` goes to. Its text
// stands once, and it can itself return, jump or throw.
//
//   @try { return 1; } @finally { clean(); }
//
//   objc::Finally __finally_0;
//   int __result{};
//   try {
//       objc::Finally::Attempt __attempt(__finally_0);
//       { __result = 1; __finally_0.exit = …Return; goto __finally_0; }
//   } catch (...) { __finally_0.hold(); }
//   __finally_0: __finally_0.begin();
//   { clean(); }
//   __finally_0.end();
//   if (__finally_0.exit == …Return) return __result;

#ifndef OBJCREWRITE_LOWER_OBJC_FINALLY_H
#define OBJCREWRITE_LOWER_OBJC_FINALLY_H

#include "Lower/Context/Lowering.h"

namespace objcrw {

Rope lowerTryWithFinally(Lowering &L, const ObjCAtTryStmt *S);
/// A `break`, `continue` or `goto`, by way of each `@finally` that it leaves.
Rope lowerJump(Lowering &L, const Stmt *S);
/// `Result` is as for `returnOf`.
Rope returnThroughFinally(Lowering &L, const ReturnStmt *S, Value Result);
/// A `return` of the lowered value, which is empty in a function without one.
Rope returnOf(Lowering &L, const ReturnStmt *S, Value Result);

} // namespace objcrw

#endif
