// Initialisers in braces, and those that need braces for their order.
//
//   Range r(next(), next());   ->   Range r{next(), next()};

#ifndef OBJCREWRITE_LOWER_CXX_BRACES_H
#define OBJCREWRITE_LOWER_CXX_BRACES_H

#include "Lower/Context/Lowering.h"

namespace objcrw {

/// The list's elements, with the constructor calls that Clang keeps elsewhere.
SmallVector<const Expr *> convertedElements(Lowering &L,
                                            const InitListExpr *Written);
/// Whether the order of the arguments in parentheses could be seen.
bool hasOrderedArguments(Lowering &L, const CXXConstructExpr *E);
/// Turns the parentheses into braces, if the arguments' order could be seen.
bool orderByBraces(Lowering &L, const CXXConstructExpr *E, Edits &Out);
/// Spells out a conversion that braces would not make.
Value withoutNarrowing(Lowering &L, const Expr *E, Value V);

} // namespace objcrw

#endif
