#include "Lower/Spell/Stems.h"

namespace objcrw {

/// `mutableArray` for an `NSMutableArray *`.
static std::string nounForType(QualType T) {
  const auto *Pointer = T->getAs<ObjCObjectPointerType>();
  if (!Pointer || !Pointer->getInterfaceDecl())
    return T->isBlockPointerType() ? "block" : Pointer ? "object" : "value";
  StringRef Name = Pointer->getInterfaceDecl()->getName();
  size_t Capitals = Name.take_while(isUppercase).size();
  if (Capitals == 0 || Capitals == Name.size())
    return Name.str();
  return toLowercase(Name[Capitals - 1]) + Name.substr(Capitals).str();
}

/// `object` for `objectForKey`: what follows tells of the arguments.
static StringRef beforePreposition(StringRef Words) {
  for (size_t I = 1; I < Words.size(); ++I) {
    StringRef Word =
        Words.substr(I, 1 + Words.substr(I + 1).take_while(isLowercase).size());
    if (llvm::is_contained(
            {"At", "By", "For", "From", "In", "Of", "To", "Using", "With"},
            Word))
      return Words.take_front(I);
  }
  return Words;
}

static std::string nounForMessage(const ObjCMessageExpr *E) {
  StringRef First = E->getSelector().getNameForSlot(0);
  if (First.empty() || First.ends_with("Subscript") || First == "new" ||
      llvm::is_contained({OMF_alloc, OMF_init}, E->getMethodFamily()))
    return nounForType(E->getType());
  return (E->getNumArgs() ? beforePreposition(First) : First).str();
}

static std::string nounFor(const Expr *E) {
  QualType T = E->getType();
  E = E->IgnoreParenCasts();
  if (const auto *Opaque = dyn_cast<OpaqueValueExpr>(E);
      Opaque && Opaque->getSourceExpr())
    return nounFor(Opaque->getSourceExpr());
  if (const auto *Pseudo = dyn_cast<PseudoObjectExpr>(E);
      Pseudo && Pseudo->getResultExpr())
    return nounFor(Pseudo->getResultExpr());
  if (const auto *Message = dyn_cast<ObjCMessageExpr>(E))
    return nounForMessage(Message);
  if (const auto *Call = dyn_cast<CallExpr>(E))
    return nounFor(Call->getCallee());
  const NamedDecl *Named = nullptr;
  if (const auto *Name = dyn_cast<DeclRefExpr>(E))
    Named = Name->getDecl();
  else if (const auto *Member = dyn_cast<MemberExpr>(E))
    Named = Member->getMemberDecl();
  else if (const auto *Ivar = dyn_cast<ObjCIvarRefExpr>(E))
    Named = Ivar->getDecl();
  return Named && Named->getIdentifier()
             ? Named->getName().ltrim('_').str()
             : nounForType(T->isObjCIdType() ? E->getType() : T);
}

std::string stemFor(const Expr *E) { return "tmp_" + nounFor(E); }

} // namespace objcrw
