// C that is not C++. Each top-level declaration is surveyed first, since a
// node's form often depends on where it stands. This is what the survey finds.

#ifndef OBJCREWRITE_LOWER_C_CSURVEY_H
#define OBJCREWRITE_LOWER_C_CSURVEY_H

#include "Lower/Query/Callees.h"
#include "Source/TokenStream.h"
#include <map>

namespace objcrw {

struct CSurvey {
  /// Conversions that C++ has to be told to make.
  llvm::DenseMap<const Expr *, QualType> Casts;
  /// Initialisers of pointers to variable-length arrays, with their variables.
  llvm::DenseMap<const Expr *, const VarDecl *> CastsToTypeOf;
  /// Implicit casts that must not be spelled out.
  llvm::DenseSet<const Expr *> Silent;
  /// Operands of `sizeof` and `typeof` that give way to their type in C.
  llvm::DenseMap<const Expr *, QualType> TypeOperands;
  /// Expressions that have to be constant in C++.
  llvm::DenseSet<const Expr *> Constants;
  /// Mentions of functions that are called on the spot.
  llvm::DenseSet<const Expr *> Callees;
  /// Compound literals that are only read.
  llvm::DenseSet<const Expr *> LiteralValues;
  /// Strings whose array has another character type in C++.
  llvm::DenseSet<const Expr *> WideStrings;
  /// Initialisers that are printed as the runs between their long gaps.
  llvm::DenseSet<const Expr *> SparseLists;

  /// Variables that a jump passes over.
  llvm::DenseSet<const Decl *> Bypassed;
  /// Tags that are defined inside an expression or a signature, by first token.
  std::map<TokenIndex, const TagDecl *> MisplacedTags;
  llvm::DenseSet<const TagDecl *> MovedTags;
};

} // namespace objcrw

#endif
