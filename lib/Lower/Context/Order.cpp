#include "Lower/Context/Order.h"
#include "Lower/Context/Edits.h"
#include "Lower/Context/PackElements.h"
#include "Lower/Query/Expansions.h"
#include "Lower/Query/Moves.h"
#include "Lower/Query/Ownership.h"
#include "Lower/Query/Parts.h"
#include "Lower/Spell/Stems.h"

namespace objcrw {

/// Whether g++ has the operation that gives `E` store straight into its place.
static bool storesDirectly(const Expr *E) {
  E = E->IgnoreParenCasts();
  if (const auto *Comma = dyn_cast<BinaryOperator>(E);
      Comma && Comma->isCommaOp())
    return storesDirectly(Comma->getRHS());
  return isa<CallExpr, ObjCMessageExpr, PseudoObjectExpr, StmtExpr,
             AbstractConditionalOperator>(E);
}

bool callMovesLeftSide(Lowering &L, const BinaryOperator *E) {
  const Expr *Place = E->getLHS(), *New = E->getRHS();
  if (E->getOpcode() != BO_Assign || L.Here.Unevaluated ||
      E->isInstantiationDependent() || !storesDirectly(New))
    return false;
  if (isInByRef(Place))
    return L.effects().of(New).Writes;
  Effects Address = L.effects().of(Place);
  return Place->getType()->isScalarType() && !Address.Writes &&
         !Address.LocalsWritten && Address.conflictsWith(L.effects().of(New));
}

/// Whether the value can wait in a variable of its own type.
static bool isAssignable(Lowering &L, const Expr *E) {
  QualType T = E->getType();
  const RecordDecl *Record = T->getAsRecordDecl();
  // Clang calls a writeback's address an lvalue.
  if (!Record)
    return E->isPRValue() || isa<ObjCIndirectCopyRestoreExpr>(E);
  const auto *Class = dyn_cast<CXXRecordDecl>(Record);
  return E->isPRValue() && T.isTrivialType(L.AST) && !T.isDestructedType() &&
         !Record->hasFlexibleArrayMember() &&
         !QualType(L.AST.getCanonicalTagType(Record))
              ->castAs<RecordType>()
              ->hasConstFields() &&
         (!Class || Class->hasSimpleCopyAssignment());
}

/// Whether the type has a name that the current function may use.
static bool canDeclare(Lowering &L, QualType T) {
  const auto *Inside =
      L.Here.Function ? dyn_cast<DeclContext>(L.Here.Function->Code) : nullptr;
  return L.Spell.canName(T) && !anyPartOf(T, [&](QualType Part) {
           const TagDecl *Tag = Part->getAsTagDecl();
           return Tag &&
                  (Tag->getAccess() == AS_private ||
                   Tag->getAccess() == AS_protected) &&
                  !L.isKept(Tag->getLocation()) &&
                  !(Inside && Tag->getDeclContext()->Encloses(Inside));
         });
}

static bool canStore(Lowering &L, const Expr *E) {
  if (isExpandedElement(L, E) && !mustBeApart(L, E))
    return false;
  return !E->isInstantiationDependent() && !E->hasPlaceholderType() &&
         !E->refersToBitField() && !E->getType()->isVariablyModifiedType() &&
         !(E->getType()->isArrayType() &&
           isa<InitListExpr>(E->IgnoreImplicit())) &&
         canDeclare(L, E->getType());
}

bool canWaitInVariable(Lowering &L, const Expr *E) {
  return E->isPRValue() && canStore(L, E) && isAssignable(L, E);
}

/// Whether `E` is a copy whose text can be that of the original. In C, that
/// goes for `a`, `a = b` and `c ? a : b` alike.
static bool mayBeUnwrittenCopy(Lowering &L, const Expr *E) {
  if (!L.AST.getLangOpts().CPlusPlus)
    return !isa<CallExpr, ObjCMessageExpr>(E->IgnoreParenImpCasts());
  const auto *Copy = dyn_cast<CXXConstructExpr>(E->IgnoreImplicit());
  return Copy && Copy->getConstructor()->isCopyOrMoveConstructor() &&
         Copy->getParenOrBraceRange().isInvalid();
}

Value store(Lowering &L, const Expr *E, Value V, SmallVectorImpl<Rope> &Steps,
            const Expr *Call, bool IsUsedTwice) {
  QualType T = E->getType();
  if (Call && L.Here.Before->LeadingCall == Call && Steps.empty() &&
      isAssignable(L, E)) {
    std::string Name = L.hoistedName(stemFor(E));
    L.hoist(L.Spell.raw(T.getUnqualifiedType(), Name) + " = " +
            V.at(Precedence::Assignment) + ";");
    return {Name};
  }

  Rope Text = V.raw().at(Precedence::Assignment);
  if (isAssignable(L, E)) {
    std::string Name = L.hoistVariable(T, stemFor(E));
    Steps.push_back(Name + " = " + Text);
    return {Name};
  }
  // Anything else stays where it is, as a temporary if need be.
  std::string Name = L.hoistVariable(L.AST.getPointerType(T), stemFor(E));
  if (E->isLValue() && !isa<MaterializeTemporaryExpr>(E->IgnoreImpCasts())) {
    Steps.push_back(Name + " = " + call("__builtin_addressof", Text));
    return {"*" + Name, Precedence::Unary};
  }
  // A reference would bind to the original.
  if (mayBeUnwrittenCopy(L, E))
    Text = call("static_cast<" + L.Spell.declare(T) + ">", Text);
  Steps.push_back(Name + " = " +
                  call("objc::address<" + L.Spell.declare(T) + ">", Text));
  if (IsUsedTwice)
    return {"*" + Name, Precedence::Unary};
  return {call("objc::move", Rope("*" + Name))};
}

const Expr *readAtCall(const Expr *Argument) {
  const auto *Load = dyn_cast<ImplicitCastExpr>(Argument);
  if (!Load || Load->getCastKind() != CK_LValueToRValue ||
      !Load->getType()->isRecordType())
    return nullptr;
  const Expr *Place = Load->getSubExpr();
  return Place->getType().isNonTrivialToPrimitiveCopy() ||
                 isa<CompoundLiteralExpr>(Place->IgnoreParens())
             ? nullptr
             : Place;
}

OperandOrder::OperandOrder(Lowering &L, const Expr *Call,
                           ArrayRef<const Expr *> Operands, Effects Last)
    : L(L), Call(Call), Operands(Operands), Stored(Operands.size()) {
  const auto *Plain = dyn_cast<CallExpr>(Call);
  if (L.Here.Unevaluated || L.Here.InConstant ||
      (Plain && Plain->isUnevaluatedBuiltinCall(L.AST)))
    return;
  if (isa<CallExpr, ObjCMessageExpr>(Call))
    for (const Expr *&Operand : this->Operands)
      if (const Expr *Place = readAtCall(Operand)) {
        Last |= L.effects().accessTo(Place, /*IsWrite=*/false);
        Operand = Place;
      }
  Operands = this->Operands;
  for (size_t I = Operands.size(); I-- > 0;) {
    // What is bound to a temporary has already run.
    const auto *Opaque =
        dyn_cast<OpaqueValueExpr>(Operands[I]->IgnoreImpCasts());
    if (L.substitutions().isBound(Opaque ? Opaque : Operands[I]))
      continue;
    Effects Own = L.effects().of(Operands[I]);
    Stored[I] = Own.conflictsWith(Last) && canStore(L, Operands[I]);
    LacksType |= Own.conflictsWith(Last) && !Stored[I] &&
                 !Operands[I]->isInstantiationDependent() &&
                 !canDeclare(L, Operands[I]->getType());
    Last |= Own;
  }
}

void OperandOrder::needTwice(size_t Index) {
  const auto *Opaque =
      dyn_cast<OpaqueValueExpr>(Operands[Index]->IgnoreImpCasts());
  if (!(Opaque && L.substitutions().isBound(Opaque)) &&
      (!L.effects().isStable(Operands[Index], {}) ||
       Operands[Index]->IgnoreParenImpCasts()->getType().getObjCLifetime() ==
           Qualifiers::OCL_Weak))
    Stored[Index] = !L.Here.Unevaluated;
}

bool OperandOrder::needsAddress(size_t Index) const {
  return Stored[Index] && mustStayInPlace(Operands[Index]);
}

Value OperandOrder::place(size_t Index, Value Operand, bool ByAddress) {
  if (!Stored[Index])
    return Operand;
  const Expr *E = Operands[Index];
  if (needsAddress(Index) && !ByAddress)
    L.error(
        Call->getExprLoc(),
        "cannot rewrite this call: its operands' order matters, and one would "
        "have to be moved once more; put those with side effects in variables");
  if (E->isDefaultArgument() && Operand.Text.empty()) {
    L.error(Call->getExprLoc(), "cannot rewrite default arguments whose order "
                                "matters here; write them out");
    return {};
  }
  Operand = withText(L, E, Operand);
  return store(L, E, Operand, Stores, Call);
}

Value OperandOrder::storeFirst(QualType T, Value V) {
  assert(Stores.empty() && "an operand has been placed already");
  std::string Name = L.hoistVariable(T, "tmp_self");
  Stores.push_back(Name + " = " + V.at(Precedence::Assignment));
  return {Name};
}

Value OperandOrder::finish(Value Result) {
  return after(Stores, Stores.empty() ? Result : withText(L, Call, Result));
}

} // namespace objcrw
