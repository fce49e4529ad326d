#include "Lower/Spell/Casts.h"
#include "Lower/Query/Parts.h"
#include "Lower/Query/Written.h"

namespace objcrw {

bool convertsSilently(Speller &File, QualType From, QualType To,
                      SourceLocation At) {
  if (File.Spell.areSame(From, To))
    return true;
  if (To->isObjCObjectPointerType()) {
    const auto *Target = To->castAs<ObjCObjectPointerType>();
    bool ToId = isId(To);
    const auto *Source = From->getAs<ObjCObjectPointerType>();
    const ObjCInterfaceDecl *Class =
        Source ? Source->getInterfaceDecl() : nullptr;
    if (!Class)
      return ToId && From->isBlockPointerType();
    return isDefinedBefore(File, Class, At) &&
           !From->getPointeeType().hasQualifiers() &&
           (ToId || (Target->getInterfaceDecl() &&
                     Target->getInterfaceDecl()->isSuperClassOf(Class)));
  }
  if (!To->isPointerType() || !From->isPointerType())
    return false;
  QualType Old = From->getPointeeType(), New = To->getPointeeType();
  if (Old.getCVRQualifiers() & ~New.getCVRQualifiers())
    return false;
  if (New->isVoidType())
    return !Old->isFunctionType();
  return File.Spell.areSame(
      File.AST.getCVRQualifiedType(Old, New.getCVRQualifiers()), New);
}

Value castTo(Speller &File, QualType To, Value V) {
  std::string Type = File.Spell.raw(To.getUnqualifiedType());
  if (V.Holds == Holding::Temporary && To->isObjCObjectPointerType())
    return {call("objc::Strong<" + Type + ">", V.at(Precedence::Assignment)),
            Precedence::Postfix, Holding::Temporary};
  return {"(" + Type + ")" + V.at(Precedence::Unary), Precedence::Unary};
}

} // namespace objcrw
