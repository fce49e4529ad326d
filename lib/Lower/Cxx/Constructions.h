// Calls of constructors.

#ifndef OBJCREWRITE_LOWER_CXX_CONSTRUCTIONS_H
#define OBJCREWRITE_LOWER_CXX_CONSTRUCTIONS_H

#include "Lower/Context/Lowering.h"

namespace objcrw {

Value lowerConstruction(Lowering &L, const CXXConstructExpr *E);
/// `T(argument)`, where Clang's cast and construction have the same tokens.
std::optional<Value> lowerConstructorCast(Lowering &L, const Expr *E);
/// Whether the object can be initialised from `T(arguments)` instead.
bool canConstructApart(Lowering &L, const CXXConstructExpr *E);
/// Adds edits for the arguments of a constructor that has no call to wrap.
void lowerConstructorArguments(Lowering &L, const CXXConstructExpr *E,
                               Edits &Out);

Value lowerDependentConstruction(Lowering &L,
                                 const CXXUnresolvedConstructExpr *E);

} // namespace objcrw

#endif
