// Lowerings of C and C++ declarations.

#ifndef OBJCREWRITE_LOWER_DECLARATIONS_H
#define OBJCREWRITE_LOWER_DECLARATIONS_H

#include "Lowering.h"
#include "clang/AST/TypeLoc.h"

namespace objcrw {

/// The declarations that share specifiers and a semicolon, as `int a, *b;` do.
struct DeclGroup {
  SmallVector<const Decl *, 1> Decls;
  TokenRange Range;
};

/// Leaves out what is implicit or in a kept header, and the tags that are
/// declared inside another declaration.
std::vector<DeclGroup> groupDeclarations(Lowering &L,
                                         ArrayRef<const Decl *> Decls);
Rope lowerGroup(Lowering &L, const DeclGroup &Group);
/// The same at namespace scope, with what it hoists. Always gives text.
Rope lowerFileScopeGroup(Lowering &L, const DeclGroup &Group);
Rope lowerDeclarationStatement(Lowering &L, const DeclStmt *S);
/// A struct, union, enum or class, without what follows its closing brace.
Rope lowerTag(Lowering &L, const TagDecl *D);

/// Variables, fields, typedefs and prototypes.
Rope lowerDeclarators(Lowering &L, const DeclGroup &Group);
/// Whether the statement becomes several.
bool isSplitUp(Lowering &L, const DeclStmt *S);
void lowerConditionVariable(Lowering &L, const VarDecl *D, Edits &Out);
bool isUsedInOwnInitializer(const VarDecl *D);

void lowerFunction(Lowering &L, const FunctionDecl *D, TokenRange Range,
                   Edits &Out);
void lowerPrototype(Lowering &L, const FunctionDecl *D, TokenRange Range,
                    Edits &Out);
void lowerParameter(Lowering &L, const ParmVarDecl *D, Edits &Out);
/// Gives the body, and adds edits for what else depends on it.
Rope lowerFunctionBody(Lowering &L, const FunctionDecl *D, Edits &Out);
TokenRange bodyRange(Lowering &L, const FunctionDecl *D);

/// Whether the type's text cannot be mended in place, as a block pointer's or
/// an owner's cannot. `IsRaw` is for places that never hold an owner.
bool mustBePrinted(Lowering &L, TypeLoc Type, bool IsRaw);
bool mustBePrintedAsArgument(Lowering &L, TypeLoc Type);
/// The type's tokens, with the qualifiers that its location leaves out.
TokenRange writtenRange(Lowering &L, TypeLoc Type);
/// The declared name with its qualifier; empty where a name would be.
TokenRange nameRange(Lowering &L, const NamedDecl *D);
/// Steps over any `template <…>` and `extern "C"` from `Begin`.
TokenIndex afterTemplateHeads(Lowering &L, const Decl *D, TokenIndex Begin);
/// The storage classes and attributes among the tokens, each before a space.
Rope specifiersIn(Lowering &L, TokenRange Range);
/// The end of the attribute, alignment or `asm` label at I; I if there is none.
TokenIndex skipAttribute(const TokenStream &Tokens, TokenIndex I);
/// Steps back over what can come before the first token that Clang records.
TokenIndex extendLeft(const TokenStream &Tokens, TokenIndex Begin,
                      TokenIndex Limit);
/// Respells a mention of a declaration that has been renamed.
void respellName(Lowering &L, const NamedDecl *D, SourceLocation Mention);

/// Renames what would collide with the support header or with each other.
void resolveCollisions(Lowering &L);
/// Whether the support header stands in for this declaration.
bool isProvidedBySupport(Lowering &L, const Decl *D);
/// The `asm` label that keeps a renamed function's or variable's symbol.
std::string linkNameLabel(Lowering &L, const NamedDecl *D);

} // namespace objcrw

#endif
