// The parts of C++ classes and functions that C has no counterpart for.

#ifndef OBJCREWRITE_LOWER_CXX_CLASSES_H
#define OBJCREWRITE_LOWER_CXX_CLASSES_H

#include "Lower/Context/Lowering.h"

namespace objcrw {

/// Template arguments and bases.
void lowerClassHead(Lowering &L, const CXXRecordDecl *D, Edits &Out);
void lowerMemberInitializers(Lowering &L, const CXXConstructorDecl *D,
                             Edits &Out);
/// The qualifier, template arguments and `noexcept` of a function.
void lowerCxxPrototypeParts(Lowering &L, const FunctionDecl *D, Edits &Out);
/// The template arguments in the qualifier of a declared name.
void lowerQualifier(Lowering &L, const NamedDecl *D, Edits &Out);

} // namespace objcrw

#endif
