// Ownership. Variables, fields and ivars are `objc::Strong`, `objc::Weak` or
// `objc::Autoreleasing`, and Clang's implicit casts say the rest. These are the
// exceptions, which only this folder reads.

#ifndef OBJCREWRITE_LOWER_ARC_OWNERSHIPNOTES_H
#define OBJCREWRITE_LOWER_ARC_OWNERSHIPNOTES_H

#include "Lower/Query/ClangAST.h"

namespace objcrw {

struct OwnershipNotes {
  /// The variable for each argument that is written back after its call.
  llvm::DenseMap<const Expr *, std::string> Writebacks;
  /// Properties and subscripts whose value ARC retains.
  llvm::DenseSet<const Expr *> RetainedProperties;
  /// Uses of parameters and statics that need no owner's type.
  llvm::DenseSet<const Expr *> RawUses;
  /// Uses of a constructor's parameters as owners, before its body retains
  /// them.
  llvm::DenseSet<const Expr *> EarlyUses;
  /// Reads of weak references that move them into other weak references.
  llvm::DenseSet<const Expr *> WeakMoves;
  /// Strong locals that are plain pointers, for a debugger's sake.
  llvm::DenseSet<const VarDecl *> RawLocals;
};

} // namespace objcrw

#endif
