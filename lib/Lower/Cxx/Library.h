// The library's templates are not rewritten, so what they would convert by
// Objective-C's rules has to reach them converted.
//
//   items.emplace_back(anId)   ->   items.emplace_back((Item *)anId)

#ifndef OBJCREWRITE_LOWER_CXX_LIBRARY_H
#define OBJCREWRITE_LOWER_CXX_LIBRARY_H

#include "Lower/Context/Lowering.h"

namespace objcrw {

/// Wraps a function, block or lambda that a library template would call with
/// a conversion from `id`. `V` is the lowered `E`, and may have no text.
Value adaptCallable(Lowering &L, const Expr *E, Value V,
                    const FunctionDecl *Callee, unsigned Index);

/// How a function, a block or a class with one `operator()` is called.
const FunctionProtoType *signatureOfCallable(QualType T);
/// Whether a library template takes this parameter in order to call it.
bool isCalledByLibrary(Lowering &L, const FunctionDecl *Callee, unsigned Index);
/// The argument, already converted as the library template would convert it.
std::optional<Value> asLibraryArgument(Lowering &L, const Expr *E, Value V,
                                       const FunctionDecl *Callee,
                                       unsigned Index);

} // namespace objcrw

#endif
