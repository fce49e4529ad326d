// Operators and conversions that C has and C++ lacks.
//
//   suit++            ->   suit = (Suit)(suit + 1)
//   bytes + 4         ->   (void *)((char *)bytes + 4)
//   _Generic(x, …)    ->   the chosen expression

#ifndef OBJCREWRITE_LOWER_C_OPERATORS_H
#define OBJCREWRITE_LOWER_C_OPERATORS_H

#include "Lower/Context/Lowering.h"

namespace objcrw {

/// Nothing if C++ reads the node itself as C does.
std::optional<Value> lowerCExpression(Lowering &L, const Expr *E);
/// C evaluates an operand of `sizeof` or `typeof` whose type has a variable
/// length, and g++ does not. This gives what does, if that could be seen.
Rope evaluateForType(Lowering &L, const Expr *Operand);
/// What then stands in its place, in parentheses: clang++ would evaluate it
/// again.
Rope typeWithoutEffects(Lowering &L, const Expr *Operand);
/// Adds to `V`, the lowered `E`, any cast that its place needs only in C++.
Value convertAsInC(Lowering &L, const Expr *E, Value V);
/// Lowers `E` for a variable of its own type, without that cast.
Value lowerInOwnType(Lowering &L, const Expr *E);

} // namespace objcrw

#endif
