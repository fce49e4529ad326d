// The variables that other files link to: classes, protocols and ivar offsets.
// They link by Clang's names, whatever they have to be called here.

#ifndef OBJCREWRITE_LOWER_SYMBOLS_SYMBOLS_H
#define OBJCREWRITE_LOWER_SYMBOLS_SYMBOLS_H

#include "Lower/Context/Lowering.h"

namespace objcrw {

std::string classSymbol(Lowering &L, const ObjCInterfaceDecl *Class,
                        bool IsMeta = false);
/// Also asks for the protocol's record.
std::string protocolSymbol(Lowering &L, const ObjCProtocolDecl *Protocol);
std::string ivarOffsetSymbol(Lowering &L, const ObjCIvarDecl *Ivar);
/// The attribute for the class's symbols and a space, if they need one.
StringRef visibilityOf(const ObjCInterfaceDecl *Class);
/// The `asm` label that links `Name` as `Symbol`, unless the two are equal.
std::string linkAs(StringRef Name, StringRef Symbol);

/// `struct Person`, as it is declared or defined.
std::string classHead(Lowering &L, const ObjCInterfaceDecl *Class);

} // namespace objcrw

#endif
