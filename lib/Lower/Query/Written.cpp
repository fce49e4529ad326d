#include "Lower/Query/Written.h"
#include "clang/Lex/Lexer.h"

namespace objcrw {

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

TokenIndex extendLeft(const TokenStream &Tokens, TokenIndex Begin,
                      TokenIndex Limit) {
  while (Begin > Limit) {
    TokenIndex Open = Tokens.partner(Begin - 1);
    if (Tokens.is(Begin - 1, tok::kw___extension__))
      --Begin;
    else if (Open > Limit && skipAttribute(Tokens, Open - 1) == Begin)
      Begin = Open - 1;
    else if (Open >= Limit && skipAttribute(Tokens, Open) == Begin)
      Begin = Open;
    else
      break;
  }
  return Begin;
}

static bool isQualifier(tok::TokenKind Kind) {
  return llvm::is_contained(
      {tok::kw_const, tok::kw_volatile, tok::kw_restrict, tok::kw___kindof,
       tok::kw__Nonnull, tok::kw__Nullable, tok::kw__Nullable_result,
       tok::kw__Null_unspecified, tok::kw_typename, tok::kw__Atomic},
      Kind);
}

TokenRange writtenRange(const ParsedFile &File, TypeLoc Type) {
  const TokenStream &Tokens = File.Tokens;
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
    return Type.getBeginLoc().isValid() ? File.range(Type.getSourceRange())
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

TokenRange nameRange(const ParsedFile &File, const NamedDecl *D) {
  TokenRange Range = File.range(D->getLocation());
  if (const auto *Declarator = dyn_cast<DeclaratorDecl>(D))
    if (NestedNameSpecifierLoc Qualifier = Declarator->getQualifierLoc())
      Range.Begin = File.token(Qualifier.getBeginLoc());
  if (isa<DecompositionDecl>(D))
    Range.End = File.Tokens.skip(Range.Begin);
  else if (!D->getDeclName())
    Range.End = Range.Begin;
  return Range;
}

TokenIndex afterTemplateHeads(const ParsedFile &File, const Decl *D,
                              TokenIndex Begin) {
  const auto *Declarator = dyn_cast<DeclaratorDecl>(D);
  return Declarator && File.Tokens.is(Begin, tok::kw_template)
             ? File.token(Declarator->getInnerLocStart())
             : Begin;
}

TokenRange bodyRange(const ParsedFile &File, const FunctionDecl *D) {
  TokenRange Range = File.statementRange(D->getBody());
  if (const auto *Try = dyn_cast<CXXTryStmt>(D->getBody()))
    Range.Begin = File.token(Try->getTryBlock()->getLBracLoc());
  return Range;
}

StringRef nullMacroName(ASTContext &AST, const Expr *E) {
  const auto *Parens = dyn_cast<ParenExpr>(E);
  if (!Parens || !Parens->getLParen().isMacroID() ||
      !E->getType()->isVoidPointerType() ||
      !E->isNullPointerConstant(AST, Expr::NPC_ValueDependentIsNotNull))
    return {};
  const SourceManager &SM = AST.getSourceManager();
  SourceLocation Loc = Parens->getLParen();
  while (SM.isMacroArgExpansion(Loc))
    Loc = SM.getImmediateSpellingLoc(Loc);
  if (!Loc.isMacroID())
    return {};
  StringRef Name = Lexer::getImmediateMacroName(Loc, SM, AST.getLangOpts());
  return llvm::is_contained({"NULL", "nil", "Nil", "__DARWIN_NULL"}, Name)
             ? Name
             : StringRef();
}

bool isDefinedBefore(const ParsedFile &File, const ObjCInterfaceDecl *Class,
                     SourceLocation At) {
  if (!Class->hasDefinition())
    return false;
  std::optional<TokenIndex> Use = File.Tokens.indexOf(At);
  return Use &&
         File.Tokens.indexOf(Class->getDefinition()->getLocation()) < Use;
}

TypeLoc writtenType(const Decl *D) {
  if (const auto *Typedef = dyn_cast<TypedefNameDecl>(D))
    return Typedef->getTypeSourceInfo()->getTypeLoc();
  return cast<DeclaratorDecl>(D)->getTypeSourceInfo()->getTypeLoc();
}

TagTypeLoc declaredTag(TypeLoc Type) {
  while (Type.getNextTypeLoc())
    Type = Type.getNextTypeLoc();
  auto Tag = Type.getUnqualifiedLoc().getAs<TagTypeLoc>();
  return Tag && (Tag.isDefinition() ||
                 Tag.getDecl()->getLocation() == Tag.getNameLoc())
             ? Tag
             : TagTypeLoc();
}

bool spellsSignature(const ParsedFile &File, const PredefinedExpr *E) {
  return E->getIdentKind() == PredefinedIdentKind::PrettyFunction &&
         !File.isKept(File.Src.manager().getSpellingLoc(E->getLocation()));
}

} // namespace objcrw
