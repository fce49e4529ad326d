// Objects that C++ makes without a declaration, which under ARC are owners too:
// temporaries, the elements of an initialiser list, and what `new` allocates.

#ifndef OBJCREWRITE_LOWER_CXX_OBJECTS_H
#define OBJCREWRITE_LOWER_CXX_OBJECTS_H

#include "Lower/Context/Lowering.h"

namespace objcrw {

Value lowerNew(Lowering &L, const CXXNewExpr *E);
Value lowerMaterialization(Lowering &L, const MaterializeTemporaryExpr *E);
Value lowerStdInitializerList(Lowering &L, const CXXStdInitializerListExpr *E);
/// The variable and the range.
void lowerRangeForHead(Lowering &L, const CXXForRangeStmt *S, Edits &Out);

} // namespace objcrw

#endif
