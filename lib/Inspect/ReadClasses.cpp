// From Clang's declarations to plain data.

#include "Inspect/Classes.h"
#include "Text.h"
#include "clang/AST/ASTContext.h"
#include "clang/AST/DeclObjC.h"
#include "clang/AST/ExprCXX.h"
#include "clang/AST/RecordLayout.h"
#include "clang/Basic/SourceManager.h"
#include "llvm/ADT/SetVector.h"
#include "llvm/ADT/StringSet.h"

using namespace clang;

namespace objcrw::inspect {

static StringRef ownershipOf(QualType Type, const ASTContext &AST) {
  QualType Element = AST.getBaseElementType(Type);
  if (Element.isDestructedType() == QualType::DK_nontrivial_c_struct)
    return "by field";
  if (!Element->isObjCRetainableType())
    return {};
  if (Element.getObjCLifetime() == Qualifiers::OCL_Strong)
    return "strong";
  if (Element.getObjCLifetime() == Qualifiers::OCL_Weak)
    return "weak";
  if (Element->isObjCClassType())
    return {};
  return AST.getLangOpts().ObjCAutoRefCount ||
                 Element->isObjCInertUnsafeUnretainedType()
             ? "unsafe_unretained"
             : "manual";
}

static std::string spell(QualType Type, const ASTContext &AST) {
  PrintingPolicy Policy = AST.getPrintingPolicy();
  Policy.AnonymousTagLocations = false;
  // Ownership has a column of its own. Like nullability, it may be sugar.
  while (isa<AttributedType, MacroQualifiedType>(Type.getTypePtr()))
    Type = Type.getSingleStepDesugaredType(AST);
  Qualifiers Kept;
  Type = AST.getUnqualifiedArrayType(Type, Kept);
  Kept.removeObjCLifetime();
  return validUTF8(AST.getQualifiedType(Type, Kept).getAsString(Policy));
}

static Storage readStorage(ObjCInterfaceDecl &Interface) {
  const ASTContext &AST = Interface.getASTContext();
  const ASTRecordLayout &Layout = AST.getASTObjCInterfaceLayout(&Interface);
  Storage Own;
  Own.InstanceEnd = Layout.getDataSize().getQuantity();
  Own.InstanceStart =
      Layout.getFieldCount() ? Layout.getFieldOffset(0) / 8 : Own.InstanceEnd;
  unsigned Index = 0;
  for (const ObjCIvarDecl *D = Interface.all_declared_ivar_begin(); D;
       D = D->getNextIvar(), ++Index) {
    if (D->isUnnamedBitField())
      continue;
    QualType Type = D->getType();
    Own.Ivars.push_back({.Name = D->getNameAsString(),
                         .Type = spell(Type, AST),
                         .Ownership = ownershipOf(Type, AST),
                         .OffsetBits = Layout.getFieldOffset(Index),
                         .SizeBits = D->isBitField() ? D->getBitWidthValue()
                                                     : AST.getTypeSize(Type),
                         .IsBitField = D->isBitField()});
    Own.IvarAlignment = std::max<uint64_t>(
        Own.IvarAlignment,
        AST.getPreferredTypeAlignInChars(Type).getQuantity());
  }
  return Own;
}

static bool doesWork(const CXXCtorInitializer *Initializer) {
  const auto *Call = dyn_cast<CXXConstructExpr>(Initializer->getInit());
  return !Call || !Call->getConstructor()->isTrivial() ||
         Call->requiresZeroInitialization();
}

namespace {

/// Gathers a class or category from the declarations that make it up.
class MembersReader {
public:
  MembersReader(const ObjCInterfaceDecl &Interface, StringRef Category,
                const ObjCImplDecl *Implementation)
      : Interface(Interface) {
    Read.Category = Category;
    if (Implementation) {
      noteOrigin(*Implementation);
      addMethods(*Implementation);
      Read.IsImplemented = true;
    }
  }

  template <class Declaration> void add(const Declaration &D) {
    noteOrigin(D);
    for (const ObjCPropertyDecl *Property : D.properties())
      addOnce(Property->isClassProperty() ? Read.ClassProperties
                                          : Read.Properties,
              *Property);
    for (const ObjCProtocolDecl *Protocol : D.protocols())
      addOnce(Read.Protocols, *Protocol);
    if (Read.IsImplemented)
      return;
    addMethods(D);
    for (const ObjCProtocolDecl *Protocol : D.protocols())
      addPromisedMethods(Protocol);
  }

  Members take() { return std::move(Read); }

private:
  void noteOrigin(const Decl &D) {
    Read.IsUsers |=
        !D.getASTContext().getSourceManager().isInSystemHeader(D.getLocation());
  }

