#include "Lower/Query/Precedence.h"

namespace objcrw {

const Expr *convertedOperand(const Expr *E) {
  E = E->IgnoreImplicit();
  if (const auto *Block = dyn_cast<BlockExpr>(E))
    return Block->getBlockDecl()->isConversionFromLambda()
               ? Block->getBlockDecl()->captures().front().getCopyExpr()
               : nullptr;
  const auto *Call = dyn_cast<CXXMemberCallExpr>(E);
  const auto *Member = Call ? dyn_cast<MemberExpr>(Call->getCallee()) : nullptr;
  return Member && Member->getMemberLoc().isInvalid() ? Member->getBase()
                                                      : nullptr;
}

Precedence precedenceOf(const Expr *E) {
  E = E->IgnoreImplicit();
  if (const auto *Pseudo = dyn_cast<PseudoObjectExpr>(E))
    return precedenceOf(Pseudo->getSyntacticForm());
  if (const auto *Opaque = dyn_cast<OpaqueValueExpr>(E);
      Opaque && Opaque->getSourceExpr())
    return precedenceOf(Opaque->getSourceExpr());
  if (const auto *Construct = dyn_cast<CXXConstructExpr>(E);
      Construct && Construct->getNumArgs() &&
      Construct->getParenOrBraceRange().isInvalid())
    return precedenceOf(Construct->getArg(0));
  if (const Expr *Operand = convertedOperand(E))
    return precedenceOf(Operand);
  if (const auto *Binary = dyn_cast<BinaryOperator>(E))
    return Binary->isCommaOp() ? Precedence::Comma : Precedence::Assignment;
  if (const auto *Operator = dyn_cast<CXXOperatorCallExpr>(E)) {
    if (Operator->isInfixBinaryOp())
      return Operator->getOperator() == OO_Comma ? Precedence::Comma
                                                 : Precedence::Assignment;
    return Operator->getOperatorLoc() == E->getBeginLoc() &&
                   Operator->getOperator() != OO_Arrow
               ? Precedence::Unary
               : Precedence::Postfix;
  }
  if (const auto *Unary = dyn_cast<UnaryOperator>(E))
    return Unary->isPostfix() ? Precedence::Postfix : Precedence::Unary;
  if (isa<CStyleCastExpr, ObjCBridgedCastExpr, UnaryExprOrTypeTraitExpr,
          CXXNewExpr, CXXDeleteExpr, AddrLabelExpr, CoawaitExpr>(E))
    return Precedence::Unary;
  return isa<AbstractConditionalOperator, CXXThrowExpr, CoyieldExpr,
             CXXRewrittenBinaryOperator>(E)
             ? Precedence::Assignment
             : Precedence::Postfix;
}

} // namespace objcrw
