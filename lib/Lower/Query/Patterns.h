// Templates, and what Clang has made from them.

#ifndef OBJCREWRITE_LOWER_QUERY_PATTERNS_H
#define OBJCREWRITE_LOWER_QUERY_PATTERNS_H

#include "Lower/Query/ParsedFile.h"

namespace objcrw {

/// Whether `E` is Objective-C whose form depends on a template argument.
bool isDependentObjC(const Expr *E);
void refuseDependentObjC(const ParsedFile &File, const Stmt *S);

/// What the pattern of `D` calls a struct, enum or pointer to one, if it is a
/// template argument or the enclosing class. Its own name may not be usable.
std::optional<std::string> nameInTemplate(const FunctionDecl *D, QualType T);
/// The template's parameter that this one was made from, if any.
const ParmVarDecl *patternOf(const ParmVarDecl *D);

/// What Clang has made from a templated function or field.
SmallVector<const Decl *> instantiationsOf(const Decl *Pattern);
/// The template parameter lists around a pattern, innermost first.
SmallVector<const TemplateParameterList *> parameterLists(const Decl *Pattern);
/// The arguments for those lists.
SmallVector<const TemplateArgumentList *> argumentLists(const Decl *D);
const Expr *initializerOf(const Decl *D);

} // namespace objcrw

#endif
