// The tokens that the parser saw, after macro expansion, by number.

#ifndef OBJCREWRITE_SOURCE_TOKENSTREAM_H
#define OBJCREWRITE_SOURCE_TOKENSTREAM_H

#include "clang/Lex/Preprocessor.h"
#include "clang/Lex/Token.h"
#include "llvm/ADT/DenseMap.h"
#include <optional>
#include <string>
#include <vector>

namespace objcrw {

using TokenIndex = unsigned;

/// The tokens [Begin, End).
struct TokenRange {
  TokenIndex Begin = 0;
  TokenIndex End = 0;

  static TokenRange single(TokenIndex I) { return {I, I + 1}; }
  bool empty() const { return Begin >= End; }
  bool contains(TokenIndex I) const { return Begin <= I && I < End; }
  bool contains(TokenRange R) const { return Begin <= R.Begin && R.End <= End; }
  bool operator==(const TokenRange &) const = default;
};

/// `>>` counts as two tokens, since either half can end a type.
class TokenStream {
public:
  TokenStream(const clang::Preprocessor &PP, std::vector<clang::Token> Tokens);

  TokenIndex size() const { return Tokens.size(); }
  const clang::Token &operator[](TokenIndex I) const { return Tokens[I]; }

  /// `eof` for an index outside the stream, on either side.
  clang::tok::TokenKind kind(TokenIndex I) const {
    return I < size() ? Tokens[I].getKind() : clang::tok::eof;
  }
  bool is(TokenIndex I, clang::tok::TokenKind K) const { return kind(I) == K; }

  /// The name of an identifier or keyword; empty for any other token.
  llvm::StringRef word(TokenIndex I) const;
  std::string spelling(TokenIndex I) const;

  /// The bracket that pairs with the one at I.
  TokenIndex partner(TokenIndex I) const { return Partners[I]; }
  /// The token after I, or after the bracketed group that I opens.
  TokenIndex skip(TokenIndex I) const { return std::max(I, partner(I)) + 1; }
  /// The first K from I on that is outside any brackets opened from I on.
  /// Stops at a bracket that closes an earlier one.
  TokenIndex find(TokenIndex I, clang::tok::TokenKind K) const;

  std::optional<TokenIndex> indexOf(clang::SourceLocation Loc) const;
  std::optional<TokenRange> rangeOf(clang::SourceRange Range) const;

  const clang::Preprocessor &preprocessor() const { return PP; }

private:
  const clang::Preprocessor &PP;
  std::vector<clang::Token> Tokens;
  std::vector<TokenIndex> Partners;
  llvm::DenseMap<clang::SourceLocation, TokenIndex> Indices;
};

/// Whether C++20 or GNU C++ reserves the word.
bool isCxxKeyword(llvm::StringRef Word);

} // namespace objcrw

#endif
