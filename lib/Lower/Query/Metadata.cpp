#include "Lower/Query/Metadata.h"
#include "clang/AST/RecordLayout.h"
#include "llvm/ADT/SetVector.h"

namespace objcrw {

SmallVector<const ObjCIvarDecl *> ivarsOf(const ObjCInterfaceDecl *Class) {
  SmallVector<const ObjCIvarDecl *> Ivars;
  for (const ObjCIvarDecl *Ivar = Class->all_declared_ivar_begin(); Ivar;
       Ivar = Ivar->getNextIvar())
    Ivars.push_back(Ivar);
  return Ivars;
}

uint64_t bitOffsetOf(const ObjCIvarDecl *Ivar) {
  return Ivar->getASTContext().lookupFieldBitOffset(
      Ivar->getContainingInterface(), Ivar);
}

bool hasFixedLayout(const ObjCInterfaceDecl *Class) {
  for (; Class && Class->getName() != "NSObject";
       Class = Class->getSuperClass())
    if (!Class->getImplementation())
      return false;
  return true;
}

Extent extentOf(const ObjCInterfaceDecl *Class) {
  const ASTRecordLayout &Layout =
      Class->getASTContext().getASTObjCInterfaceLayout(Class);
  uint64_t End = Layout.getDataSize().getQuantity();
  return {Layout.getFieldCount() ? Layout.getFieldOffset(0) / 8 : End, End};
}

/// Adds the offsets of the pointers with this ownership in a `T` at `Offset`.
static void findPointers(const ASTContext &AST, QualType T, uint64_t Offset,
                         Qualifiers::ObjCLifetime Ownership,
                         std::vector<uint64_t> &Found) {
  if (const ConstantArrayType *Array = AST.getAsConstantArrayType(T)) {
    QualType Element = Array->getElementType();
    uint64_t Stride = AST.getTypeSizeInChars(Element).getQuantity();
    std::vector<uint64_t> InFirst;
    findPointers(AST, Element, Offset, Ownership, InFirst);
    for (uint64_t First : InFirst)
      for (uint64_t Index : llvm::seq(Array->getZExtSize()))
        Found.push_back(First + Index * Stride);
  } else if (const RecordDecl *Record = T->getAsRecordDecl()) {
    for (const FieldDecl *Field : Record->fields())
      findPointers(AST, Field->getType(),
                   Offset + AST.getFieldOffset(Field) / 8, Ownership, Found);
  } else if (T->isObjCObjectPointerType() || T->isBlockPointerType()) {
    Qualifiers::ObjCLifetime Stated = T.getObjCLifetime();
    if ((Stated ? Stated : Qualifiers::OCL_Strong) == Ownership)
      Found.push_back(Offset);
  }
}

/// Each byte has up to 15 words to skip, then up to 15 to mark.
static std::string encodeLayout(ArrayRef<uint64_t> SortedWords) {
  constexpr unsigned Most = 15;
  std::string Bytes;
  uint64_t Next = 0;
  for (uint64_t Word : SortedWords) {
    if (Word < Next)
      continue;
    uint64_t Skip = Word - std::exchange(Next, Word + 1);
    if (!Skip && !Bytes.empty() && (Bytes.back() & Most) != Most) {
      ++Bytes.back();
      continue;
    }
    for (; Skip > Most; Skip -= Most)
      Bytes += char(Most << 4);
    Bytes += char(Skip << 4 | 1);
  }
  return Bytes;
}

static bool holdsWeakPointer(QualType T) {
  const RecordDecl *Record = T->getAsRecordDecl();
  return T.getObjCLifetime() == Qualifiers::OCL_Weak ||
         (Record && llvm::any_of(Record->fields(), [](const FieldDecl *Field) {
            return holdsWeakPointer(Field->getType());
          }));
}

static bool hasWeakIvars(const ObjCInterfaceDecl *Class) {
  return llvm::any_of(ivarsOf(Class), [](const ObjCIvarDecl *Ivar) {
    return holdsWeakPointer(Ivar->getType());
  });
}

std::string ivarLayout(const ObjCInterfaceDecl *Class,
                       Qualifiers::ObjCLifetime Ownership) {
  const ASTContext &AST = Class->getASTContext();
  if (!AST.getLangOpts().ObjCAutoRefCount &&
      (Ownership == Qualifiers::OCL_Strong || !hasWeakIvars(Class)))
    return {};
  std::vector<uint64_t> Offsets;
  const ASTRecordLayout &Layout = AST.getASTObjCInterfaceLayout(Class);
  for (auto [Index, Ivar] : llvm::enumerate(ivarsOf(Class)))
    findPointers(AST, Ivar->getType(), Layout.getFieldOffset(Index) / 8,
                 Ownership, Offsets);
  llvm::sort(Offsets);

  uint64_t WordSize = AST.getTypeSizeInChars(AST.VoidPtrTy).getQuantity();
  uint64_t Start = llvm::alignTo(extentOf(Class).Start, WordSize);
  std::vector<uint64_t> Words;
  for (uint64_t Offset : Offsets)
    if (Offset >= Start && Offset % WordSize == 0)
      Words.push_back((Offset - Start) / WordSize);
  return encodeLayout(Words);
}

SmallVector<const ObjCIvarDecl *>
constructedIvars(const ObjCImplementationDecl *D) {
  SmallVector<const ObjCIvarDecl *> Ivars;
  for (const CXXCtorInitializer *Each : D->inits()) {
    const auto *Call = dyn_cast<CXXConstructExpr>(Each->getInit());
    if (!Call || !Call->getConstructor()->isTrivial())
      Ivars.push_back(cast<ObjCIvarDecl>(Each->getAnyMember()));
  }
  return Ivars;
}

SmallVector<const ObjCIvarDecl *>
destroyedIvars(const ObjCImplementationDecl *D) {
  SmallVector<const ObjCIvarDecl *> Ivars = ivarsOf(D->getClassInterface());
  llvm::erase_if(Ivars, [](const ObjCIvarDecl *Ivar) {
    return !Ivar->getType().isDestructedType();
  });
  std::ranges::reverse(Ivars);
  return Ivars;
}

bool exportsExceptionType(const ObjCInterfaceDecl *Class) {
  return Class && (Class->hasAttr<ObjCExceptionAttr>() ||
                   exportsExceptionType(Class->getSuperClass()));
}

SmallVector<StringRef> classFlags(const ObjCImplementationDecl *D,
                                  bool IsMeta) {
  const ObjCInterfaceDecl *Class = D->getClassInterface();
  bool IsARC = D->getASTContext().getLangOpts().ObjCAutoRefCount;
  bool Constructs = !constructedIvars(D).empty();
  bool Destroys = !destroyedIvars(D).empty();
  const std::pair<StringRef, bool> All[] = {
      {"RO_META", IsMeta},
      {"RO_ROOT", !Class->getSuperClass()},
      {"RO_HAS_CXX_STRUCTORS", Constructs || Destroys},
      {"RO_HIDDEN", Class->getVisibility() == HiddenVisibility},
      {"RO_EXCEPTION", !IsMeta && exportsExceptionType(Class)},
      {"RO_IS_ARC", IsARC},
      {"RO_HAS_CXX_DTOR_ONLY", Destroys && !Constructs},
      {"RO_HAS_WEAK_WITHOUT_ARC", !IsARC && hasWeakIvars(Class)}};
  SmallVector<StringRef> Names;
  for (auto [Name, IsSet] : All)
    if (IsSet)
      Names.push_back(Name);
  return Names;
}

bool isNonLazy(const ObjCImplDecl *D) {
  return D->getClassMethod(GetNullarySelector("load", D->getASTContext())) ||
         D->hasAttr<ObjCNonLazyClassAttr>() ||
         D->getClassInterface()->hasAttr<ObjCNonLazyClassAttr>();
}

std::pair<const ObjCMethodDecl *, const ObjCMethodDecl *>
synthesizedAccessors(const ObjCPropertyImplDecl *Property) {
  if (Property->getPropertyImplementation() != ObjCPropertyImplDecl::Synthesize)
    return {};
  auto IfStub = [](const ObjCMethodDecl *Method) {
    return Method && Method->isSynthesizedAccessorStub() ? Method : nullptr;
  };
  return {IfStub(Property->getGetterMethodDecl()),
          Property->getPropertyDecl()->isReadOnly()
              ? nullptr
              : IfStub(Property->getSetterMethodDecl())};
}

SmallVector<const ObjCMethodDecl *> listedMethods(const ObjCImplDecl *D,
                                                  bool OfClass) {
  llvm::DenseSet<const ObjCMethodDecl *> Synthesized;
  for (const ObjCPropertyImplDecl *Property : D->property_impls()) {
    auto [Getter, Setter] = synthesizedAccessors(Property);
    Synthesized.insert(Getter);
    Synthesized.insert(Setter);
  }
  SmallVector<const ObjCMethodDecl *> Methods;
  for (const ObjCMethodDecl *Method : D->methods())
    if (Method->isClassMethod() == OfClass && !Method->isDirectMethod() &&
        (Method->getBody() || Synthesized.contains(Method)))
      Methods.push_back(Method);
  return Methods;
}

static SmallVector<const ObjCProtocolDecl *>
adoptedProtocols(const ObjCContainerDecl *D) {
  SmallVector<const ObjCProtocolDecl *> Protocols;
  if (const auto *Class = dyn_cast<ObjCInterfaceDecl>(D))
    llvm::append_range(Protocols, Class->all_referenced_protocols());
  else if (const auto *Category = dyn_cast<ObjCCategoryDecl>(D))
    llvm::append_range(Protocols, Category->protocols());
  else
    llvm::append_range(Protocols, cast<ObjCProtocolDecl>(D)->protocols());
  for (const ObjCProtocolDecl *&Protocol : Protocols)
    if (Protocol->hasDefinition())
      Protocol = Protocol->getDefinition();
  return Protocols;
}

using ProtocolSet = llvm::SetVector<const ObjCProtocolDecl *>;

/// Adds what `D` adopts, directly or not.
static void addInherited(const ObjCContainerDecl *D, ProtocolSet &To) {
  for (const ObjCProtocolDecl *Protocol : adoptedProtocols(D))
    if (To.insert(Protocol))
      addInherited(Protocol, To);
}

SmallVector<const ObjCPropertyDecl *>
listedProperties(const ObjCContainerDecl *D, bool OfClass) {
  SmallVector<const ObjCContainerDecl *> Declarers;
  if (const auto *Class = dyn_cast<ObjCInterfaceDecl>(D))
    llvm::append_range(Declarers, Class->known_extensions());
  Declarers.push_back(D);
  ProtocolSet Inherited;
  if (!isa<ObjCProtocolDecl>(D))
    addInherited(D, Inherited);
  llvm::append_range(Declarers, Inherited);

  SmallVector<const ObjCPropertyDecl *> Properties;
  llvm::DenseSet<const IdentifierInfo *> Seen;
  for (const ObjCContainerDecl *Declarer : Declarers)
    for (const ObjCPropertyDecl *Property : Declarer->properties())
      if (Property->isClassProperty() == OfClass &&
          Seen.insert(Property->getIdentifier()).second &&
          !Property->isDirectProperty())
        Properties.push_back(Property);
  return Properties;
}

static void addNearestWithRecords(const ObjCProtocolDecl *Protocol,
                                  ProtocolSet &To) {
  if (!Protocol->isNonRuntimeProtocol()) {
    To.insert(Protocol);
    return;
  }
  for (const ObjCProtocolDecl *Base : adoptedProtocols(Protocol))
    addNearestWithRecords(Base, To);
}

SmallVector<const ObjCProtocolDecl *>
listedProtocols(const ObjCContainerDecl *D) {
  SmallVector<const ObjCProtocolDecl *> Listed;
  ProtocolSet StandIns;
  for (const ObjCProtocolDecl *Protocol : adoptedProtocols(D)) {
    if (Protocol->isNonRuntimeProtocol())
      addNearestWithRecords(Protocol, StandIns);
    else
      Listed.push_back(Protocol);
  }
  ProtocolSet Implied(Listed.begin(), Listed.end());
  for (const ObjCProtocolDecl *Protocol : Listed)
    addInherited(Protocol, Implied);
  for (const ObjCProtocolDecl *Protocol : StandIns)
    addInherited(Protocol, Implied);
  for (const ObjCProtocolDecl *Protocol : StandIns)
    if (!Implied.contains(Protocol))
      Listed.push_back(Protocol);
  return Listed;
}

} // namespace objcrw
