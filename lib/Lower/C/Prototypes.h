// Functions without prototypes, `inline`, `overloadable`, and parameters that
// are arrays.
//
//   int f(c) char c; {           ->   int f(int c_arg) { char c = c_arg;
//   f(int n, int m[n][n]) {      ->   f(int n, void *m_arg) { int (*m)[n] = …;

#ifndef OBJCREWRITE_LOWER_C_PROTOTYPES_H
#define OBJCREWRITE_LOWER_C_PROTOTYPES_H

#include "Lower/Context/Lowering.h"

namespace objcrw {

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

void surveyFunction(Lowering &L, const FunctionDecl *D);
void surveyParameter(Lowering &L, const ParmVarDecl *D);
void surveyCall(Lowering &L, const CallExpr *E);
/// The declaration, of those that `E` can mean, that has its type in C++.
const ValueDecl *redeclarationFor(Lowering &L, const DeclRefExpr *E);
/// The one type that all the function's declarations get.
QualType prototypeOf(Lowering &L, const FunctionDecl *D);
std::optional<Value> lowerFunctionMention(Lowering &L, const DeclRefExpr *E,
                                          const FunctionDecl *D);
/// Whether the C library gives C++ two of these, one for `const` strings.
bool isOverloadedByLibrary(Lowering &L, const FunctionDecl *D);

} // namespace objcrw

#endif
