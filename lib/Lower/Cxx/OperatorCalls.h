// Calls of overloaded operators.

#ifndef OBJCREWRITE_LOWER_CXX_OPERATORCALLS_H
#define OBJCREWRITE_LOWER_CXX_OPERATORCALLS_H

#include "Lower/Context/Lowering.h"

namespace objcrw {

Value lowerOperand(Lowering &L, const CXXOperatorCallExpr *E, unsigned Index);
/// An overloaded operator's operands are in no call's parentheses.
Value lowerOperatorCall(Lowering &L, const CXXOperatorCallExpr *E);

/// `a != b` where C++20 calls `a == b`, and its like.
Value lowerRewrittenOperator(Lowering &L, const CXXRewrittenBinaryOperator *E);

} // namespace objcrw

#endif
