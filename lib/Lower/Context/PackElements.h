// One element of a pack expansion, by itself.
//
//   each   ->   objc::nth<1>(each...)

#ifndef OBJCREWRITE_LOWER_CONTEXT_PACKELEMENTS_H
#define OBJCREWRITE_LOWER_CONTEXT_PACKELEMENTS_H

#include "Lower/Context/Lowering.h"

namespace objcrw {

/// Whether the element may have to be stored, and so needs text of its own.
bool mustBeApart(Lowering &L, const Expr *E);
/// Makes an element of `x...` name its own parameter, and not the whole pack.
void separateElement(Lowering &L, const Expr *E);

} // namespace objcrw

#endif
