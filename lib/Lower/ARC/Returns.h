// Returning an object. It is retained before the function's locals go, and
// then either given to the caller or autoreleased.
//
//   return name;   ->   return objc::autorelease_return(name);

#ifndef OBJCREWRITE_LOWER_ARC_RETURNS_H
#define OBJCREWRITE_LOWER_ARC_RETURNS_H

#include "Lower/Context/Lowering.h"

namespace objcrw {

bool returnsOwnedObject(Lowering &L, const ReturnStmt *S);
/// The object itself, before it is retained for the caller.
Value lowerReturnedObject(Lowering &L, const ReturnStmt *S);
/// What the function returns for that object. Any other result stays as it is.
Value handBack(Lowering &L, const ReturnStmt *S, Value Result);
/// Both in their shortest form, where nothing has to come between them.
Value lowerOwnedResult(Lowering &L, const ReturnStmt *S);
Rope declareResultGuard(Lowering &L);

} // namespace objcrw

#endif
