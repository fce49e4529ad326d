// Dot syntax and subscripts. Clang has already turned each into steps: operands
// that are evaluated once, and sends that use them. An operand is stored only
// if it cannot simply be written where it is used.
//
//   p.age += 2        ->   [p setAge:[p age] + 2]
//   next().age += 2   ->   tmp = next(), [tmp setAge:[tmp age] + 2]

#ifndef OBJCREWRITE_LOWER_OBJC_PROPERTIES_H
#define OBJCREWRITE_LOWER_OBJC_PROPERTIES_H

#include "Lower/Context/Lowering.h"

namespace objcrw {

/// Dot syntax and subscripts, with any assignment to them.
Value lowerPseudoObject(Lowering &L, const PseudoObjectExpr *E);

} // namespace objcrw

#endif
