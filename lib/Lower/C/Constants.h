// Initialisers that Clang makes data of, and C++ would run as code, after
// `+load`.
//
//   static NSString *s = kName;   ->   … = /* kName */ (NSString *)&STR_Ada;

#ifndef OBJCREWRITE_LOWER_C_CONSTANTS_H
#define OBJCREWRITE_LOWER_C_CONSTANTS_H

#include "Lower/Context/Lowering.h"

namespace objcrw {

/// Whether the variable has its value before any code runs.
bool isInitializedAsData(const VarDecl *D);
/// The value of a part of such an initialiser, if C++ would not compute it.
std::optional<Value> foldForData(Lowering &L, const Expr *E);

} // namespace objcrw

#endif
