#include "Lower/ARC/Values.h"
#include "Lower/ARC/OwnershipNotes.h"
#include "Lower/ARC/RawVariables.h"
#include "Lower/ARC/Writeback.h"
#include "Lower/Context/Edits.h"
#include "Lower/Query/Ownership.h"
#include "Lower/Spell/Casts.h"
#include "clang/AST/DynamicRecursiveASTVisitor.h"

namespace objcrw {

Value readOwner(Lowering &L, const Expr *Place, QualType T, Value V) {
  if (!isOwner(T) || !T->isObjCRetainableType())
    return V;
  if (T.getObjCLifetime() != Qualifiers::OCL_Weak)
    return {V.Text, V.Binds, Holding::Owner};
  V = withText(L, Place, V);
  // Without ARC, the object goes to the pool.
  if (!L.isARC())
    return {V.at(Precedence::Postfix) + ".get()"};
  return {call("objc::load", V.at(Precedence::Assignment)), Precedence::Postfix,
          Holding::Temporary};
}

Value lowerLoad(Lowering &L, const ImplicitCastExpr *E) {
  const Expr *Place = E->getSubExpr();
  QualType T = Place->getType();
  if (T.getObjCLifetime() != Qualifiers::OCL_Weak && keepRaw(L, Place))
    return L.lower(Place);
  return readOwner(L, Place, T, L.lower(Place));
}

/// Whether the assignment is `self = [super init]`, which the send has done.
static bool repeatsDelegation(const BinaryOperator *E) {
  const auto *Init = dyn_cast<ObjCMessageExpr>(E->getRHS()->IgnoreParenCasts());
  return Init && Init->isDelegateInitCall() && E->getLHS()->isObjCSelfExpr();
}

Value lowerOwnerAssignment(Lowering &L, const BinaryOperator *E) {
  const Expr *Place = E->getLHS(), *New = E->getRHS();
  bool IsRaw = E->isPRValue() || L.isDiscarded(E);
  IsRaw = IsRaw && repeatsDelegation(E) && keepRaw(L, Place);
  Edits Changes;
  addEdit(L, Place, Changes, Precedence::Unary);
  // Copying a block can move the left side to the heap, so that comes first.
  if (New->getType()->isBlockPointerType() && isInByRef(Place) &&
      Place->getType().getObjCLifetime() == Qualifiers::OCL_Strong &&
      !needsNoReference(L.AST, New))
    Changes.push_back({L.range(New), call("objc::copy", L.code(New))});
  else // An owner, passed by reference, would be read after the left side.
    addEdit(L, New, Changes, Precedence::Assignment,
            /*Converts=*/!L.effects().of(Place).Writes);
  Value V = withEdits(L, E, std::move(Changes));
  return IsRaw || E->isGLValue() || L.isDiscarded(E)
             ? V
             : readOwner(L, E, Place->getType(), V);
}

/// The cast in `E` that takes over a reference, if that is all that `E` does.
static const Expr *consumptionIn(const Expr *E) {
  if (const auto *Full = dyn_cast<FullExpr>(E))
    return consumptionIn(Full->getSubExpr());
  const auto *Cast = dyn_cast<ImplicitCastExpr>(E->IgnoreParens());
  if (!Cast || Cast->getCastKind() == CK_ARCConsumeObject)
    return Cast;
  return Cast->getCastKind() == CK_BitCast || Cast->getCastKind() == CK_NoOp
             ? consumptionIn(Cast->getSubExpr())
             : nullptr;
}

Value lowerRetained(Lowering &L, const Expr *E) {
  if (needsNoReference(L.AST, E))
    return L.value(E).raw();
  if (const Expr *Consumption = consumptionIn(E)) {
    const Expr *Retained = cast<CastExpr>(Consumption)->getSubExpr();
    Value V = L.value(Retained);
    return convertsSilently(L, Retained->getType(), E->getType(),
                            E->getExprLoc())
               ? V
               : castTo(L, E->getType(), V);
  }
  return {call("objc::retain", L.converting(E))};
}

static Value lowerClaim(Lowering &L, const CastExpr *E, QualType To) {
  const Expr *Call = E->getSubExpr();
  // The result has to be claimed before anything else is called.
  WritebackScope Writebacks(L, Call);
  Value V = L.value(Call);
  // Nothing but a cast would call an implicit conversion function here.
  if (const auto *Member = dyn_cast<CXXMemberCallExpr>(Call->IgnoreImpCasts());
      Member && isa_and_present<CXXConversionDecl>(Member->getMethodDecl()))
    V = castTo(L, Call->getType(), V);
  if (!To.isNull() && !L.Spell.areSame(To, Call->getType()))
    V = castTo(L, To, V);
  Rope Result = V.at(Precedence::Assignment);
  bool IsRetained = E->getCastKind() == CK_ARCConsumeObject;
  if (!IsRetained && L.isDiscarded(E))
    return Writebacks.finish({call("objc::unsafe_claim", Result)}, E);
  return Writebacks.finish(
      {call(IsRetained ? "objc::consume" : "objc::claim", Result),
       Precedence::Postfix, Holding::Temporary},
      E);
}

Value lowerOwnershipCast(Lowering &L, const CastExpr *E, QualType To) {
  if (isClaim(E))
    return lowerClaim(L, E, To);
  if (E->getCastKind() == CK_ARCProduceObject)
    return lowerRetained(L, E->getSubExpr());
  // A block is about to be used as an object. One that is owned is on the heap.
  Value V = L.value(E->getSubExpr());
  if (V.Holds == Holding::Temporary)
    return V;
  return {call("objc::copy", V.raw().at(Precedence::Assignment)),
          Precedence::Postfix, Holding::Temporary};
}

static void noteRetained(Lowering &L, const Expr *E) {
  while (E && E->getType()->isObjCRetainableType()) {
    E = E->IgnoreParenCasts();
    if (const auto *Binary = dyn_cast<BinaryOperator>(E);
        Binary && Binary->isCommaOp()) {
      E = Binary->getRHS();
      continue;
    }
    const auto *Property = dyn_cast<PseudoObjectExpr>(E);
    if (!Property)
      return;
    L.Notes.Ownership.RetainedProperties.insert(Property);
    const auto *New =
        dyn_cast_or_null<OpaqueValueExpr>(Property->getResultExpr());
    E = New ? New->getSourceExpr() : nullptr;
  }
}

static bool storesRetained(QualType T) {
  return T.getObjCLifetime() != Qualifiers::OCL_None &&
         T.getObjCLifetime() != Qualifiers::OCL_Weak;
}

static void noteRetainedOperands(Lowering &L, const Stmt *S) {
  if (const auto *Cast = dyn_cast<CastExpr>(S)) {
    if (Cast->getCastKind() == CK_ARCProduceObject ||
        Cast->getCastKind() == CK_ARCExtendBlockObject)
      noteRetained(L, Cast->getSubExpr());
  } else if (const auto *Binary = dyn_cast<BinaryOperator>(S)) {
    if (Binary->isAssignmentOp() && storesRetained(Binary->getLHS()->getType()))
      noteRetained(L, Binary->getRHS());
  } else if (const auto *Declaration = dyn_cast<DeclStmt>(S)) {
    for (const Decl *D : Declaration->decls())
      if (const auto *Variable = dyn_cast<VarDecl>(D);
          Variable && storesRetained(Variable->getType()))
        noteRetained(L, Variable->getInit());
  } else if (const auto *List = dyn_cast<InitListExpr>(S)) {
    for (const Expr *Element :
         (List->isSemanticForm() ? List : List->getSemanticForm())->inits())
      noteRetained(L, Element);
  } else if (const auto *Message = dyn_cast<ObjCMessageExpr>(S)) {
    if (Message->getMethodDecl() &&
        Message->getMethodDecl()->hasAttr<NSConsumesSelfAttr>())
      noteRetained(L, Message->getInstanceReceiver());
  } else if (const auto *Loop = dyn_cast<ObjCForCollectionStmt>(S)) {
    noteRetained(L, Loop->getCollection());
  } else if (const auto *Lock = dyn_cast<ObjCAtSynchronizedStmt>(S)) {
    noteRetained(L, Lock->getSynchExpr());
  } else if (const auto *Throw = dyn_cast<ObjCAtThrowStmt>(S)) {
    noteRetained(L, Throw->getThrowExpr());
  }
}

void noteRetainedProperties(Lowering &L, ArrayRef<const Decl *> Decls) {
  struct Finder : ConstDynamicRecursiveASTVisitor {
    explicit Finder(Lowering &L) : L(L) {
      ShouldVisitTemplateInstantiations = true;
    }
    bool VisitStmt(const Stmt *S) override {
      noteRetainedOperands(L, S);
      return true;
    }
    Lowering &L;
  };
  if (L.isARC())
    for (const Decl *D : Decls)
      Finder(L).TraverseDecl(D);
}

bool isRetainedProperty(Lowering &L, const Expr *E) {
  return L.Notes.Ownership.RetainedProperties.contains(E);
}

} // namespace objcrw
