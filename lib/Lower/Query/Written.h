// The tokens of types, names and attributes, which Clang records only in part.

#ifndef OBJCREWRITE_LOWER_QUERY_WRITTEN_H
#define OBJCREWRITE_LOWER_QUERY_WRITTEN_H

#include "Lower/Query/ParsedFile.h"

namespace objcrw {

TokenRange bodyRange(const ParsedFile &File, const FunctionDecl *D);
/// Of a variable, field, function or typedef.
TypeLoc writtenType(const Decl *D);
/// The tag that the type's specifiers declare, and do not just mention.
TagTypeLoc declaredTag(TypeLoc Type);
/// The type's tokens, with the qualifiers that its location leaves out.
TokenRange writtenRange(const ParsedFile &File, TypeLoc Type);
/// The declared name with its qualifier; empty where a name would be.
TokenRange nameRange(const ParsedFile &File, const NamedDecl *D);
/// Steps over any `template <…>` and `extern "C"` from `Begin`.
TokenIndex afterTemplateHeads(const ParsedFile &File, const Decl *D,
                              TokenIndex Begin);
/// The end of the attribute, alignment or `asm` label at I; I if there is none.
TokenIndex skipAttribute(const TokenStream &Tokens, TokenIndex I);
/// Steps back over what can come before the first token that Clang records.
TokenIndex extendLeft(const TokenStream &Tokens, TokenIndex Begin,
                      TokenIndex Limit);
/// Whether C++ has seen the struct of `Class`, and so its bases, before `At`.
bool isDefinedBefore(const ParsedFile &File, const ObjCInterfaceDecl *Class,
                     SourceLocation At);
/// Whether it is the user's `__PRETTY_FUNCTION__`, which each compiler spells
/// in its own way.
bool spellsSignature(const ParsedFile &File, const PredefinedExpr *E);

/// `nil`, `Nil` or `NULL`, if `E` is exactly what that expands to.
StringRef nullMacroName(ASTContext &AST, const Expr *E);
inline bool isNullMacro(ASTContext &AST, const Expr *E) {
  return !nullMacroName(AST, E).empty();
}

} // namespace objcrw

#endif
