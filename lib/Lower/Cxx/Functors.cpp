#include "Lower/Cxx/Functors.h"
#include "Lower/Cxx/CxxNotes.h"
#include "Lower/Query/Parts.h"
#include "clang/AST/ASTLambda.h"
#include "clang/AST/DynamicRecursiveASTVisitor.h"

namespace objcrw {

static bool hasGenericCall(const Expr *Object) {
  const CXXRecordDecl *Class =
      Object->IgnoreParenImpCasts()->getType()->getAsCXXRecordDecl();
  return Class &&
         llvm::any_of(
             Class->lookup(
                 Class->getASTContext().DeclarationNames.getCXXOperatorName(
                     OO_Call)),
             [](const NamedDecl *D) {
               return isa<FunctionTemplateDecl>(D->getUnderlyingDecl());
             });
}

namespace {

/// Notes the wrapper of each parameter that needs one.
class WrapperFinder : public ConstDynamicRecursiveASTVisitor {
public:
  explicit WrapperFinder(Lowering &L) : L(L) {
    ShouldVisitTemplateInstantiations = true;
    ShouldWalkTypesOfTypeLocs = false;
  }

  bool TraverseDecl(const Decl *D) override {
    // Only what is made from a template can call the user's classes.
    if (isa_and_present<FunctionDecl>(D) && D->isTemplated())
      return true;
    return ConstDynamicRecursiveASTVisitor::TraverseDecl(D);
  }

  bool TraverseDecltypeTypeLoc(DecltypeTypeLoc Type, bool) override {
    SaveAndRestore Inside(InDecltype, true);
    return TraverseStmt(Type.getUnderlyingExpr());
  }

  bool VisitCXXOperatorCallExpr(const CXXOperatorCallExpr *E) override {
    const auto *Callee = dyn_cast_or_null<CXXMethodDecl>(E->getDirectCallee());
    if (E->getOperator() != OO_Call || !Callee || !canChange(Callee) ||
        (!InDecltype && !L.isKept(E->getExprLoc())))
      return true;
    for (auto [Parameter, Argument] :
         llvm::zip(Callee->parameters(), llvm::drop_begin(E->arguments()))) {
      QualType From = Argument->IgnoreParenImpCasts()->getType();
      QualType To = Parameter->getType();
      if (!To->isObjCObjectPointerType() || Parameter->hasDefaultArg() ||
          L.Notes.Cxx.Wrappers.contains(Parameter))
        continue;
      if (isId(From) && To->getAsObjCInterfacePointerType())
        note(Parameter, "objc::Passed");
      else if (From.getObjCLifetime() == Qualifiers::OCL_Strong &&
               L.AST.hasSameUnqualifiedType(From, To) &&
               hasGenericCall(E->getArg(0)))
        note(Parameter, "objc::Strong");
    }
    return true;
  }

private:
  /// Whether the definition is the one prototype that the output has.
  bool canChange(const CXXMethodDecl *D) {
    return !L.isKept(D->getLocation()) && D->doesThisDeclarationHaveABody() &&
           D->isFirstDecl() && !D->isVirtual() && !D->getPrimaryTemplate() &&
           (isLambdaCallOperator(D) || !D->isTemplateInstantiation());
  }

  void note(const ParmVarDecl *Parameter, StringRef Wrapper) {
    L.Notes.Cxx.Wrappers[Parameter] = Wrapper;
  }

  Lowering &L;
  bool InDecltype = false;
};

} // namespace

void findWrappedParameters(Lowering &L) {
  WrapperFinder(L).TraverseDecl(L.AST.getTranslationUnitDecl());
}

std::string wrapperOf(Lowering &L, const ParmVarDecl *D) {
  StringRef Wrapper = L.Notes.Cxx.Wrappers.lookup(D);
  if (Wrapper.empty())
    return "";
  return Wrapper.str() + "<" + L.Spell.raw(D->getType().getUnqualifiedType()) +
         ">";
}

std::string declareWrapped(Lowering &L, const ParmVarDecl *D) {
  std::string Wrapper = wrapperOf(L, D);
  return Wrapper.empty() || !D->getIdentifier()
             ? Wrapper
             : Wrapper + " __" + L.Naming.of(D);
}

Rope unwrapParameters(Lowering &L, ArrayRef<const ParmVarDecl *> Parameters) {
  SmallVector<Rope> Lines;
  for (const ParmVarDecl *D : Parameters)
    if (D->getIdentifier() && !wrapperOf(L, D).empty())
      Lines.push_back((D->isUsed() ? "" : "[[maybe_unused]] ") +
                      L.Spell.raw(D->getType(), L.Naming.of(D)) + " = __" +
                      L.Naming.of(D) + ";");
  return Rope::join(Lines, " ");
}

bool takesOwners(Lowering &L, const CXXRecordDecl *Class) {
  return Class->hasDefinition() &&
         llvm::any_of(
             Class->lookup(L.AST.DeclarationNames.getCXXOperatorName(OO_Call)),
             [&](const NamedDecl *D) {
               const auto *Operator =
                   dyn_cast<FunctionDecl>(D->getUnderlyingDecl());
               return Operator &&
                      llvm::any_of(Operator->parameters(),
                                   [&](const ParmVarDecl *Parameter) {
                                     return L.Notes.Cxx.Wrappers.lookup(
                                                Parameter) == "objc::Strong";
                                   });
             });
}

} // namespace objcrw
