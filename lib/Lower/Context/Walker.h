// The way back up: how a lowering has the nodes inside its own lowered. An AST
// node goes in and a rope comes out; an empty rope means that the node's tokens
// can stay as they are.

#ifndef OBJCREWRITE_LOWER_CONTEXT_WALKER_H
#define OBJCREWRITE_LOWER_CONTEXT_WALKER_H

#include "Lower/Spell/Value.h"

namespace objcrw {

class Walker {
public:
  virtual Value lower(const Expr *E) = 0;
  /// A call as it is written, whatever C would make of its callee.
  virtual Value lowerCall(const CallExpr *E) = 0;

  /// Lowers `S` and its semicolon.
  virtual Rope lowerStatement(const Stmt *S) = 0;
  /// The same for the body of a loop or the like, with any prelude in braces.
  virtual Rope lowerBody(const Stmt *S) = 0;
  /// A compound statement, with lines added at its start.
  virtual Rope lowerCompound(const CompoundStmt *S, Rope First) = 0;

  /// The current function's body with its braces. `First` goes before the lines
  /// that take ownership of the parameters, and `Then` after.
  virtual Rope lowerCurrentBody(ArrayRef<const ParmVarDecl *> Parameters,
                                Rope First = {}, Rope Then = {}) = 0;
  /// Enters `D`, gives its body, and adds edits for what else depends on that.
  virtual Rope lowerFunctionBody(const FunctionDecl *D, Edits &Out) = 0;
  virtual void lowerParameter(const ParmVarDecl *D, Edits &Out) = 0;
  /// A struct, union, enum or class, without what follows its closing brace.
  virtual Rope lowerTag(const TagDecl *D) = 0;

  /// Lowers what is directly inside a node, and adds an edit for each change.
  virtual void collectEdits(const Stmt *Parent, Edits &Out) = 0;
  virtual void collectEdits(const Decl *Parent, Edits &Out) = 0;
  /// For the expressions, tags and template arguments inside a declarator's
  /// type.
  virtual void collectEdits(TypeLoc Type, Edits &Out) = 0;

protected:
  ~Walker() = default;
};

} // namespace objcrw

#endif
