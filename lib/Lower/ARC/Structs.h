// C structs with strong or weak fields. C++ copies and destroys their owners by
// itself; this covers where it does so otherwise than Clang.

#ifndef OBJCREWRITE_LOWER_ARC_STRUCTS_H
#define OBJCREWRITE_LOWER_ARC_STRUCTS_H

#include "Lower/Context/Lowering.h"

namespace objcrw {

/// The initialiser of a struct that `isKeptAtExit`, from its own `= …`, if any.
Rope initializeKeptAtExit(const VarDecl *D, TokenRange Tail, Edits Changes);
/// Keeps such a struct's initialiser constant where it gives strings to owners.
void bindConstantFields(Lowering &L, QualType T, const Expr *Init);
void nameAnonymousMember(Lowering &L, const RecordDecl *D);
std::optional<Value> lowerAnonymousMember(Lowering &L, const MemberExpr *E);

} // namespace objcrw

#endif
