// Sends each group of declarations to its lowering.

#ifndef OBJCREWRITE_LOWER_WALK_DECLARATIONS_H
#define OBJCREWRITE_LOWER_WALK_DECLARATIONS_H

#include "Lower/Context/Lowering.h"
#include "Lower/Query/Groups.h"

namespace objcrw {

Rope lowerGroup(Lowering &L, const DeclGroup &Group);
/// The same at namespace scope, with what it hoists. Always gives text.
Rope lowerFileScopeGroup(Lowering &L, const DeclGroup &Group);
Rope lowerDeclarationStatement(Lowering &L, const DeclStmt *S);
/// A struct, union, enum or class, without what follows its closing brace.
Rope lowerTag(Lowering &L, const TagDecl *D);

} // namespace objcrw

#endif
