#include "Lower/Query/Groups.h"
#include "Lower/Query/Written.h"
#include "clang/AST/DeclFriend.h"

namespace objcrw {

bool endsWithoutSemicolon(const Decl *D) {
  if (const auto *Friend = dyn_cast<FriendDecl>(D);
      Friend && Friend->getFriendDecl())
    D = Friend->getFriendDecl();
  if (const FunctionDecl *Function = D->getAsFunction())
    return Function->doesThisDeclarationHaveABody() && !Function->isDefaulted();
  if (const auto *Linkage = dyn_cast<LinkageSpecDecl>(D))
    return Linkage->hasBraces() ||
           endsWithoutSemicolon(*Linkage->decls_begin());
  return isa<NamespaceDecl, AccessSpecDecl, EmptyDecl>(D);
}

bool isInstantiated(const Decl *D) {
  const auto *Variable = dyn_cast<VarDecl>(D);
  const auto *Class = dyn_cast<ClassTemplateSpecializationDecl>(D);
  return (Variable && Variable->getLexicalDeclContext()->isFileContext() &&
          isTemplateInstantiation(Variable->getTemplateSpecializationKind())) ||
         (Class && isTemplateInstantiation(Class->getSpecializationKind()));
}

static bool hasOwnText(const Decl *D) {
  if (const auto *Tag = dyn_cast<TagDecl>(D)) {
    const auto *Specialization = dyn_cast<ClassTemplateSpecializationDecl>(Tag);
    return !Tag->isImplicit() &&
           (Tag->isFreeStanding() ||
            (Specialization &&
             Specialization->isExplicitInstantiationOrSpecialization()));
  }
  return !D->isImplicit() && !isInstantiated(D) &&
         !isa<BlockDecl, BindingDecl, UsingShadowDecl>(D);
}

std::vector<DeclGroup> groupDeclarations(const ParsedFile &File,
                                         ArrayRef<const Decl *> Decls) {
  std::vector<DeclGroup> Groups;
  for (const Decl *D : Decls) {
    std::optional<TokenIndex> Begin = File.Tokens.indexOf(D->getBeginLoc());
    if (!Begin || !hasOwnText(D))
      continue;
    TokenIndex Last = File.Tokens.indexOf(D->getEndLoc()).value_or(*Begin);
    TokenIndex End = endsWithoutSemicolon(D)
                         ? Last + 1
                         : File.Tokens.find(*Begin, tok::semi);
    if (!endsWithoutSemicolon(D) && File.Tokens.is(End, tok::semi))
      ++End;
    if (!Groups.empty() && Groups.back().Range.contains(*Begin)) {
      Groups.back().Decls.push_back(D);
      continue;
    }
    TokenIndex Limit = Groups.empty() ? 0 : Groups.back().Range.End;
    // A tag's range leaves out specifiers that have nothing to apply to.
    while (isa<TagDecl>(D) && *Begin > Limit &&
           File.Tokens[*Begin - 1].isOneOf(tok::kw_static, tok::kw_extern,
                                           tok::kw_typedef, tok::kw_const,
                                           tok::kw_volatile))
      --*Begin;
    Groups.push_back({{D}, {extendLeft(File.Tokens, *Begin, Limit), End}});
  }
  return Groups;
}

} // namespace objcrw
