// The default lowering of a node: lower what is inside it, and keep the rest.

#ifndef OBJCREWRITE_LOWER_WALK_CHILDREN_H
#define OBJCREWRITE_LOWER_WALK_CHILDREN_H

#include "Lower/Context/Lowering.h"

namespace objcrw {

/// Lowers what is directly inside a node, and adds an edit for each change.
void lowerInside(Lowering &L, const Stmt *Parent, Edits &Out);
void lowerInside(Lowering &L, const Decl *Parent, Edits &Out);
/// For the expressions, tags and template arguments inside a declarator's type.
void lowerInside(Lowering &L, TypeLoc Type, Edits &Out);

} // namespace objcrw

#endif
