// Throwing and catching, and the statements that act when control leaves them.
// The runtime makes a thrown object match C++ handlers by its class.
//
//   @try { … } @catch (NSException *e) { … }
//     ->  try { … } catch (NSException *e) { … }

#ifndef OBJCREWRITE_LOWER_OBJC_EXCEPTIONS_H
#define OBJCREWRITE_LOWER_OBJC_EXCEPTIONS_H

#include "Lower/Context/Lowering.h"

namespace objcrw {

Rope lowerAutoreleasePool(Lowering &L, const ObjCAutoreleasePoolStmt *S);
Rope lowerSynchronized(Lowering &L, const ObjCAtSynchronizedStmt *S);

Rope lowerTry(Lowering &L, const ObjCAtTryStmt *S);
/// The statement without its `@finally`, and with `First` at its start.
Rope lowerTryAndCatches(Lowering &L, const ObjCAtTryStmt *S, Rope First = {});
TokenRange tryAndCatchesRange(Lowering &L, const ObjCAtTryStmt *S);
Rope lowerCxxTry(Lowering &L, const CXXTryStmt *S);
Rope lowerCxxCatch(Lowering &L, const CXXCatchStmt *S);

Rope lowerThrow(Lowering &L, const ObjCAtThrowStmt *S);
Value lowerCxxThrow(Lowering &L, const CXXThrowExpr *E);

} // namespace objcrw

#endif
