// The getters and setters that `@property` makes, as Clang would write them.
//
//   @property(nonatomic, copy) NSString *name;
//     ->   objc_setProperty_nonatomic_copy(self, _cmd, (id)name, offset);

#ifndef OBJCREWRITE_LOWER_OBJC_ACCESSORS_H
#define OBJCREWRITE_LOWER_OBJC_ACCESSORS_H

#include "Lower/Context/Lowering.h"

namespace objcrw {

/// The getter and setter that the class does not define itself, if any.
Rope synthesizeAccessors(Lowering &L, const ObjCPropertyImplDecl *Property);

} // namespace objcrw

#endif
