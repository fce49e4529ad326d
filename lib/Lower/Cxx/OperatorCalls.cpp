#include "Lower/Cxx/OperatorCalls.h"
#include "Lower/ARC/Writeback.h"
#include "Lower/Context/Edits.h"
#include "Lower/Context/Order.h"
#include "Lower/Cxx/Arguments.h"
#include "Lower/Cxx/ByAddress.h"
#include "Lower/Cxx/Deduction.h"
#include "Lower/Cxx/Packs.h"
#include "Lower/Cxx/TemplateOrder.h"

namespace objcrw {

Value lowerOperand(Lowering &L, const CXXOperatorCallExpr *E, unsigned Index) {
  const FunctionDecl *Callee = E->getDirectCallee();
  unsigned Skipped = isa_and_present<CXXMethodDecl>(Callee);
  return Index < Skipped ? L.lower(E->getArg(Index))
                         : lowerArgument(L, E->getArg(Index), Callee,
                                         Index - Skipped, true);
}

/// Whether g++ may run the right operand before the left one.
static bool isUnordered(const CXXOperatorCallExpr *E) {
  return E->isInfixBinaryOp() && !E->isAssignmentOp() &&
         !llvm::is_contained({OO_LessLess, OO_GreaterGreater, OO_AmpAmp,
                              OO_PipePipe, OO_Comma, OO_ArrowStar},
                             E->getOperator());
}

Value lowerOperatorCall(Lowering &L, const CXXOperatorCallExpr *E) {
  // An ivar is reached from the pointer itself.
  if (E->getOperator() == OO_Arrow && E->getType()->isObjCObjectPointerType())
    return {L.code(E->getArg(0), Precedence::Postfix) + ".operator->()"};
  const FunctionDecl *Callee = E->getDirectCallee();
  if (Callee)
    checkDeduction(L, Callee, E->getOperatorLoc());
  bool IsCall = E->getOperator() == OO_Call;
  ArrayRef<const Expr *> Operands(E->getArgs(), E->getNumArgs());
  bool IsOrdered = IsCall || isUnordered(E);
  if (IsOrdered)
    if (std::optional<Value> Ordered =
            orderInTemplate(L, E, Operands.drop_front(IsCall)))
      return *Ordered;
  OperandOrder Order(L, E, IsOrdered ? Operands : Operands.take_front(0));
  if (Order.lacksType())
    if (std::optional<Value> Ordered = orderWithoutTypes(L, E, Operands))
      return *Ordered;
  WritebackScope Writebacks(L, E);
  if (IsOrdered)
    if (std::optional<Value> Call = callByAddress(L, E, Order, Operands))
      return Writebacks.finish(*Call);
  Edits Changes;
  for (auto [I, Operand] :
       llvm::enumerate(IsCall ? Operands.take_front() : Operands)) {
    Value V = lowerOperand(L, E, I);
    addOperand(L, Operand, IsOrdered ? Order.place(I, V) : V, Changes,
               I == 0 ? Precedence::Postfix : Precedence::Unary);
  }
  if (IsCall)
    lowerElements(
        L, Operands.drop_front(),
        [&](size_t I) { return lowerOperand(L, E, I + 1); }, Changes,
        [&](size_t I, Value V) {
          return placeArgument(L, Order, I + 1, V, Operands[I + 1], Callee, I);
        });
  return Order.finish(Writebacks.finish(withEdits(L, E, std::move(Changes))));
}

Value lowerRewrittenOperator(Lowering &L, const CXXRewrittenBinaryOperator *E) {
  std::array Operands{E->getLHS(), E->getRHS()};
  if (E->isReversed())
    std::swap(Operands[0], Operands[1]);
  OperandOrder Order(L, E, Operands);
  Edits Changes;
  for (auto [I, Operand] : llvm::enumerate(Operands)) {
    Value V = L.lower(Operand);
    addOperand(L, Operand,
               Order.place(I, V.Holds == Holding::Raw
                                  ? V
                                  : withText(L, Operand, V).raw()),
               Changes, Precedence::Unary);
  }
  return Order.finish(withEdits(L, E, std::move(Changes)));
}

} // namespace objcrw
