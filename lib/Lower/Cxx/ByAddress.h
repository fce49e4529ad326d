// Calls with an argument that is made early, and must not be moved afterwards.
// The ABI passes such an object by its address, as it passes a reference.
//
//   f(T(1), T(2))  ->  (tmp = address(T(1)), ((void (*)(T &&, T))f)(move(*tmp),
//   T(2)))

#ifndef OBJCREWRITE_LOWER_CXX_BYADDRESS_H
#define OBJCREWRITE_LOWER_CXX_BYADDRESS_H

#include "Lower/Context/Order.h"

namespace objcrw {

/// `Operands` are those of `Order`: any callee or object, then the arguments.
/// Gives nothing if no argument needs this, or if the callee has no address.
std::optional<Value> callByAddress(Lowering &L, const CallExpr *E,
                                   OperandOrder &Order,
                                   ArrayRef<const Expr *> Operands);

} // namespace objcrw

#endif
