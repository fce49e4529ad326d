// Template arguments. Under ARC one that is an object pointer is strong, so in
// C++ it is an owner, whether it is written or deduced.

#include "../Declarations.h"
#include "../Expressions.h"
#include "Templates.h"

namespace objcrw {

bool anyPartOf(const TemplateArgument &Argument,
               llvm::function_ref<bool(QualType)> Is) {
  switch (Argument.getKind()) {
  case TemplateArgument::Type:
    return anyPartOf(Argument.getAsType(), Is);
  case TemplateArgument::Integral:
    return anyPartOf(Argument.getIntegralType(), Is);
  case TemplateArgument::Pack:
    return llvm::any_of(Argument.pack_elements(), [&](const auto &Element) {
      return anyPartOf(Element, Is);
    });
  default:
    return false;
  }
}

bool anyPartOf(QualType T, llvm::function_ref<bool(QualType)> Is) {
  T = T.getCanonicalType();
  auto Inside = [&](QualType Part) { return anyPartOf(Part, Is); };
  if (Is(T))
    return true;
  if (const auto *Pack = dyn_cast<PackExpansionType>(T))
    return Inside(Pack->getPattern());
  if (!T->getPointeeType().isNull())
    return Inside(T->getPointeeType());
  if (const auto *Array = dyn_cast<ArrayType>(T))
    return Inside(Array->getElementType());
  if (const auto *Function = dyn_cast<FunctionProtoType>(T))
    return Inside(Function->getReturnType()) ||
           llvm::any_of(Function->param_types(), Inside);
  if (const auto *Dependent = dyn_cast<TemplateSpecializationType>(T))
    return anyPartOf(TemplateArgument(Dependent->template_arguments()), Is);
  for (const DeclContext *Tag = T->getAsTagDecl();
       isa_and_present<TagDecl>(Tag); Tag = Tag->getParent())
    if (const auto *Class = dyn_cast<ClassTemplateSpecializationDecl>(Tag);
        Class &&
        anyPartOf(TemplateArgument(Class->getTemplateArgs().asArray()), Is))
      return true;
  return false;
}

Value asOwnerOfType(Lowering &L, QualType Owner, const Expr *E, Value V) {
  QualType Unqualified = L.AST.getLifetimeQualifiedType(
      L.Spell.withoutOwnership(Owner).getUnqualifiedType(),
      Owner.getObjCLifetime());
  return {call(L.Spell.declare(Unqualified),
               withText(L, E, std::move(V)).at(Precedence::Assignment))};
}

/// The template argument that the type stands for, if any.
static const SubstTemplateTypeParmType *asArgument(QualType T,
                                                   bool ThroughTypedefs) {
  for (const Type *Sugar = T.getTypePtr();;) {
    if (const auto *Subst = dyn_cast<SubstTemplateTypeParmType>(Sugar))
      return Subst;
    const Type *Next =
        Sugar->getLocallyUnqualifiedSingleStepDesugaredType().getTypePtr();
    if (Next == Sugar || !ThroughTypedefs || isa<AutoType, DecltypeType>(Sugar))
      return nullptr;
    Sugar = Next;
  }
}

/// `Written` is the pattern's type, where the prototype comes from a pattern.
static bool standsForOwner(QualType T, QualType Written) {
  const SubstTemplateTypeParmType *Subst =
      asArgument(T, !Written.isNull() && Written->isDependentType());
  return Subst && Types::isOwner(Subst->getReplacementType());
}

/// The pattern whose prototype is printed for `D`.
static const FunctionDecl *printedPattern(const FunctionDecl *D) {
  return D->getParentFunctionOrMethod() && !D->getPrimaryTemplate()
             ? nullptr
             : D->getTemplateInstantiationPattern();
}

/// The template whose prototype an explicit specialisation has to match.
static const FunctionDecl *specializedPattern(const FunctionDecl *D) {
  if (D->getTemplateSpecializationKind() != TSK_ExplicitSpecialization ||
      !D->getASTContext().getLangOpts().ObjCAutoRefCount)
    return nullptr;
  const FunctionTemplateDecl *Template = D->getPrimaryTemplate();
  return Template ? Template->getTemplatedDecl()
                  : D->getInstantiatedFromMemberFunction();
}

static bool fillsParameter(QualType T, QualType Written) {
  return T->isObjCRetainableType() &&
         Written.getNonPackExpansionType()->isTemplateTypeParmType();
}

bool isSpecializedOwner(const ParmVarDecl *D) {
  const auto *Function = dyn_cast<FunctionDecl>(D->getDeclContext());
  const FunctionDecl *Pattern =
      Function ? specializedPattern(Function) : nullptr;
  if (!Pattern || Pattern->param_empty() || !Types::isOwner(D->getType()))
    return false;
  unsigned Index =
      std::min(D->getFunctionScopeIndex(), Pattern->getNumParams() - 1);
  return fillsParameter(D->getType(), Pattern->getParamDecl(Index)->getType());
}

bool returnsSpecializedOwner(const FunctionDecl *D) {
  const FunctionDecl *Pattern = specializedPattern(D);
  return Pattern &&
         fillsParameter(D->getReturnType(), Pattern->getReturnType());
}

bool isDeducedOwner(const ParmVarDecl *D) {
  const auto *Function = dyn_cast<FunctionDecl>(D->getDeclContext());
  if (!Function)
    return false;
  QualType Written;
  if (const FunctionDecl *Pattern = printedPattern(Function))
    for (const ParmVarDecl *Parameter : Pattern->parameters())
      if (Parameter->getLocation() == D->getLocation())
        Written = Parameter->getType();
  return standsForOwner(D->getType(), Written) || isSpecializedOwner(D);
}

bool returnsDeducedOwner(const FunctionDecl *D) {
  const FunctionDecl *Pattern = printedPattern(D);
  return Pattern ? standsForOwner(D->getReturnType(), Pattern->getReturnType())
                 : returnsSpecializedOwner(D);
}

std::optional<Value> asDeducedArgument(Lowering &L, const Expr *E, Value V,
                                       const FunctionDecl *Callee,
                                       unsigned Index) {
  if (!Callee || Index >= Callee->getNumParams() || E->isDefaultArgument() ||
      isa<InitListExpr>(E->IgnoreImplicit()))
    return std::nullopt;
  QualType Parameter = Callee->getParamDecl(Index)->getType();
  if (std::optional<Value> Converted =
          asLibraryArgument(L, E, V, Callee, Index))
    return Converted;
  if (std::optional<Value> Block =
          asBlockOfTemplate(L, E, V, Callee->getParamDecl(Index)))
    return Block;
  if (E->isPRValue() && (standsForOwner(Parameter, QualType()) ||
                         isSpecializedOwner(Callee->getParamDecl(Index))))
    return asOwnerOfType(L, Parameter.getCanonicalType(), E, V);
  if (E->getType()->isBlockPointerType() && !Types::isOwner(E->getType()) &&
      (Parameter->isReferenceType() ||
       asArgument(Parameter, /*ThroughTypedefs=*/false)) &&
      isCalledByLibrary(L, Callee, Index))
    return Value{call("objc::callable",
                      withText(L, E, V).raw().at(Precedence::Assignment))};
  return std::nullopt;
}

bool handsOffInSomeInstantiation(Lowering &L, const FunctionDecl *Pattern) {
  return L.isARC() &&
         llvm::any_of(instantiationsOf(Pattern), [](const Decl *D) {
           const auto *Made = cast<FunctionDecl>(D);
           return Made->getReturnType()->isObjCRetainableType() &&
                  !returnsDeducedOwner(Made);
         });
}

bool ownsInSomeInstantiation(Lowering &L, const Decl *D) {
  const auto *Field = dyn_cast<FieldDecl>(D);
  if (!L.isARC() || !Field || !Field->getType()->isDependentType() ||
      !L.AST.getBaseElementType(Field->getType())->isPointerType())
    return false;
  return llvm::any_of(instantiationsOf(D), [](const Decl *Made) {
    return Types::isOwner(cast<FieldDecl>(Made)->getType());
  });
}

/// Whether `E` asks the standard library about Objective-C types.
static bool isTraitOfObjC(const DeclRefExpr *E) {
  if (const auto *Trait = dyn_cast<VarTemplateSpecializationDecl>(E->getDecl()))
    return Trait->isInStdNamespace() &&
           anyPartOf(TemplateArgument(Trait->getTemplateArgs().asArray()),
                     isObjCType);
  const CXXRecordDecl *Trait =
      E->hasQualifier() ? E->getQualifier().getAsRecordDecl() : nullptr;
  return Trait && Trait->isInStdNamespace() &&
         anyPartOf(Trait->getASTContext().getCanonicalTagType(Trait),
                   isObjCType);
}

std::optional<Value> foldTypeTrait(Lowering &L, const DeclRefExpr *E) {
  bool Holds = false;
  if (!L.isCxx() || E->isInstantiationDependent() ||
      !E->getType()->isBooleanType() || !isTraitOfObjC(E) ||
      !E->EvaluateAsBooleanCondition(Holds, L.AST))
    return std::nullopt;
  return Value{Holds ? "true" : "false"};
}

void lowerTemplateArguments(Lowering &L,
                            const ASTTemplateArgumentListInfo *Written,
                            Edits &Out) {
  if (!Written)
    return;
  for (const TemplateArgumentLoc &Each : Written->arguments()) {
    if (Each.getArgument().getKind() == TemplateArgument::Expression)
      addEdit(L, Each.getSourceExpression(), Out);
    if (Each.getArgument().getKind() != TemplateArgument::Type)
      continue;
    TypeLoc Type = Each.getTypeSourceInfo()->getTypeLoc();
    if (mustBePrintedAsArgument(L, Type))
      Out.push_back({writtenRange(L, Type),
                     L.Spell.templateArgument(Each.getArgument())});
    else
      collectEdits(L, Type, Out);
  }
}

/// For an argument whose tokens are copied as part of something else.
static void respellArgument(Lowering &L, const TemplateArgumentLoc &Written) {
  const TemplateArgument &Argument = Written.getArgument();
  if (Argument.getKind() == TemplateArgument::Type &&
      anyPartOf(Argument, isObjCType))
    L.Respelled.replace(
        writtenRange(L, Written.getTypeSourceInfo()->getTypeLoc()),
        L.Spell.templateArgument(Argument));
}

TokenIndex
lowerSpecializationArguments(Lowering &L,
                             const VarTemplateSpecializationDecl *D) {
  const ASTTemplateArgumentListInfo *Written = D->getTemplateArgsAsWritten();
  if (!Written)
    return nameRange(L, D).End;
  for (const TemplateArgumentLoc &Each : Written->arguments())
    respellArgument(L, Each);
  return L.token(Written->getRAngleLoc()) + 1;
}

void lowerTemplateParameters(Lowering &L, const TemplateParameterList *List) {
  for (const NamedDecl *Parameter : *List)
    if (const auto *Type = dyn_cast<TemplateTypeParmDecl>(Parameter);
        Type && Type->hasDefaultArgument() &&
        !Type->defaultArgumentWasInherited())
      respellArgument(L, Type->getDefaultArgument());
}

} // namespace objcrw
