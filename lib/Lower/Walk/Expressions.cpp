#include "Lower/Walk/Expressions.h"
#include "Lower/ARC/RawVariables.h"
#include "Lower/ARC/Structs.h"
#include "Lower/ARC/Values.h"
#include "Lower/ARC/Writeback.h"
#include "Lower/Blocks/BlockLiterals.h"
#include "Lower/Blocks/CapturedVariables.h"
#include "Lower/C/Operators.h"
#include "Lower/Context/Edits.h"
#include "Lower/Context/Order.h"
#include "Lower/Cxx/Braces.h"
#include "Lower/Cxx/Constructions.h"
#include "Lower/Cxx/Deduction.h"
#include "Lower/Cxx/Lambdas.h"
#include "Lower/Cxx/Objects.h"
#include "Lower/Cxx/Overloads.h"
#include "Lower/Cxx/Owners.h"
#include "Lower/Cxx/Packs.h"
#include "Lower/Cxx/TemplateArguments.h"
#include "Lower/ObjC/Exceptions.h"
#include "Lower/ObjC/Ivars.h"
#include "Lower/ObjC/Literals.h"
#include "Lower/ObjC/Messages.h"
#include "Lower/ObjC/Properties.h"
#include "Lower/Query/Ownership.h"
#include "Lower/Query/Patterns.h"
#include "Lower/Query/Written.h"
#include "Lower/Spell/Casts.h"
#include "Lower/Spell/WrittenTypes.h"
#include "Lower/Walk/Calls.h"
#include "Lower/Walk/Conversions.h"
#include "Lower/Walk/Statements.h"
#include "Source/Printer.h"

