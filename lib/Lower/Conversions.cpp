// Casts, and the conversions that Objective-C and C make but C++ does not.
//
//   NSString *s = anId;   ->   NSString *s = (NSString *)anId;

#include "ARC/ARC.h"
#include "Cxx/Cxx.h"
#include "Declarations.h"
#include "Expressions.h"
#include "clang/Lex/Lexer.h"

namespace objcrw {

bool isNullMacro(Lowering &L, const Expr *E) {
  const auto *Parens = dyn_cast<ParenExpr>(E);
  if (!Parens || !Parens->getLParen().isMacroID() ||
      !E->getType()->isVoidPointerType() ||
      !E->isNullPointerConstant(L.AST, Expr::NPC_ValueDependentIsNotNull))
    return false;
  const SourceManager &SM = L.Src.manager();
  SourceLocation Loc = Parens->getLParen();
  while (SM.isMacroArgExpansion(Loc))
    Loc = SM.getImmediateSpellingLoc(Loc);
  if (!Loc.isMacroID())
    return false;
  StringRef Name = Lexer::getImmediateMacroName(Loc, SM, L.AST.getLangOpts());
  if (Name != "NULL" && Name != "nil" && Name != "Nil" &&
      Name != "__DARWIN_NULL")
    return false;
  L.Respelled.MacroBodies[Name] = "nullptr";
  return true;
}

/// Whether the expression is a null pointer constant in C++ as well.
static bool isCxxNull(Lowering &L, const Expr *E) {
  for (E = E->IgnoreImpCasts(); const auto *Parens = dyn_cast<ParenExpr>(E);
       E = Parens->getSubExpr()->IgnoreImpCasts())
    if (isNullMacro(L, E))
      return true;
  if (const auto *Opaque = dyn_cast<OpaqueValueExpr>(E))
    return !L.Bindings.contains(Opaque) && Opaque->getSourceExpr() &&
           isCxxNull(L, Opaque->getSourceExpr());
  return isa<IntegerLiteral, GNUNullExpr>(E) || E->getType()->isNullPtrType();
}

bool isDefinedBefore(Lowering &L, const ObjCInterfaceDecl *Class,
                     SourceLocation At) {
  if (!Class->hasDefinition())
    return false;
  std::optional<TokenIndex> Use = L.Tokens.indexOf(At);
  return Use && L.Tokens.indexOf(Class->getDefinition()->getLocation()) < Use;
}

bool convertsSilently(Lowering &L, QualType From, QualType To,
                      SourceLocation At) {
  if (L.Spell.areSame(From, To))
    return true;
  if (To->isObjCObjectPointerType()) {
    const auto *Target = To->castAs<ObjCObjectPointerType>();
    bool ToId = Target->isObjCIdType() || Target->isObjCQualifiedIdType();
    const auto *Source = From->getAs<ObjCObjectPointerType>();
    const ObjCInterfaceDecl *Class =
        Source ? Source->getInterfaceDecl() : nullptr;
    if (!Class)
      return ToId && From->isBlockPointerType();
    return isDefinedBefore(L, Class, At) &&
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
  return L.Spell.areSame(L.AST.getCVRQualifiedType(Old, New.getCVRQualifiers()),
                         New);
}

static bool isPointer(QualType T) {
  return T->isAnyPointerType() || T->isBlockPointerType();
}

static bool involvesObjC(QualType T) {
  while (T->isPointerType() || T->isReferenceType())
    T = T->getPointeeType();
  return T->isObjCRetainableType();
}

static bool isStringConstant(const Expr *E) {
  // What a property is assigned is an opaque value.
  if (const auto *Opaque = dyn_cast<OpaqueValueExpr>(E);
      Opaque && Opaque->getSourceExpr())
    E = Opaque->getSourceExpr();
  return isa<StringLiteral, ObjCEncodeExpr>(E->IgnoreParens());
}

static bool needsCast(Lowering &L, const ImplicitCastExpr *E) {
  const Expr *Operand = E->getSubExpr();
  QualType From = Operand->getType().getUnqualifiedType();
  QualType To = E->getType().getUnqualifiedType();
  if (E->isPartOfExplicitCast() || E->isGLValue() ||
      (L.isCxx() && !involvesObjC(From) && !involvesObjC(To)))
    return false;
  switch (E->getCastKind()) {
  case CK_NullToPointer:
    return !isCxxNull(L, Operand);
  case CK_IntegralToPointer:
  case CK_PointerToIntegral:
    return true;
  case CK_IntegralCast:
  case CK_FloatingToIntegral:
    return To->isEnumeralType();
  case CK_ArrayToPointerDecay:
    return isStringConstant(Operand);
  case CK_NoOp:
  case CK_BitCast:
  case CK_CPointerToObjCPointerCast:
  case CK_BlockPointerToObjCPointerCast:
  case CK_AnyPointerToBlockPointerCast:
    return isPointer(To) && !isCxxNull(L, Operand) &&
           !convertsSilently(L, From, To, E->getExprLoc());
  default:
    return false;
  }
}

Value castTo(Lowering &L, QualType To, Value V) {
  std::string Type = L.Spell.raw(To.getUnqualifiedType());
  if (V.Holds == Holding::Temporary && To->isObjCObjectPointerType())
    return {call("objc::Strong<" + Type + ">", V.at(Precedence::Assignment)),
            Precedence::Postfix, Holding::Temporary};
  return {"(" + Type + ")" + V.at(Precedence::Unary), Precedence::Unary};
}

/// C++ refuses to cast a pointer straight to a narrower integer.
static bool narrowsPointer(Lowering &L, const CastExpr *E) {
  return E->getCastKind() == CK_PointerToIntegral &&
         (E->getType()->isEnumeralType() ||
          L.AST.getTypeSize(E->getType()) < L.AST.getTypeSize(L.AST.VoidPtrTy));
}

/// A string that only goes on to be `const` again needs no cast to `char *`.
static const Expr *skipStringDecay(Lowering &L, const ImplicitCastExpr *E) {
  const auto *Decay = dyn_cast<ImplicitCastExpr>(E->getSubExpr());
  if (Decay && Decay->getCastKind() == CK_ArrayToPointerDecay &&
      isStringConstant(Decay->getSubExpr()) && !L.isCxx() &&
      (!isPointer(E->getType()) ||
       E->getType()->getPointeeType().isConstQualified()))
    return Decay->getSubExpr();
  return E->getSubExpr();
}

Value lowerImplicitCast(Lowering &L, const ImplicitCastExpr *E) {
  const Expr *Operand = skipStringDecay(L, E);
  switch (E->getCastKind()) {
  case CK_LValueToRValue:
    return lowerLoad(L, E);
  case CK_ARCProduceObject:
  case CK_ARCConsumeObject:
  case CK_ARCReclaimReturnedObject:
  case CK_ARCExtendBlockObject:
    return lowerOwnershipCast(L, E, QualType());
  case CK_CopyAndAutoreleaseBlockObject:
  case CK_UserDefinedConversion:
    if (std::optional<Value> Block = lowerLambdaToBlock(L, E))
      return *Block;
    // An owner is not made from a class, since that takes two conversions.
    if (E->isPRValue() && E->getType()->isObjCRetainableType())
      return castTo(L, E->getType(), L.value(Operand));
    break;
  case CK_ObjCObjectLValueCast:
  case CK_LValueBitCast:
    return castTo(L, L.AST.getLValueReferenceType(E->getType()),
                  L.value(Operand));
  default:
    break;
  }
  if (!needsCast(L, E))
    return L.lower(Operand);
  if (isClaim(Operand) && E->getType()->isObjCRetainableType())
    return lowerOwnershipCast(L, cast<CastExpr>(Operand), E->getType());
  Value V = L.value(Operand);
  if (narrowsPointer(L, E))
    V = castTo(L, L.AST.getIntPtrType(), V);
  return castTo(L, E->getType(), V);
}

Value lowerExplicitCast(Lowering &L, const ExplicitCastExpr *E) {
  const Expr *Operand = E->getSubExpr();
  QualType To = E->getTypeAsWritten();
  if (E->getCastKind() == CK_ToVoid)
    L.discard(Operand);
  bool IsObjC = To->isObjCRetainableType() && !E->isTypeDependent();
  // Objective-C++ lets `static_cast` go between unrelated classes, and a cast
  // of a temporary owner has to pass its reference on.
  if (IsObjC &&
      (isa<CXXNamedCastExpr>(E) || isClaim(Operand->IgnoreParens())) &&
      Operand->getType()->isObjCRetainableType()) {
    if (isClaim(Operand->IgnoreParens()))
      return lowerOwnershipCast(L, cast<CastExpr>(Operand->IgnoreParens()), To);
    return castTo(L, To, L.value(Operand));
  }
  if (narrowsPointer(L, E))
    return castTo(L, To, castTo(L, L.AST.getIntPtrType(), L.value(Operand)));
  if (!isa<CStyleCastExpr, ObjCBridgedCastExpr>(E) || !To->isScalarType() ||
      !Operand->getType()->isObjCRetainableType())
    return lowerChildren(L, E);

  // An owner can be cast to any pointer or integer as it is.
  Edits Changes;
  TokenIndex Open = L.range(E).Begin;
  TypeLoc Type = E->getTypeInfoAsWritten()->getTypeLoc();
  if (mustBePrinted(L, Type, /*IsRaw=*/true))
    Changes.push_back({{Open + 1, L.Tokens.partner(Open)}, L.Spell.raw(To)});
  else
    collectEdits(L, Type, Changes);
  addEdit(L, Operand, Changes, Precedence::Unary, /*Converts=*/true);
  return withEdits(L, E, std::move(Changes));
}

} // namespace objcrw
