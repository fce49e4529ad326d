#include "Lower/ObjC/Accessors.h"
#include "Lower/ObjC/Ivars.h"
#include "Lower/ObjC/Methods.h"
#include "Lower/Query/Metadata.h"
#include "Lower/Query/Ownership.h"
#include "Lower/Spell/Casts.h"
#include "Lower/Symbols/Symbols.h"

namespace objcrw {

namespace {

/// How an accessor reaches its ivar.
enum class Access : uint8_t {
  /// As an expression would, with ARC's own calls for an owner.
  Plain,
  /// In one instruction.
  Atomic,
  /// By `objc_getProperty` or `objc_setProperty…`.
  Object,
  /// By `objc_copyStruct`, under a lock.
  Bytes,
  /// By a constructor or an assignment, under a lock.
  Locked,
};

class AccessorWriter {
public:
  AccessorWriter(Lowering &L, const ObjCPropertyImplDecl *D)
      : L(L), Property(D->getPropertyDecl()), Ivar(D->getPropertyIvarDecl()),
        Type(Ivar->getType()) {}

  Rope getterBody(const ObjCMethodDecl *Getter) const;
  Rope setterBody(const ObjCMethodDecl *Setter) const;

private:
  Access choose(bool ForSetter) const;
  bool runsCodeToCopy() const;
  bool hasConstFields() const {
    const auto *Record = Type->getAsCanonical<RecordType>();
    return Record && Record->hasConstFields();
  }
  Rope convert(Value V, QualType From, QualType To) const;
  static const char *selector(const ObjCMethodDecl *Accessor) {
    return Accessor->isDirectMethod() ? "nullptr" : "_cmd";
  }

