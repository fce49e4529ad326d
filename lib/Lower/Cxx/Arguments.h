// The form that an argument needs so that C++ calls what Clang called.

#ifndef OBJCREWRITE_LOWER_CXX_ARGUMENTS_H
#define OBJCREWRITE_LOWER_CXX_ARGUMENTS_H

#include "Lower/Context/Lowering.h"
#include "Lower/Context/Order.h"

namespace objcrw {

/// Lowers the argument for parameter `Index`, in the form that it needs.
Value lowerArgument(Lowering &L, const Expr *E, const FunctionDecl *Callee,
                    unsigned Index, bool IsTyped);
/// A stored object is a plain pointer again, which a template would deduce.
Value placeArgument(Lowering &L, OperandOrder &Order, size_t Slot, Value V,
                    const Expr *E, const FunctionDecl *Callee, unsigned Index);
void addOperand(Lowering &L, const Expr *E, Value V, Edits &Out,
                Precedence Room = Precedence::Assignment);

} // namespace objcrw

#endif
