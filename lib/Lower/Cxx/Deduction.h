// Calls for which C++ would deduce other template arguments than Clang did.
//
//   apply(block)   ->   apply((objc::Block<void (objc::Strong<id>)> *)block)

#ifndef OBJCREWRITE_LOWER_CXX_DEDUCTION_H
#define OBJCREWRITE_LOWER_CXX_DEDUCTION_H

#include "Lower/Context/Lowering.h"

namespace objcrw {

/// Refuses a use of `D` for which C++ would deduce other template arguments.
void checkDeduction(Lowering &L, const FunctionDecl *D, SourceLocation Use);
/// Writes them out instead, in `E`, which names `D` and has `Explicit` of them.
std::optional<Value> withDeducedArguments(Lowering &L, const Expr *E,
                                          const ValueDecl *D,
                                          SourceLocation Name,
                                          unsigned Explicit);
/// The form that a block needs where a template has `R (^)(T)`.
std::optional<Value> asBlockOfTemplate(Lowering &L, const Expr *E, Value V,
                                       const ParmVarDecl *Parameter);

} // namespace objcrw

#endif
