// Variables and members that C++ would read otherwise.
//
//   int n; int n = 1;        ->   extern int n; int n = 1;
//   const int k = 4;         ->   extern const int k = 4;
//   goto out; int i = f();   ->   goto out; int i; i = f();

#ifndef OBJCREWRITE_LOWER_C_STORAGE_H
#define OBJCREWRITE_LOWER_C_STORAGE_H

#include "Lower/Context/Lowering.h"

namespace objcrw {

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
/// The variables that C defines before their types, for the end of the file.
Rope defineLateVariables(Lowering &L);
/// Whether a jump passes over the variable, which is then assigned its value.
bool isBypassed(Lowering &L, const Decl *D);

void findBypassed(Lowering &L, const Stmt *Body);
void surveyVariable(Lowering &L, const VarDecl *D);
/// Whether C++ refuses to declare a `T` without initialising it.
bool hasConstPart(Lowering &L, QualType T);
QualType withoutConst(Lowering &L, QualType T);
/// Whether the variable is an `objc::Uninitialized`.
bool isRawStorage(Lowering &L, const Decl *D);
bool isVolatileRecord(Lowering &L, QualType T);
/// Erases the keywords of these kinds from a declaration's specifiers.
void eraseSpecifiers(Lowering &L, const NamedDecl *D,
                     ArrayRef<tok::TokenKind> Kinds);

} // namespace objcrw

#endif
