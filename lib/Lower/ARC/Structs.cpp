#include "Lower/ARC/Structs.h"
#include "Lower/Context/Edits.h"
#include "Lower/Query/Ownership.h"
#include "Lower/Symbols/Strings.h"

namespace objcrw {

Rope initializeKeptAtExit(const VarDecl *D, TokenRange Tail, Edits Changes) {
  if (Tail.empty())
    return D->hasExternalStorage() ? "" : " = {}";
  return " = {" + splice({Tail.Begin + 1, Tail.End}, std::move(Changes)) + "}";
}

void bindConstantFields(Lowering &L, QualType T, const Expr *Init) {
  const Expr *Bare = Init->IgnoreParenCasts();
  if (const auto *Literal = dyn_cast<CompoundLiteralExpr>(Bare))
    Bare = Literal->getInitializer();
  if (const auto *String = dyn_cast<ObjCStringLiteral>(Bare);
      String && T.getObjCLifetime() == Qualifiers::OCL_Strong)
    L.substitutions().bind(
        Init, {"objc::Constant{&" +
               stringObject(L, String->getString()->getBytes()) + "}"});
  const auto *List = dyn_cast<InitListExpr>(Bare);
  if (!List)
    return;
  SmallVector<QualType> Parts;
  if (const ArrayType *Array = L.AST.getAsArrayType(T))
    Parts.assign(List->getNumInits(), Array->getElementType());
  else if (const RecordDecl *Record = T->getAsRecordDecl())
    for (const FieldDecl *Field : Record->fields())
      if (!Field->isUnnamedBitField())
        Parts.push_back(Field->getType());
  for (auto [Part, Element] : llvm::zip(Parts, List->inits()))
    if (Element)
      bindConstantFields(L, Part, Element);
}

void nameAnonymousMember(Lowering &L, const RecordDecl *D) {
  if (!D->isAnonymousStructOrUnion())
    return;
  const auto *Field = dyn_cast_or_null<FieldDecl>(D->getNextDeclInContext());
  std::string Name = Field ? anonymousMemberName(Field) : "";
  if (Name.empty())
    return;
  // Attributes that follow the brace belong to the struct.
  TokenIndex End = L.Tokens.find(L.range(D->getSourceRange()).End, tok::semi);
  L.Respelled.replace(TokenRange::single(End), " " + Name + ";");
}

std::optional<Value> lowerAnonymousMember(Lowering &L, const MemberExpr *E) {
  std::string Path;
  const MemberExpr *Written = E;
  while (const auto *Outer =
             dyn_cast<MemberExpr>(Written->getBase()->IgnoreImplicit())) {
    const auto *Field = dyn_cast<FieldDecl>(Outer->getMemberDecl());
    if (!Field || !Field->isAnonymousStructOrUnion())
      break;
    if (std::string Name = anonymousMemberName(Field); !Name.empty())
      Path.insert(0, Name + ".");
    Written = Outer;
  }
  if (Path.empty())
    return std::nullopt;
  Edits Changes{
      {L.range(E->getMemberLoc()), Path + L.Naming.of(E->getMemberDecl())}};
  if (!Written->isImplicitAccess())
    addEdit(L, Written->getBase(), Changes, Precedence::Postfix);
  return withEdits(L, E, std::move(Changes));
}

} // namespace objcrw
