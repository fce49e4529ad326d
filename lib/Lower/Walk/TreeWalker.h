// The one walker, which sends each node to its lowering.

#ifndef OBJCREWRITE_LOWER_WALK_TREEWALKER_H
#define OBJCREWRITE_LOWER_WALK_TREEWALKER_H

#include "Lower/Context/Lowering.h"

namespace objcrw {

class TreeWalker final : public Lowering {
public:
  using Lowering::Lowering;

  Value lower(const Expr *E) override;
  Value lowerCall(const CallExpr *E) override;
  Rope lowerStatement(const Stmt *S) override;
  Rope lowerBody(const Stmt *S) override;
  Rope lowerCompound(const CompoundStmt *S, Rope First) override;
  Rope lowerCurrentBody(ArrayRef<const ParmVarDecl *> Parameters, Rope First,
                        Rope Then) override;
  Rope lowerFunctionBody(const FunctionDecl *D, Edits &Out) override;
  void lowerParameter(const ParmVarDecl *D, Edits &Out) override;
  Rope lowerTag(const TagDecl *D) override;
  void collectEdits(const Stmt *Parent, Edits &Out) override;
  void collectEdits(const Decl *Parent, Edits &Out) override;
  void collectEdits(TypeLoc Type, Edits &Out) override;
};

} // namespace objcrw

#endif
