// Pack expansions and folds whose elements have to be written one by one.
//
//   @[@(each)...]   ->   @[@(objc::nth<0>(each...)), @(objc::nth<1>(each...))]

#ifndef OBJCREWRITE_LOWER_CXX_PACKS_H
#define OBJCREWRITE_LOWER_CXX_PACKS_H

#include "Lower/Context/Lowering.h"

namespace objcrw {

/// Adds an edit for each argument or element that `LowerOne` changes, and takes
/// expansions apart if need be. `Place` is for `OperandOrder::place`.
void lowerElements(Lowering &L, ArrayRef<const Expr *> Elements,
                   llvm::function_ref<Value(size_t)> LowerOne, Edits &Out,
                   llvm::function_ref<Value(size_t, Value)> Place = nullptr);

/// Nothing unless an instantiation made `E` from a fold.
std::optional<Value> lowerFold(Lowering &L, const Expr *E);

} // namespace objcrw

#endif
