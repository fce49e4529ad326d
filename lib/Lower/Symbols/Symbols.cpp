#include "Lower/Symbols/Symbols.h"
#include "Lower/Query/Metadata.h"
#include "Lower/Symbols/SymbolTable.h"
#include "Source/Printer.h"
#include "clang/Basic/TargetInfo.h"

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

std::string linkAs(StringRef Name, StringRef Symbol) {
  return Name == Symbol ? "" : " __asm__(" + stringLiteral(Symbol) + ")";
}

StringRef visibilityOf(const ObjCInterfaceDecl *Class) {
  if (Class->getVisibility() == HiddenVisibility)
    return Class->getImplementation() ? "OBJC_HIDDEN_SYMBOL " : "";
  bool HiddenByDefault =
      Class->getASTContext().getLangOpts().getValueVisibilityMode() ==
      HiddenVisibility;
  return HiddenByDefault ? "OBJC_PUBLIC_SYMBOL " : "";
}

std::string classSymbol(Lowering &L, const ObjCInterfaceDecl *Class,
                        bool IsMeta) {
  if (Class->hasDefinition())
    Class = Class->getDefinition();
  std::string Prefix = IsMeta ? "OBJC_METACLASS_$_" : "OBJC_CLASS_$_";
  std::string Name = L.Naming.stable(Prefix + Class->getNameAsString(), Class);
  bool MayBeMissing = Class->isWeakImported() && !Class->getImplementation();
  L.Offered.add(
      "Classes, and their metaclasses", Name,
      (visibilityOf(Class) + "extern struct _class_t " + Name +
       linkAs(Name, Prefix + Class->getObjCRuntimeNameAsString().str()) +
       (MayBeMissing ? " __attribute__((weak));" : ";"))
          .str());
  return Name;
}

std::string protocolSymbol(Lowering &L, const ObjCProtocolDecl *Protocol) {
  bool IsDefined = Protocol->hasDefinition();
  Protocol =
      IsDefined ? Protocol->getDefinition() : Protocol->getCanonicalDecl();
  if (IsDefined)
    L.Notes.Symbols.Protocols.insert(Protocol);
  std::string Prefix = "_OBJC_PROTOCOL_$_";
  std::string Name =
      L.Naming.stable(Prefix + Protocol->getNameAsString(), Protocol);
  L.Offered.add(
      "Protocols", Name,
      (IsDefined ? "OBJC_COALESCED " : "") +
          ("extern struct _protocol_t " + Name) +
          linkAs(Name, Prefix + Protocol->getObjCRuntimeNameAsString().str()) +
          ";");
  return Name;
}

static std::string declareOffset(Lowering &L, const ObjCIvarDecl *Ivar,
                                 const std::string &Name) {
  const ObjCInterfaceDecl *Class = Ivar->getContainingInterface();
  bool IsARM64 =
      L.AST.getTargetInfo().getTriple().getArch() == llvm::Triple::aarch64;
  std::string Declarator =
      (IsARM64 ? "int " : "long ") + Name +
      linkAs(Name, ("OBJC_IVAR_$_" + Class->getObjCRuntimeNameAsString() + "." +
                    Ivar->getName())
                       .str());
  StringRef Visibility = visibilityOf(Class);
  if (!Class->getImplementation())
    return (Visibility + "extern " + Declarator + ";").str();
  if (Ivar->getAccessControl() == ObjCIvarDecl::Private ||
      Ivar->getAccessControl() == ObjCIvarDecl::Package)
    Visibility = "OBJC_HIDDEN_SYMBOL ";
  return (Visibility + (hasFixedLayout(Class) ? "extern const " : "") +
          Declarator + " = " + Twine(bitOffsetOf(Ivar) / 8) + ";")
      .str();
}

std::string ivarOffsetSymbol(Lowering &L, const ObjCIvarDecl *Ivar) {
  std::string Name = L.Naming.stable(
      ("OBJC_IVAR_$_" + Ivar->getContainingInterface()->getName() + "$" +
       Ivar->getName())
          .str(),
      Ivar);
  if (!L.Offered.find(Name))
    L.Offered.add(
        "Where ivars are in an object. The loader corrects any offset that "
        "is not const.",
        Name, declareOffset(L, Ivar, Name));
  return Name;
}

} // namespace objcrw
