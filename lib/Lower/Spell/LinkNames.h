// The symbols of declarations that are renamed, or that the support header has.

#ifndef OBJCREWRITE_LOWER_SPELL_LINKNAMES_H
#define OBJCREWRITE_LOWER_SPELL_LINKNAMES_H

#include "Lower/Spell/Speller.h"

namespace objcrw {

/// Clang's symbol for a function that another file may overload by protocol.
std::string overloadLinkName(Speller &File, const FunctionDecl *D);
/// Whether the support header stands in for this declaration.
bool isProvidedBySupport(Speller &File, const Decl *D);
/// The `asm` label that keeps a renamed function's or variable's symbol.
std::string linkNameLabel(Speller &File, const NamedDecl *D);
/// `_Shape` for each protocol and type argument of the parameters.
std::string unseenQualifiers(const FunctionDecl *D);

} // namespace objcrw

#endif
