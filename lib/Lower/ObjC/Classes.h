// What classes, categories and protocols become: structs, functions and the
// runtime's tables. These give whole lines; Containers.cpp places them.

#ifndef OBJCREWRITE_LOWER_OBJC_CLASSES_H
#define OBJCREWRITE_LOWER_OBJC_CLASSES_H

#include "../Lowering.h"

namespace objcrw {

// Symbols.cpp. Each gives a name, and offers its declaration.

std::string classSymbol(Lowering &L, const ObjCInterfaceDecl *Class,
                        bool IsMeta = false);
/// Also asks for the protocol's record.
std::string protocolSymbol(Lowering &L, const ObjCProtocolDecl *Protocol);
std::string ivarOffsetSymbol(Lowering &L, const ObjCIvarDecl *Ivar);
/// The attribute for the class's symbols and a space, if they need one.
StringRef visibilityOf(const ObjCInterfaceDecl *Class);
/// The `asm` label that links `Name` as `Symbol`, unless the two are equal.
std::string linkAs(StringRef Name, StringRef Symbol);

// Methods.cpp

/// `-[Person(Category) run]`. A direct method has no category in its name.
std::string bracketedName(const ObjCMethodDecl *Method);
/// `_I_Person_name`. For a direct method, any of its declarations will do.
std::string methodFunction(Lowering &L, const ObjCMethodDecl *Method);
/// A direct method's prototype, with its link name.
Rope declareDirectMethod(Lowering &L, const ObjCMethodDecl *Method);
/// The definition, from the `-` or `+` to the closing brace.
Rope lowerMethod(Lowering &L, const ObjCMethodDecl *Method);
/// The definition of a method that has no text, whose body is `Lines`.
Rope synthesizeMethod(Lowering &L, const ObjCMethodDecl *Method, Rope Lines);

// Layout.cpp

/// `struct Person`, as it is declared or defined.
std::string classHead(Lowering &L, const ObjCInterfaceDecl *Class);
/// `struct Person : NSObject {};`
Rope classStruct(Lowering &L, const ObjCInterfaceDecl *Class);

/// A subclass's ivars may begin in the padding that ends its superclass.
struct SharedPadding {
  bool WithSuperclass = false;
  bool WithSubclass = false;
};
/// `Classes` has each superclass before its subclasses.
llvm::DenseMap<const ObjCInterfaceDecl *, SharedPadding>
findSharedPadding(ArrayRef<const ObjCInterfaceDecl *> Classes);
/// `struct Person_IMPL {…};`, and its name.
Rope layoutStruct(Lowering &L, const ObjCInterfaceDecl *Class,
                  SharedPadding Padding);
std::string layoutName(Lowering &L, const ObjCInterfaceDecl *Class);

// Ivars.cpp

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

// Accessors.cpp

/// The getter and setter that the class does not define itself, if any.
Rope synthesizeAccessors(Lowering &L, const ObjCPropertyImplDecl *Property);

// Tables.cpp

/// The records of these implementations and of `L.Protocols`, and the lists by
/// which the loader finds them.
Rope lowerTables(Lowering &L, ArrayRef<const ObjCImplDecl *> Implementations);

} // namespace objcrw

#endif
