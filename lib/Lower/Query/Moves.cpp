#include "Lower/Query/Moves.h"
#include "Lower/Query/Callees.h"

namespace objcrw {

bool canBeMoved(QualType T) {
  const CXXRecordDecl *Class = T->getAsCXXRecordDecl();
  if (!Class || Class->hasSimpleMoveConstructor())
    return true;
  const CXXConstructorDecl *Best = nullptr;
  for (const CXXConstructorDecl *Each : Class->ctors())
    if (Each->isMoveConstructor() ? !(Each->isDefaulted() && Each->isDeleted())
                                  : Each->isCopyConstructor() && !Best)
      Best = Each;
  if (!Best ||
      (!Best->isMoveConstructor() && Class->needsImplicitMoveConstructor()))
    return Class->needsImplicitMoveConstructor() ||
           Class->hasSimpleCopyConstructor();
  return !Best->isDeleted() && Best->getAccess() == AS_public;
}

/// Of the library's classes, only these hold their elements inside them.
static bool libraryClassMovesUnseen(const CXXRecordDecl *Class) {
  const auto *Holder = dyn_cast<ClassTemplateSpecializationDecl>(Class);
  if (!Holder ||
      !llvm::is_contained<StringRef>(
          {"array", "expected", "optional", "pair", "tuple", "variant"},
          Class->getName()))
    return true;
  return llvm::all_of(
      Holder->getTemplateArgs().asArray(),
      [](const TemplateArgument &Argument) {
        ArrayRef Each = Argument.getKind() == TemplateArgument::Pack
                            ? Argument.pack_elements()
                            : ArrayRef(Argument);
        return llvm::all_of(Each, [](const TemplateArgument &Element) {
          return Element.getKind() != TemplateArgument::Type ||
                 movesUnseen(Element.getAsType());
        });
      });
}

static bool isUsersOwn(const CXXMethodDecl *Member) {
  return Member && Member->isUserProvided() &&
         !Member->getMostRecentDecl()->isExplicitlyDefaulted();
}

bool movesUnseen(QualType T) {
  const CXXRecordDecl *Class =
      T->getBaseElementTypeUnsafe()->getAsCXXRecordDecl();
  if (!Class || !Class->hasDefinition() || Class->canPassInRegisters())
    return true;
  if (!canBeMoved(T))
    return false;
  if (isInLibrary(Class))
    return libraryClassMovesUnseen(Class);
  return !isUsersOwn(Class->getDestructor()) &&
         llvm::none_of(Class->ctors(),
                       [](const CXXConstructorDecl *Each) {
                         return Each->isCopyOrMoveConstructor() &&
                                isUsersOwn(Each);
                       }) &&
         llvm::all_of(Class->bases(),
                      [](const CXXBaseSpecifier &Base) {
                        return movesUnseen(Base.getType());
                      }) &&
         llvm::all_of(Class->fields(), [](const FieldDecl *Field) {
           return movesUnseen(Field->getType());
         });
}

} // namespace objcrw
