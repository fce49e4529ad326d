// The two structs of a class. Pointers point to the first, which has the
// inheritance, and ivars only for a debugger. The second shows an instance's
// memory, as far as this file sees it.
//
//   struct Person : NSObject {};
//   struct Person_IMPL { struct NSObject_IMPL NSObject_IVARS; int _age; };

#ifndef OBJCREWRITE_LOWER_OBJC_LAYOUT_H
#define OBJCREWRITE_LOWER_OBJC_LAYOUT_H

#include "Lower/Context/Lowering.h"

namespace objcrw {

/// A subclass's ivars may begin in the padding that ends its superclass.
struct SharedPadding {
  bool WithSuperclass = false;
  bool WithSubclass = false;
};
/// `struct Person : NSObject {};`
Rope classStruct(Lowering &L, const ObjCInterfaceDecl *Class);
/// `Classes` has each superclass before its subclasses.
llvm::DenseMap<const ObjCInterfaceDecl *, SharedPadding>
findSharedPadding(ArrayRef<const ObjCInterfaceDecl *> Classes);
/// `struct Person_IMPL {…};`, and its name.
Rope layoutStruct(Lowering &L, const ObjCInterfaceDecl *Class,
                  SharedPadding Padding);
std::string layoutName(Lowering &L, const ObjCInterfaceDecl *Class);

} // namespace objcrw

#endif
