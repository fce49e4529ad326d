#include "Lower/File/Collisions.h"
#include "Lower/C/Prototypes.h"
#include "Lower/C/Tags.h"
#include "Lower/Cxx/Detection.h"
#include "Lower/Cxx/Functors.h"
#include "Lower/Cxx/Overloads.h"
#include "Lower/Cxx/Owners.h"
#include "Lower/Cxx/Specializations.h"
#include "Lower/Cxx/TemplateOrder.h"
#include "Lower/Spell/LinkNames.h"

namespace objcrw {

static bool collidesWithSupport(Lowering &L, const NamedDecl *D) {
  // g++ declares this namespace itself.
  if (!L.isCxx() && D->getName() == "std")
    return true;
  if (!Names::isSupportName(D->getName()) || isa<ObjCProtocolDecl>(D) ||
      isProvidedBySupport(L, D))
    return false;
  // The support header only names these, so the file may define them.
  const auto *Record = dyn_cast<RecordDecl>(D);
  return !Record || (Record->getDefinition() && D->getName() != "objc_class" &&
                     D->getName() != "objc_selector");
}

/// C keeps tags apart from classes and typedefs.
static bool collidesWithType(Lowering &L, const TagDecl *Tag) {
  return llvm::any_of(
      L.AST.getTranslationUnitDecl()->lookup(Tag->getDeclName()),
      [&](const NamedDecl *Other) {
        const auto *Typedef = dyn_cast<TypedefNameDecl>(Other);
        return isa<ObjCInterfaceDecl, ObjCCompatibleAliasDecl>(Other) ||
               (Typedef && !L.AST.hasSameType(Typedef->getUnderlyingType(),
                                              L.AST.getCanonicalTagType(Tag)));
      });
}

static void resolveIn(Lowering &L, const DeclContext *Scope) {
  for (const Decl *D : Scope->decls()) {
    if (L.isKept(D->getLocation()))
      continue;
    // In C, the tags inside a struct belong to the file too.
    if (isa<RecordDecl>(Scope) && !isa<TagDecl>(D))
      continue;
    if (isa<LinkageSpecDecl, EnumDecl>(D) || (isa<RecordDecl>(D) && !L.isCxx()))
      resolveIn(L, cast<DeclContext>(D));
    const auto *Named = dyn_cast<NamedDecl>(D);
    if (!Named || !Named->getIdentifier() ||
        isa<ObjCCategoryDecl, ObjCImplDecl>(D) ||
        L.Naming.of(Named) != Named->getName())
      continue;
    const auto *Tag = dyn_cast<TagDecl>(D);
    if (collidesWithSupport(L, Named) ||
        (Tag && (collidesWithType(L, Tag) || collidesWithMember(Tag))))
      L.Naming.rename(Named, L.Naming.fresh(Named->getName()));
  }
}

/// In C a static links by its own name, which may be written in a string.
static void keepNamedSymbols(Lowering &L) {
  for (const Decl *D : L.AST.getTranslationUnitDecl()->decls()) {
    if (const auto *Alias = D->getAttr<AliasAttr>())
      L.Naming.keepSymbol(Alias->getAliasee());
    if (const auto *Chosen = D->getAttr<IFuncAttr>())
      L.Naming.keepSymbol(Chosen->getResolver());
    if (D->hasAttr<UsedAttr>() && isa<FunctionDecl, VarDecl>(D))
      L.Naming.keepSymbol(cast<NamedDecl>(D)->getName());
  }
}

void resolveCollisions(Lowering &L) {
  resolveIn(L, L.AST.getTranslationUnitDecl());
  renameOverloads(L);
  if (L.isCxx()) {
    findWrappedParameters(L);
    respellForOwners(L);
    findOrderedOperands(L);
    respellDetections(L);
    checkSpecializations(L);
  } else {
    keepNamedSymbols(L);
  }
  nameOverloads(L);
}

} // namespace objcrw
