// Output under construction: new text, spliced with runs of source tokens.

#ifndef OBJCREWRITE_SOURCE_ROPE_H
#define OBJCREWRITE_SOURCE_ROPE_H

#include "Source/TokenStream.h"
#include <map>
#include <memory>

namespace objcrw {

/// A cheap, shared handle. A newline in new text continues at the indentation
/// that the enclosing `lines` or `indented` set.
class Rope {
public:
  enum class Kind : uint8_t {
    Text,
    Sequence,
    Copy,
    Gap,
    Trivia,
    Quote,
    Replacement,
    Unit,
    Expression,
    Lines,
    OwnLines,
    Indented,
  };
  struct Node;

  Rope() = default;
  Rope(std::string Text);
  Rope(llvm::StringRef Text) : Rope(Text.str()) {}
  Rope(const char *Text) : Rope(std::string(Text)) {}

  /// The tokens and what stands between them, with macros by name.
  static Rope copy(TokenRange Range);
  /// The spaces, comments and directives before token I.
  static Rope gap(TokenIndex I);
  /// The trivia before each of the tokens, without the tokens.
  static Rope trivia(TokenRange Range);
  /// The source of the tokens as `//` comments. `Echo` leaves the comments
  /// among them to be printed again.
  static Rope quote(TokenRange Range, bool Echo = false);
  /// `New` in place of the tokens. Comments and directives among them that
  /// `New` does not print follow it.
  static Rope replacement(TokenRange Range, Rope New);
  /// Marks the output of a statement or declaration, for the source map.
  static Rope unit(TokenRange Range, Rope Inner);
  /// The same for an expression.
  static Rope expression(TokenRange Range, Rope Inner);
  /// `Inner` from the start of a line, at that line's indentation.
  static Rope lines(Rope Inner);
  /// `Inner` from the left margin, with no code before or after it on its
  /// lines.
  static Rope ownLines(Rope Inner);
  /// `Inner` with each of its later lines one level deeper.
  static Rope indented(Rope Inner);

  static Rope join(llvm::ArrayRef<Rope> Parts, llvm::StringRef Separator);

  bool empty() const { return !Root; }
  const Node *node() const { return Root.get(); }

  Rope &operator+=(Rope Tail);
  friend Rope operator+(Rope Head, Rope Tail) {
    Head += std::move(Tail);
    return Head;
  }

private:
  Rope(Kind K, TokenRange Range, Rope Child);

  std::shared_ptr<Node> Root;
};

struct Rope::Node {
  Kind Is = Kind::Text;
  bool Echo = false;
  TokenRange Range;
  std::string Text;
  std::vector<Rope> Children;
};

/// New text for some tokens. An empty range is an insertion: straight after
/// the token before it, ahead of any spaces.
struct Edit {
  TokenRange Range;
  Rope New;
};
using Edits = std::vector<Edit>;

/// The tokens of `Range` with the edits made. They must lie inside it, apart.
Rope splice(TokenRange Range, Edits Changes);

/// Changes to single tokens that hold wherever those tokens are copied.
class Respellings {
public:
  struct Entry {
    std::string Text;
    /// The macro that gave the token means the right thing in C++, so this
    /// applies only where the macro is expanded for another reason.
    bool OnlyIfExpanded = false;
  };

  void replace(TokenRange Range, std::string Text, bool OnlyIfExpanded = false);
  void erase(TokenRange Range) { replace(Range, ""); }

  const Entry *lookup(TokenIndex I) const;
  /// Whether a macro use that gave these tokens has to be expanded.
  bool forceExpansion(TokenRange Range) const;

  /// Bodies for the object-like macros of these names.
  llvm::StringMap<std::string> MacroBodies;

private:
  std::map<TokenIndex, Entry> Entries;
};

/// Calls `Visit` on each identifier in `Text`, outside literals and comments.
void forEachName(llvm::StringRef Text,
                 llvm::function_ref<void(llvm::StringRef)> Visit);
void forEachName(const Rope &R, const TokenStream &Tokens,
                 const Respellings &Respelled,
                 llvm::function_ref<void(llvm::StringRef)> Visit);

/// A string that is equal for two ropes when they print the same code.
std::string fingerprint(const Rope &R, const TokenStream &Tokens);

} // namespace objcrw

#endif
