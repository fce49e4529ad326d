#include "Lower/ObjC/ForIn.h"
#include "Lower/ARC/RawVariables.h"
#include "Lower/Context/Edits.h"
#include "Lower/Query/Patterns.h"
#include "Lower/Spell/Casts.h"
#include "Lower/Symbols/References.h"

namespace objcrw {

/// The range's type. Under ARC it keeps the collection alive.
static std::string enumerationType(Lowering &L, QualType Element) {
  std::string Type =
      "objc::fast_enumeration<" + L.Spell.raw(Element.getUnqualifiedType());
  if (L.isARC())
    Type += ", objc::Strong<" + L.Naming.global("id") + ">";
  return Type + ">";
}

static Rope enumerationArguments(Lowering &L, const Expr *Collection) {
  const IdentifierInfo *Pieces[] = {
      &L.AST.Idents.get("countByEnumeratingWithState"),
      &L.AST.Idents.get("objects"), &L.AST.Idents.get("count")};
  QualType Id = L.AST.getObjCIdType();
  Value V = L.value(Collection);
  if (!convertsSilently(L, Collection->getType().getUnqualifiedType(), Id,
                        Collection->getExprLoc()))
    V = castTo(L, Id, V.raw());
  return "(" + V.at(Precedence::Assignment) + ", " +
         selectorReference(L, L.AST.Selectors.getSelector(3, Pieces)) + ")";
}

static Rope headWithVariable(Lowering &L, const VarDecl *D,
                             const Expr *Collection) {
  if (D->hasAttr<BlocksAttr>())
    L.error(D->getLocation(), "a __block variable cannot be rewritten in the "
                              "head of a for...in loop; declare it before");
  QualType T = D->getType();
  std::string Name = L.Naming.of(D);
  std::string Declared = isStoredRaw(L, D)
                             ? L.Spell.raw(T.getUnqualifiedType(), Name)
                             : L.Spell.declare(T, Name);
  return (D->isReferenced() ? "" : "[[maybe_unused]] ") + Declared + " : " +
         enumerationType(L, T) + enumerationArguments(L, Collection);
}

/// An element that is declared elsewhere ends as nil, unless the loop is left.
static Rope headWithPlace(Lowering &L, const Expr *Place,
                          const Expr *Collection) {
  std::string Name = L.Naming.local("enumeration");
  Rope Arguments = enumerationArguments(L, Collection);
  return "auto " + Name + " = " + enumerationType(L, Place->getType()) +
         Arguments + "; " + L.converting(Place, Precedence::Unary) + " = " +
         Name + ".next(), !" + Name + ".done();";
}

Rope lowerForIn(Lowering &L, const ObjCForCollectionStmt *S) {
  const Expr *Collection = S->getCollection();
  const auto *Declaration = dyn_cast<DeclStmt>(S->getElement());
  if (Collection->isInstantiationDependent() ||
      (Declaration ? cast<VarDecl>(Declaration->getSingleDecl())->getType()
                   : cast<Expr>(S->getElement())->getType())
          ->isDependentType()) {
    refuseDependentObjC(L, S);
    return {};
  }
  TokenIndex Close = L.token(S->getRParenLoc());
  Edits Changes;
  Changes.push_back(
      {{L.Tokens.partner(Close) + 1, Close},
       Declaration
           ? headWithVariable(L, cast<VarDecl>(Declaration->getSingleDecl()),
                              Collection)
           : headWithPlace(L, cast<Expr>(S->getElement()), Collection)});
  Pushed Inside(L.Here.Function->Breakables, S);
  Rope Body = L.lowerLoopBody(S->getBody(), Declaration);
  if (!Body.empty())
    Changes.push_back({L.statementRange(S->getBody()), Body});
  return applyEdits(L, L.statementRange(S), std::move(Changes));
}

} // namespace objcrw
