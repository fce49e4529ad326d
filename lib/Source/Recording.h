// What the preprocessor did during one parse.

#ifndef OBJCREWRITE_SOURCE_RECORDING_H
#define OBJCREWRITE_SOURCE_RECORDING_H

#include "Source/TokenStream.h"
#include <deque>

namespace objcrw {

enum class HeaderKind : uint8_t {
  /// The user's own text: all of it goes to the output.
  Inline,
  /// Plain C or C++ from the system: it stays an `#include` line.
  Kept,
  /// A system header that only Clang can read: its declarations go to the
  /// output when they are needed.
  OnDemand,
};

/// One `#include` or `#import`, or the main file.
struct Header {
  Header *Parent = nullptr;
  std::vector<Header *> Children;
  const clang::FileEntry *Entry = nullptr;
  /// Invalid if the file was not read again.
  clang::FileID File;
  /// The name with its quotes or angle brackets.
  std::string Spelling;
  TokenRange Tokens;
  bool IsSystem = false;
  /// Whether a C++ compiler would find the same file from `Spelling`.
  bool IsOnSearchPath = false;
  /// Whether `-I` or its like led to it, or to a header that includes it.
  bool IsFromLibrary = false;
  HeaderKind Kind = HeaderKind::Inline;
  /// A library's inline header that declares nothing that the file names. Only
  /// its directives, and what the output mentions, go to the output.
  bool IsUnused = false;
  /// Whether it holds C++ that cannot stand inside `extern "C"`.
  bool NeedsCxxLinkage = false;
  /// The first reading of the file, if this one was skipped.
  const Header *FirstReading = nullptr;

  /// The `#include` line in the output that brings this kept header in.
  const Header *keptRoot() const {
    const Header *Root = this;
    while (Root->Parent->Kind == HeaderKind::Kept)
      Root = Root->Parent;
    return Root;
  }
};

struct Macro {
  const clang::IdentifierInfo *Name = nullptr;
  /// Null for an `#undef`.
  const clang::MacroInfo *Info = nullptr;
  /// Where the name stands.
  clang::SourceLocation Loc;
};

/// A use of a macro in the user's text, outside any other use.
struct MacroUse {
  /// The first and last tokens as written.
  clang::SourceRange Written;
  /// Every macro that it expanded, beginning with its own.
  llvm::SmallVector<Macro, 2> Expanded;
};

/// A `#pragma` or `_Pragma` that the preprocessor ran.
struct Pragma {
  clang::SourceLocation Loc;
  const Header *In;
  /// What follows `#pragma`, and the names in that.
  std::string Text;
  std::vector<std::string> Words;
  /// The token by which the parser learnt of it, if there was one.
  clang::tok::TokenKind Annotation = clang::tok::unknown;
  /// Whether the output is to have it too.
  bool Stays = false;
};

struct Recording {
  std::vector<clang::Token> Tokens;
  /// In order of inclusion, beginning with the main file.
  std::deque<Header> Headers;
  /// By the location of the `#`.
  llvm::DenseMap<clang::SourceLocation, Header *> Inclusions;
  /// `#define` and `#undef` outside system headers, in order.
  std::vector<Macro> Definitions;
  llvm::DenseMap<clang::SourceLocation, MacroUse> Uses;
  std::vector<Pragma> Pragmas;
  /// From the `#` that begins a false conditional to where it ends.
  llvm::DenseMap<clang::SourceLocation, clang::SourceLocation> Skipped;
};

/// Fills `Into` as `PP` runs. Input that is past the limits on expansion or
/// depth gets an error and ends the process, since Clang cannot be stopped in
/// the middle of a macro.
void record(clang::Preprocessor &PP, Recording &Into);

/// Says whether a C++ compiler cannot be given this system header as it is.
using NeedsLowering =
    llvm::function_ref<bool(const Header &, llvm::ArrayRef<clang::Token>)>;

/// Sets each header's kind, and takes the tokens of kept headers out.
void classifyHeaders(Recording &R, const clang::SourceManager &SM,
                     NeedsLowering Predicate);

} // namespace objcrw

#endif
