// The conditions by which `if constexpr` tells a template's instantiations
// apart.
//
//   objc::isObject<T>     objc::is<T, int>     objc::isCalled<T>("Point")

#ifndef OBJCREWRITE_LOWER_CXX_CONDITIONS_H
#define OBJCREWRITE_LOWER_CXX_CONDITIONS_H

#include "Lower/Context/Lowering.h"

namespace objcrw {

/// The instantiations that have one form.
struct Group {
  SmallVector<const Decl *> Members;
  std::string Condition;
};
/// Orders the groups, and gives each but the last its condition.
bool chooseConditions(Lowering &L, const Decl *Pattern,
                      MutableArrayRef<Group> Groups);

} // namespace objcrw

#endif
