// C structs with strong or weak fields, which get constructors and a destructor
// in C++.
//
//   struct Pair { id a, b; };   ->
//   struct Pair { objc::Strong<id> a, b; OBJC_RELEASE_IN_ORDER(0, 16); };

#ifndef OBJCREWRITE_LOWER_C_OWNINGSTRUCTS_H
#define OBJCREWRITE_LOWER_C_OWNINGSTRUCTS_H

#include "Lower/Context/Lowering.h"

namespace objcrw {

/// Whether the struct gets a last member that releases its strong fields.
bool releasesInOrder(Lowering &L, const RecordDecl *D);
void completeOwningStruct(Lowering &L, const RecordDecl *D, Edits &Out);

} // namespace objcrw

#endif
