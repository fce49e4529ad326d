#include "Lower/Cxx/Specializations.h"
#include "Lower/Query/OwnCodeVisitor.h"
#include "Lower/Query/Parts.h"

namespace objcrw {

static bool hasUnseenQualifiers(QualType T) {
  const auto *Object = dyn_cast<ObjCObjectType>(T);
  return Object && (!Object->qual_empty() || Object->isSpecialized() ||
                    Object->isKindOfType());
}

static bool isMutableStatic(const Decl *D) {
  const auto *Variable = dyn_cast<VarDecl>(D);
  return Variable && Variable->hasGlobalStorage() && !Variable->isConstexpr();
}

/// Whether each specialisation has a variable of its own.
static bool hasOwnState(const Decl *D) {
  const auto *Scope = dyn_cast<DeclContext>(D);
  return isMutableStatic(D) ||
         (Scope && llvm::any_of(Scope->decls(), [](const Decl *Inner) {
            return !Inner->isImplicit() && hasOwnState(Inner);
          }));
}

namespace {

class SpecializationChecker : public OwnCodeVisitor {
public:
  explicit SpecializationChecker(Lowering &L) : OwnCodeVisitor(L), L(L) {}

  bool VisitClassTemplateDecl(const ClassTemplateDecl *D) override {
    return check(D);
  }
  bool VisitVarTemplateDecl(const VarTemplateDecl *D) override {
    return check(D);
  }
  bool VisitFunctionTemplateDecl(const FunctionTemplateDecl *D) override {
    return check(D);
  }

private:
  static ArrayRef<TemplateArgument> argumentsOf(const FunctionDecl *Made) {
    return Made->getTemplateSpecializationArgs()->asArray();
  }
  static ArrayRef<TemplateArgument> argumentsOf(const auto *Made) {
    return Made->getTemplateArgs().asArray();
  }

  bool check(const auto *Template) {
    if (!Template->isFirstDecl() ||
        llvm::none_of(Template->specializations(), [](const auto *Made) {
          return anyPartOf(TemplateArgument(argumentsOf(Made)),
                           hasUnseenQualifiers);
        }))
      return true;
    llvm::StringMap<bool> StandsOut;
    for (const auto *Made : Template->specializations()) {
      if (!anyPartOf(TemplateArgument(argumentsOf(Made)), isObjCType) ||
          anyPartOf(TemplateArgument(argumentsOf(Made)),
                    [&](QualType T) { return !L.Spell.canName(T); }))
        continue;
      bool IsSpecial =
          hasOwnState(Made) ||
          Made->getTemplateSpecializationKind() == TSK_ExplicitSpecialization;
      auto [Twin, IsNew] = StandsOut.try_emplace(
          L.Spell.templateArguments(Template, argumentsOf(Made)), IsSpecial);
      if (!IsNew && (IsSpecial || Twin->second)) {
        SourceLocation Use = Made->getPointOfInstantiation();
        L.error(Use.isValid() && !L.isKept(Use) ? Use : Made->getLocation(),
                "cannot rewrite specialisations that differ only in protocols "
                "or type arguments, and have their own statics or code");
      }
    }
    return true;
  }

  Lowering &L;
};

} // namespace

void checkSpecializations(Lowering &L) {
  SpecializationChecker(L).TraverseDecl(L.AST.getTranslationUnitDecl());
}

} // namespace objcrw
