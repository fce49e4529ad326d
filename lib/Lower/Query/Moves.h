// Whether a C++ object can wait in another place than the one it is meant for.

#ifndef OBJCREWRITE_LOWER_QUERY_MOVES_H
#define OBJCREWRITE_LOWER_QUERY_MOVES_H

#include "Lower/Query/ClangAST.h"

namespace objcrw {

/// Whether a temporary of this type can initialise another object.
bool canBeMoved(QualType T);
/// Whether it can, and runs no constructor or destructor of the user's.
bool movesUnseen(QualType T);
/// Whether the operand initialises its parameter in place, and has to.
inline bool mustStayInPlace(const Expr *Operand) {
  return Operand->isPRValue() && !movesUnseen(Operand->getType());
}

} // namespace objcrw

#endif
