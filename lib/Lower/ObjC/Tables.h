// Writes the records of <objc/rewrite/metadata.h>. A record comes after the
// lists that it points to, and leaves out the fields that are null.

#ifndef OBJCREWRITE_LOWER_OBJC_TABLES_H
#define OBJCREWRITE_LOWER_OBJC_TABLES_H

#include "Lower/Context/Lowering.h"

namespace objcrw {

/// The records of these implementations and of the protocols in use, and the
/// lists by which the loader finds them.
Rope lowerTables(Lowering &L, ArrayRef<const ObjCImplDecl *> Implementations);

} // namespace objcrw

#endif
