// What the lowerings of C++ share among themselves.

#ifndef OBJCREWRITE_LOWER_CXX_TEMPLATES_H
#define OBJCREWRITE_LOWER_CXX_TEMPLATES_H

#include "Cxx.h"
#include "clang/AST/DeclTemplate.h"

namespace objcrw {

/// Whether `Is` holds for the type, or for one that it is built from.
bool anyPartOf(QualType T, llvm::function_ref<bool(QualType)> Is);
bool anyPartOf(const TemplateArgument &Argument,
               llvm::function_ref<bool(QualType)> Is);
inline bool isObjCType(QualType T) {
  return T->isObjCRetainableType() || T->isObjCObjectType();
}

/// What Clang has made from a templated function or field.
SmallVector<const Decl *> instantiationsOf(const Decl *Pattern);

/// The instantiations that have one form.
struct Group {
  SmallVector<const Decl *> Members;
  std::string Condition;
};
/// Orders the groups, and gives each but the last its condition.
bool chooseConditions(Lowering &L, const Decl *Pattern,
                      MutableArrayRef<Group> Groups);

/// How a function, a block or a class with one `operator()` is called.
const FunctionProtoType *signatureOfCallable(QualType T);
/// Whether a library template takes this parameter in order to call it.
bool isCalledByLibrary(Lowering &L, const FunctionDecl *Callee, unsigned Index);
/// The argument, already converted as the library template would convert it.
std::optional<Value> asLibraryArgument(Lowering &L, const Expr *E, Value V,
                                       const FunctionDecl *Callee,
                                       unsigned Index);

/// `V`, the lowered `E`, as an owner of type `Owner`.
Value asOwnerOfType(Lowering &L, QualType Owner, const Expr *E, Value V);
/// The same for a block that is passed where a template has `R (^)(T)`.
std::optional<Value> asBlockOfTemplate(Lowering &L, const Expr *E, Value V,
                                       const ParmVarDecl *Parameter);
void lowerTemplateArguments(Lowering &L,
                            const ASTTemplateArgumentListInfo *Written,
                            Edits &Out);
/// `lowerFunctionBody`, for a lambda's call operator too.
Rope lowerBodyOf(Lowering &L, const FunctionDecl *D, Edits &Out);

} // namespace objcrw

#endif
