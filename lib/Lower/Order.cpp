// The order of evaluation: what an operand may do, and storing it early.

#include "Blocks/Blocks.h"
#include "Cxx/Cxx.h"
#include "Expressions.h"
#include "ObjC/ObjC.h"

namespace objcrw {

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

Effects accessTo(Lowering &L, const VarDecl *Variable, bool IsWrite) {
  QualType T = Variable->getType();
  if (T.getObjCLifetime() == Qualifiers::OCL_Weak || T.isVolatileQualified())
    return {true, IsWrite || T.isVolatileQualified()};
  if (T.isConstQualified() && !IsWrite)
    return {};
  // Assigning to a strong variable can run a -dealloc.
  bool Releases = IsWrite && Types::isOwner(T);
  if (!Variable->hasLocalStorage() || T->isReferenceType() ||
      Variable->hasAttr<BlocksAttr>() || L.Escaped.contains(Variable))
    return {true, IsWrite};
  unsigned Number =
      L.LocalNumbers.try_emplace(Variable, L.LocalNumbers.size()).first->second;
  uint64_t Bit = uint64_t(1) << Number % 64;
  return {Releases, Releases, Bit, IsWrite ? Bit : 0};
}

Effects accessTo(Lowering &L, const Expr *Place, bool IsWrite) {
  Place = Place->IgnoreParens();
  if (const auto *Member = dyn_cast<MemberExpr>(Place);
      Member && !Member->isArrow() &&
      !Member->getMemberDecl()->getType()->isReferenceType())
    return accessTo(L, Member->getBase(), IsWrite);
  if (const auto *Name = dyn_cast<DeclRefExpr>(Place))
    if (const auto *Variable = dyn_cast<VarDecl>(Name->getDecl()))
      return accessTo(L, Variable, IsWrite);
  return {true, IsWrite || Place->getType().isVolatileQualified()};
}

/// Whether a call is known to change nothing. The standard library's accessors
/// count, so that `sort(v.begin(), v.end())` stays as it is.
static bool onlyReads(const FunctionDecl *Callee) {
  if (!Callee)
    return false;
  if (Callee->hasAttr<PureAttr>() || Callee->hasAttr<ConstAttr>() ||
      Callee->isTrivial())
    return true;
  const DeclContext *Home = Callee->getEnclosingNamespaceContext();
  while (Home->isNamespace() && Home->getParent()->isNamespace())
    Home = Home->getParent();
  const auto *Namespace = dyn_cast<NamespaceDecl>(Home);
  if (!Namespace ||
      (Namespace->getName() != "std" && Namespace->getName() != "__gnu_cxx") ||
      Callee->getOverloadedOperator() == OO_Call)
    return false;
  const auto *Method = dyn_cast<CXXMethodDecl>(Callee);
  if (Method && !isa<CXXConstructorDecl>(Method) && Method->isInstance())
    return llvm::any_of(Method->getParent()->lookup(Method->getDeclName()),
                        [](const NamedDecl *Overload) {
                          const auto *Twin = dyn_cast_or_null<CXXMethodDecl>(
                              Overload->getAsFunction());
                          return Twin && Twin->isConst();
                        });
  static const llvm::StringSet<> Mutators = {"exchange", "getline", "invoke",
                                             "apply", "visit"};
  return Method || (Callee->getIdentifier()
                        ? !Mutators.contains(Callee->getName())
                        : !Callee->getReturnType()->isReferenceType());
}

static Effects ownEffects(Lowering &L, const Stmt *S) {
  constexpr Effects Anything{true, true};
  if (const auto *Cast = dyn_cast<CastExpr>(S))
    return Cast->getCastKind() == CK_LValueToRValue
               ? accessTo(L, Cast->getSubExpr(), false)
               : Effects();
  if (const auto *Binary = dyn_cast<BinaryOperator>(S))
    return Binary->isAssignmentOp() ? accessTo(L, Binary->getLHS(), true)
                                    : Effects();
  if (const auto *Unary = dyn_cast<UnaryOperator>(S))
    return Unary->isIncrementDecrementOp()
               ? accessTo(L, Unary->getSubExpr(), true)
               : Effects();
  if (const auto *Call = dyn_cast<CallExpr>(S)) {
    const FunctionDecl *Callee = Call->getDirectCallee();
    return {!Callee || !Callee->hasAttr<ConstAttr>(), !onlyReads(Callee)};
  }
  if (const auto *Construct = dyn_cast<CXXConstructExpr>(S))
    return {true, !onlyReads(Construct->getConstructor())};
  if (const auto *Block = dyn_cast<BlockExpr>(S)) {
    Effects Captures;
    for (const BlockDecl::Capture &C : Block->getBlockDecl()->captures())
      if (!C.isByRef())
        Captures |= accessTo(L, C.getVariable(), false);
    return Captures;
  }
  if (const auto *Writeback = dyn_cast<ObjCIndirectCopyRestoreExpr>(S))
    return {Writeback->shouldCopy(), false};
  // Making a number or a collection can be seen only in what it is made from.
  return isa<ObjCMessageExpr, VAArgExpr, AtomicExpr, CXXNewExpr, CXXDeleteExpr,
             CXXThrowExpr, AsmStmt, ObjCAtThrowStmt, ObjCDictionaryLiteral,
             ObjCForCollectionStmt, ReturnStmt, GotoStmt, BreakStmt,
             ContinueStmt>(S)
             ? Anything
             : Effects();
}

Effects effectsOf(Lowering &L, const Stmt *S) {
  if (!S || isa<UnaryExprOrTypeTraitExpr, CXXNoexceptExpr>(S))
    return {};
  if (auto Known = L.KnownEffects.find(S); Known != L.KnownEffects.end())
    return Known->second;
  Effects All = ownEffects(L, S);
  if (const auto *Pseudo = dyn_cast<PseudoObjectExpr>(S)) {
    for (const Expr *Step : Pseudo->semantics())
      All |= effectsOf(L, Step);
  } else if (const auto *Opaque = dyn_cast<OpaqueValueExpr>(S)) {
    All |= effectsOf(L, Opaque->getSourceExpr());
  } else if (const auto *Generic = dyn_cast<GenericSelectionExpr>(S);
             Generic && !Generic->isResultDependent()) {
    All |= effectsOf(L, Generic->getResultExpr());
  } else if (const auto *Lambda = dyn_cast<LambdaExpr>(S)) {
    for (const Expr *Capture : Lambda->capture_inits())
      All |= effectsOf(L, Capture);
  } else {
    for (const Stmt *Child : S->children())
      All |= effectsOf(L, Child);
  }
  return L.KnownEffects[S] = All;
}

/// Whether writing the expression twice is short, and does nothing twice.
static bool isTrivial(const Expr *E) {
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

bool isStable(Lowering &L, const Expr *E, const Effects &During) {
  Effects Own = effectsOf(L, E);
  return isTrivial(E) && !Own.Writes && !Own.conflictsWith(During);
}

bool callMovesLeftSide(Lowering &L, const BinaryOperator *E) {
  const Expr *Place = E->getLHS(), *New = E->getRHS();
  if (E->getOpcode() != BO_Assign || L.Unevaluated ||
      E->isInstantiationDependent() ||
      !isa<CallExpr, ObjCMessageExpr, PseudoObjectExpr>(
          New->IgnoreParenCasts()))
    return false;
  if (isInByRef(Place))
    return effectsOf(L, New).Writes;
  Effects Address = effectsOf(L, Place);
  return Place->getType()->isScalarType() && !Address.Writes &&
         !Address.LocalsWritten && Address.Reads && effectsOf(L, New).Writes;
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

static bool canStore(Lowering &L, const Expr *E) {
  // Only the expansions that have sends are taken apart.
  if (isExpandedElement(L, E) && !containsMessage(E))
    return false;
  const Expr *Written = E->IgnoreImplicit();
  if (const auto *Construct = dyn_cast<CXXConstructExpr>(Written))
    if (Construct->isListInitialization() &&
        !isa<CXXTemporaryObjectExpr>(Construct))
      return false;
  if (isa<InitListExpr, CXXStdInitializerListExpr, CXXDefaultArgExpr>(
          Written) ||
      E->isInstantiationDependent() || E->hasPlaceholderType() ||
      E->refersToBitField() || E->getType()->isVariablyModifiedType() ||
      !L.Spell.canName(E->getType()))
    return false;
  const CXXRecordDecl *Class = E->getType()->getAsCXXRecordDecl();
  return !Class || E->isGLValue() || Class->hasMoveConstructor() ||
         Class->hasSimpleCopyConstructor() ||
         Class->hasUserDeclaredCopyConstructor();
}

/// `__name` for the result of `[x name]`, and the like.
static std::string stemFor(const Expr *E) {
  E = E->IgnoreParenImpCasts();
  if (const auto *Opaque = dyn_cast<OpaqueValueExpr>(E);
      Opaque && Opaque->getSourceExpr())
    return stemFor(Opaque->getSourceExpr());
  if (const auto *Pseudo = dyn_cast<PseudoObjectExpr>(E);
      Pseudo && Pseudo->getResultExpr())
    return stemFor(Pseudo->getResultExpr());
  const auto *Message = dyn_cast<ObjCMessageExpr>(E);
  return Message && Message->getNumArgs() == 0
             ? "tmp_" + Message->getSelector().getAsString()
             : "tmp";
}

Value store(Lowering &L, const Expr *E, Value V, SmallVectorImpl<Rope> &Steps,
            const Expr *Call) {
  QualType T = E->getType();
  if (Call && L.Before->LeadingCall == Call && Steps.empty() &&
      isAssignable(L, E)) {
    std::string Name = L.hoistedName(stemFor(E));
    L.hoist(L.Spell.raw(T.getUnqualifiedType(), Name) + " = " +
            V.at(Precedence::Assignment) + ";");
    return {Name};
  }
  ++L.StoredOperands;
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
  // An implicit copy has no text, and a reference would bind to the original.
  if (const auto *Copy = dyn_cast<CXXConstructExpr>(E->IgnoreImplicit());
      Copy && Copy->getConstructor()->isCopyOrMoveConstructor() &&
      Copy->getParenOrBraceRange().isInvalid())
    Text = call("static_cast<" + L.Spell.declare(T) + ">", Text);
  Steps.push_back(Name + " = " +
                  call("objc::address<" + L.Spell.declare(T) + ">", Text));
  return {call("objc::move", Rope("*" + Name))};
}

Value after(ArrayRef<Rope> Steps, Value Result) {
  if (Steps.empty())
    return Result;
  return {Rope::join(Steps, ", ") + ", " + Result.Text, Precedence::Comma,
          Result.Holds};
}

OperandOrder::OperandOrder(Lowering &L, const Expr *Call,
                           ArrayRef<const Expr *> Operands, Effects Last)
    : L(L), Call(Call), Operands(Operands), Stored(Operands.size()) {
  const auto *Function =
      L.Function ? dyn_cast<FunctionDecl>(L.Function->Code) : nullptr;
  const auto *Plain = dyn_cast<CallExpr>(Call);
  if (L.Unevaluated || L.InConstant || (Function && Function->isConstexpr()) ||
      (Plain && Plain->isUnevaluatedBuiltinCall(L.AST)))
    return;
  for (size_t I = Operands.size(); I-- > 0;) {
    // What is bound to a temporary has already run.
    const auto *Opaque =
        dyn_cast<OpaqueValueExpr>(Operands[I]->IgnoreImpCasts());
    if (Opaque && L.Bindings.contains(Opaque))
      continue;
    Effects Own = effectsOf(L, Operands[I]);
    Stored[I] = Own.conflictsWith(Last) && canStore(L, Operands[I]);
    Last |= Own;
  }
}

void OperandOrder::needTwice(size_t Index) {
  const auto *Opaque =
      dyn_cast<OpaqueValueExpr>(Operands[Index]->IgnoreImpCasts());
  if (!(Opaque && L.Bindings.contains(Opaque)) &&
      (!isStable(L, Operands[Index], {}) ||
       Operands[Index]->IgnoreParenImpCasts()->getType().getObjCLifetime() ==
           Qualifiers::OCL_Weak))
    Stored[Index] = !L.Unevaluated;
}

Value OperandOrder::place(size_t Index, Value Operand) {
  if (!Stored[Index])
    return Operand;
  const Expr *E = Operands[Index];
  Operand = withText(L, E, Operand);
  return store(L, E, Operand, Stores, Call);
}

Value OperandOrder::finish(Value Result) {
  return after(Stores, Stores.empty() ? Result : withText(L, Call, Result));
}

} // namespace objcrw
