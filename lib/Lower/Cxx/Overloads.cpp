// Overloads on object types. C++ sees neither protocols nor type arguments, so
// overloads that differ only in those need names of their own.
//
//   void draw(id); void draw(id<Shape>);   ->   … void draw_Shape(id);

#include "../Declarations.h"
#include "../Expressions.h"
#include "Templates.h"
#include "clang/AST/DynamicRecursiveASTVisitor.h"
#include "clang/AST/Mangle.h"

namespace objcrw {

/// `_Shape` for each protocol and type argument of the parameters.
static std::string unseenQualifiers(const FunctionDecl *D) {
  std::string Suffix;
  auto Note = [&](auto &Self, QualType T, bool IsArgument) -> void {
    anyPartOf(T, [&](QualType Part) {
      const auto *Object = dyn_cast<ObjCObjectType>(Part);
      if (!Object)
        return false;
      if (Object->isKindOfTypeAsWritten())
        Suffix += "_kindof";
      if (IsArgument)
        Suffix += Object->getInterface()
                      ? "_" + Object->getInterface()->getNameAsString()
                      : "_id";
      for (QualType Argument : Object->getTypeArgsAsWritten())
        Self(Self, Argument, true);
      for (const ObjCProtocolDecl *Protocol : Object->quals())
        Suffix += "_" + Protocol->getNameAsString();
      return false;
    });
  };
  for (const ParmVarDecl *Parameter : D->parameters())
    Note(Note, Parameter->getType(), false);
  return Suffix;
}

static bool haveOneSignature(Lowering &L, const FunctionDecl *A,
                             const FunctionDecl *B) {
  const auto *First = A->getType()->castAs<FunctionProtoType>();
  const auto *Second = B->getType()->castAs<FunctionProtoType>();
  return First->isVariadic() == Second->isVariadic() &&
         First->getMethodQuals() == Second->getMethodQuals() &&
         First->getRefQualifier() == Second->getRefQualifier() &&
         std::ranges::equal(First->param_types(), Second->param_types(),
                            [&](QualType X, QualType Y) {
                              return L.Spell.raw(X.getCanonicalType()) ==
                                     L.Spell.raw(Y.getCanonicalType());
                            });
}

static SmallVector<const FunctionDecl *> otherOverloads(const FunctionDecl *D) {
  SmallVector<const FunctionDecl *> Others;
  for (const NamedDecl *Found :
       D->getDeclContext()->getRedeclContext()->lookup(D->getDeclName()))
    if (const FunctionDecl *Other = Found->getUnderlyingDecl()->getAsFunction();
        Other && Other->getCanonicalDecl() != D->getCanonicalDecl())
      Others.push_back(Other);
  return Others;
}

namespace {

class OverloadRenamer : public ConstDynamicRecursiveASTVisitor {
public:
  explicit OverloadRenamer(Lowering &L) : L(L) {
    ShouldVisitTemplateInstantiations = true;
  }

  bool TraverseDecl(const Decl *D) override {
    return !D ||
           (!isa<TranslationUnitDecl>(D) &&
            L.Src.kindOf(D->getLocation()) == HeaderKind::Kept) ||
           ConstDynamicRecursiveASTVisitor::TraverseDecl(D);
  }

  bool VisitFunctionDecl(const FunctionDecl *D) override {
    if (!D->isFirstDecl())
      return true;
    const auto *Method = dyn_cast<CXXMethodDecl>(D);
    const FunctionDecl *Origin =
        Method && Method->size_overridden_methods()
            ? *Method->begin_overridden_methods()
            : D->getTemplateInstantiationPattern(/*ForDefinition=*/false);
    if (!Origin)
      separate(D);
    else if (isRenamedOverload(L, Origin))
      L.Naming.rename(D, L.Naming.of(Origin));
    return true;
  }

private:
  void separate(const FunctionDecl *D) {
    std::string Suffix = unseenQualifiers(D);
    if (Suffix.empty() || D->isFunctionTemplateSpecialization() ||
        llvm::none_of(otherOverloads(D), [&](const FunctionDecl *Other) {
          return haveOneSignature(L, D, Other);
        }))
      return;
    if (!D->getIdentifier())
      return L.error(D->getLocation(),
                     "cannot rewrite constructors or operators that differ "
                     "only in protocols or type arguments");
    L.Naming.rename(D, L.Naming.fresh(D->getNameAsString() + Suffix));
  }

  Lowering &L;
};

} // namespace

void renameOverloads(Lowering &L) {
  if (L.isCxx())
    OverloadRenamer(L).TraverseDecl(L.AST.getTranslationUnitDecl());
}

bool isRenamedOverload(Lowering &L, const NamedDecl *D) {
  const auto *Function = dyn_cast<FunctionDecl>(D);
  return L.isCxx() && Function && D->getIdentifier() &&
         !Function->isExternC() && L.Naming.of(D) != D->getName();
}

std::string overloadLinkName(Lowering &L, const FunctionDecl *D) {
  if (!L.isCxx() && D->hasAttr<OverloadableAttr>() && D->isFirstDecl() &&
      D->isExternallyVisible() && !D->hasAttr<AsmLabelAttr>())
    return ASTNameGenerator(L.AST).getName(D);
  if (!L.isCxx() || D->isExternC() || !D->isFirstDecl() ||
      !D->isExternallyVisible() || !D->getIdentifier() ||
      !D->getLexicalDeclContext()->getRedeclContext()->isFileContext() ||
      D->getTemplatedKind() != FunctionDecl::TK_NonTemplate || D->isInlined() ||
      D->getReturnType()->getContainedAutoType() ||
      D->hasAttr<AsmLabelAttr>() || unseenQualifiers(D).empty())
    return "";
  return ASTNameGenerator(L.AST).getName(D);
}

std::optional<Value> asOverloadArgument(Lowering &L, const Expr *E, Value V,
                                        const FunctionDecl *Callee) {
  const auto *Conversion = dyn_cast<ImplicitCastExpr>(E);
  if (!L.isCxx() || !Callee || !Conversion ||
      !Conversion->getSubExpr()->getType()->isObjCRetainableType() ||
      !convertsSilently(L, Conversion->getSubExpr()->getType(), E->getType(),
                        E->getExprLoc()) ||
      L.Spell.areSame(Conversion->getSubExpr()->getType().getUnqualifiedType(),
                      E->getType().getUnqualifiedType()) ||
      otherOverloads(Callee).empty())
    return std::nullopt;
  return castTo(L, E->getType(), withText(L, E, std::move(V)).raw());
}

} // namespace objcrw
