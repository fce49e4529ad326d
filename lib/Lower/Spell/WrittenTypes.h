// Which written types and names can stay as they are.

#ifndef OBJCREWRITE_LOWER_SPELL_WRITTENTYPES_H
#define OBJCREWRITE_LOWER_SPELL_WRITTENTYPES_H

#include "Lower/Spell/Speller.h"

namespace objcrw {

/// Whether the type's text cannot be mended in place, as a block pointer's or
/// an owner's cannot. `IsRaw` is for places that never hold an owner.
bool mustBePrinted(Speller &File, TypeLoc Type, bool IsRaw);
bool mustBePrintedAsArgument(Speller &File, TypeLoc Type);
/// Whether `decltype(auto)` gets its type from a name in `S` that is no name in
/// C++, or that of a reference.
bool deducesFromName(Speller &File, QualType Written, QualType Deduced,
                     const Stmt *S);
/// The storage classes and attributes among the tokens, each before a space.
Rope specifiersIn(Speller &File, TokenRange Range);
/// Respells a mention of a declaration that has been renamed.
void respellName(Speller &File, const NamedDecl *D, SourceLocation Mention);

} // namespace objcrw

#endif
