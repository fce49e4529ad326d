// One element of a pack expansion, by itself.
//
//   each   ->   objc::nth<1>(each...)

#ifndef OBJCREWRITE_LOWER_CONTEXT_PACKELEMENTS_H
#define OBJCREWRITE_LOWER_CONTEXT_PACKELEMENTS_H

#include "Lower/Context/Lowering.h"

namespace objcrw {

/// Makes an element of `x...` name its own parameter, and not the whole pack.
void separateElement(Lowering &L, const Expr *E);

} // namespace objcrw

#endif
