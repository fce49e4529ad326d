// The operators of the language itself.
//
//   position + [r next]   ->   (tmp = position, tmp + [r next])

#ifndef OBJCREWRITE_LOWER_WALK_BUILTINOPERATORS_H
#define OBJCREWRITE_LOWER_WALK_BUILTINOPERATORS_H

#include "Lower/Context/Lowering.h"

namespace objcrw {

Value lowerUnary(Lowering &L, const UnaryOperator *E);
Value lowerBinary(Lowering &L, const BinaryOperator *E);
Value lowerConditional(Lowering &L, const ConditionalOperator *E);
Value lowerSubscript(Lowering &L, const ArraySubscriptExpr *E);
Value lowerShortConditional(Lowering &L, const BinaryConditionalOperator *E);

} // namespace objcrw

#endif
