// Calls of functions, blocks and constructors.

#include "ARC/ARC.h"
#include "Blocks/Blocks.h"
#include "Cxx/Cxx.h"
#include "Expressions.h"
#include "ObjC/ObjC.h"
#include "clang/Basic/Builtins.h"

namespace objcrw {

static Value lowerPlainArgument(Lowering &L, const Expr *E,
                                const FunctionDecl *Callee, unsigned Index,
                                bool IsTyped) {
  // C passes a string literal to `...` as it is.
  if (const auto *Decay = dyn_cast<ImplicitCastExpr>(E);
      Decay && !IsTyped && isa<StringLiteral>(Decay->IgnoreParenImpCasts()))
    return L.lower(Decay->getSubExpr());
  // Clang may give a library function its own type, as `void (id, ...)` for
  // NSLog, while the output keeps the one that was written.
  if (!L.isCxx() && Callee && Index < Callee->getNumParams() &&
      E->getType()->isObjCObjectPointerType())
    if (QualType Written =
            Callee->getParamDecl(Index)->getType().getUnqualifiedType();
        !L.Spell.areSame(Written, E->getType().getUnqualifiedType())) {
      if (const auto *Cast = dyn_cast<ImplicitCastExpr>(E);
          Cast && Cast->getCastKind() == CK_BitCast)
        E = Cast->getSubExpr();
      return convertsSilently(L, E->getType().getUnqualifiedType(), Written,
                              E->getExprLoc())
                 ? L.lower(E)
                 : castTo(L, Written, L.value(E));
    }
  // `va_start` has to name the parameter itself.
  if (Callee && Callee->getIdentifier() &&
      Callee->getName().ends_with("va_start"))
    keepRaw(L, E);
  Value V = L.lower(E);
  if (!E->getType()->isObjCRetainableType())
    return V;
  if (Callee && Index < Callee->getNumParams())
    if (std::string Wrapper = wrapperOf(L, Callee->getParamDecl(Index));
        !Wrapper.empty())
      return {
          call(Wrapper, withText(L, E, V).raw().at(Precedence::Assignment))};
  if (std::optional<Value> Deduced = asDeducedArgument(L, E, V, Callee, Index))
    return *Deduced;
  if (!E->isPRValue())
    return V;
  if (std::optional<Value> Exact = asOverloadArgument(L, E, V, Callee))
    return *Exact;
  // C++ would choose among overloads, or deduce, from the owner's type.
  bool Converts = IsTyped && (!L.isCxx() || (Callee && Callee->isExternC()));
  return Converts || V.Holds == Holding::Raw ? V : withText(L, E, V).raw();
}

/// Lowers the argument for parameter `Index`, in the form that it needs.
static Value lowerArgument(Lowering &L, const Expr *E,
                           const FunctionDecl *Callee, unsigned Index,
                           bool IsTyped) {
  return adaptCallable(L, E, lowerPlainArgument(L, E, Callee, Index, IsTyped),
                       Callee, Index);
}

/// A stored object is a plain pointer again, which a template would deduce.
static Value placeArgument(Lowering &L, OperandOrder &Order, size_t Slot,
                           Value V, const Expr *E, const FunctionDecl *Callee,
                           unsigned Index) {
  V = Order.place(Slot, V);
  if (!Order.isStored(Slot) || !E->isPRValue() ||
      !E->getType()->isObjCRetainableType())
    return V;
  return asDeducedArgument(L, E, V, Callee, Index).value_or(V);
}

static void addOperand(Lowering &L, const Expr *E, Value V, Edits &Out,
                       Precedence Room = Precedence::Assignment) {
  if (!V.Text.empty())
    Out.push_back({L.range(E), V.at(std::max(Room, precedenceOf(E)))});
}

static unsigned countTypedParameters(const CallExpr *E) {
  QualType T = E->getCallee()->getType();
  if (const FunctionDecl *Callee = E->getDirectCallee())
    T = Callee->getType();
  else if (!T->getPointeeType().isNull())
    T = T->getPointeeType();
  const auto *Prototype = T->getAs<FunctionProtoType>();
  return Prototype ? Prototype->getNumParams() : 0;
}

Value lowerOperand(Lowering &L, const CXXOperatorCallExpr *E, unsigned Index) {
  const FunctionDecl *Callee = E->getDirectCallee();
  unsigned Skipped = isa_and_present<CXXMethodDecl>(Callee);
  return Index < Skipped ? L.lower(E->getArg(Index))
                         : lowerArgument(L, E->getArg(Index), Callee,
                                         Index - Skipped, true);
}

/// Whether g++ may run a send in the right operand before the left operand.
static bool hasUnorderedSends(const CXXOperatorCallExpr *E) {
  return E->isInfixBinaryOp() && !E->isAssignmentOp() &&
         !llvm::is_contained({OO_LessLess, OO_GreaterGreater, OO_AmpAmp,
                              OO_PipePipe, OO_Comma, OO_ArrowStar},
                             E->getOperator()) &&
         containsMessage(E->getArg(1));
}

/// An overloaded operator's operands are in no call's parentheses.
static Value lowerOperatorCall(Lowering &L, const CXXOperatorCallExpr *E) {
  // An ivar is reached from the pointer itself.
  if (E->getOperator() == OO_Arrow && E->getType()->isObjCObjectPointerType())
    return {L.code(E->getArg(0), Precedence::Postfix) + ".operator->()"};
  const FunctionDecl *Callee = E->getDirectCallee();
  if (Callee)
    checkDeduction(L, Callee, E->getOperatorLoc());
  bool IsCall = E->getOperator() == OO_Call;
  ArrayRef<const Expr *> Operands(E->getArgs(), E->getNumArgs());
  bool IsOrdered = IsCall || hasUnorderedSends(E);
  OperandOrder Order(L, E, IsOrdered ? Operands : Operands.take_front(0));
  WritebackScope Writebacks(L, E);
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

/// The `p` of `p->f()`. Clang's calls of `operator->` end in the arrow itself.
static const Expr *beforeArrows(const Expr *Object) {
  const auto *Arrow = dyn_cast<CXXOperatorCallExpr>(Object->IgnoreImplicit());
  return Arrow && Arrow->getOperator() == OO_Arrow
             ? beforeArrows(Arrow->getArg(0))
             : Object;
}

Value lowerCall(Lowering &L, const CallExpr *E) {
  if (const auto *Operator = dyn_cast<CXXOperatorCallExpr>(E))
    return lowerOperatorCall(L, Operator);
  if (isa<UserDefinedLiteral>(E))
    return {};
  const FunctionDecl *Callee = E->getDirectCallee();
  const Expr *Target = E->getCallee();
  if (E->getBuiltinCallee() ==
          Builtin::BI__builtin___CFStringMakeConstantString ||
      E->getBuiltinCallee() ==
          Builtin::BI__builtin___NSStringMakeConstantString)
    return lowerStringBuiltin(L, E);
  if (const Expr *Operand = convertedOperand(E))
    return L.lower(Operand);
  if (const auto *Destructor =
          dyn_cast<CXXPseudoDestructorExpr>(Target->IgnoreParens());
      Destructor && Destructor->getDestroyedType()->isObjCRetainableType())
    return {call("objc::destroy",
                 (Destructor->isArrow() ? "*" : "") +
                     L.converting(Destructor->getBase(), Precedence::Unary))};

  bool IsBlock = Target->getType()->isBlockPointerType();
  SmallVector<const Expr *> Operands{Target};
  llvm::append_range(Operands, E->arguments());
  if (const auto *Member = dyn_cast<CXXMemberCallExpr>(E);
      Member && isa<MemberExpr>(Target->IgnoreParens()) &&
      !cast<MemberExpr>(Target->IgnoreParens())->isImplicitAccess())
    Operands[0] = beforeArrows(Member->getImplicitObjectArgument());
  OperandOrder Order(L, E, Operands);
  if (IsBlock)
    Order.needTwice(0);

  WritebackScope Writebacks(L, E);
  Edits Changes;
  Value Function;
  if (IsBlock || Order.isStored(0))
    Function = Order.place(0, L.value(Operands[0]));
  else
    addEdit(L, Target, Changes, Precedence::Postfix);
  if (IsBlock)
    callThroughFuncPtr(L, E, Function, Changes);
  else
    addOperand(L, Operands[0], Function, Changes, Precedence::Postfix);

  unsigned Typed = countTypedParameters(E);
  lowerElements(
      L, {E->getArgs(), E->getNumArgs()},
      [&](size_t I) {
        return lowerArgument(L, E->getArg(I), Callee, I, I < Typed);
      },
      Changes,
      [&](size_t I, Value V) {
        return placeArgument(L, Order, I + 1, V, E->getArg(I), Callee, I);
      });
  return Order.finish(Writebacks.finish(withEdits(L, E, std::move(Changes))));
}

void lowerConstructorArguments(Lowering &L, const CXXConstructExpr *E,
                               Edits &Out) {
  bool GetsBraces = orderByBraces(L, E, Out);
  lowerElements(
      L, {E->getArgs(), E->getNumArgs()},
      [&](size_t I) {
        Value V = lowerArgument(L, E->getArg(I), E->getConstructor(), I, true);
        return GetsBraces ? withoutNarrowing(L, E->getArg(I), V) : V;
      },
      Out);
}

Value lowerConstruction(Lowering &L, const CXXConstructExpr *E) {
  const auto *Named = dyn_cast<CXXTemporaryObjectExpr>(E);
  if (!Named && E->getParenOrBraceRange().isInvalid())
    return E->getNumArgs() == 0
               ? Value()
               : lowerArgument(L, E->getArg(0), E->getConstructor(), 0, true);
  Edits Changes;
  if (!Named || E->isListInitialization()) {
    if (Named)
      collectEdits(L, Named->getTypeSourceInfo()->getTypeLoc(), Changes);
    lowerConstructorArguments(L, E, Changes);
    return withEdits(L, E, std::move(Changes));
  }
  collectEdits(L, Named->getTypeSourceInfo()->getTypeLoc(), Changes);
  OperandOrder Order(L, E, {E->getArgs(), E->getNumArgs()});
  lowerElements(
      L, {E->getArgs(), E->getNumArgs()},
      [&](size_t I) {
        return lowerArgument(L, E->getArg(I), E->getConstructor(), I, true);
      },
      Changes,
      [&](size_t I, Value V) {
        return placeArgument(L, Order, I, V, E->getArg(I), E->getConstructor(),
                             I);
      });
  return Order.finish(withEdits(L, E, std::move(Changes)));
}

} // namespace objcrw
