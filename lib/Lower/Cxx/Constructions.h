// Calls of constructors.

#ifndef OBJCREWRITE_LOWER_CXX_CONSTRUCTIONS_H
#define OBJCREWRITE_LOWER_CXX_CONSTRUCTIONS_H

#include "Lower/Context/Lowering.h"

namespace objcrw {

Value lowerConstruction(Lowering &L, const CXXConstructExpr *E);
/// Adds edits for the arguments of a constructor that has no call to wrap.
void lowerConstructorArguments(Lowering &L, const CXXConstructExpr *E,
                               Edits &Out);

} // namespace objcrw

#endif
