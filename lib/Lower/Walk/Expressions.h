// Sends each expression to its lowering.

#ifndef OBJCREWRITE_LOWER_WALK_EXPRESSIONS_H
#define OBJCREWRITE_LOWER_WALK_EXPRESSIONS_H

#include "Lower/Context/Lowering.h"

namespace objcrw {

Value lowerExpression(Lowering &L, const Expr *E);

} // namespace objcrw

#endif
