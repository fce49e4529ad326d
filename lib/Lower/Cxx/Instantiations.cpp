#include "Lower/Cxx/Instantiations.h"
#include "Lower/Spell/Respell.h"
#include "clang/AST/DynamicRecursiveASTVisitor.h"

namespace objcrw {

/// Whether the word names a class, or a type of object or block pointer.
static bool namesObjCType(Lowering &L, TokenIndex I) {
  return L.Tokens.is(I, tok::identifier) &&
         llvm::any_of(
             L.AST.getTranslationUnitDecl()->lookup(
                 L.Tokens[I].getIdentifierInfo()),
             [&](const NamedDecl *D) {
               const auto *Typedef = dyn_cast<TypedefNameDecl>(D);
               return (isa<ObjCInterfaceDecl>(D) &&
                       !L.Tokens.is(I + 1, tok::greater)) ||
                      (Typedef &&
                       Typedef->getUnderlyingType()->isObjCRetainableType());
             });
}

/// The first token of a type that C++ spells otherwise, if there is one.
static std::optional<TokenIndex> findChangedType(Lowering &L,
                                                 TokenRange Range) {
  const TokenStream &Tokens = L.Tokens;
  int Angles = 0;
  for (TokenIndex I = Range.Begin; I < Range.End; ++I) {
    Angles += Tokens.is(I, tok::less) - Tokens.is(I, tok::greater);
    if (Tokens.is(I, tok::caret) || Tokens.word(I) == "objc_ownership" ||
        (namesObjCType(L, I) &&
         (Tokens.is(I + 1, tok::less) || (Angles && L.isARC()))))
      return I;
  }
  return std::nullopt;
}

namespace {
/// Finds the function that was first instantiated by the given tokens.
struct InstantiationFinder : ConstDynamicRecursiveASTVisitor {
  InstantiationFinder(Lowering &L, TokenRange Range) : L(L), Range(Range) {}

  bool TraverseDecl(const Decl *D) override {
    if (isa<TranslationUnitDecl, NamespaceDecl, LinkageSpecDecl>(D))
      return ConstDynamicRecursiveASTVisitor::TraverseDecl(D);
    const auto *Template = dyn_cast<FunctionTemplateDecl>(D);
    if (!Template || !Template->getIdentifier() ||
        !D->getDeclContext()
             ->getRedeclContext()
             ->lookup(Template->getDeclName())
             .isSingleResult())
      return true;
    for (const FunctionDecl *Made : Template->specializations())
      if (std::optional<TokenIndex> At =
              L.Tokens.indexOf(Made->getPointOfInstantiation());
          At && Range.contains(*At))
        Found = Made;
    return !Found;
  }

  Lowering &L;
  TokenRange Range;
  const FunctionDecl *Found = nullptr;
};
} // namespace

Rope lowerExplicitInstantiation(Lowering &L, TokenRange Range) {
  respellTokens(L, Range);
  std::optional<TokenIndex> Changed = findChangedType(L, Range);
  if (!Changed)
    return Rope::copy(Range);

  InstantiationFinder Finder(L, Range);
  Finder.TraverseDecl(L.AST.getTranslationUnitDecl());
  if (!Finder.Found) {
    L.error(
        L.Tokens[*Changed].getLocation(),
        "cannot rewrite an explicit instantiation of a member, an "
        "overload, a variable or what is already instantiated, with this type");
    return {};
  }
  std::string Name =
      L.Spell.qualifiedName(Finder.Found) +
      L.Spell.templateArguments(
          Finder.Found->getPrimaryTemplate(),
          Finder.Found->getTemplateSpecializationArgs()->asArray());
  bool IsExtern = L.Tokens.is(Range.Begin, tok::kw_extern);
  return Rope::replacement(
      Range, Rope::quote(Range) + (IsExtern ? "\nextern " : "\n") +
                 "template decltype(" + Name + ") " + Name + ";");
}

} // namespace objcrw
