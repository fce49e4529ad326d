// What is left of a pack expansion or a fold in an instantiation.

#ifndef OBJCREWRITE_LOWER_QUERY_EXPANSIONS_H
#define OBJCREWRITE_LOWER_QUERY_EXPANSIONS_H

#include "Lower/Query/ParsedFile.h"

namespace objcrw {

/// Whether `E` is one of the elements that an instantiation made from `x...`.
bool isExpandedElement(const ParsedFile &File, const Expr *E);
/// The tokens of the fold that gave `E`, with the parentheses that Clang leaves
/// out.
std::optional<TokenRange> rangeOfFold(const ParsedFile &File, const Expr *E);
/// Where a statement begins, if all that is left of its fold is one element.
TokenIndex beforeFolds(const TokenStream &Tokens, TokenRange Range);
/// The `...` of the fold that gave this operator, if one did.
std::optional<TokenIndex> ellipsisOf(const ParsedFile &File, const Expr *E);

} // namespace objcrw

#endif