  void addOnce(std::vector<std::string> &Names, const NamedDecl &D) {
    if (Listed.insert({&Names, D.getIdentifier()}).second)
      Names.push_back(D.getNameAsString());
  }

  void addMethod(const ObjCMethodDecl &D) {
    Method M = {D.getSelector().getAsString(), D.isClassMethod(),
                D.isDirectMethod()};
    if (MethodNames.insert(M.signedName()).second)
      Read.Methods.push_back(std::move(M));
  }

  void addMethods(const ObjCContainerDecl &D) {
    for (const ObjCMethodDecl *M : D.methods())
      addMethod(*M);
  }

  /// What a protocol requires, unless a superclass has it already.
  void addPromisedMethods(const ObjCProtocolDecl *Protocol) {
    Protocol = Protocol->getDefinition();
    if (!Protocol || !Visited.insert(Protocol).second)
      return;
    const ObjCInterfaceDecl *Superclass = Interface.getSuperClass();
    for (const ObjCMethodDecl *M : Protocol->methods())
      if (Superclass ? !M->isOptional() &&
                           !Superclass->lookupMethod(M->getSelector(),
                                                     M->isInstanceMethod())
                     : !M->isOptional() || Protocol->getName() == "NSObject")
        addMethod(*M);
    for (const ObjCProtocolDecl *Inherited : Protocol->protocols())
      addPromisedMethods(Inherited);
  }

  const ObjCInterfaceDecl &Interface;
  Members Read;
  llvm::StringSet<> MethodNames;
  llvm::DenseSet<std::pair<const void *, const IdentifierInfo *>> Listed;
  llvm::DenseSet<const ObjCProtocolDecl *> Visited;
};

} // namespace

/// The two methods that the compiler writes for ivars that need them.
static void addIvarMethods(ObjCInterfaceDecl &Interface, Members &Own) {
  const ObjCImplementationDecl *Implementation = Interface.getImplementation();
  if (!Implementation)
    return;
  const ObjCIvarDecl *Destructed = Interface.all_declared_ivar_begin();
  while (Destructed && !Destructed->getType().isDestructedType())
    Destructed = Destructed->getNextIvar();
  if (Destructed)
    Own.Methods.push_back({".cxx_destruct"});
  if (any_of(Implementation->inits(), doesWork))
    Own.Methods.push_back({".cxx_construct"});
}

static Class readClass(ObjCInterfaceDecl &Interface) {
  Class Read;
  Read.Name = Interface.getName();
  if (const ObjCInterfaceDecl *Superclass = Interface.getSuperClass())
    Read.SuperclassName = Superclass->getName();
  Read.Own = readStorage(Interface);

  MembersReader Own(Interface, "", Interface.getImplementation());
  Own.add(Interface);
  for (const ObjCCategoryDecl *Extension : Interface.known_extensions())
    Own.add(*Extension);
  addIvarMethods(Interface, Read.Parts.emplace_back(Own.take()));

  auto Categories = llvm::to_vector(Interface.known_categories());
  // They load in the order of their implementations.
  auto Place = [](const ObjCCategoryDecl *D) {
    return D->getImplementation() ? D->getImplementation()->getLocation()
                                  : D->getLocation();
  };
  const SourceManager &Sources = Interface.getASTContext().getSourceManager();
  llvm::sort(Categories, [&](auto *A, auto *B) {
    return Sources.isBeforeInTranslationUnit(Place(A), Place(B));
  });
  for (const ObjCCategoryDecl *Category : Categories) {
    if (Category->IsClassExtension())
      continue;
    MembersReader Added(Interface, Category->getName(),
                        Category->getImplementation());
    Added.add(*Category);
    Read.Parts.push_back(Added.take());
  }
  return Read;
}

static void findInterfaces(const DeclContext &Scope,
                           llvm::SetVector<ObjCInterfaceDecl *> &Found) {
  for (Decl *D : Scope.decls()) {
    if (const auto *Linkage = dyn_cast<LinkageSpecDecl>(D))
      findInterfaces(*Linkage, Found);
    else if (auto *Interface = dyn_cast<ObjCInterfaceDecl>(D);
             Interface && Interface->isThisDeclarationADefinition())
      Found.insert(Interface);
  }
}

void ClassSet::add(const ASTContext &AST) {
  WordSize = AST.getTypeSizeInChars(AST.VoidPtrTy).getQuantity();
  llvm::SetVector<ObjCInterfaceDecl *> Interfaces;
  findInterfaces(*AST.getTranslationUnitDecl(), Interfaces);
  for (ObjCInterfaceDecl *Interface : Interfaces)
    merge(readClass(*Interface));
}

} // namespace objcrw::inspect
