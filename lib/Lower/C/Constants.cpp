#include "Lower/C/Constants.h"
#include "Lower/C/Builtins.h"
#include "Lower/Query/Ownership.h"
#include "Lower/Spell/Casts.h"
#include "Lower/Symbols/Strings.h"
#include "Source/Printer.h"

namespace objcrw {

bool isInitializedAsData(const VarDecl *D) {
  const Expr *Init = D->getInit();
  if (!D->hasGlobalStorage() || !D->getLangOpts().CPlusPlus)
    return D->hasGlobalStorage();
  QualType Element = D->getASTContext().getBaseElementType(D->getType());
  const CXXRecordDecl *Class = Element->getAsCXXRecordDecl();
  return Init && !Init->isInstantiationDependent() &&
         !Element->isDependentType() &&
         (Class ? Class->isAggregate() : Element->isScalarType()) &&
         Init->isConstantInitializer(D->getASTContext(), /*ForRef=*/false);
}

static std::optional<Rope> spell(Lowering &L, const APValue &V, QualType T);

static Rope spellFloat(Lowering &L, const llvm::APFloat &Number, QualType T) {
  std::string Text = Number.isNaN() ? "__builtin_nan(\"\")" : "__builtin_inf()";
  if (Number.isFinite()) {
    std::array<char, 64> Digits;
    llvm::abs(Number).convertToHexString(Digits.data(), 0, false,
                                         llvm::APFloat::rmNearestTiesToEven);
    Text = std::string(Digits.data()) + "L";
  }
  return castTo(L, T, {(Number.isNegative() ? "-" : "") + Text}).Text;
}

static std::optional<Rope> spellAddress(Lowering &L, APValue::LValueBase Base) {
  if (const auto *D = Base.dyn_cast<const ValueDecl *>())
    return "&" + L.Spell.qualifiedName(D);
  const auto *E = Base.dyn_cast<const Expr *>();
  if (const auto *Text = dyn_cast_or_null<StringLiteral>(E);
      Text && Text->getCharByteWidth() == 1)
    return stringLiteral(Text->getBytes());
  const Expr *Content = nullptr;
  if (const auto *Literal = dyn_cast_or_null<ObjCStringLiteral>(E))
    Content = Literal->getString();
  else if (const auto *Boxed = dyn_cast_or_null<ObjCBoxedExpr>(E))
    Content = Boxed->getSubExpr();
  else if (const auto *Builtin = dyn_cast_or_null<CallExpr>(E);
           Builtin && Builtin->getNumArgs())
    Content = Builtin->getArg(0);
  if (const auto *Text = dyn_cast_or_null<StringLiteral>(
          Content ? Content->IgnoreParenCasts() : nullptr))
    return "&" + stringObject(L, Text->getBytes());
  return std::nullopt;
}

static std::optional<Rope> spellPointer(Lowering &L, const APValue &V,
                                        QualType T) {
  int64_t Offset = V.getLValueOffset().getQuantity();
  std::optional<Rope> Text = V.getLValueBase()
                                 ? spellAddress(L, V.getLValueBase())
                                 : std::to_string(Offset);
  if (!Text)
    return std::nullopt;
  if (Offset && V.getLValueBase())
    Text = "((char *)" + *Text + " + " + std::to_string(Offset) + ")";
  if (isOwner(T))
    return V.getLValueBase() ? "objc::Constant{" + *Text + "}" : "{}";
  return castTo(L, T, {*Text}).Text;
}

static std::optional<Rope> spellAggregate(Lowering &L, const APValue &V,
                                          QualType T) {
  SmallVector<Rope> Parts;
  bool IsWhole = true;
  auto Add = [&](const APValue &Part, QualType PartType, Rope Designator = {}) {
    std::optional<Rope> Text = spell(L, Part, PartType);
    IsWhole &= Text.has_value();
    Parts.push_back(Designator + Text.value_or(Rope()));
  };
  if (V.isArray()) {
    for (unsigned I = 0; I < V.getArrayInitializedElts(); ++I)
      Add(V.getArrayInitializedElt(I),
          L.AST.getAsArrayType(T)->getElementType());
  } else if (V.isStruct()) {
    IsWhole = V.getStructNumBases() == 0;
    for (const FieldDecl *Field : T->getAsRecordDecl()->fields())
      if (!Field->isUnnamedBitField())
        Add(V.getStructField(Field->getFieldIndex()), Field->getType());
  } else if (const FieldDecl *Field = V.getUnionField()) {
    Add(V.getUnionValue(), Field->getType(),
        Field->getFieldIndex() ? "." + L.Naming.of(Field) + " = " : "");
  }
  return IsWhole ? std::optional("{" + Rope::join(Parts, ", ") + "}")
                 : std::nullopt;
}

static std::optional<Rope> spell(Lowering &L, const APValue &V, QualType T) {
  if (V.isInt())
    return integerConstant(L, V.getInt(), T).Text;
  if (V.isFloat())
    return spellFloat(L, V.getFloat(), T);
  if (V.isLValue() && !T->isReferenceType())
    return spellPointer(L, V, T);
  const CXXRecordDecl *Class = T->getAsCXXRecordDecl();
  if ((V.isArray() || V.isStruct() || V.isUnion()) &&
      (!Class || Class->isAggregate()))
    return spellAggregate(L, V, T);
  return std::nullopt;
}

/// Both compilers read a plain variable that holds a number by themselves.
static bool needsFolding(Lowering &L, const Expr *E) {
  if (const auto *Quotient = dyn_cast<BinaryOperator>(E))
    return Quotient->getOpcode() == BO_Div &&
           E->getType()->isRealFloatingType();
  const Expr *Place = nullptr;
  if (const auto *Load = dyn_cast<ImplicitCastExpr>(E);
      Load && Load->getCastKind() == CK_LValueToRValue)
    Place = Load->getSubExpr()->IgnoreParens();
  if (const auto *Copy = dyn_cast<CXXConstructExpr>(E);
      Copy && Copy->getNumArgs() == 1 && Copy->getConstructor()->isTrivial() &&
      Copy->getParenOrBraceRange().isInvalid())
    Place = Copy->getArg(0)->IgnoreParenImpCasts();
  if (!Place || isa<CompoundLiteralExpr>(Place) ||
      (isa<DeclRefExpr>(Place) && E->getType()->isArithmeticType()))
    return false;
  return !L.isCxx() || E->getType()->isObjCRetainableType() ||
         !E->isCXX11ConstantExpr(L.AST);
}

std::optional<Value> foldForData(Lowering &L, const Expr *E) {
  Expr::EvalResult Result;
  if (!L.Here.InConstant || L.Here.Unevaluated || !needsFolding(L, E) ||
      !E->EvaluateAsRValue(Result, L.AST, /*InConstantContext=*/true) ||
      (isa<BinaryOperator>(E) && Result.Val.getFloat().isFinite()))
    return std::nullopt;
  QualType T = L.Spell.withoutOwnership(E->getType()).getUnqualifiedType();
  std::optional<Rope> Text = spell(L, Result.Val, T);
  if (!Text)
    return std::nullopt;
  if (T->isRecordType())
    Text = L.Spell.simple(T) + *Text;
  const auto *Name = dyn_cast<DeclRefExpr>(E->IgnoreUnlessSpelledInSource());
  return Value{(Name ? "/* " + L.Naming.of(Name->getDecl()) + " */ " : "") +
                   *Text,
               Precedence::Unary};
}

} // namespace objcrw
