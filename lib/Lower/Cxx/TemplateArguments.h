// Template arguments. Under ARC one that is an object pointer is strong, so in
// C++ it is an owner, whether it is written or deduced.

#ifndef OBJCREWRITE_LOWER_CXX_TEMPLATEARGUMENTS_H
#define OBJCREWRITE_LOWER_CXX_TEMPLATEARGUMENTS_H

#include "Lower/Context/Lowering.h"

namespace objcrw {

/// The form that an object or block argument needs if the callee deduces its
/// type from it. `V` is the lowered `E`, and may have no text.
std::optional<Value> asDeducedArgument(Lowering &L, const Expr *E, Value V,
                                       const FunctionDecl *Callee,
                                       unsigned Index);
/// Whether the template ever returns an object that its caller does not own.
bool handsOffInSomeInstantiation(Lowering &L, const FunctionDecl *Pattern);
/// Whether a field written as `T *` is strong in some instantiation.
bool ownsInSomeInstantiation(Lowering &L, const Decl *D);
/// Whether `E` asks the standard library about Objective-C types.
bool isTraitOfObjC(const DeclRefExpr *E);
/// Clang's value for a standard type trait of Objective-C types.
std::optional<Value> foldTypeTrait(Lowering &L, const DeclRefExpr *E);
/// The last token after the name of `v<NSString *>`, whose arguments it lowers.
TokenIndex lowerSpecializationArguments(Lowering &L,
                                        const VarTemplateSpecializationDecl *D);
void lowerTemplateParameters(Lowering &L, const TemplateParameterList *List);

/// `V`, the lowered `E`, as an owner of type `Owner`.
Value asOwnerOfType(Lowering &L, QualType Owner, const Expr *E, Value V);
void lowerTemplateArguments(Lowering &L,
                            const ASTTemplateArgumentListInfo *Written,
                            Edits &Out);

} // namespace objcrw

#endif
