// The order of operands in a template that is lowered without its types. The
// instantiations say where it matters, and braces then give it.
//
//   f(a(), b())
//     ->  objc::InOrder{a(), b()}([&](auto &&__0, auto &&__1) { return f(__0,
//     __1); })

#ifndef OBJCREWRITE_LOWER_CXX_TEMPLATEORDER_H
#define OBJCREWRITE_LOWER_CXX_TEMPLATEORDER_H

#include "Lower/Context/Lowering.h"

namespace objcrw {

void findOrderedOperands(Lowering &L);
/// Nothing unless `E` depends on a template argument, and the order matters.
std::optional<Value> orderInTemplate(Lowering &L, const Expr *E,
                                     ArrayRef<const Expr *> Operands);
/// The same for a call with an operand whose type has no name, as a lambda's.
std::optional<Value> orderWithoutTypes(Lowering &L, const Expr *E,
                                       ArrayRef<const Expr *> Operands);
/// The same for the arguments of the constructor of `D`.
bool orderInTemplate(Lowering &L, const ParenListExpr *Arguments,
                     const ValueDecl *D, Edits &Out);

} // namespace objcrw

#endif
