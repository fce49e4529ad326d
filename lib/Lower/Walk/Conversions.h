// Casts, and the conversions that Objective-C and C make but C++ does not.
//
//   NSString *s = anId;   ->   NSString *s = (NSString *)anId;

#ifndef OBJCREWRITE_LOWER_WALK_CONVERSIONS_H
#define OBJCREWRITE_LOWER_WALK_CONVERSIONS_H

#include "Lower/Context/Lowering.h"

namespace objcrw {

Value lowerImplicitCast(Lowering &L, const ImplicitCastExpr *E);
Value lowerExplicitCast(Lowering &L, const ExplicitCastExpr *E);

} // namespace objcrw

#endif
