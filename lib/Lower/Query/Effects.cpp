#include "Lower/Query/Effects.h"
#include "Lower/Query/Ownership.h"
#include "Lower/Query/Parts.h"
#include "clang/AST/DynamicRecursiveASTVisitor.h"
#include "llvm/ADT/StringSet.h"

namespace objcrw {

namespace {

class EscapeFinder : public ConstDynamicRecursiveASTVisitor {
public:
  EscapeFinder(llvm::DenseSet<const VarDecl *> &Escaped,
               llvm::DenseSet<const VarDecl *> &Assigned)
      : Escaped(Escaped), Assigned(Assigned) {
    ShouldVisitTemplateInstantiations = true;
  }

  bool VisitImplicitCastExpr(const ImplicitCastExpr *E) override {
    if (E->getCastKind() == CK_LValueToRValue)
      notePlainUse(E->getSubExpr());
    return true;
  }

  bool VisitBinaryOperator(const BinaryOperator *E) override {
    if (E->isAssignmentOp())
      noteAssignment(E->getLHS());
    return true;
  }

  bool VisitUnaryOperator(const UnaryOperator *E) override {
    if (E->isIncrementDecrementOp())
      noteAssignment(E->getSubExpr());
    return true;
  }

  /// `a.b = c` binds `c` as an lvalue, of which a setter gets only the value.
  bool VisitPseudoObjectExpr(const PseudoObjectExpr *E) override {
    const auto *Assignment = dyn_cast<BinaryOperator>(E->getSyntacticForm());
    const auto *Bound =
        Assignment ? dyn_cast<OpaqueValueExpr>(Assignment->getRHS()) : nullptr;
    if (Bound && isOwner(Bound->getType()) && E->isPRValue() &&
        E->getType()->isObjCRetainableType())
      notePlainUse(Bound->getSourceExpr());
    return true;
  }

  bool VisitLambdaExpr(const LambdaExpr *E) override {
    for (const LambdaCapture &Capture : E->captures())
      if (Capture.getCaptureKind() == LCK_ByRef)
        Escaped.insert(dyn_cast<VarDecl>(Capture.getCapturedVar()));
    return true;
  }

  bool VisitDeclRefExpr(const DeclRefExpr *E) override {
    if (!PlainUses.contains(E) && E->isNonOdrUse() != NOUR_Unevaluated)
      Escaped.insert(dyn_cast<VarDecl>(E->getDecl()));
    return true;
  }

private:
  /// What `E` is a member of, or else `E`.
  static const Expr *wholeOf(const Expr *E) {
    E = E->IgnoreParens();
    const auto *Member = dyn_cast<MemberExpr>(E);
    return Member && !Member->isArrow() ? wholeOf(Member->getBase()) : E;
  }

  void notePlainUse(const Expr *E) { PlainUses.insert(wholeOf(E)); }

  void noteAssignment(const Expr *Place) {
    notePlainUse(Place);
    if (const auto *Name = dyn_cast<DeclRefExpr>(wholeOf(Place)))
      Assigned.insert(dyn_cast<VarDecl>(Name->getDecl()));
  }

