// Calls of functions and blocks.

#ifndef OBJCREWRITE_LOWER_WALK_CALLS_H
#define OBJCREWRITE_LOWER_WALK_CALLS_H

#include "Lower/Context/Lowering.h"

namespace objcrw {

Value lowerCall(Lowering &L, const CallExpr *E);

} // namespace objcrw

#endif
