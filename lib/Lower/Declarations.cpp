// Groups declarations, and sends each group to its lowering.

#include "Declarations.h"
#include "ARC/ARC.h"
#include "C/C.h"
#include "Cxx/Cxx.h"
#include "clang/AST/DeclFriend.h"

namespace objcrw {

TokenIndex extendLeft(const TokenStream &Tokens, TokenIndex Begin,
                      TokenIndex Limit) {
  while (Begin > Limit) {
    TokenIndex Open = Tokens.partner(Begin - 1);
    if (Tokens.is(Begin - 1, tok::kw___extension__))
      --Begin;
    else if (Open > Limit && skipAttribute(Tokens, Open - 1) == Begin)
      Begin = Open - 1;
    else if (Open >= Limit && skipAttribute(Tokens, Open) == Begin)
      Begin = Open;
    else
      break;
  }
  return Begin;
}

static bool endsWithoutSemicolon(const Decl *D) {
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

/// Whether the declaration's inside has the tokens of a template.
static bool isInstantiated(const Decl *D) {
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

std::vector<DeclGroup> groupDeclarations(Lowering &L,
                                         ArrayRef<const Decl *> Decls) {
  std::vector<DeclGroup> Groups;
  for (const Decl *D : Decls) {
    std::optional<TokenIndex> Begin = L.Tokens.indexOf(D->getBeginLoc());
    if (!Begin || !hasOwnText(D))
      continue;
    TokenIndex Last = L.Tokens.indexOf(D->getEndLoc()).value_or(*Begin);
    TokenIndex End =
        endsWithoutSemicolon(D) ? Last + 1 : L.Tokens.find(*Begin, tok::semi);
    if (!endsWithoutSemicolon(D) && L.Tokens.is(End, tok::semi))
      ++End;
    if (!Groups.empty() && Groups.back().Range.contains(*Begin)) {
      Groups.back().Decls.push_back(D);
      continue;
    }
    TokenIndex Limit = Groups.empty() ? 0 : Groups.back().Range.End;
    // A tag's range leaves out specifiers that have nothing to apply to.
    while (isa<TagDecl>(D) && *Begin > Limit &&
           L.Tokens[*Begin - 1].isOneOf(tok::kw_static, tok::kw_extern,
                                        tok::kw_typedef, tok::kw_const,
                                        tok::kw_volatile))
      --*Begin;
    Groups.push_back({{D}, {extendLeft(L.Tokens, *Begin, Limit), End}});
  }
  return Groups;
}

static void lowerMembers(Lowering &L, const DeclContext *Parent, Edits &Out) {
  SmallVector<const Decl *> Members(Parent->decls());
  for (const DeclGroup &Group : groupDeclarations(L, Members)) {
    Rope Text = Parent->isRecord() ? lowerGroup(L, Group)
                                   : lowerFileScopeGroup(L, Group);
    if (!Text.empty())
      Out.push_back({Group.Range, Text});
  }
}

Rope lowerTag(Lowering &L, const TagDecl *D) {
  respellName(L, D, D->getLocation());
  TokenRange Range = L.range(D->getSourceRange());
  if (!D->isThisDeclarationADefinition() && !isa<EnumDecl>(D) &&
      !isa<ClassTemplateSpecializationDecl>(D))
    return {};
  if (isProvidedBySupport(L, D))
    return "struct objc_object";
  Edits Changes;
  if (isa<EnumDecl>(D)) {
    collectEdits(L, D, Changes);
  } else {
    if (const auto *Class = dyn_cast<CXXRecordDecl>(D))
      lowerClassHead(L, Class, Changes);
    if (!isInstantiated(D))
      lowerMembers(L, D, Changes);
    nameAnonymousMember(L, cast<RecordDecl>(D));
  }
  completeTag(L, D, Changes);
  return applyEdits(L, Range, std::move(Changes));
}

Rope lowerGroup(Lowering &L, const DeclGroup &Group) {
  const Decl *D = Group.Decls.front();
  if (const auto *Friend = dyn_cast<FriendDecl>(D);
      Friend && Friend->getFriendDecl())
    return lowerGroup(L, {{Friend->getFriendDecl()}, Group.Range});
  if (std::optional<Rope> Reduced = lowerRedundantGroup(L, Group))
    return *Reduced;
  Edits Changes;
  if (const auto *Template = dyn_cast<TemplateDecl>(D);
      Template && Template->getTemplatedDecl()) {
    lowerTemplateParameters(L, Template->getTemplateParameters());
    return lowerGroup(L, {{Template->getTemplatedDecl()}, Group.Range});
  }

  if (const auto *Function = dyn_cast<FunctionDecl>(D);
      Function && (Group.Decls.size() == 1 || endsWithoutSemicolon(D)) &&
      linkNameLabel(L, Function).empty()) {
    lowerFunction(L, Function, Group.Range, Changes);
  } else if (isa<DeclaratorDecl, TypedefDecl>(D)) {
    return lowerDeclarators(L, Group);
  } else if (const auto *Tag = dyn_cast<TagDecl>(D)) {
    if (Rope Text = lowerTag(L, Tag); !Text.empty())
      Changes.push_back({L.range(Tag->getSourceRange()), Text});
    specializeForOwners(L, Tag, Group.Range, Changes);
  } else if (const auto *Alias = dyn_cast<TypeAliasDecl>(D);
             Alias && mustBePrinted(L, Alias->getTypeSourceInfo()->getTypeLoc(),
                                    /*IsRaw=*/false)) {
    Changes.push_back(
        {writtenRange(L, Alias->getTypeSourceInfo()->getTypeLoc()),
         L.Spell.declare(Alias->getUnderlyingType())});
  } else if (isa<NamespaceDecl, LinkageSpecDecl>(D)) {
    lowerMembers(L, cast<DeclContext>(D), Changes);
  } else {
    SaveAndRestore Constant(L.Unevaluated, true);
    for (const Decl *Each : Group.Decls)
      collectEdits(L, Each, Changes);
  }
  return applyEdits(L, Group.Range, std::move(Changes));
}

/// Compilers overlook an unused static in a header, but not once it has been
/// copied into the file.
static bool isUnusedStaticOfHeader(Lowering &L, const Decl *D) {
  const auto *Function = dyn_cast<FunctionDecl>(D);
  const auto *Variable = dyn_cast<VarDecl>(D);
  bool IsOverlooked = Function ? Function->isInlined() && Function->isStatic()
                               : Variable && !Variable->isExternallyVisible() &&
                                     Variable->getType().isConstant(L.AST);
  return IsOverlooked && !D->isReferenced() && !D->hasAttr<UnusedAttr>() &&
         !L.Src.manager().isInMainFile(D->getLocation());
}

Rope lowerFileScopeGroup(Lowering &L, const DeclGroup &Group) {
  Prelude Own;
  Own.AtFileScope = true;
  SaveAndRestore Use(L.Before, &Own);
  const auto *Named = dyn_cast<NamedDecl>(Group.Decls.front());
  SaveAndRestore Stem(L.BlockStem, Named && Named->getIdentifier()
                                       ? Named->getName().str()
                                       : "global");
  Rope Text = lowerGroup(L, Group);
  Text = Text.empty() ? Rope::copy(Group.Range)
                      : Rope::replacement(Group.Range, Text);
  if (isUnusedStaticOfHeader(L, Group.Decls.front()) &&
      !L.Tokens.is(Group.Range.Begin, tok::kw___extension__))
    Text = "__attribute__((unused)) " + Text;
  return Rope::join({Own.Lines + Text, Own.After}, "\n");
}

Rope lowerDeclarationStatement(Lowering &L, const DeclStmt *S) {
  SmallVector<const Decl *> Decls(S->decls());
  std::vector<DeclGroup> Groups = groupDeclarations(L, Decls);
  if (Groups.empty())
    return {};
  Groups.front().Range = L.statementRange(S);
  return lowerGroup(L, Groups.front());
}

} // namespace objcrw
