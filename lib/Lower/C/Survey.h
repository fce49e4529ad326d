// Walks a top-level declaration before it is lowered, and notes what the place
// of each node asks of it.

#ifndef OBJCREWRITE_LOWER_C_SURVEY_H
#define OBJCREWRITE_LOWER_C_SURVEY_H

#include "Lower/Context/Lowering.h"

namespace objcrw {

void surveyC(Lowering &L, TokenRange Range, ArrayRef<const Decl *> Decls);

} // namespace objcrw

#endif
