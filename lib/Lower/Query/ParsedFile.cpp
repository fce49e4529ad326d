#include "Lower/Query/ParsedFile.h"
#include "Lower/Query/Expansions.h"
#include "Lower/Query/Precedence.h"

namespace objcrw {

bool ParsedFile::isBuiltinHeader(SourceLocation Loc) const {
  const SourceManager &SM = Src.manager();
  return Options.isBuiltin(SM.getFilename(SM.getExpansionLoc(Loc)));
}

void ParsedFile::error(SourceLocation Loc, const Twine &Message) const {
  DiagnosticsEngine &Diags = AST.getDiagnostics();
  Diags.Report(Loc, Diags.getCustomDiagID(DiagnosticsEngine::Error, "%0"))
      << Message.str();
}

TokenIndex ParsedFile::token(SourceLocation Loc) const {
  return range(Loc).Begin;
}

TokenRange ParsedFile::range(SourceRange Range) const {
  if (std::optional<TokenRange> Found = Tokens.rangeOf(Range))
    return *Found;
  error(Range.getBegin(), "cannot rewrite this: its text is not in the file, "
                          "or is in a system header that stays an #include");
  return {0, 1};
}

TokenRange ParsedFile::range(const Expr *E) const {
  if (const Expr *Operand = convertedOperand(E))
    return range(Operand);
  // Clang ends whatever ends in such a conversion too early.
  E = E->IgnoreImplicit();
  if (std::optional<TokenRange> Fold = rangeOfFold(*this, E))
    return *Fold;
  if (const auto *Cast = dyn_cast<CStyleCastExpr>(E))
    return {token(Cast->getLParenLoc()), range(Cast->getSubExpr()).End};
  if (const auto *Choice = dyn_cast<ConditionalOperator>(E))
    return rangeOfChain(E, Choice->getCond(), Choice->getFalseExpr());
  if (const auto *Binary = dyn_cast<BinaryOperator>(E))
    return rangeOfChain(E, Binary->getLHS(), Binary->getRHS());
  return range(E->getSourceRange());
}

/// Clang walks down a whole chain of operators to find where it ends.
TokenRange ParsedFile::rangeOfChain(const Expr *E, const Expr *First,
                                    const Expr *Last) const {
  if (auto Known = Ranges.find(E); Known != Ranges.end())
    return Known->second;
  TokenRange Range{range(First).Begin, range(Last).End};
  return Ranges[E] = Range;
}

/// The statement that ends `S`, if `S` ends in one.
static const Stmt *lastSubstatement(const Stmt *S) {
  if (const auto *If = dyn_cast<IfStmt>(S))
    return If->getElse() ? If->getElse() : If->getThen();
  if (const auto *Loop = dyn_cast<CXXForRangeStmt>(S))
    return Loop->getBody();
  if (const auto *Case = dyn_cast<SwitchCase>(S))
    return Case->getSubStmt();
  const Stmt *Last = nullptr;
  if (isa<ForStmt, WhileStmt, SwitchStmt, LabelStmt, AttributedStmt,
          ObjCForCollectionStmt>(S))
    for (const Stmt *Child : S->children())
      Last = Child;
  return Last;
}

TokenRange ParsedFile::statementRange(const Stmt *S) const {
  // A pragma's attribute has no tokens.
  if (const auto *Hinted = dyn_cast<AttributedStmt>(S);
      Hinted && !Tokens.indexOf(S->getBeginLoc()))
    return statementRange(Hinted->getSubStmt());
  if (const Stmt *Last = lastSubstatement(S)) {
    if (auto Known = Ranges.find(S); Known != Ranges.end())
      return Known->second;
    TokenRange Range{token(S->getBeginLoc()), statementRange(Last).End};
    return Ranges[S] = Range;
  }
  const auto *E = dyn_cast<Expr>(S);
  TokenRange Range = E ? range(E) : range(S->getSourceRange());
  if (E && isCxx() && Range.Begin > 2)
    Range.Begin = beforeFolds(Tokens, Range);
  if (isa<Expr, ReturnStmt, BreakStmt, ContinueStmt, GotoStmt, IndirectGotoStmt,
          DoStmt, AsmStmt, ObjCAtThrowStmt, CoreturnStmt>(S)) {
    TokenIndex Semicolon =
        Tokens.find(isa<DoStmt>(S) ? Range.End : Range.Begin, tok::semi);
    if (Tokens.is(Semicolon, tok::semi))
      Range.End = Semicolon + 1;
  }
  // A declaration's own range can leave out what comes before its type.
  if (isa<DeclStmt>(S))
    while (Tokens.is(Range.Begin - 1, tok::kw___extension__))
      --Range.Begin;
  return Range;
}

} // namespace objcrw