  llvm::DenseSet<const VarDecl *> &Escaped, &Assigned;
  llvm::DenseSet<const Expr *> PlainUses;
};

} // namespace

EffectAnalysis::EffectAnalysis(ArrayRef<const Decl *> Decls, Callees &Calls)
    : Calls(Calls) {
  EscapeFinder Finder(Escaped, Assigned);
  for (const Decl *D : Decls)
    Finder.TraverseDecl(D);
}

Effects &Effects::operator|=(const Effects &Other) {
  Reads |= Other.Reads;
  Writes |= Other.Writes;
  LocalsRead |= Other.LocalsRead;
  LocalsWritten |= Other.LocalsWritten;
  return *this;
}

bool Effects::conflictsWith(const Effects &Other) const {
  auto Disturbs = [](const Effects &A, const Effects &B) {
    return (A.Writes && (B.Reads || B.Writes)) ||
           (A.LocalsWritten & (B.LocalsRead | B.LocalsWritten));
  };
  return Disturbs(*this, Other) || Disturbs(Other, *this);
}

Effects EffectAnalysis::accessTo(const VarDecl *Variable, bool IsWrite) {
  QualType T = Variable->getType();
  if (T.getObjCLifetime() == Qualifiers::OCL_Weak || T.isVolatileQualified())
    return {true, IsWrite || T.isVolatileQualified()};
  if (T.isConstQualified() && !IsWrite)
    return {};
  // Assigning to a strong variable can run a -dealloc.
  bool Releases = IsWrite && isOwner(T);
  if (!Variable->hasLocalStorage() || T->isReferenceType() ||
      Variable->hasAttr<BlocksAttr>() || Escaped.contains(Variable))
    return {true, IsWrite};
  unsigned Number =
      LocalNumbers.try_emplace(Variable, LocalNumbers.size()).first->second;
  uint64_t Bit = uint64_t(1) << Number % 64;
  return {Releases, Releases, Bit, IsWrite ? Bit : 0};
}

Effects EffectAnalysis::accessTo(const Expr *Place, bool IsWrite) {
  Place = Place->IgnoreParens();
  if (const auto *Member = dyn_cast<MemberExpr>(Place);
      Member && !Member->isArrow() &&
      !Member->getMemberDecl()->getType()->isReferenceType())
    return accessTo(Member->getBase(), IsWrite);
  if (const auto *Name = dyn_cast<DeclRefExpr>(Place))
    if (const auto *Variable = dyn_cast<VarDecl>(Name->getDecl()))
      return accessTo(Variable, IsWrite);
  return {true, IsWrite || Place->getType().isVolatileQualified()};
}

/// Whether C++ would take the call for a constant, as it may have to.
static bool isConstantCall(const Stmt *S) {
  const FunctionDecl *Callee = nullptr;
  if (const auto *Call = dyn_cast<CallExpr>(S))
    Callee = Call->getDirectCallee();
  else if (const auto *Construct = dyn_cast<CXXConstructExpr>(S))
    Callee = Construct->getConstructor();
  return Callee && Callee->isConstexpr() &&
         !cast<Expr>(S)->isInstantiationDependent() &&
         cast<Expr>(S)->isCXX11ConstantExpr(Callee->getASTContext());
}

Effects EffectAnalysis::ownEffects(const Stmt *S) {
  constexpr Effects Anything{true, true};
  if (const auto *Cast = dyn_cast<CastExpr>(S))
    return Cast->getCastKind() == CK_LValueToRValue
               ? accessTo(Cast->getSubExpr(), false)
               : Effects();
  if (const auto *Binary = dyn_cast<BinaryOperator>(S))
    return Binary->isAssignmentOp() ? accessTo(Binary->getLHS(), true)
                                    : Effects();
  if (const auto *Unary = dyn_cast<UnaryOperator>(S))
    return Unary->isIncrementDecrementOp() ? accessTo(Unary->getSubExpr(), true)
                                           : Effects();
  if (const auto *Call = dyn_cast<CallExpr>(S)) {
    const FunctionDecl *Callee = Call->getDirectCallee();
    return {!Callee || !Callee->hasAttr<ConstAttr>(), !Calls.onlyReads(Callee)};
  }
  if (const auto *Construct = dyn_cast<CXXConstructExpr>(S))
    return {true, !Calls.onlyReads(Construct->getConstructor())};
  if (const auto *Block = dyn_cast<BlockExpr>(S)) {
    Effects Captures;
    for (const BlockDecl::Capture &C : Block->getBlockDecl()->captures())
      if (!C.isByRef())
        Captures |= accessTo(C.getVariable(), false);
    return Captures;
  }
  if (const auto *Default = dyn_cast<CXXDefaultArgExpr>(S))
    return of(Default->getExpr());
  if (const auto *Default = dyn_cast<CXXDefaultInitExpr>(S))
    return of(Default->getExpr());
  if (const auto *Writeback = dyn_cast<ObjCIndirectCopyRestoreExpr>(S))
    return {Writeback->shouldCopy(), false};
  // Making a number or a collection can be seen only in what it is made from.
  return isa<ObjCMessageExpr, VAArgExpr, AtomicExpr, CXXNewExpr, CXXDeleteExpr,
             CXXThrowExpr, AsmStmt, ObjCAtThrowStmt, ObjCDictionaryLiteral,
             ObjCForCollectionStmt, ReturnStmt, GotoStmt, BreakStmt,
             ContinueStmt, IndirectGotoStmt, CoroutineSuspendExpr,
             CXXUnresolvedConstructExpr>(S)
             ? Anything
             : Effects();
}

Effects EffectAnalysis::of(const Stmt *S) {
  if (!S || isUnevaluatedOperator(S) || Settled.contains(S))
    return {};
  // Its source may yet be settled.
  if (const auto *Opaque = dyn_cast<OpaqueValueExpr>(S))
    return of(Opaque->getSourceExpr());
  if (auto Found = Known.find(S); Found != Known.end())
    return Found->second;
  if (isConstantCall(S))
    return Known[S] = {};
  Effects All = ownEffects(S);
  if (const auto *Pseudo = dyn_cast<PseudoObjectExpr>(S)) {
    for (const Expr *Step : Pseudo->semantics())
      All |= of(Step);
  } else if (const auto *Generic = dyn_cast<GenericSelectionExpr>(S);
             Generic && !Generic->isResultDependent()) {
    All |= of(Generic->getResultExpr());
  } else if (const auto *Lambda = dyn_cast<LambdaExpr>(S)) {
    for (const Expr *Capture : Lambda->capture_inits())
      All |= of(Capture);
  } else {
    for (const Stmt *Child : S->children())
      All |= of(Child);
  }
  return Known[S] = All;
}

/// Whether writing the expression twice is short, and does nothing twice.
bool EffectAnalysis::isTrivial(const Expr *E) const {
  if (Settled.contains(E) || Settled.contains(E->IgnoreParens()))
    return true;
  E = E->IgnoreParens();
  if (const auto *Opaque = dyn_cast<OpaqueValueExpr>(E))
    return Opaque->getSourceExpr() && isTrivial(Opaque->getSourceExpr());
  if (const auto *Cast = dyn_cast<CastExpr>(E))
    return Cast->getCastKind() != CK_ARCProduceObject &&
           Cast->getCastKind() != CK_ARCConsumeObject &&
           Cast->getCastKind() != CK_ARCExtendBlockObject &&
           isTrivial(Cast->getSubExpr());
  return isa<DeclRefExpr, IntegerLiteral, FloatingLiteral, CharacterLiteral,
             ObjCStringLiteral, ObjCBoolLiteralExpr, CXXBoolLiteralExpr,
             CXXNullPtrLiteralExpr, GNUNullExpr>(E);
}

bool EffectAnalysis::isStable(const Expr *E, const Effects &During) {
  Effects Own = of(E);
  return isTrivial(E) && !Own.Writes && !Own.conflictsWith(During);
}

void EffectAnalysis::Settling::add(const Expr *E) {
  All.Settled.insert(E);
  Added.push_back(E);
}

EffectAnalysis::Settling::~Settling() {
  All.Known = std::move(Known);
  for (const Expr *E : Added)
    All.Settled.erase(E);
}

} // namespace objcrw
