// File-scope names that Objective-C allows side by side and C++ does not.
//
//   id objc_retain();   ->   id objc_retain_2() __asm__("objc_retain");

#include "C/C.h"
#include "Cxx/Cxx.h"
#include "Declarations.h"

namespace objcrw {

bool isProvidedBySupport(Lowering &L, const Decl *D) {
  if (const auto *Linkage = dyn_cast<LinkageSpecDecl>(D))
    return !Linkage->hasBraces() &&
           isProvidedBySupport(L, *Linkage->decls_begin());
  const auto *Named = dyn_cast<NamedDecl>(D);
  if (!Named || !Named->getIdentifier() ||
      !D->getDeclContext()->getRedeclContext()->isTranslationUnit() ||
      !Names::isSupportName(Named->getName()))
    return false;
  StringRef Name = Named->getName();
  // Clang keeps its own meaning for these, whatever the file says.
  if (isa<TypedefNameDecl>(D) && L.AST.getLangOpts().ObjC &&
      (Name == "id" || Name == "Class" || Name == "SEL"))
    return true;
  if (const auto *Record = dyn_cast<RecordDecl>(D)) {
    if (Name == "objc_class" || Name == "objc_selector")
      return false;
    const RecordDecl *Definition = Record->getDefinition();
    if (Name == "objc_object" && Definition)
      return llvm::hasSingleElement(Definition->fields()) &&
             Definition->field_begin()->getName() == "isa" &&
             L.AST.getLangOpts().ObjC &&
             Definition->field_begin()->getType()->isObjCClassType();
    if (!Definition)
      return false;
  }
  // Under OBJC_OLD_DISPATCH_PROTOTYPES our own headers give other types.
  const auto *Function = dyn_cast<FunctionDecl>(D);
  if (Function && Function->getMostRecentDecl()->isVariadic())
    return false;
  return llvm::any_of(D->redecls(), [&](const Decl *Each) {
    return L.isBuiltinHeader(Each->getLocation());
  });
}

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
    if (L.Src.kindOf(D->getLocation()) == HeaderKind::Kept)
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

void resolveCollisions(Lowering &L) {
  resolveIn(L, L.AST.getTranslationUnitDecl());
  renameOverloads(L);
  if (L.isCxx()) {
    findWrappedParameters(L);
    respellForOwners(L);
  }
  nameOverloads(L);
}

std::string linkNameLabel(Lowering &L, const NamedDecl *D) {
  const auto *Function = dyn_cast<FunctionDecl>(D);
  const auto *Variable = dyn_cast<VarDecl>(D);
  if (std::string Symbol = Function ? overloadLinkName(L, Function) : "";
      !Symbol.empty())
    return " __asm__(" + stringLiteral(Symbol) + ")";
  bool KeepsName = (Function && Function->isExternC()) ||
                   (Variable && Variable->hasExternalFormalLinkage() &&
                    (Variable->isExternC() ||
                     Variable->getDeclContext()->isTranslationUnit()));
  if (!KeepsName || !D->getIdentifier() || D->hasAttr<AsmLabelAttr>() ||
      L.Naming.of(D) == D->getName())
    return "";
  return " __asm__(" + stringLiteral(D->getName()) + ")";
}

} // namespace objcrw
