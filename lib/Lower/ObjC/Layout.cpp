#include "Lower/ObjC/Layout.h"
#include "Lower/Query/Metadata.h"
#include "Lower/Spell/Packing.h"
#include "Lower/Symbols/Symbols.h"
#include "clang/AST/RecordLayout.h"

namespace objcrw {

std::string layoutName(Lowering &L, const ObjCInterfaceDecl *Class) {
  return L.Naming.stable(Class->getNameAsString() + "_IMPL",
                         Class->getCanonicalDecl());
}

llvm::DenseMap<const ObjCInterfaceDecl *, SharedPadding>
findSharedPadding(ArrayRef<const ObjCInterfaceDecl *> Classes) {
  llvm::DenseMap<const ObjCInterfaceDecl *, SharedPadding> Shared;
  for (const ObjCInterfaceDecl *Class : llvm::reverse(Classes)) {
    const ObjCInterfaceDecl *Super = Class->getSuperClass();
    if (!Super ||
        (!Class->all_declared_ivar_begin() && !Shared[Class].WithSubclass))
      continue;
    if (CharUnits::fromQuantity(extentOf(Class).Start) <
        Class->getASTContext().getASTObjCInterfaceLayout(Super).getSize()) {
      Shared[Class].WithSuperclass = true;
      Shared[Super].WithSubclass = true;
    }
  }
  return Shared;
}

/// A field hides a type of its name.
static void noteFieldNames(Lowering &L, const ObjCInterfaceDecl *Class) {
  for (const ObjCIvarDecl *Ivar : ivarsOf(Class))
    L.Naming.declare(L.Naming.of(Ivar));
}

/// `T` has the size of the ivar's type, but need not have its alignment.
static std::string declareField(Lowering &L, const ObjCIvarDecl *Ivar,
                                QualType T) {
  // A subclass's struct goes on after this one.
  if (const IncompleteArrayType *Flexible = L.AST.getAsIncompleteArrayType(T))
    T = L.AST.getConstantArrayType(Flexible->getElementType(),
                                   llvm::APInt(64, 0), nullptr,
                                   ArraySizeModifier::Normal, 0);
  std::string Field = L.Spell.declare(T, L.Naming.of(Ivar));
  if (Ivar->isBitField())
    Field += " : " + std::to_string(Ivar->getBitWidthValue());

  bool IsPacked = Ivar->hasAttr<PackedAttr>();
  unsigned Given = L.AST.getTypeAlign(T);
  unsigned Wanted =
      std::max(Ivar->getMaxAlignment(),
               IsPacked ? 0 : L.AST.getTypeAlign(Ivar->getType()));
  if (Wanted < Given)
    Field += " __attribute__((packed))";
  if (Wanted && Wanted != Given)
    Field += " __attribute__((aligned(" + std::to_string(Wanted / 8) + ")))";
  return Field + ";";
}

static Rope structBody(ArrayRef<Rope> Lines) {
  return (Lines.empty() ? "{}" : braced(Rope::join(Lines, "\n"))) + ";";
}

Rope layoutStruct(Lowering &L, const ObjCInterfaceDecl *Class,
                  SharedPadding Padding) {
  noteFieldNames(L, Class);
  SmallVector<Rope> Lines;
  if (const ObjCInterfaceDecl *Super = Class->getSuperClass())
    Lines.push_back(
        (Padding.WithSuperclass ? "[[no_unique_address]] struct " : "struct ") +
        layoutName(L, Super) + " " +
        L.Naming.local(Super->getNameAsString() + "_IVARS") + ";");
  for (const ObjCIvarDecl *Ivar : ivarsOf(Class))
    Lines.push_back(declareField(L, Ivar, Ivar->getType()));
  std::string Name = layoutName(L, Class);
  if (Padding.WithSubclass)
    Lines.push_back("~" + Name +
                    "(); // lets a subclass use the padding at the end");
  return "\n// The memory of an instance of " + Class->getNameAsString() +
         (hasFixedLayout(Class) ? "" : ", as far as this file can see") + "\n" +
         withPacking(L.AST.getLangOpts().PackStruct,
                     "struct " + Name + " " + structBody(Lines));
}

/// Whether the canonical type can be written, and is complete, before `Place`.
static bool isKnownAt(Lowering &L, QualType T, SourceLocation Place) {
  if (T->isPointerType() || T->isArrayType())
    return isKnownAt(L, QualType(T->getPointeeOrArrayElementType(), 0), Place);
  if (const auto *Object = T->getAs<ObjCObjectPointerType>()) {
    const ObjCInterfaceDecl *Class = Object->getInterfaceDecl();
    return !Class || L.Naming.of(Class) == Class->getName();
  }
  const TagDecl *Tag = T->getAsTagDecl();
  if (!Tag)
    return isa<BuiltinType, ComplexType>(T);
  if (!Tag->isCompleteDefinition() || !Tag->hasNameForLinkage() ||
      !Tag->getDeclContext()->getRedeclContext()->isFileContext() ||
      !L.Src.manager().isBeforeInTranslationUnit(Tag->getEndLoc(), Place))
    return false;
  const auto *Specialization = dyn_cast<ClassTemplateSpecializationDecl>(Tag);
  return !Specialization ||
         llvm::all_of(Specialization->getTemplateArgs().asArray(),
                      [&](const TemplateArgument &Argument) {
                        return Argument.getKind() == TemplateArgument::Type &&
                               isKnownAt(L, Argument.getAsType(), Place);
                      });
}

/// The ivar's type without an owner, or a plainer one of its size if the class
/// is defined before that type is.
static QualType typeForDebugger(Lowering &L, const ObjCIvarDecl *Ivar) {
  QualType T = L.Spell.withoutOwnership(Ivar->getType().getCanonicalType());
  if (isKnownAt(L, T, Ivar->getContainingInterface()->getLocation()))
    return T;
  if (T->isObjCRetainableType())
    return L.AST.getObjCIdType();
  if (T->isPointerType())
    return L.AST.VoidPtrTy;
  if (const EnumDecl *Enum = T->getAsEnumDecl())
    return Enum->getIntegerType().getCanonicalType();
  return L.AST.getConstantArrayType(
      L.AST.UnsignedCharTy,
      llvm::APInt(64, L.AST.getTypeSizeInChars(T).getQuantity()), nullptr,
      ArraySizeModifier::Normal, 0);
}

Rope classStruct(Lowering &L, const ObjCInterfaceDecl *Class) {
  const ObjCInterfaceDecl *Super = Class->getSuperClass();
  SmallVector<Rope> Fields;
  // Ivars that may slide are left out, since a debugger would misread them.
  if (L.Options.ShowsObjects && hasFixedLayout(Super)) {
    noteFieldNames(L, Class);
    uint64_t IsaBits = L.AST.getTypeSize(L.AST.getObjCClassType());
    for (const ObjCIvarDecl *Ivar : ivarsOf(Class))
      if (bitOffsetOf(Ivar) >= IsaBits)
        Fields.push_back(declareField(L, Ivar, typeForDebugger(L, Ivar)));
  }
  return withPacking(Fields.empty() ? 0 : L.AST.getLangOpts().PackStruct,
                     classHead(L, Class) + " : " +
                         (Super ? L.Naming.of(Super) : "objc_object") + " " +
                         structBody(Fields));
}

} // namespace objcrw
