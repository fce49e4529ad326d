// Variables, fields, typedefs and prototypes. A group whose types stay as they
// are written is edited in place; any other becomes one declaration per name.
//
//   int n, (^b)(void);   ->   int n; objc::Block<int ()> *b;

#ifndef OBJCREWRITE_LOWER_WALK_DECLARATORS_H
#define OBJCREWRITE_LOWER_WALK_DECLARATORS_H

#include "Lower/Context/Lowering.h"
#include "Lower/Query/Groups.h"

namespace objcrw {

/// Variables, fields, typedefs and prototypes.
Rope lowerDeclarators(Lowering &L, const DeclGroup &Group);
/// Whether the statement becomes several.
bool isSplitUp(Lowering &L, const DeclStmt *S);
void lowerConditionVariable(Lowering &L, const VarDecl *D, Edits &Out);

} // namespace objcrw

#endif
