// What Clang's code generator tells the runtime about a class, a category or a
// protocol, in the order in which it does so. Nothing here makes text.

#ifndef OBJCREWRITE_LOWER_QUERY_METADATA_H
#define OBJCREWRITE_LOWER_QUERY_METADATA_H

#include "Lower/Query/ClangAST.h"

namespace objcrw {

/// The bytes of an instance that hold the class's own ivars.
struct Extent {
  uint64_t Start;
  uint64_t End;
};

/// The class's own ivars, wherever they are declared, in their order in memory.
SmallVector<const ObjCIvarDecl *> ivarsOf(const ObjCInterfaceDecl *Class);
/// In bits, before the loader slides it.
uint64_t bitOffsetOf(const ObjCIvarDecl *Ivar);
/// Whether no superclass can have ivars that this file does not see.
bool hasFixedLayout(const ObjCInterfaceDecl *Class);
Extent extentOf(const ObjCInterfaceDecl *Class);

/// The string that marks the words of this ownership; empty if there are none.
std::string ivarLayout(const ObjCInterfaceDecl *Class,
                       Qualifiers::ObjCLifetime Ownership);

/// The ivars that have code run for them, in the order in which it runs.
SmallVector<const ObjCIvarDecl *>
constructedIvars(const ObjCImplementationDecl *D);
SmallVector<const ObjCIvarDecl *>
destroyedIvars(const ObjCImplementationDecl *D);

/// The names of the `RO_` flags that are set.
SmallVector<StringRef> classFlags(const ObjCImplementationDecl *D, bool IsMeta);
/// Whether the class's own file defines what a `@catch` names it by.
bool exportsExceptionType(const ObjCInterfaceDecl *Class);
/// Whether the loader has work to do for it before its first use.
bool isNonLazy(const ObjCImplDecl *D);

/// The getter and the setter that the compiler supplies; either may be null.
std::pair<const ObjCMethodDecl *, const ObjCMethodDecl *>
synthesizedAccessors(const ObjCPropertyImplDecl *Property);
/// The methods that messages can reach, without the `.cxx_` ones.
SmallVector<const ObjCMethodDecl *> listedMethods(const ObjCImplDecl *D,
                                                  bool OfClass);
SmallVector<const ObjCPropertyDecl *>
listedProperties(const ObjCContainerDecl *D, bool OfClass);
/// The adopted protocols. One that has no record gives way to those it adopts.
SmallVector<const ObjCProtocolDecl *>
listedProtocols(const ObjCContainerDecl *D);

} // namespace objcrw

#endif
