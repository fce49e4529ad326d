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

bool usesSuperclassPadding(const ObjCInterfaceDecl *Class) {
  const ObjCInterfaceDecl *Super = Class->getSuperClass();
  return Super &&
         CharUnits::fromQuantity(extentOf(Class).Start) <
             Class->getASTContext().getASTObjCInterfaceLayout(Super).getSize();
}

static std::string declareField(Lowering &L, const ObjCIvarDecl *Ivar) {
  QualType T = Ivar->getType();
  // A subclass's struct goes on after this one.
  if (const IncompleteArrayType *Flexible = L.AST.getAsIncompleteArrayType(T))
    T = L.AST.getConstantArrayType(Flexible->getElementType(),
                                   llvm::APInt(64, 0), nullptr,
                                   ArraySizeModifier::Normal, 0);
  std::string Field = L.Spell.declare(T, L.Naming.of(Ivar));
  if (Ivar->isBitField())
    Field += " : " + std::to_string(Ivar->getBitWidthValue());
  if (Ivar->hasAttr<PackedAttr>())
    Field += " __attribute__((packed))";
  if (unsigned Bits = Ivar->getMaxAlignment())
    Field += " __attribute__((aligned(" + std::to_string(Bits / 8) + ")))";
  return Field + ";";
}

Rope layoutStruct(Lowering &L, const ObjCInterfaceDecl *Class,
                  bool LendsPadding) {
  SmallVector<const ObjCIvarDecl *> Ivars = ivarsOf(Class);
  // A field hides a type of its name.
  for (const ObjCIvarDecl *Ivar : Ivars) {
    L.Naming.Current.Taken.insert(L.Naming.of(Ivar));
    ++L.Naming.Current.Declared[L.Naming.of(Ivar)];
  }
  SmallVector<Rope> Lines;
  if (const ObjCInterfaceDecl *Super = Class->getSuperClass())
    Lines.push_back((usesSuperclassPadding(Class)
                         ? "[[no_unique_address]] struct "
                         : "struct ") +
                    layoutName(L, Super) + " " +
                    L.Naming.local(Super->getNameAsString() + "_IVARS") + ";");
  for (const ObjCIvarDecl *Ivar : Ivars)
    Lines.push_back(declareField(L, Ivar));
  std::string Name = layoutName(L, Class);
  if (LendsPadding)
    Lines.push_back("~" + Name +
                    "(); // lets a subclass use the padding at the end");
  return "struct " + Name + " " +
         (Lines.empty() ? "{}" : braced(Rope::join(Lines, "\n"))) + ";";
}

} // namespace objcrw
