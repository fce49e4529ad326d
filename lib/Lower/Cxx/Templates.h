// Bodies of templates. Objective-C has its types and its ownership only in an
// instantiation, so each is lowered, and `if constexpr` chooses where they
// come out differently.

#ifndef OBJCREWRITE_LOWER_CXX_TEMPLATES_H
#define OBJCREWRITE_LOWER_CXX_TEMPLATES_H

#include "Lower/Context/Lowering.h"

namespace objcrw {

/// If the initialiser of a templated field or variable involves Objective-C,
/// merges the edits that `LowerOne` gives for each instantiation.
bool lowerTemplateInitializer(Lowering &L, const Decl *Pattern,
                              llvm::function_ref<Edits(const Decl *)> LowerOne,
                              Edits &Out);
/// The body of a templated function, like `lowerFunctionBody`.
Rope lowerTemplateBody(Lowering &L, const FunctionDecl *Pattern, Edits &Out);
/// In an instantiation, lowers an `if constexpr` whose other branch Clang has
/// left out. False if it has both.
bool dropDiscardedBranch(Lowering &L, const IfStmt *S, Edits &Out);

} // namespace objcrw

#endif
