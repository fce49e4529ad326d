// Questions about types and names as they are written.

#include "Declarations.h"

namespace objcrw {

/// Whether `T`, which was deduced or computed, has Objective-C at its top.
static bool standsForObjC(QualType T) {
  while (T->isPointerType() || T->isReferenceType() || T->isArrayType())
    T = T->isArrayType() ? T->getAsArrayTypeUnsafe()->getElementType()
                         : T->getPointeeType();
  return T->isObjCRetainableType() || T->isObjCObjectType();
}

bool mustBePrinted(Lowering &L, TypeLoc Type, bool IsRaw) {
  for (; Type; Type = Type.getNextTypeLoc()) {
    QualType T = Type.getType();
    TypeLoc Bare = Type.getUnqualifiedLoc();
    // A template parameter's argument already says who owns it.
    if (const auto *Subst = dyn_cast<SubstTemplateTypeParmType>(T.getTypePtr());
        Subst &&
        Subst->getReplacementType().getObjCLifetime() == T.getObjCLifetime())
      return false;
    if (Types::isOwner(T) && !IsRaw)
      return true;
    // `const NSString *` is any string to Objective-C, and is printed so.
    if (T->isObjCObjectType() && T.getCVRQualifiers())
      return true;
    if (Bare.getAs<TypedefTypeLoc>() && Types::isOwner(Bare.getType()))
      return true;
    if (Bare.getAs<BlockPointerTypeLoc>() || Bare.getAs<AtomicTypeLoc>())
      return true;
    // An alias would put its owners among a block's parameters.
    if (Bare.getAs<TemplateSpecializationTypeLoc>() && L.isARC() &&
        T->isBlockPointerType() && !T->isDependentType())
      return true;
    if (auto Object = Bare.getAs<ObjCObjectTypeLoc>();
        Object && !Bare.getAs<ObjCInterfaceTypeLoc>())
      return !Object.hasBaseTypeAsWritten();
    // The C++ for an expression may be an owner where Clang has a pointer.
    if (Bare.getAs<TypeOfExprTypeLoc>() || Bare.getAs<DecltypeTypeLoc>() ||
        Bare.getAs<TypeOfTypeLoc>() || Bare.getAs<AutoTypeLoc>())
      return !T->isDependentType() && !T->isUndeducedType() && standsForObjC(T);
    if (auto Function = Bare.getAs<FunctionProtoTypeLoc>())
      for (const ParmVarDecl *Parameter : Function.getParams())
        if (Parameter && Parameter->getTypeSourceInfo() &&
            mustBePrinted(L, Parameter->getTypeSourceInfo()->getTypeLoc(),
                          true))
          return true;
    if (Bare.getAs<FunctionTypeLoc>())
      IsRaw = true;
    else if (Bare.getAs<PointerTypeLoc>() || Bare.getAs<ReferenceTypeLoc>() ||
             Bare.getAs<ArrayTypeLoc>())
      IsRaw = false;
  }
  return false;
}

bool mustBePrintedAsArgument(Lowering &L, TypeLoc Type) {
  QualType T = Type.getType();
  return mustBePrinted(L, Type, /*IsRaw=*/false) ||
         L.Spell.asTemplateArgument(T) != T;
}

TokenIndex skipAttribute(const TokenStream &Tokens, TokenIndex I) {
  switch (Tokens.kind(I)) {
  case tok::kw___attribute:
  case tok::kw___declspec:
  case tok::kw_alignas:
  case tok::kw__Alignas:
  case tok::kw_asm:
    return Tokens.is(I + 1, tok::l_paren) ? Tokens.skip(I + 1) : I;
  case tok::l_square:
    return Tokens.is(I + 1, tok::l_square) &&
                   Tokens.partner(I) == Tokens.partner(I + 1) + 1
               ? Tokens.skip(I)
               : I;
  default:
    return I;
  }
}

static bool isQualifier(tok::TokenKind Kind) {
  return llvm::is_contained(
      {tok::kw_const, tok::kw_volatile, tok::kw_restrict, tok::kw___kindof,
       tok::kw__Nonnull, tok::kw__Nullable, tok::kw__Nullable_result,
       tok::kw__Null_unspecified, tok::kw_typename, tok::kw__Atomic},
      Kind);
}

TokenRange writtenRange(Lowering &L, TypeLoc Type) {
  const TokenStream &Tokens = L.Tokens;
  // The ends of an attributed type can be a macro's name, which is no token.
  TokenRange Range{Tokens.size(), 0};
  for (TypeLoc Part = Type; Part; Part = Part.getNextTypeLoc()) {
    SourceRange Local = Part.getLocalSourceRange();
    if (Part.getAs<AttributedTypeLoc>() || Part.getAs<MacroQualifiedTypeLoc>())
      continue;
    for (SourceLocation End : {Local.getBegin(), Local.getEnd()})
      if (std::optional<TokenIndex> I = Tokens.indexOf(End))
        Range = {std::min(Range.Begin, *I), std::max(Range.End, *I + 1)};
  }
  // An implicit `int` has no tokens.
  if (Range.empty())
    return Type.getBeginLoc().isValid() ? L.range(Type.getSourceRange())
                                        : TokenRange();
  for (;;) {
    TokenIndex Open = Range.Begin ? Tokens.partner(Range.Begin - 1) : 0;
    if (isQualifier(Tokens.kind(Range.Begin - 1)))
      --Range.Begin;
    else if (Open && Tokens.is(Open - 1, tok::kw___attribute))
      Range.Begin = Open - 1;
    else if (isQualifier(Tokens.kind(Range.End)))
      ++Range.End;
    else if (Tokens.is(Range.End, tok::kw___attribute))
      Range.End = skipAttribute(Tokens, Range.End);
    else
      return Range;
  }
}

TokenRange nameRange(Lowering &L, const NamedDecl *D) {
  TokenRange Range = L.range(D->getLocation());
  if (const auto *Declarator = dyn_cast<DeclaratorDecl>(D))
    if (NestedNameSpecifierLoc Qualifier = Declarator->getQualifierLoc())
      Range.Begin = L.token(Qualifier.getBeginLoc());
  if (isa<DecompositionDecl>(D))
    Range.End = L.Tokens.skip(Range.Begin);
  else if (!D->getDeclName())
    Range.End = Range.Begin;
  return Range;
}

TokenIndex afterTemplateHeads(Lowering &L, const Decl *D, TokenIndex Begin) {
  const auto *Declarator = dyn_cast<DeclaratorDecl>(D);
  return Declarator && L.Tokens.is(Begin, tok::kw_template)
             ? L.token(Declarator->getInnerLocStart())
             : Begin;
}

static bool isSpecifier(tok::TokenKind Kind) {
  return llvm::is_contained(
      {tok::kw_static, tok::kw_extern, tok::string_literal, tok::kw_typedef,
       tok::kw_thread_local, tok::kw__Thread_local, tok::kw___thread,
       tok::kw_constexpr, tok::kw_constinit, tok::kw_consteval, tok::kw_inline,
       tok::kw_mutable, tok::kw_virtual, tok::kw_explicit, tok::kw_friend,
       tok::kw__Noreturn, tok::kw___extension__, tok::kw___private_extern__},
      Kind);
}

Rope specifiersIn(Lowering &L, TokenRange Range) {
  const TokenStream &Tokens = L.Tokens;
  Rope Text;
  // Neighbours are copied together, so that a macro for several keeps its name.
  TokenRange Run;
  auto Flush = [&] {
    if (!Run.empty())
      Text += Rope::copy(Run) + " ";
  };
  for (TokenIndex I = Range.Begin; I < Range.End;) {
    TokenIndex End =
        isSpecifier(Tokens.kind(I)) ? I + 1 : skipAttribute(Tokens, I);
    const Respellings::Entry *New = L.Respelled.lookup(I);
    if (End > I && !(New && New->Text.empty())) {
      if (Run.End != I) {
        Flush();
        Run.Begin = I;
      }
      Run.End = End;
    }
    bool IsOperand = Tokens.is(I, tok::l_brace) ||
                     Tokens.is(I - 1, tok::kw_typeof) ||
                     Tokens.is(I - 1, tok::kw_decltype);
    I = std::max(End, IsOperand ? Tokens.skip(I) : I + 1);
  }
  Flush();
  return Text;
}

void respellName(Lowering &L, const NamedDecl *D, SourceLocation Mention) {
  if (!D->getIdentifier())
    return;
  std::string Name = L.Naming.of(D);
  if (Name == D->getName())
    return;
  if (std::optional<TokenIndex> I = L.Tokens.indexOf(Mention);
      I && L.Tokens.word(*I) == D->getName())
    L.Respelled.replace(TokenRange::single(*I), Name);
}

} // namespace objcrw
