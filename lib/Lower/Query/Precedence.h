// How tightly an expression binds as it is written.

#ifndef OBJCREWRITE_LOWER_QUERY_PRECEDENCE_H
#define OBJCREWRITE_LOWER_QUERY_PRECEDENCE_H

#include "Lower/Query/ClangAST.h"

namespace objcrw {

/// How tightly an expression's text binds, tightest first.
enum class Precedence : uint8_t { Postfix, Unary, Assignment, Comma };

/// What `E` converts, if it is a conversion function or a block made from a
/// lambda, and has no tokens of its own.
const Expr *convertedOperand(const Expr *E);
/// How tightly the expression binds as it is written.
Precedence precedenceOf(const Expr *E);

} // namespace objcrw

#endif
