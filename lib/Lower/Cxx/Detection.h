// Templates that ask what a type can do. C++ would find no property or ivar in
// a pointer, and could not call a block's.
//
//   decltype(item.weight)   ->   decltype(__member_weight(item))
//                                int __member_weight(Parcel *);
//   decltype(f(1))          ->   decltype(objc::invocable(f)(1))

#ifndef OBJCREWRITE_LOWER_CXX_DETECTION_H
#define OBJCREWRITE_LOWER_CXX_DETECTION_H

#include "Lower/Context/Lowering.h"
#include <functional>

namespace objcrw {

void respellDetections(Lowering &L);
/// For each detected member that `D` gives its class: the function's name, and
/// what spells its overload.
SmallVector<std::pair<std::string, std::function<Rope()>>, 0>
overloadsForDetection(Lowering &L, const ObjCContainerDecl *D);
/// Clang's answer to `requires {…}` or a concept, where Objective-C has a part.
Value foldRequirement(Lowering &L, const Expr *E);

} // namespace objcrw

#endif
