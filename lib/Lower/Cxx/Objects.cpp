#include "Lower/Cxx/Objects.h"
#include "Lower/Context/Edits.h"
#include "Lower/Cxx/Constructions.h"
#include "Lower/Cxx/Packs.h"
#include "Lower/Cxx/TemplateArguments.h"
#include "Lower/Query/Ownership.h"
#include "Lower/Query/Written.h"
#include "Lower/Spell/Casts.h"
#include "Lower/Spell/WrittenTypes.h"

namespace objcrw {

Value lowerNew(Lowering &L, const CXXNewExpr *E) {
  Edits Changes;
  for (const Expr *Placement : E->placement_arguments())
    addEdit(L, Placement, Changes);
  TypeLoc Type = E->getAllocatedTypeSourceInfo()->getTypeLoc();
  QualType Allocated = E->getAllocatedType();
  if (Allocated->isObjCRetainableType() &&
      (isOwner(Allocated) || mustBePrinted(L, Type, /*IsRaw=*/false)))
    Changes.push_back({writtenRange(L, Type), L.Spell.simple(Allocated)});
  else
    L.collectEdits(Type, Changes);
  addEdit(L, E->getArraySize().value_or(nullptr), Changes);

  const CXXConstructExpr *Construct = E->getConstructExpr();
  if (Construct && !isa<CXXTemporaryObjectExpr>(Construct))
    lowerConstructorArguments(L, Construct, Changes);
  else
    addEdit(L, E->getInitializer(), Changes);
  return withEdits(L, E, std::move(Changes));
}

Value lowerMaterialization(Lowering &L, const MaterializeTemporaryExpr *E) {
  const Expr *Temporary = E->getSubExpr();
  Value V = L.lower(Temporary);
  if (!E->getType()->isObjCRetainableType() ||
      isa<InitListExpr>(Temporary->IgnoreImplicit()))
    return V;
  if (isOwner(E->getType()))
    return asOwnerOfType(L, E->getType(), Temporary, V);
  return V.Holds == Holding::Raw ? V : withText(L, Temporary, V).raw();
}

Value lowerStdInitializerList(Lowering &L, const CXXStdInitializerListExpr *E) {
  const auto *List = dyn_cast<InitListExpr>(E->getSubExpr()->IgnoreImplicit());
  if (!List)
    return L.lower(E->getSubExpr());
  QualType Element = L.AST.getAsArrayType(List->getType())->getElementType();
  Edits Changes;
  lowerElements(
      L, {List->getInits(), List->getNumInits()},
      [&](size_t I) {
        const Expr *Each = List->getInit(I);
        Value V = L.lower(Each);
        if (isOwner(Element) && !isa<InitListExpr>(Each))
          return asOwnerOfType(L, Element, Each, V);
        return V.Holds == Holding::Raw ? V : withText(L, Each, V).raw();
      },
      Changes);
  return withEdits(L, List, std::move(Changes));
}

/// Whether C++ has to be told to convert an element for the loop's variable.
static bool needsElementCast(Lowering &L, const VarDecl *D) {
  QualType T = D->getType().getNonReferenceType();
  if (!T->isObjCRetainableType() || isOwner(T) || !D->getInit())
    return false;
  QualType Element = D->getInit()->IgnoreImplicit()->getType();
  return Element->isObjCRetainableType() &&
         L.Spell.raw(Element.getCanonicalType().getUnqualifiedType()) !=
             L.Spell.raw(T.getCanonicalType().getUnqualifiedType());
}

void lowerRangeForHead(Lowering &L, const CXXForRangeStmt *S, Edits &Out) {
  addEdit(L, S->getRangeInit(), Out);
  const VarDecl *D = S->getLoopVariable();
  if (isa<DecompositionDecl>(D))
    return;
  QualType T = D->getType();
  TypeLoc Type = D->getTypeSourceInfo()->getTypeLoc();
  TokenRange Declaration{writtenRange(L, Type).Begin,
                         L.token(S->getColonLoc())};
  std::string Name = L.Naming.of(D);
  if (needsElementCast(L, D)) {
    T = T.getNonReferenceType();
    std::string Element = L.Naming.local("__element");
    TokenIndex Body = L.token(S->getRParenLoc()) + 1;
    Out.push_back({Declaration, "auto &&" + Element});
    Out.push_back({{Body, Body},
                   " if (" + L.Spell.declare(T, Name) + " = " +
                       castTo(L, T, {Element}).Text + "; false) {} else"});
  } else if (T->isReferenceType() && Type.getType()->getContainedAutoType()) {
    // A reference deduces the element's own type, owner and all.
  } else if (isOwner(T) || mustBePrinted(L, Type, /*IsRaw=*/false)) {
    Out.push_back({Declaration, L.Spell.declare(T, Name)});
  } else {
    L.collectEdits(Type, Out);
  }
}

} // namespace objcrw
