#include "Lower/Symbols/PortableCalls.h"

namespace objcrw {

bool sendsPortably(const ASTContext &AST) {
  return AST.Idents.get("OBJC_PORTABLE_SENDS").hadMacroDefinition();
}

static bool isMessenger(const Expr *Callee) {
  const auto *Name = dyn_cast<DeclRefExpr>(Callee->IgnoreParenCasts());
  const IdentifierInfo *Word =
      Name ? Name->getDecl()->getIdentifier() : nullptr;
  return Word && (Word->getName().starts_with("objc_msgSend") ||
                  Word->getName().starts_with("_objc_msgForward") ||
                  Word->getName().starts_with("method_invoke"));
}

static bool isSelectorOrMethod(const ASTContext &AST, QualType T) {
  const RecordDecl *Pointee =
      T->isPointerType() ? T->getPointeeType()->getAsRecordDecl() : nullptr;
  return T->isObjCSelType() ||
         AST.hasSameUnqualifiedType(T, AST.getObjCSelRedefinitionType()) ||
         (Pointee && Pointee->getName() == "objc_method");
}

bool mayCallStandIn(const Lowering &L, const CallExpr *E) {
  if (!sendsPortably(L.AST) || E->getNumArgs() < 2)
    return false;
  const Expr *Callee = E->getCallee();
  if (isMessenger(Callee))
    return true;
  // In a template, only a variable or a cast is sure to be a value.
  const auto *Name = dyn_cast<DeclRefExpr>(Callee->IgnoreParens());
  bool IsValue =
      Callee->isTypeDependent()
          ? isa<ExplicitCastExpr>(Callee->IgnoreParens()) ||
                (Name && isa<VarDecl>(Name->getDecl()))
          : Callee->getType()->isFunctionPointerType() && !E->getDirectCallee();
  return IsValue && isSelectorOrMethod(L.AST, E->getArg(1)->getType());
}

} // namespace objcrw