namespace objcrw {

static Value lowerParentheses(Lowering &L, const ParenExpr *E) {
  if (StringRef Macro = nullMacroName(L.AST, E); !Macro.empty()) {
    L.Respelled.MacroBodies[Macro] = "nullptr";
    L.Respelled.replace(L.range(E), "nullptr", /*OnlyIfExpanded=*/true);
    return {};
  }
  Value Inner = L.lower(E->getSubExpr());
  if (!Inner.Text.empty())
    Inner.Text = splice(L.range(E), {{L.range(E->getSubExpr()), Inner.Text}});
  Inner.Binds = Precedence::Postfix;
  return Inner;
}

/// Each instantiation of a template may call another overload.
static Value lowerRenamedOverload(Lowering &L, const Expr *E,
                                  const NamedDecl *D, SourceLocation Name) {
  Edits Changes{{L.range(Name), L.Naming.of(D)}};
  L.collectEdits(E, Changes);
  return withEdits(L, E, std::move(Changes));
}

static Value lowerReference(Lowering &L, const DeclRefExpr *E) {
  if (std::optional<Value> Folded = foldTypeTrait(L, E))
    return *Folded;
  if (std::optional<Value> Written = withDeducedArguments(
          L, E, E->getDecl(), E->getLocation(), E->getNumTemplateArgs()))
    return *Written;
  if (isRenamedOverload(L, E->getDecl()))
    return lowerRenamedOverload(L, E, E->getDecl(), E->getLocation());
  respellName(L, E->getDecl(), E->getLocation());
  if (!isa<VarDecl>(E->getDecl()))
    return lowerChildren(L, E);
  return asOwner(L, E, cast<VarDecl>(E->getDecl()), lowerVariableUse(L, E));
}

static Value lowerMember(Lowering &L, const MemberExpr *E) {
  if (std::optional<Value> Written = withDeducedArguments(
          L, E, E->getMemberDecl(), E->getMemberLoc(), E->getNumTemplateArgs()))
    return *Written;
  if (isRenamedOverload(L, E->getMemberDecl()) && !E->isImplicitAccess())
    return lowerRenamedOverload(L, E, E->getMemberDecl(), E->getMemberLoc());
  respellName(L, E->getMemberDecl(), E->getMemberLoc());
  std::optional<Value> Special = lowerImplicitMember(L, E);
  if (!Special)
    Special = lowerAnonymousMember(L, E);
  Value V = Special ? *Special : lowerChildren(L, E);
  if (const auto *Static = dyn_cast<VarDecl>(E->getMemberDecl()))
    return asOwner(L, E, Static, V);
  // In C, a member of a call's result is a value already.
  return E->isPRValue() ? readOwner(L, E, E->getMemberDecl()->getType(), V) : V;
}

static Value lowerUnary(Lowering &L, const UnaryOperator *E) {
  if (E->getOpcode() == UO_Extension && L.isDiscarded(E))
    L.discard(E->getSubExpr());
  if (E->getOpcode() != UO_LNot)
    return lowerChildren(L, E);
  Edits Changes;
  addEdit(L, E->getSubExpr(), Changes, Precedence::Unary, /*Converts=*/true);
  return withEdits(L, E, std::move(Changes));
}

static Value lowerBinary(Lowering &L, const BinaryOperator *E) {
  if (E->getOpcode() == BO_Assign && isOwner(E->getLHS()->getType()))
    return lowerOwnerAssignment(L, E);
  if (callMovesLeftSide(L, E)) {
    Edits Changes{
        {L.range(E->getRHS()), call("objc::first", L.code(E->getRHS()))}};
    addEdit(L, E->getLHS(), Changes, Precedence::Unary);
    return withEdits(L, E, std::move(Changes));
  }
  if (E->isCommaOp())
    L.discard(E->getLHS());
  // An owner converts to its pointer for these, as it does in a condition.
  bool Converts = E->isLogicalOp() || E->isEqualityOp() || E->isAssignmentOp();
  Edits Changes;
  const Expr *Left = E->getLHS(), *Right = E->getRHS();
  addEdit(L, Left, Changes,
          E->isCommaOp() ? Precedence::Assignment : Precedence::Unary,
          Converts);
  size_t LeftEdits = Changes.size();
  unsigned StoredBefore = L.declaration().StoredOperands;
  addEdit(L, Right, Changes,
          E->isCommaOp() || E->isAssignmentOp() ? Precedence::Assignment
                                                : Precedence::Unary,
          Converts);
  if (L.declaration().StoredOperands == StoredBefore || E->isCommaOp() ||
      E->isLogicalOp() || E->isAssignmentOp() || E->isTypeDependent() ||
      !Left->isPRValue() ||
      !L.effects().of(Left).conflictsWith(L.effects().of(Right)))
    return withEdits(L, E, std::move(Changes));

  // g++ turns `a + (step, b)` into `step, a + b`, so `a` has to be a step too.
  SmallVector<Rope> Steps;
  Rope Text = LeftEdits ? Changes.front().New : Rope::copy(L.range(Left));
  Changes.erase(Changes.begin(), Changes.begin() + LeftEdits);
  Changes.push_back({L.range(Left), store(L, Left, {Text}, Steps).Text});
  return after(Steps, withEdits(L, E, std::move(Changes)));
}

/// C++ does not look for a superclass that two branches have in common.
static Value lowerConditional(Lowering &L, const ConditionalOperator *E) {
  QualType T = E->getType();
  auto StaysNarrower = [&](const Expr *Branch) {
    const auto *Cast = dyn_cast<ImplicitCastExpr>(Branch);
    QualType Own = Cast ? Cast->getSubExpr()->getType() : T;
    return Own->isObjCRetainableType() && Cast && !isClaim(Cast) &&
           !L.Spell.areSame(L.Spell.withoutOwnership(Own).getUnqualifiedType(),
                            T.getUnqualifiedType()) &&
           convertsSilently(L, Own, T, Cast->getExprLoc());
  };
  if (!E->isPRValue() || !T->isObjCObjectPointerType() ||
      !StaysNarrower(E->getTrueExpr()) || !StaysNarrower(E->getFalseExpr()))
    return lowerChildren(L, E);
  Edits Changes;
  addEdit(L, E->getCond(), Changes, Precedence::Unary);
  Changes.push_back({L.range(E->getTrueExpr()),
                     castTo(L, T, L.value(E->getTrueExpr()).raw()).Text});
  addEdit(L, E->getFalseExpr(), Changes);
  return withEdits(L, E, std::move(Changes));
}

/// `a ?: b`, where Clang converts a second use of `a` that has no tokens.
static Value lowerShortConditional(Lowering &L,
                                   const BinaryConditionalOperator *E) {
  Edits Changes;
  // As in `!block ?: block()`, C lets one side be void.
  if (TokenIndex Colon = L.token(E->getColonLoc()); E->getType()->isVoidType())
    Changes.push_back({{Colon, Colon}, " (void)0 "});
  if (E->isPRValue() && E->getType()->isObjCRetainableType() &&
      E->getCommon()->isPRValue() &&
      !L.Spell.areSame(E->getType(), E->getCommon()->getType()))
    Changes.push_back(
        {L.range(E->getCommon()),
         castTo(L, E->getType(), L.value(E->getCommon()).raw()).Text});
  else
    addEdit(L, E->getCommon(), Changes, Precedence::Unary);
  addEdit(L, E->getFalseExpr(), Changes);
  return withEdits(L, E, std::move(Changes));
}

static Value lowerOpaque(Lowering &L, const OpaqueValueExpr *E) {
  return E->getSourceExpr() ? L.lower(E->getSourceExpr()) : Value();
}

/// `__func__` has to name what the user wrote, not the generated function.
static Value lowerFunctionName(Lowering &L, const PredefinedExpr *E) {
  const StringLiteral *Name = E->getFunctionName();
  const auto *Function =
      L.Here.Function ? dyn_cast<FunctionDecl>(L.Here.Function->Code) : nullptr;
  if (!Name || (Function && Function->isTemplateInstantiation()) ||
      (Function && Name->getString() == L.Naming.of(Function) &&
       E->getIdentKind() != PredefinedIdentKind::PrettyFunction))
    return {};
  bool InAssert = L.isKept(L.Src.manager().getSpellingLoc(E->getLocation()));
  std::string Text = Name->getString().str();
  // Clang numbers blocks only when it generates their code.
  if (L.Here.Function && isa<BlockDecl>(L.Here.Function->Code)) {
    if (Text.empty())
      Text = L.Here.BlockStem + "_block_invoke";
    if (L.Here.Function->BlockNumber)
      Text += "_" + std::to_string(L.Here.Function->BlockNumber + 1);
  }
  L.Respelled.replace(L.range(E), stringLiteral(Text), InAssert);
  return {};
}

static Value lowerSourceLocation(Lowering &L, const SourceLocExpr *E) {
  // In a default argument it has to be the caller's, which `#line` supplies.
  if (!L.Here.Function ||
      E->getIdentKind() == SourceLocIdentKind::SourceLocStruct)
    return {};
  APValue Place = E->EvaluateInContext(L.AST, nullptr);
  if (Place.isInt())
    return {llvm::toString(Place.getInt(), 10) + "u"};
  return {stringLiteral(
      cast<StringLiteral>(Place.getLValueBase().get<const Expr *>())
          ->getString())};
}

static Value lowerUnevaluated(Lowering &L, const Expr *E) {
  auto Unevaluated = L.with(&Position::Unevaluated, true);
  if (const auto *Size = dyn_cast<UnaryExprOrTypeTraitExpr>(E);
      Size && !Size->isArgumentType())
    keepRaw(L, Size->getArgumentExpr());
  return lowerChildren(L, E);
}

static Value lowerInitializerList(Lowering &L, const InitListExpr *E) {
  const InitListExpr *Written =
      E->isSemanticForm() && E->getSyntacticForm() ? E->getSyntacticForm() : E;
  Edits Changes;
  SmallVector<const Expr *> Elements = convertedElements(L, Written);
  lowerElements(
      L, Elements, [&](size_t I) { return L.lower(Elements[I]); }, Changes);
  return withEdits(L, Written, std::move(Changes));
}

static Value lowerByKind(Lowering &L, const Expr *E) {
  if (std::optional<Value> Fold = lowerFold(L, E))
    return *Fold;
  switch (E->getStmtClass()) {
#define LOWER(Node, Function)                                                  \
  case Stmt::Node##Class:                                                      \
    return Function(L, cast<Node>(E))
    LOWER(ParenExpr, lowerParentheses);
    LOWER(DeclRefExpr, lowerReference);
    LOWER(MemberExpr, lowerMember);
    LOWER(UnaryOperator, lowerUnary);
    LOWER(BinaryOperator, lowerBinary);
    LOWER(CompoundAssignOperator, lowerBinary);
    LOWER(ConditionalOperator, lowerConditional);
    LOWER(BinaryConditionalOperator, lowerShortConditional);
    LOWER(OpaqueValueExpr, lowerOpaque);
    LOWER(PredefinedExpr, lowerFunctionName);
    LOWER(SourceLocExpr, lowerSourceLocation);
    LOWER(UnaryExprOrTypeTraitExpr, lowerUnevaluated);
    LOWER(CXXNoexceptExpr, lowerUnevaluated);
    LOWER(InitListExpr, lowerInitializerList);
    LOWER(StmtExpr, lowerStatementExpression);
    LOWER(ImplicitCastExpr, lowerImplicitCast);

    LOWER(ObjCMessageExpr, lowerMessage);
    LOWER(PseudoObjectExpr, lowerPseudoObject);
    LOWER(ObjCIvarRefExpr, lowerIvarReference);
    LOWER(ObjCIsaExpr, lowerIsa);
    LOWER(ObjCSelectorExpr, lowerSelector);
    LOWER(ObjCProtocolExpr, lowerProtocolExpression);
    LOWER(ObjCEncodeExpr, lowerEncode);
    LOWER(ObjCAvailabilityCheckExpr, lowerAvailabilityCheck);
    LOWER(ObjCBoolLiteralExpr, lowerBoolLiteral);
    LOWER(ObjCStringLiteral, lowerStringLiteral);
    LOWER(ObjCBoxedExpr, lowerBoxed);
    LOWER(ObjCArrayLiteral, lowerArrayLiteral);
    LOWER(ObjCDictionaryLiteral, lowerDictionaryLiteral);
    LOWER(ObjCIndirectCopyRestoreExpr, lowerWriteback);
    LOWER(BlockExpr, lowerBlock);

    LOWER(CXXThisExpr, lowerThis);
    LOWER(CXXThrowExpr, lowerCxxThrow);
    LOWER(CXXNewExpr, lowerNew);
    LOWER(CXXTypeidExpr, lowerTypeid);
    LOWER(LambdaExpr, lowerLambda);
    LOWER(MaterializeTemporaryExpr, lowerMaterialization);
    LOWER(CXXStdInitializerListExpr, lowerStdInitializerList);
    LOWER(CXXConstructExpr, lowerConstruction);
    LOWER(CXXTemporaryObjectExpr, lowerConstruction);
#undef LOWER
  case Stmt::ExprWithCleanupsClass:
  case Stmt::ConstantExprClass:
    return L.lower(cast<FullExpr>(E)->getSubExpr());
  case Stmt::CXXBindTemporaryExprClass:
    return L.lower(cast<CXXBindTemporaryExpr>(E)->getSubExpr());
  // These have no tokens where they are used.
  case Stmt::CXXDefaultArgExprClass:
  case Stmt::CXXDefaultInitExprClass:
  case Stmt::ImplicitValueInitExprClass:
  case Stmt::SubstNonTypeTemplateParmExprClass:
  case Stmt::ArrayInitLoopExprClass:
    return {};
  default:
    break;
  }
  if (const auto *Call = dyn_cast<CallExpr>(E))
    return lowerCall(L, Call);
  if (const auto *Cast = dyn_cast<ExplicitCastExpr>(E))
    return lowerExplicitCast(L, Cast);
  if (StringRef(E->getStmtClassName()).starts_with("ObjC"))
    L.error(E->getExprLoc(),
            Twine("cannot rewrite this ") + E->getStmtClassName());
  return lowerChildren(L, E);
}

Value lowerExpression(Lowering &L, const Expr *E) {
  if (const Value *Bound = L.substitutions().find(E))
    return *Bound;
  if (isDependentObjC(E)) {
    refuseDependentObjC(L, E);
    return {};
  }
  std::optional<Value> FromC = lowerCExpression(L, E);
  return convertAsInC(L, E, FromC ? *FromC : lowerByKind(L, E));
}

} // namespace objcrw
