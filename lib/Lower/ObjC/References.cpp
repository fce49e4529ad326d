// Selectors, classes and protocols by name. Each is one variable at the top of
// the file, which is final once the file is loaded.
//
//   @selector(setName:)   ->   SEL_setName_

#include "Classes.h"
#include "ObjC.h"
#include "Send.h"

namespace objcrw {

std::string selectorReference(Lowering &L, Selector Name) {
  std::string Text = Name.getAsString();
  std::string Wanted = "SEL_" + Text;
  llvm::replace(Wanted, ':', '_');
  std::string Variable = L.Naming.stable(Wanted, Name.getAsOpaquePtr());
  L.offer("Selectors. The runtime makes each unique when the file is loaded.",
          Variable,
          "OBJC_SELECTOR_REF SEL " + Variable + " = (SEL)" +
              stringLiteral(Text) + ";");
  return Variable;
}

std::string classReference(Lowering &L, const ObjCInterfaceDecl *Class,
                           bool IsMeta) {
  if (Class->hasAttr<ObjCRuntimeVisibleAttr>())
    return "objc_lookUpClass(" +
           stringLiteral(Class->getObjCRuntimeNameAsString()) + ")";
  std::string Address = "&" + classSymbol(L, Class, IsMeta);
  std::string Variable = L.Naming.stable((IsMeta ? "METACLASS_" : "CLASS_") +
                                             Class->getNameAsString(),
                                         Class->getCanonicalDecl());
  L.offer("The classes that get messages.", Variable,
          "OBJC_CLASS_REF Class " + Variable + " = (Class)" + Address + ";");
  return Variable;
}

Value lowerSelector(Lowering &L, const ObjCSelectorExpr *E) {
  return {selectorReference(L, E->getSelector())};
}

Value lowerProtocolExpression(Lowering &L, const ObjCProtocolExpr *E) {
  const ObjCProtocolDecl *Protocol = E->getProtocol();
  std::string Address = "&" + protocolSymbol(L, Protocol);
  std::string Variable = L.Naming.stable(
      "PROTOCOL_" + Protocol->getNameAsString(), Protocol->getCanonicalDecl());
  L.offer("The protocols that @protocol() names.", Variable,
          "OBJC_PROTOCOL_REF id " + Variable + " = (id)" + Address + ";");
  return {"(" + spellObjectType(L, E->getType()) + ")" + Variable,
          Precedence::Unary};
}

} // namespace objcrw
