#include "Lower/ObjC/Properties.h"
#include "Lower/ARC/Values.h"
#include "Lower/Context/Order.h"
#include "Lower/Spell/Casts.h"

namespace objcrw {

/// How often a step names `Operand`.
static unsigned countUses(const Stmt *S, const OpaqueValueExpr *Operand) {
  if (S == Operand)
    return 1;
  if (!S || isa<PseudoObjectExpr, OpaqueValueExpr>(S))
    return 0;
  unsigned Count = 0;
  for (const Stmt *Child : S->children())
    Count += countUses(Child, Operand);
  return Count;
}

/// What a step evaluates.
static const Expr *workOf(const Expr *Step) {
  const auto *Operand = dyn_cast<OpaqueValueExpr>(Step);
  return Operand ? Operand->getSourceExpr() : Step;
}

/// What `S` may do before it gets to `Operand`.
static Effects effectsBefore(Lowering &L, const Stmt *S,
                             const OpaqueValueExpr *Operand) {
  if (!S || S == Operand ||
      (isa<OpaqueValueExpr>(S) && L.substitutions().isBound(cast<Expr>(S))))
    return {};
  if (!countUses(S, Operand))
    return L.effects().of(S);
  Effects All;
  for (const Stmt *Child : S->children())
    All |= effectsBefore(L, Child, Operand);
  return All;
}

/// Whether the operand can be evaluated where the later steps use it.
static bool canStayInPlace(Lowering &L, const OpaqueValueExpr *Operand,
                           ArrayRef<const Expr *> Later, bool IsResult) {
  unsigned Uses = IsResult;
  Effects Between, During;
  for (const Expr *Step : Later) {
    if (Uses == 0)
      Between |= effectsBefore(L, workOf(Step), Operand);
    Uses += countUses(workOf(Step), Operand);
    During |= L.effects().of(Step);
  }
  if (Uses == 1 && !IsResult)
    return !L.effects().of(Operand).conflictsWith(Between);
  return L.effects().isStable(Operand, During);
}

/// The arithmetic of `+=` or `++` has no tokens, so this gives it its text.
static void bindArithmetic(Lowering &L, const Stmt *S, const Expr *Written,
                           Substitutions::Scope &Bound) {
  if (!S || isa<PseudoObjectExpr, OpaqueValueExpr>(S))
    return;
  const Expr *Left = nullptr, *Right = nullptr;
  StringRef Operator;
  if (const auto *Binary = dyn_cast<BinaryOperator>(S)) {
    Left = Binary->getLHS();
    Right = Binary->getRHS();
    Operator = Binary->getOpcodeStr();
  } else if (const auto *Call = dyn_cast<CXXOperatorCallExpr>(S);
             Call && Call->isInfixBinaryOp()) {
    Left = Call->getArg(0);
    Right = Call->getArg(1);
    Operator = getOperatorSpelling(Call->getOperator());
  }
  if (!Left || cast<Expr>(S)->getExprLoc() != Written->getExprLoc()) {
    for (const Stmt *Child : S->children())
      bindArithmetic(L, Child, Written, Bound);
    return;
  }
  // GNU C counts in bytes on a `void *`.
  QualType T = cast<Expr>(S)->getType();
  bool InBytes = T->isVoidPointerType() && isa<BinaryOperator>(S);
  Rope Text = (InBytes ? "(char *)" : "") + L.code(Left, Precedence::Unary) +
              " " + Operator + " ";
  Text += isa<UnaryOperator>(Written) ? "1" : L.code(Right, Precedence::Unary);
  Value Sum{Text, Precedence::Assignment};
  Bound.bind(cast<Expr>(S), InBytes ? castTo(L, T, Sum) : Sum);
}

/// The property or subscript that is read or assigned.
static const Expr *targetOf(const Expr *Written) {
  if (const auto *Binary = dyn_cast<BinaryOperator>(Written))
    Written = Binary->getLHS();
  else if (const auto *Unary = dyn_cast<UnaryOperator>(Written))
    Written = Unary->getSubExpr();
  return Written->IgnoreParens();
}

/// An assignment's value has the property's type. The setter's call converts
/// its argument, but nothing would convert a second copy of the text.
static Value lowerResult(Lowering &L, const Expr *Result) {
  const Expr *Written = Result;
  while (isa<OpaqueValueExpr>(Written) && !L.substitutions().isBound(Written))
    Written = workOf(Written)->IgnoreImpCasts();
  QualType T = Result->getType();
  Value V = L.value(Result);
  bool Converts = Result->isPRValue() && T->isScalarType() &&
                  !L.Spell.areSame(T.getUnqualifiedType(),
                                   Written->getType().getUnqualifiedType());
  // A variable's name would be an lvalue, to overloads and to `auto &&`.
  if (L.isCxx() && Result->isPRValue() && T->isRecordType())
    return {call("objc::first", V.at(Precedence::Assignment))};
  return Converts || (L.isCxx() && Result->isPRValue() && T->isScalarType())
             ? castTo(L, T, V.raw())
             : V;
}

Value lowerPseudoObject(Lowering &L, const PseudoObjectExpr *E) {
  const Expr *Written = E->getSyntacticForm()->IgnoreParens();
  if (!isa<ObjCPropertyRefExpr, ObjCSubscriptRefExpr>(targetOf(Written))) {
    L.error(E->getExprLoc(), "cannot rewrite this: only Clang has it");
    return {};
  }
  bool Computes = isa<CompoundAssignOperator, UnaryOperator>(Written);
  const Expr *Result = L.isDiscarded(E) ? nullptr : E->getResultExpr();
  ArrayRef<const Expr *> All(E->semantics_begin(), E->semantics_end());
  SmallVector<Rope> Steps;
  Substitutions::Scope Bound(L.substitutions());
  Value Last;
  for (auto [I, Step] : llvm::enumerate(All)) {
    if (Computes)
      bindArithmetic(L, workOf(Step), Written, Bound);
    const auto *Operand = dyn_cast<OpaqueValueExpr>(Step);
    if (!Operand) {
      if (L.Here.Before->LeadingCall == E && Steps.empty())
        L.Here.Before->LeadingCall = Step->IgnoreImpCasts();
      if (Step != Result)
        L.discard(Step);
      Last = L.value(Step);
    } else if ((!Operand->isUnique() || isRetainedProperty(L, E)) &&
               !L.Here.Unevaluated &&
               !canStayInPlace(L, Operand, All.drop_front(I + 1),
                               Step == Result)) {
      Bound.bind(Operand, store(L, Operand, L.value(workOf(Operand)), Steps, E,
                                /*IsUsedTwice=*/Step == Result));
    }
  }
  if (isa_and_present<OpaqueValueExpr>(Result)) {
    Steps.push_back(Last.at(Precedence::Assignment));
    Last = lowerResult(L, Result);
  }
  Last = after(Steps, Last);
  // Clang takes parentheses around a property into the expression, and they
  // may be those of `typeof` or `sizeof`.
  if (isa<ParenExpr>(E->getSyntacticForm()))
    return {"(" + Last.Text + ")", Precedence::Postfix, Last.Holds};
  return Last;
}

} // namespace objcrw
