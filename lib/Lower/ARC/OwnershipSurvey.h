// Where the place of an expression decides what ARC does with its value.

#ifndef OBJCREWRITE_LOWER_ARC_OWNERSHIPSURVEY_H
#define OBJCREWRITE_LOWER_ARC_OWNERSHIPSURVEY_H

#include "Lower/Context/Lowering.h"

namespace objcrw {

void surveyOwnership(Lowering &L, ArrayRef<const Decl *> Decls);

} // namespace objcrw

#endif
