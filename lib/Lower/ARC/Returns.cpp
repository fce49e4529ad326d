#include "Lower/ARC/Returns.h"
#include "Lower/ARC/RawVariables.h"
#include "Lower/Query/DeducedOwners.h"
#include "Lower/Query/Ownership.h"
#include "Lower/Query/Parts.h"
#include "Lower/Spell/Casts.h"
#include "Lower/Spell/Signatures.h"

namespace objcrw {

/// A returned block, as the type that the template's prototype gives it.
static Value asResultOfTemplate(Lowering &L, Value Result) {
  const auto *Function = dyn_cast<FunctionDecl>(L.Here.Function->Code);
  const FunctionDecl *Pattern =
      Function ? Function->getTemplateInstantiationPattern() : nullptr;
  return Pattern ? castToPattern(L, Function->getReturnType(),
                                 Pattern->getReturnType(), Result)
                       .value_or(Result)
                 : Result;
}

/// Clang's retain of the result. A method with a related result type converts
/// it once more.
static const ImplicitCastExpr *retainIn(const ReturnStmt *S) {
  const Expr *E = S->getRetValue();
  if (const auto *Full = dyn_cast_or_null<FullExpr>(E))
    E = Full->getSubExpr();
  if (const auto *Braces = dyn_cast_or_null<InitListExpr>(E);
      Braces && Braces->getNumInits() == 1 &&
      E->getType()->isObjCRetainableType())
    E = Braces->getInit(0);
  const auto *Cast = dyn_cast_or_null<ImplicitCastExpr>(E);
  while (Cast && Cast->getCastKind() != CK_ARCProduceObject)
    Cast = dyn_cast<ImplicitCastExpr>(Cast->getSubExpr());
  return Cast;
}

bool returnsOwnedObject(Lowering &L, const ReturnStmt *S) {
  return L.isARC() && retainIn(S) &&
         S->getRetValue()->getType()->isObjCRetainableType();
}

static bool returnsRetained(const Decl *Code) {
  if (isa<ObjCMethodDecl>(Code))
    return Code->hasAttr<NSReturnsRetainedAttr>();
  const FunctionType *Type = Code->getFunctionType();
  if (const auto *Block = dyn_cast<BlockDecl>(Code);
      Block && Block->getSignatureAsWritten())
    Type = Block->getSignatureAsWritten()->getType()->getAs<FunctionType>();
  return Code->hasAttr<NSReturnsRetainedAttr>() ||
         (Type && Type->getExtInfo().getProducesResult());
}

/// In a template, the result's type may itself be an owner.
static bool returnsOwner(const Decl *Code) {
  const auto *Function = dyn_cast<FunctionDecl>(Code);
  return Function && returnsDeducedOwner(Function);
}

/// Clang hands an immutable `self` back as it came, from a method's one return.
static bool returnsOnlySelf(Lowering &L, const ReturnStmt *S) {
  const auto *Method = dyn_cast<ObjCMethodDecl>(L.Here.Function->Code);
  return Method && Method->getSelfDecl()->getType().isConstQualified() &&
         S->getRetValue()->IgnoreParenCasts()->isObjCSelfExpr() &&
         !anyPart(L.Here.Function->Body, [S](const Stmt *Other) {
           return isa<ReturnStmt>(Other) && Other != S;
         });
}

static bool runsCodeWhenDestroyed(QualType T) {
  const CXXRecordDecl *Class =
      T->getBaseElementTypeUnsafe()->getAsCXXRecordDecl();
  return Class && Class->hasDefinition() && !destroysOnlyOwners(T) &&
         !(Class->isInStdNamespace() && Class->getName() == "basic_string");
}

/// Whether `S` makes something whose end could drain the pool.
static bool declaresCleanup(const Stmt *S) {
  if (const auto *Temporary = dyn_cast<CXXBindTemporaryExpr>(S))
    return runsCodeWhenDestroyed(Temporary->getType());
  const auto *Declaration = dyn_cast<DeclStmt>(S);
  return Declaration && llvm::any_of(Declaration->decls(), [](const Decl *D) {
           const auto *Variable = dyn_cast<VarDecl>(D);
           return D->hasAttr<CleanupAttr>() ||
                  (Variable && runsCodeWhenDestroyed(Variable->getType()));
         });
}

/// The local that `Object` names, if the result can take over its reference,
/// which saves a retain and a release. Nothing may read the local afterwards.
static const VarDecl *localToMoveFrom(Lowering &L, const Expr *Object) {
  const auto *Name = dyn_cast<DeclRefExpr>(Object->IgnoreParenImpCasts());
  const auto *D = Name ? dyn_cast<VarDecl>(Name->getDecl()) : nullptr;
  bool CanMove =
      D && L.Options.Optimize && L.Here.Function->Finallies.empty() &&
      D->hasLocalStorage() && !Name->refersToEnclosingVariableOrCapture() &&
      D->getType()->isObjCObjectPointerType() &&
      D->getType().getObjCLifetime() == Qualifiers::OCL_Strong &&
      !D->getType().getCVRQualifiers() && !D->isARCPseudoStrong() &&
      (isa<ImplicitParamDecl>(D) || (!D->hasAttrs() && !isStoredRaw(L, D))) &&
      !L.effects().escapes(D);
  return CanMove ? D : nullptr;
}

Value lowerReturnedObject(Lowering &L, const ReturnStmt *S) {
  const Expr *Object = retainIn(S)->getSubExpr();
  QualType Result = S->getRetValue()->getType();
  const VarDecl *Moved = localToMoveFrom(L, Object);
  if (Moved)
    Object = Object->IgnoreParenImpCasts();
  Value V = L.value(Object);
  if (Moved)
    V = {call("objc::move", V.Text), Precedence::Postfix, Holding::Temporary};
  return convertsSilently(L, Object->getType().getUnqualifiedType(), Result,
                          S->getReturnLoc())
             ? V
             : castTo(L, Result, V);
}

Value handBack(Lowering &L, const ReturnStmt *S, Value Result) {
  FunctionState &State = *L.Here.Function;
  if (!returnsOwnedObject(L, S) || returnsOwner(State.Code))
    return Result;
  Rope Object = Result.at(Precedence::Assignment);
  if (returnsRetained(State.Code))
    return {call("objc::retain", Object)};
  if (State.ResultGuard.empty() &&
      (State.Guards ||
       (!State.HandsOffResult && anyPart(State.Body, declaresCleanup))))
    State.ResultGuard = L.Naming.local("__result");
  State.HandsOffResult = true;
  return {
      call((State.ResultGuard.empty() ? "objc::" : State.ResultGuard + ".") +
               "autorelease_return",
           Object)};
}

Value lowerOwnedResult(Lowering &L, const ReturnStmt *S) {
  const Decl *Code = L.Here.Function->Code;
  if (returnsRetained(Code) && !returnsOwner(Code)) {
    const VarDecl *Moved = localToMoveFrom(L, retainIn(S)->getSubExpr());
    if (!Moved)
      return asResultOfTemplate(L, L.value(S->getRetValue()));
    if (isa<ImplicitParamDecl>(Moved) &&
        convertsSilently(L, Moved->getType().getUnqualifiedType(),
                         L.Here.Function->Result, S->getReturnLoc()))
      return {call("objc::hand_over", Rope(L.Naming.of(Moved)))};
  }
  Value Object = asResultOfTemplate(L, lowerReturnedObject(L, S));
  // Inlined, this would leave its caller's claim straight after another call.
  L.Here.Function->HandsOffResult |= returnsOnlySelf(L, S);
  if (needsNoReference(L.AST, retainIn(S)->getSubExpr()) ||
      returnsOnlySelf(L, S))
    return Object.raw();
  return handBack(L, S, Object);
}

Rope declareResultGuard(Lowering &L) {
  const std::string &Name = L.Here.Function->ResultGuard;
  return Name.empty() ? Rope() : "objc::ResultGuard " + Name + ";";
}

} // namespace objcrw
