// What is inside a statement or a type.

#ifndef OBJCREWRITE_LOWER_QUERY_PARTS_H
#define OBJCREWRITE_LOWER_QUERY_PARTS_H

#include "Lower/Query/ClangAST.h"

namespace objcrw {

/// Whether `Is` holds for the type, or for one that it is built from.
bool anyPartOf(QualType T, llvm::function_ref<bool(QualType)> Is);
bool anyPartOf(const TemplateArgument &Argument,
               llvm::function_ref<bool(QualType)> Is);
inline bool isObjCType(QualType T) {
  return T->isObjCRetainableType() || T->isObjCObjectType();
}
/// Whether a statement directly in `Body` declares a name that `Head` does.
bool redeclares(const Stmt *Body, const Stmt *Head);
bool isUsedInOwnInitializer(const VarDecl *D);

/// What is directly inside `S`. Unlike `children`, this has no nulls, and does
/// have the operands of a property or subscript.
SmallVector<const Stmt *> partsOf(const Stmt *S);
/// `sizeof` and its like, unless a variable-length array makes them evaluate.
bool isUnevaluatedOperator(const Stmt *S);
/// Whether `Is` holds for `S`, or for anything inside it but a block's body.
bool anyPart(const Stmt *S, llvm::function_ref<bool(const Stmt *)> Is);
/// Whether a send is written in `S`: in brackets, as a property or as a
/// subscript. The bodies of blocks and lambdas do not count.
bool containsMessage(const Stmt *S);
/// With or without protocols.
bool isId(QualType T);

} // namespace objcrw

#endif
