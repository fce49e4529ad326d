// A translation unit as text: its tokens, and what stands between them.

#ifndef OBJCREWRITE_SOURCE_SOURCE_H
#define OBJCREWRITE_SOURCE_SOURCE_H

#include "Source/Recording.h"

namespace objcrw {

/// Text between tokens. Conditionals and their false branches leave none.
struct Trivium {
  enum class Kind : uint8_t {
    Space,
    Comment,
    /// `#define` or `#undef`.
    Definition,
    Inclusion,
    /// A pragma that stays. Its text is what follows `#pragma`.
    Pragma,
    /// Any other directive; it becomes a comment.
    Inert,
  };
  Kind Is;
  llvm::StringRef Text;
  const Macro *Defines = nullptr;
  const Header *Includes = nullptr;
};

/// The tokens that one macro use gave.
struct Expansion {
  const MacroUse *Use;
  TokenRange Tokens;
  llvm::StringRef Text;
};

class Source {
public:
  /// `R` must have been through `classifyHeaders`.
  Source(const clang::Preprocessor &PP, Recording R);
  Source(const Source &) = delete;

  const TokenStream &tokens() const { return Tokens; }
  const clang::SourceManager &manager() const {
    return Tokens.preprocessor().getSourceManager();
  }

  /// The header that holds `Loc`, or the macro use that it came from. Null for
  /// what the compiler or the command line defines.
  const Header *headerOf(clang::SourceLocation Loc) const;
  HeaderKind kindOf(clang::SourceLocation Loc) const;

  /// All trivia, in order. Those before token I are numbered from
  /// `firstTrivium(I)` up to `firstTrivium(I + 1)`; I may be one past the end.
  llvm::ArrayRef<Trivium> trivia() const { return Trivia; }
  unsigned firstTrivium(TokenIndex I) const { return FirstTrivium[I]; }

  llvm::ArrayRef<Pragma> pragmas() const { return Recorded.Pragmas; }

  /// The macro use in the user's text whose first token is I.
  const Expansion *expansionAt(TokenIndex I) const;

  /// The text as the user wrote it, if `Range` is exactly a stretch of a file.
  std::optional<llvm::StringRef> writtenText(TokenRange Range) const;

  /// The spaces and comments between the spellings of token I and the token
  /// before it, if they were spelled side by side.
  std::optional<llvm::StringRef> spelledGap(TokenIndex I) const;

  /// Whether only spaces and comments share lines with `Range`.
  bool standsAlone(TokenRange Range) const;

private:
  friend class TriviaReader;

  Recording Recorded;
  TokenStream Tokens;
  llvm::DenseMap<clang::FileID, const Header *> HeadersByFile;
  std::vector<Trivium> Trivia;
  /// The text of comments that no file has.
  std::deque<std::string> Remarks;
  std::vector<unsigned> FirstTrivium;
  llvm::DenseMap<TokenIndex, Expansion> Expansions;
};

} // namespace objcrw

#endif
