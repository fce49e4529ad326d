#include "Lower/Query/Expansions.h"

namespace objcrw {

bool isExpandedElement(const ParsedFile &File, const Expr *E) {
  if (!File.isCxx() || E->isInstantiationDependent() || E->isDefaultArgument())
    return false;
  std::optional<TokenRange> Range = File.Tokens.rangeOf(E->getSourceRange());
  return Range && File.Tokens.is(Range->End, tok::ellipsis);
}

std::optional<TokenIndex> ellipsisOf(const ParsedFile &File, const Expr *E) {
  if (!File.isCxx() || !isa<BinaryOperator, CXXOperatorCallExpr>(E))
    return std::nullopt;
  std::optional<TokenIndex> At = File.Tokens.indexOf(
      isa<BinaryOperator>(E) ? cast<BinaryOperator>(E)->getOperatorLoc()
                             : cast<CXXOperatorCallExpr>(E)->getOperatorLoc());
  return At && File.Tokens.is(*At, tok::ellipsis) ? At : std::nullopt;
}

std::optional<TokenRange> rangeOfFold(const ParsedFile &File, const Expr *E) {
  std::optional<TokenIndex> End = ellipsisOf(File, E);
  if (!End)
    return std::nullopt;
  TokenIndex Close = File.Tokens.find(*End, tok::r_paren);
  return TokenRange{File.Tokens.partner(Close), Close + 1};
}

TokenIndex beforeFolds(const TokenStream &Tokens, TokenRange Range) {
  if (Tokens.is(Range.Begin - 2, tok::ellipsis) &&
      Tokens.is(Range.Begin - 3, tok::l_paren))
    return Range.Begin - 3;
  return Tokens.is(Range.Begin - 1, tok::l_paren) &&
                 Tokens.is(Range.End + 1, tok::ellipsis)
             ? Range.Begin - 1
             : Range.Begin;
}

} // namespace objcrw