  Lowering &L;
  const ObjCPropertyDecl *Property;
  const ObjCIvarDecl *Ivar;
  QualType Type;
};

} // namespace

bool AccessorWriter::runsCodeToCopy() const {
  if (Type.isNonTrivialToPrimitiveCopy() == QualType::PCK_Struct)
    return true;
  const CXXRecordDecl *Class = Type->getAsCXXRecordDecl();
  return Class && (!Class->isTriviallyCopyable() ||
                   !Class->hasTrivialCopyConstructor() ||
                   !Class->hasTrivialCopyAssignment());
}

Access AccessorWriter::choose(bool ForSetter) const {
  bool IsAtomic = Property->isAtomic();
  ObjCPropertyDecl::SetterKind Kind = Property->getSetterKind();
  if (Kind == ObjCPropertyDecl::Retain && !IsAtomic &&
      Type.getObjCLifetime() == Qualifiers::OCL_Strong)
    return Access::Plain;
  if (Kind == ObjCPropertyDecl::Copy || Kind == ObjCPropertyDecl::Retain)
    return IsAtomic || ForSetter ? Access::Object : Access::Plain;
  if (!IsAtomic || Type->isAtomicType() || Ivar->isBitField() ||
      isOwner(Type) || (!ForSetter && Property->getType()->isReferenceType()))
    return Access::Plain;
  if (runsCodeToCopy())
    return Access::Locked;
  TypeInfoChars Info = L.AST.getTypeInfoInChars(Type);
  if (Info.Width.isZero())
    return Access::Plain;
  bool FitsRegister = Info.Width.isPowerOfTwo() && Info.Align >= Info.Width &&
                      Info.Width <= L.AST.getTypeSizeInChars(L.AST.VoidPtrTy);
  return FitsRegister && !hasConstFields() ? Access::Atomic : Access::Bytes;
}

/// A property and its ivar may be pointers of different types.
Rope AccessorWriter::convert(Value V, QualType From, QualType To) const {
  auto Bare = [&](QualType T) {
    return L.Spell.withoutOwnership(T).getAtomicUnqualifiedType();
  };
  if (To->isScalarType() && !L.Spell.areSame(Bare(From), Bare(To)))
    V = castTo(L, Bare(To), V.raw());
  return V.at(Precedence::Assignment);
}

Rope AccessorWriter::getterBody(const ObjCMethodDecl *Getter) const {
  QualType Result = Getter->getReturnType();
  Value Stored = ownIvar(L, Ivar);
  switch (choose(/*ForSetter=*/false)) {
  case Access::Plain:
    if (L.isARC() && Type.getObjCLifetime() == Qualifiers::OCL_Weak)
      Stored.Text = call(Getter->hasAttr<NSReturnsRetainedAttr>()
                             ? "objc::retain"
                             : "objc::autorelease_return",
                         call("objc::load", Stored.Text));
    else if (isOwner(Type))
      Stored = {Stored.at(Precedence::Postfix) + ".get()"};
    else if (Type->isAtomicType())
      Stored = {Stored.at(Precedence::Postfix) + ".load()"};
    break;
  case Access::Atomic:
    Stored.Text = call("objc::load_atomic", Stored.Text);
    break;
  case Access::Locked:
    Stored.Text = call("objc::copy_locked", Stored.Text);
    break;
  case Access::Object: {
    Rope Call = call("objc_getProperty", {"self", selector(Getter),
                                          ivarOffsetSymbol(L, Ivar), "true"});
    return "return " +
           convert({call("objc::pass_on", Call)}, L.AST.getObjCIdType(),
                   Result) +
           ";";
  }
  case Access::Bytes:
    Stored.Text = call("objc::load_struct", Stored.Text);
    break;
  }
  return "return " + convert(Stored, Type, Result) + ";";
}

Rope AccessorWriter::setterBody(const ObjCMethodDecl *Setter) const {
  const ParmVarDecl *Parameter = Setter->getParamDecl(0);
  QualType Given = Parameter->getType().getNonReferenceType();
  std::string New = L.Naming.of(Parameter);
  Rope Stored = ownIvar(L, Ivar).Text;
  Rope Converted = convert({New}, Given, Type);
  auto CopyBytes = [&](const char *IsAtomic) {
    return call("objc_copyStruct",
                {ownIvarAddress(L, Ivar), "objc::address(" + New + ")",
                 "sizeof " + New, Rope("/*atomic*/ ") + IsAtomic, "false"});
  };
  switch (choose(/*ForSetter=*/true)) {
  case Access::Plain:
    return (hasConstFields() && !runsCodeToCopy()
                ? CopyBytes("false")
                : Stored + " = " + Converted) +
           ";";
  case Access::Atomic:
    return call("objc::store_atomic", {Stored, Converted}) + ";";
  case Access::Locked:
    return call("objc::assign_locked", {Stored, New}) + ";";
  case Access::Bytes:
    return CopyBytes("true") + ";";
  case Access::Object:
    break;
  }
  bool Copies = Property->getSetterKind() == ObjCPropertyDecl::Copy;
  return call(Rope("objc_setProperty_") +
                  (Property->isAtomic() ? "atomic" : "nonatomic") +
                  (Copies ? "_copy" : ""),
              {"self", selector(Setter),
               convert({New}, Given, L.AST.getObjCIdType()),
               ivarOffsetSymbol(L, Ivar)}) +
         ";";
}

/// The parameter has the property's name, which can be anything.
static void declareParameter(Lowering &L, const ParmVarDecl *Parameter) {
  L.Naming.reserve("self");
  L.Naming.reserve("_cmd");
  std::string Name = L.Naming.local(L.Naming.of(Parameter));
  L.Naming.rename(Parameter, Name);
  L.Naming.declare(Name);
}

Rope synthesizeAccessors(Lowering &L, const ObjCPropertyImplDecl *Property) {
  auto [Getter, Setter] = synthesizedAccessors(Property);
  if (!Getter && !Setter)
    return {};
  AccessorWriter Writer(L, Property);
  SmallVector<Rope> Functions;
  if (Getter)
    Functions.push_back(synthesizeMethod(L, Getter, Writer.getterBody(Getter)));
  if (Setter) {
    declareParameter(L, Setter->getParamDecl(0));
    Functions.push_back(synthesizeMethod(L, Setter, Writer.setterBody(Setter)));
  }
  return Rope::join(Functions, "\n");
}

} // namespace objcrw
