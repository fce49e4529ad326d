#include "Lower/ARC/RawVariables.h"
#include "Lower/ARC/OwnershipNotes.h"
#include "Lower/ARC/Values.h"
#include "Lower/Context/Edits.h"
#include "Lower/Query/DeducedOwners.h"
#include "Lower/Query/Ownership.h"
#include "Lower/Query/Parts.h"
#include "Lower/Symbols/References.h"

namespace objcrw {

bool isStoredRaw(Lowering &L, const VarDecl *D) {
  if (!isOwner(D->getType()) ||
      (L.Here.Function && L.Here.Function->Copies.contains(D)))
    return false;
  if (const auto *Parameter = dyn_cast<ParmVarDecl>(D))
    return !isDeducedOwner(Parameter);
  return isa<ImplicitParamDecl>(D) || D->hasGlobalStorage() ||
         D->isARCPseudoStrong() || isRawLocal(L, D);
}

static bool canBeRawLocal(const VarDecl *D) {
  QualType T = D->getType();
  const auto *Function = dyn_cast<FunctionDecl>(D->getDeclContext());
  if (!D->hasLocalStorage() || !T->isObjCObjectPointerType() ||
      T.getObjCLifetime() != Qualifiers::OCL_Strong ||
      D->hasAttr<BlocksAttr>() || D->hasAttr<CleanupAttr>() ||
      D->isARCPseudoStrong() || D->isConstexpr() || D->isTemplated() ||
      (Function && Function->isTemplateInstantiation()))
    return false;
  return D->getInitStyle() == VarDecl::CInit && D->getInit() &&
         !isa<InitListExpr>(D->getInit()->IgnoreImplicit()) &&
         !isUsedInOwnInitializer(D);
}

void keepLocalsRaw(Lowering &L, const Stmt *S) {
  const auto *Declaration = dyn_cast<DeclStmt>(S);
  if (!Declaration || !L.Options.ShowsObjects)
    return;
  for (const Decl *D : Declaration->decls())
    if (const auto *Variable = dyn_cast<VarDecl>(D);
        Variable && canBeRawLocal(Variable))
      L.Notes.Ownership.RawLocals.insert(Variable);
}

bool isRawLocal(Lowering &L, const VarDecl *D) {
  return L.Notes.Ownership.RawLocals.contains(D);
}

Rope guardRawLocal(Lowering &L, const VarDecl *D) {
  std::string Name = L.Naming.of(D);
  return "objc::Consumed " + L.Naming.local("__owns_" + Name) + "(" + Name +
         ");";
}

/// The variable that `E` names, or that it is an element of.
static const Expr *rootOf(const Expr *E) {
  E = E->IgnoreParens();
  const Expr *Pointer = nullptr;
  if (const auto *Subscript = dyn_cast<ArraySubscriptExpr>(E))
    Pointer = Subscript->getBase();
  if (const auto *Unary = dyn_cast<UnaryOperator>(E);
      Unary && Unary->getOpcode() == UO_Deref)
    Pointer = Unary->getSubExpr();
  const auto *Decay = dyn_cast_or_null<ImplicitCastExpr>(Pointer);
  return Decay && Decay->getCastKind() == CK_ArrayToPointerDecay
             ? rootOf(Decay->getSubExpr())
             : E;
}

bool keepRaw(Lowering &L, const Expr *Place) {
  const auto *Name = dyn_cast<DeclRefExpr>(rootOf(Place));
  const auto *Variable = Name ? dyn_cast<VarDecl>(Name->getDecl()) : nullptr;
  if (!Variable || !isStoredRaw(L, Variable))
    return false;
  L.Notes.Ownership.RawUses.insert(Name);
  return true;
}

Value asOwner(Lowering &L, const Expr *Use, const VarDecl *D, Value V) {
  if (isKeptAtExit(D))
    return {withText(L, Use, V).at(Precedence::Postfix) + ".value"};
  if (!isStoredRaw(L, D) || L.Notes.Ownership.RawUses.contains(Use) ||
      L.isDiscarded(Use))
    return V;
  V = withText(L, Use, V);
  // A call would turn a constant initialiser into code, and a cast to a const
  // reference would make a temporary.
  if (L.Here.InConstant)
    return {"*(" + L.Spell.declare(L.AST.getPointerType(D->getType())) + ")&" +
                V.at(Precedence::Unary),
            Precedence::Unary};
  if (L.Notes.Ownership.EarlyUses.contains(Use))
    return {call("objc::RetainedEarly", V.Text) + ".owner()"};
  switch (D->getType().getObjCLifetime()) {
  case Qualifiers::OCL_Strong:
    return {call("objc::strong", V.Text)};
  case Qualifiers::OCL_Weak:
    return {call("objc::weak", V.Text)};
  default:
    return {call("objc::autoreleasing", V.Text)};
  }
}

static bool isConsumed(const VarDecl *D) {
  if (!isa<ImplicitParamDecl>(D))
    return D->hasAttr<NSConsumedAttr>();
  return cast<Decl>(D->getDeclContext())->hasAttr<NSConsumesSelfAttr>();
}

/// The class that acts for the parameter when its function starts and ends.
static StringRef guardFor(Lowering &L, const VarDecl *D) {
  if (isReleasedByCallee(D->getType()))
    return D->getIdentifier() ? "Emptied" : "";
  const auto *Parameter = dyn_cast<ParmVarDecl>(D);
  if (!D->getType()->isObjCRetainableType() ||
      (Parameter && isDeducedOwner(Parameter)))
    return "";
  Qualifiers::ObjCLifetime Lifetime = D->getType().getObjCLifetime();
  if (L.isARC() && isConsumed(D))
    return Lifetime == Qualifiers::OCL_Strong ? "Consumed" : "Released";
  const auto *Body = dyn_cast<CompoundStmt>(L.Here.Function->Body);
  if (!D->getIdentifier() || (Body && Body->body_empty()))
    return "";
  if (Lifetime == Qualifiers::OCL_Weak)
    return "Weakened";
  return Lifetime == Qualifiers::OCL_Strong && !D->isARCPseudoStrong()
             ? "Retained"
             : "";
}

/// A consumed parameter has to be released even if it has no name.
static std::string parameterName(Lowering &L, const VarDecl *D) {
  std::string Name = L.Naming.of(D);
  if (!Name.empty())
    return Name;
  Name = L.Naming.local("unnamed");
  TokenIndex End = L.Tokens.find(L.token(D->getBeginLoc()), tok::comma);
  End = std::min(End, L.Tokens.find(L.token(D->getBeginLoc()), tok::equal));
  L.Respelled.replace(TokenRange::single(End),
                      " " + Name + L.Tokens.spelling(End));
  return Name;
}

static Rope declareSuperDealloc(Lowering &L) {
  const auto *Method = dyn_cast<ObjCMethodDecl>(L.Here.Function->Code);
  if (!L.isARC() || !Method || !Method->isInstanceMethod() ||
      Method->getSelector().getAsString() != "dealloc" ||
      !Method->getClassInterface()->getSuperClass())
    return {};
  return call("objc::SuperDealloc " + L.Naming.local("super_dealloc"),
              {"self", classReference(L, Method->getClassInterface()),
               selectorReference(L, Method->getSelector())}) +
         ";";
}

Rope ownParameters(Lowering &L, ArrayRef<const VarDecl *> Parameters) {
  struct Guard {
    StringRef Class;
    SmallVector<Rope> Names;
  };
  SmallVector<Guard> Guards;
  for (const VarDecl *D : Parameters) {
    StringRef Class = guardFor(L, D);
    if (Class.empty())
      continue;
    if (Guards.empty() || Class != "Retained" || Guards.back().Class != Class)
      Guards.push_back({Class, {}});
    std::string Name = parameterName(L, D);
    Guards.back().Names.emplace_back(Name);
    // Such a parameter is consumed, but holds no strong reference.
    if (Class == "Released" &&
        D->getType().getObjCLifetime() == Qualifiers::OCL_Weak)
      Guards.push_back({"Weakened", {Name}});
  }
  SmallVector<Rope> Lines{declareSuperDealloc(L)};
  for (const Guard &Each : Guards)
    Lines.push_back(call("objc::" + Each.Class.str() + " " +
                             L.Naming.local("__" + Each.Class.lower()),
                         Each.Names) +
                    ";");
  return Rope::join(Lines, "\n");
}

/// `Place` names the variable, or the element of it, that `Init` is for.
static void initializeStatic(Lowering &L, QualType T, const std::string &Place,
                             const Expr *Init, Edits &Out) {
  if (const auto *List = dyn_cast<InitListExpr>(Init->IgnoreImplicit())) {
    for (auto [I, Element] : llvm::enumerate(List->inits()))
      if (!isa<ImplicitValueInitExpr>(Element))
        initializeStatic(L, T,
                         List->getType()->isArrayType()
                             ? Place + "[" + std::to_string(I) + "]"
                             : Place,
                         Element, Out);
    return;
  }
  if (Init->isConstantInitializer(L.AST, /*ForRef=*/false))
    return addEdit(L, Init, Out);
  if (T.getObjCLifetime() == Qualifiers::OCL_Weak)
    Out.push_back(
        {L.range(Init), call("objc::init_weak", {Place, L.code(Init)})});
  else
    Out.push_back({L.range(Init), lowerRetained(L, Init).Text});
}

void lowerStaticInitializer(Lowering &L, const VarDecl *D, Edits &Out) {
  const Expr *Init = D->getInit();
  if (isRawLocal(L, D))
    Out.push_back(
        {L.range(Init), lowerRetained(L, Init).at(Precedence::Assignment)});
  else if (!L.isCxx() || !D->hasGlobalStorage() ||
           Init->isInstantiationDependent())
    addEdit(L, Init, Out);
  else
    initializeStatic(L, D->getType(), L.Naming.of(D), Init, Out);
}

} // namespace objcrw
