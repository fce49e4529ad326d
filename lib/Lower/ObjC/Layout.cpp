// The two structs of a class. Pointers point to the first, which has only the
// inheritance. The second shows an instance's memory, as far as this file sees.
//
//   struct Person : NSObject {};
//   struct Person_IMPL { struct NSObject_IMPL NSObject_IVARS; int _age; };

#include "../Statements.h"
#include "Classes.h"
#include "Metadata.h"
#include "clang/AST/Attr.h"
#include "clang/AST/RecordLayout.h"

namespace objcrw {

std::string classHead(Lowering &L, const ObjCInterfaceDecl *Class) {
  if (Class->hasDefinition())
    Class = Class->getDefinition();
  std::string Name = L.Naming.of(Class);
  StringRef RuntimeName = Class->getObjCRuntimeNameAsString();
  if (Name == RuntimeName || !isValidAsciiIdentifier(RuntimeName))
    return "struct " + Name;
  // The runtime reads the tag to find the class that a `catch` means.
  return "struct __attribute__((abi_tag(" + stringLiteral(RuntimeName) +
         "))) " + Name;
}

Rope classStruct(Lowering &L, const ObjCInterfaceDecl *Class) {
  const ObjCInterfaceDecl *Super = Class->getSuperClass();
  return classHead(L, Class) + " : " +
         (Super ? L.Naming.of(Super) : "objc_object") + " {};";
}

std::string layoutName(Lowering &L, const ObjCInterfaceDecl *Class) {
  return L.Naming.stable(Class->getNameAsString() + "_IMPL",
                         Class->getCanonicalDecl());
}

/// Whether the struct ends in padding, which in Objective-C a subclass fills.
static bool hasTailPadding(Lowering &L, const ObjCInterfaceDecl *Class) {
  const ASTRecordLayout &Layout = L.AST.getASTObjCInterfaceLayout(Class);
  return Layout.getDataSize() < Layout.getSize();
}

/// Whether a subclass's ivars would be misplaced after a whole superclass.
static bool needsSuperclassPadding(Lowering &L, const ObjCInterfaceDecl *Class) {
  const ObjCInterfaceDecl *Super = Class->getSuperClass();
  if (!Super || !hasTailPadding(L, Super))
    return false;
  uint64_t Size = L.AST.getASTObjCInterfaceLayout(Super).getSize().getQuantity();
  return extentOf(Class).Start < Size;
}

static bool lendsTailPadding(Lowering &L, const ObjCInterfaceDecl *Class) {
  if (!L.LendPadding) {
    L.LendPadding.emplace();
    for (const Decl *D : L.AST.getTranslationUnitDecl()->decls())
      if (const auto *Each = dyn_cast<ObjCInterfaceDecl>(D);
          Each && Each->isThisDeclarationADefinition() &&
          needsSuperclassPadding(L, Each))
        L.LendPadding->insert(Each->getSuperClass());
  }
  return L.LendPadding->contains(Class);
}

static std::string declareField(Lowering &L, const ObjCIvarDecl *Ivar) {
  QualType T = Ivar->getType();
  // A subclass's struct goes on after this one.
  if (const IncompleteArrayType *Flexible = L.AST.getAsIncompleteArrayType(T))
    T = L.AST.getConstantArrayType(Flexible->getElementType(), llvm::APInt(64, 0),
                                   nullptr, ArraySizeModifier::Normal, 0);
  std::string Field = L.Spell.declare(T, L.Naming.of(Ivar));
  if (Ivar->isBitField())
    Field += " : " + std::to_string(Ivar->getBitWidthValue());
  if (Ivar->hasAttr<PackedAttr>())
    Field += " __attribute__((packed))";
  if (unsigned Bits = Ivar->getMaxAlignment())
    Field += " __attribute__((aligned(" + std::to_string(Bits / 8) + ")))";
  return Field + ";";
}

Rope layoutStruct(Lowering &L, const ObjCInterfaceDecl *Class) {
  SmallVector<const ObjCIvarDecl *> Ivars = ivarsOf(Class);
  // A field hides a type of its name.
  for (const ObjCIvarDecl *Ivar : Ivars) {
    L.Naming.Current.Taken.insert(L.Naming.of(Ivar));
    ++L.Naming.Current.Declared[L.Naming.of(Ivar)];
  }
  SmallVector<Rope> Lines;
  if (const ObjCInterfaceDecl *Super = Class->getSuperClass())
    Lines.push_back(
        (needsSuperclassPadding(L, Class) ? "[[no_unique_address]] struct "
                                          : "struct ") +
        layoutName(L, Super) + " " +
        L.Naming.local(Super->getNameAsString() + "_IVARS") + ";");
  for (const ObjCIvarDecl *Ivar : Ivars)
    Lines.push_back(declareField(L, Ivar));
  std::string Name = layoutName(L, Class);
  if (lendsTailPadding(L, Class))
    Lines.push_back("~" + Name +
                    "(); // lets a subclass use the padding at the end");
  return "struct " + Name + " " +
         (Lines.empty() ? "{}" : braced(Rope::join(Lines, "\n"))) + ";";
}

} // namespace objcrw
