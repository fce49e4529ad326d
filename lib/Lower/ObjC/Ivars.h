// An ivar is found by an offset in a variable, so that a superclass can grow.
//
//   _age   ->   (*(int *)((char *)self + OBJC_IVAR_$_Person$_age))
//
// The runtime has `.cxx_construct` and `.cxx_destruct` begin and end its life.

#ifndef OBJCREWRITE_LOWER_OBJC_IVARS_H
#define OBJCREWRITE_LOWER_OBJC_IVARS_H

#include "Lower/Context/Lowering.h"

namespace objcrw {

/// An lvalue, which is an owner if the ivar is strong or weak.
Value lowerIvarReference(Lowering &L, const ObjCIvarRefExpr *E);
Value lowerIsa(Lowering &L, const ObjCIsaExpr *E);
/// The ivar of `self` as a `char *`, and as an lvalue that can be assigned to.
Rope ownIvarAddress(Lowering &L, const ObjCIvarDecl *Ivar);
Value ownIvar(Lowering &L, const ObjCIvarDecl *Ivar);
/// `.cxx_construct` and `.cxx_destruct`, where the class needs them.
Rope synthesizeStructors(Lowering &L, const ObjCImplementationDecl *Class);
/// The name of one of those functions.
std::string structorFunction(Lowering &L, const ObjCInterfaceDecl *Class,
                             StringRef Selector);

} // namespace objcrw

#endif
