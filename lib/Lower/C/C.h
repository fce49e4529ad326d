// C that is not C++. Each top-level declaration is surveyed first, since a
// node's form often depends on where it stands; the core then asks here before
// it lowers an expression or a declaration in the ordinary way.

#ifndef OBJCREWRITE_LOWER_C_C_H
#define OBJCREWRITE_LOWER_C_C_H

#include "../Declarations.h"

namespace objcrw {

// Survey.cpp

void surveyC(Lowering &L, TokenRange Range, ArrayRef<const Decl *> Decls);

// Expressions.cpp

/// Nothing if C++ reads the node itself as C does.
std::optional<Value> lowerCExpression(Lowering &L, const Expr *E);
/// Adds to `V`, the lowered `E`, any cast that its place needs only in C++.
Value convertAsInC(Lowering &L, const Expr *E, Value V);

// Tags.cpp

/// Declares the tag before the current statement, if C++ would refuse it or
/// hide it where it stands, and gives the edit that leaves its name there.
/// `Always` moves any tag out of a struct.
std::optional<Edit> moveTagOut(Lowering &L, const TagDecl *D,
                               bool Always = false);
/// Gives an empty struct a member of no size, and an enum that is declared
/// ahead its integer type.
void completeTag(Lowering &L, const TagDecl *D, Edits &Out);
/// Whether an anonymous member gives the struct a member of its own name.
bool collidesWithMember(const TagDecl *D);
/// A declaration that C++ needs only in part, or not at all.
std::optional<Rope> lowerRedundantGroup(Lowering &L, const DeclGroup &Group);

// Variables.cpp

/// Whether the declaration leaves out `int`, as `static x;` does.
bool hasImplicitInt(Lowering &L, const Decl *D);
/// Whether the declarator has to be printed, with `declareAsInC`.
bool needsCDeclaration(Lowering &L, const Decl *D);
/// What a printed declarator has in place of `T`, its type in C.
QualType typeInCxx(Lowering &L, const Decl *D, QualType T);
/// The declaration without its semicolon, from its lowered parts. `Tail` is
/// empty, or begins with `=` or `:`.
Rope declareAsInC(Lowering &L, const NamedDecl *D, Rope Specifiers, Rope Head,
                  Rope Tail, Rope Initializer);
/// A line that declares the variable, if what it hoists mentions it.
Rope forwardDeclaration(Lowering &L, const Decl *D);
/// Whether a jump passes over the variable, which is then assigned its value.
bool isBypassed(Lowering &L, const Decl *D);

// Functions.cpp

/// Gives a name of its own to each `overloadable` function, and to each
/// redeclaration whose type is only compatible with the first one's.
void nameOverloads(Lowering &L);
/// Whether `D` is GNU C's `extern inline`, which a later definition replaces.
bool isSupersededDefinition(const FunctionDecl *D);
/// Adds edits for the parameters, if they were not written as a prototype.
bool lowerOldStyleParameters(Lowering &L, const FunctionDecl *D, Edits &Out);
/// Whether the parameter is an array that only C can write.
bool hasCArrayType(const ParmVarDecl *D);

/// Some parameters arrive as another type than their own. For as long as this
/// lives, their names stand for the locals that `lines` declares.
class ParameterCopies {
public:
  ParameterCopies(Lowering &L, ArrayRef<const ParmVarDecl *> Parameters);
  ParameterCopies(const ParameterCopies &) = delete;
  ~ParameterCopies();

  Rope lines() const { return Rope::join(Lines, "\n"); }

private:
  Lowering &L;
  SmallVector<Rope, 0> Lines;
  SmallVector<std::pair<const ParmVarDecl *, std::string>, 0> Arguments;
};

} // namespace objcrw

#endif
