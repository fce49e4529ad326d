#include "Lower/Query/Patterns.h"
#include "clang/AST/DeclFriend.h"
#include "llvm/ADT/SetVector.h"

namespace objcrw {

const ParmVarDecl *patternOf(const ParmVarDecl *D) {
  const auto *Function = dyn_cast<FunctionDecl>(D->getDeclContext());
  const FunctionDecl *Pattern = Function
                                    ? Function->getTemplateInstantiationPattern(
                                          /*ForDefinition=*/false)
                                    : nullptr;
  if (Pattern)
    for (const FunctionDecl *Each : Pattern->redecls())
      for (const ParmVarDecl *Parameter : Each->parameters())
        if (Parameter->getLocation() == D->getLocation())
          return Parameter;
  return nullptr;
}

SmallVector<const TemplateParameterList *> parameterLists(const Decl *Pattern) {
  SmallVector<const TemplateParameterList *> Lists;
  for (const Decl *D = Pattern; isa<DeclaratorDecl, CXXRecordDecl>(D);
       D = cast<Decl>(D->getLexicalDeclContext())) {
    if (const TemplateParameterList *Own = D->getDescribedTemplateParams())
      Lists.push_back(Own);
    auto AddOuter = [&](const auto *OutOfLine) {
      for (unsigned I = OutOfLine->getNumTemplateParameterLists(); I--;)
        if (!OutOfLine->getTemplateParameterList(I)->empty())
          Lists.push_back(OutOfLine->getTemplateParameterList(I));
    };
    if (const auto *Tag = dyn_cast<TagDecl>(D))
      AddOuter(Tag);
    else
      AddOuter(cast<DeclaratorDecl>(D));
  }
  return Lists;
}

SmallVector<const TemplateArgumentList *> argumentLists(const Decl *D) {
  SmallVector<const TemplateArgumentList *> Lists;
  if (const auto *Function = dyn_cast<FunctionDecl>(D);
      Function && Function->getTemplateSpecializationArgs())
    Lists.push_back(Function->getTemplateSpecializationArgs());
  if (const auto *Variable = dyn_cast<VarTemplateSpecializationDecl>(D))
    Lists.push_back(&Variable->getTemplateInstantiationArgs());
  for (const DeclContext *Parent = D->getFriendObjectKind()
                                       ? D->getLexicalDeclContext()
                                       : D->getDeclContext();
       Parent->isRecord(); Parent = Parent->getParent())
    if (const auto *Class = dyn_cast<ClassTemplateSpecializationDecl>(Parent))
      Lists.push_back(&Class->getTemplateInstantiationArgs());
  return Lists;
}

std::optional<std::string> nameInTemplate(const FunctionDecl *D, QualType T) {
  const FunctionDecl *Pattern = D->getTemplateInstantiationPattern();
  const TagDecl *Tag =
      QualType(T->getPointeeOrArrayElementType(), 0)->getAsTagDecl();
  if (!Pattern || !Tag)
    return std::nullopt;
  if (isa<ClassTemplateSpecializationDecl>(Tag) && T->isRecordType() &&
      Tag->Encloses(D))
    return Tag->getName().str();
  for (auto [Parameters, Arguments] :
       llvm::zip(parameterLists(Pattern), argumentLists(D)))
    for (auto [Parameter, Argument] :
         llvm::zip(*Parameters, Arguments->asArray()))
      if (Argument.getKind() == TemplateArgument::Type &&
          !Parameter->isImplicit() && Parameter->getIdentifier() &&
          ASTContext::hasSameType(Argument.getAsType(), T))
        return Parameter->getName().str();
  return std::nullopt;
}

bool isDependentObjC(const Expr *E) {
  if (const auto *Block = dyn_cast<BlockExpr>(E))
    return Block->getBlockDecl()->isDependentContext();
  return E->isInstantiationDependent() &&
         isa<ObjCMessageExpr, PseudoObjectExpr, ObjCPropertyRefExpr,
             ObjCSubscriptRefExpr, ObjCBoxedExpr, ObjCArrayLiteral,
             ObjCDictionaryLiteral, ObjCEncodeExpr, ObjCIvarRefExpr>(E);
}

void refuseDependentObjC(const ParsedFile &File, const Stmt *S) {
  File.error(S->getBeginLoc(),
             "cannot rewrite Objective-C that depends on a template argument, "
             "outside a body or an initialiser");
}

const Expr *initializerOf(const Decl *D) {
  if (const auto *Field = dyn_cast<FieldDecl>(D))
    return Field->getInClassInitializer();
  const auto *Variable = dyn_cast<VarDecl>(D);
  return Variable ? Variable->getAnyInitializer() : nullptr;
}

static bool isMadeFrom(const Decl *D, const Decl *Pattern) {
  if (const auto *Variable = dyn_cast<VarDecl>(D)) {
    const VarDecl *Origin = Variable->getTemplateInstantiationPattern();
    return Origin && Origin->getCanonicalDecl() == Pattern->getCanonicalDecl();
  }
  const auto *Function = dyn_cast<FunctionDecl>(D);
  if (!Function)
    return D->getKind() == Pattern->getKind() &&
           D->getLocation() == Pattern->getLocation();
  return Function->getBody() && Pattern->getBody() &&
         Function->getBody()->getBeginLoc() ==
             Pattern->getBody()->getBeginLoc();
}

static void findInstantiations(const Decl *D, const Decl *Pattern,
                               llvm::SetVector<const Decl *> &Found) {
  auto SearchEach = [&](auto Decls) {
    for (const Decl *Each : Decls)
      findInstantiations(Each, Pattern, Found);
  };
  if (const auto *Friend = dyn_cast<FriendDecl>(D)) {
    if (Friend->getFriendDecl())
      findInstantiations(Friend->getFriendDecl(), Pattern, Found);
  } else if (const auto *Function = dyn_cast<FunctionTemplateDecl>(D)) {
    SearchEach(Function->specializations());
  } else if (const auto *Variable = dyn_cast<VarTemplateDecl>(D)) {
    SearchEach(Variable->specializations());
  } else if (const auto *Class = dyn_cast<ClassTemplateDecl>(D)) {
    // A friend declaration can lead back to the enclosing template.
    if (!Class->getFriendObjectKind())
      SearchEach(Class->specializations());
  } else if (const auto *Record = dyn_cast<CXXRecordDecl>(D)) {
    if (!Record->isImplicit() && Record->getDefinition())
      SearchEach(Record->getDefinition()->decls());
  } else if (!D->isTemplated() && isMadeFrom(D, Pattern)) {
    const auto *Function = dyn_cast<FunctionDecl>(D);
    Found.insert(Function ? Function->getDefinition() : D);
  }
}

SmallVector<const Decl *> instantiationsOf(const Decl *Pattern) {
  const Decl *Outermost = Pattern->getDescribedTemplate();
  const DeclContext *Parent = Pattern->getFriendObjectKind()
                                  ? Pattern->getLexicalDeclContext()
                                  : Pattern->getDeclContext();
  for (; Parent->isRecord(); Parent = Parent->getParent()) {
    if (const auto *Partial =
            dyn_cast<ClassTemplatePartialSpecializationDecl>(Parent))
      Outermost = Partial->getSpecializedTemplate();
    else if (const auto *Template =
                 cast<CXXRecordDecl>(Parent)->getDescribedClassTemplate())
      Outermost = Template;
  }
  llvm::SetVector<const Decl *> Found;
  if (const auto *Class = dyn_cast_or_null<ClassTemplateDecl>(Outermost)) {
    for (const Decl *Specialization : Class->specializations())
      findInstantiations(Specialization, Pattern, Found);
  } else if (Outermost) {
    findInstantiations(Outermost, Pattern, Found);
  }
  return {Found.begin(), Found.end()};
}

} // namespace objcrw
