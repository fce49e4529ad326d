#include "Lower/Cxx/Classes.h"
#include "Lower/Context/Edits.h"
#include "Lower/Cxx/Braces.h"
#include "Lower/Cxx/Constructions.h"
#include "Lower/Cxx/TemplateArguments.h"
#include "Lower/Cxx/TemplateOrder.h"

namespace objcrw {

static void lowerQualifier(Lowering &L, NestedNameSpecifierLoc Qualifier,
                           Edits &Out) {
  if (TypeLoc Class = Qualifier ? Qualifier.getAsTypeLoc() : TypeLoc())
    L.collectEdits(Class, Out);
}

void lowerQualifier(Lowering &L, const NamedDecl *D, Edits &Out) {
  if (const auto *Declarator = dyn_cast<DeclaratorDecl>(D))
    lowerQualifier(L, Declarator->getQualifierLoc(), Out);
}

void lowerClassHead(Lowering &L, const CXXRecordDecl *D, Edits &Out) {
  lowerQualifier(L, D->getQualifierLoc(), Out);
  if (const auto *Specialization =
          dyn_cast<ClassTemplateSpecializationDecl>(D)) {
    lowerTemplateArguments(L, Specialization->getTemplateArgsAsWritten(), Out);
    if (!Specialization->isExplicitSpecialization())
      return;
  }
  if (D->isThisDeclarationADefinition())
    for (const CXXBaseSpecifier &Base : D->bases())
      L.collectEdits(Base.getTypeSourceInfo()->getTypeLoc(), Out);
}

/// An initialiser has no statement to put declarations before.
static void addDetached(Lowering &L, const Expr *E, Edits &Out) {
  if (E->isDefaultArgument())
    return;
  if (Value V = L.lowerDetached(E, /*CanCapture=*/true); !V.Text.empty())
    Out.push_back({L.range(E), V.at(Precedence::Assignment)});
}

static void lowerMemberInitializer(Lowering &L,
                                   const CXXCtorInitializer *Written,
                                   Edits &Out) {
  const Expr *Init = Written->getInit();
  if (const auto *List = dyn_cast<ParenListExpr>(Init)) {
    if (Written->isMemberInitializer() &&
        orderInTemplate(L, List, Written->getMember(), Out))
      return;
    for (const Stmt *Argument : List->children())
      addDetached(L, cast<Expr>(Argument), Out);
    return;
  }
  const auto *Construct = dyn_cast<CXXConstructExpr>(Init->IgnoreImplicit());
  const auto *Braces = dyn_cast<InitListExpr>(Init->IgnoreImplicit());
  if (isa_and_present<CXXTemporaryObjectExpr>(Construct) ||
      (!Construct && !Braces))
    return addDetached(L, Init, Out);

  Prelude Hoisted;
  auto Use = L.with(&Position::Before, &Hoisted);
  Edits InPlace;
  if (Construct)
    lowerConstructorArguments(L, Construct, InPlace);
  else
    addEdit(L, Init, InPlace);
  if (Hoisted.Lines.empty())
    return llvm::append_range(Out, InPlace);
  if (Construct && hasOrderedArguments(L, Construct) &&
      canConstructApart(L, Construct)) {
    TokenRange Range = L.range(Construct->getParenOrBraceRange());
    std::string Type =
        L.Spell.simple(Construct->getType().getUnqualifiedType());
    return Out.push_back(
        {Range, "([&]() -> " + Type + " " +
                    braced(Hoisted.Lines + "return " + Type +
                           applyEdits(L, Range, std::move(InPlace)) + ";") +
                    "())"});
  }
  if (Construct)
    orderByBraces(L, Construct, Out);
  for (const Stmt *Argument : Init->IgnoreImplicit()->children())
    addDetached(L, cast<Expr>(Argument), Out);
}

void lowerMemberInitializers(Lowering &L, const CXXConstructorDecl *D,
                             Edits &Out) {
  for (const CXXCtorInitializer *Init : D->inits()) {
    if (!Init->isWritten())
      continue;
    if (const TypeSourceInfo *Base = Init->getTypeSourceInfo())
      L.collectEdits(Base->getTypeLoc(), Out);
    lowerMemberInitializer(L, Init, Out);
  }
}

void lowerCxxPrototypeParts(Lowering &L, const FunctionDecl *D, Edits &Out) {
  if (!L.isCxx())
    return;
  lowerQualifier(L, D, Out);
  lowerTemplateArguments(L, D->getTemplateSpecializationArgsAsWritten(), Out);
  auto Unevaluated = L.with(&Position::Unevaluated, true);
  if (const auto *Prototype =
          D->getTypeSourceInfo()->getType()->getAs<FunctionProtoType>())
    addEdit(L, Prototype->getNoexceptExpr(), Out);
}

} // namespace objcrw
