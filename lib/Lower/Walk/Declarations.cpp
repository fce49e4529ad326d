#include "Lower/Walk/Declarations.h"
#include "Lower/ARC/Structs.h"
#include "Lower/C/Tags.h"
#include "Lower/Context/Edits.h"
#include "Lower/Cxx/Classes.h"
#include "Lower/Cxx/Owners.h"
#include "Lower/Cxx/TemplateArguments.h"
#include "Lower/Query/Written.h"
#include "Lower/Spell/LinkNames.h"
#include "Lower/Spell/Packing.h"
#include "Lower/Spell/WrittenTypes.h"
#include "Lower/Walk/Declarators.h"
#include "Lower/Walk/Functions.h"
#include "clang/AST/DeclFriend.h"

namespace objcrw {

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
    L.collectEdits(D, Changes);
  } else {
    if (const auto *Class = dyn_cast<CXXRecordDecl>(D))
      lowerClassHead(L, Class, Changes);
    if (!isInstantiated(D))
      lowerMembers(L, D, Changes);
    nameAnonymousMember(L, cast<RecordDecl>(D));
    spellLayout(L, cast<RecordDecl>(D));
  }
  completeTag(L, D, Changes);
  return applyEdits(L, Range, std::move(Changes));
}

static Rope lowerBareGroup(Lowering &L, const DeclGroup &Group) {
  const Decl *D = Group.Decls.front();
  if (const auto *Friend = dyn_cast<FriendDecl>(D);
      Friend && Friend->getFriendDecl())
    return lowerBareGroup(L, {{Friend->getFriendDecl()}, Group.Range});
  if (std::optional<Rope> Reduced = lowerRedundantGroup(L, Group))
    return *Reduced;
  Edits Changes;
  if (const auto *Template = dyn_cast<TemplateDecl>(D);
      Template && Template->getTemplatedDecl()) {
    lowerTemplateParameters(L, Template->getTemplateParameters());
    return lowerBareGroup(L, {{Template->getTemplatedDecl()}, Group.Range});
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
    auto Constant = L.with(&Position::Unevaluated, true);
    for (const Decl *Each : Group.Decls)
      L.collectEdits(Each, Changes);
  }
  return applyEdits(L, Group.Range, std::move(Changes));
}

/// The tag that the group defines where it stands.
static const TagDecl *tagDefinedBy(Lowering &L, const DeclGroup &Group) {
  const Decl *D = Group.Decls.front();
  if (const auto *Template = dyn_cast<ClassTemplateDecl>(D))
    D = Template->getTemplatedDecl();
  const auto *Tag = dyn_cast<TagDecl>(D);
  if (isa<VarDecl, FieldDecl, TypedefNameDecl>(D))
    if (TagTypeLoc Declared = declaredTag(writtenType(D)))
      Tag = Declared.getDecl();
  return Tag && !isMovedOut(L, Tag) ? Tag : nullptr;
}

Rope lowerGroup(Lowering &L, const DeclGroup &Group) {
  Rope Text = lowerBareGroup(L, Group);
  const TagDecl *Tag = tagDefinedBy(L, Group);
  if (!hasDelicateLayout(Tag))
    return Text;
  return withLayout(
      L, Tag, Text.empty() ? Rope::copy(Group.Range) : Text,
      dyn_cast<RecordDecl>(Group.Decls.front()->getLexicalDeclContext()));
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
  auto Use = L.with(&Position::Before, &Own);
  const auto *Named = dyn_cast<NamedDecl>(Group.Decls.front());
  auto Stem = L.with(&Position::BlockStem, Named && Named->getIdentifier()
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
