#include "Driver/Frontend/ModuleImports.h"
#include "clang/Lex/Lexer.h"
#include "llvm/ADT/StringExtras.h"

using namespace llvm;
namespace tok = clang::tok;

namespace objcrw {
namespace {

class ImportReplacer {
public:
  ImportReplacer(StringRef Text, const clang::LangOptions &Language,
                 HeaderFinder FindHeaders)
      : Text(Text), FindHeaders(FindHeaders),
        Lexer({}, Language, Text.begin(), Text.begin(), Text.end()) {}

  std::optional<std::string> run() {
    advance();
    while (Current.isNot(tok::eof)) {
      if (Current.is(tok::hash) && Current.isAtStartOfLine())
        passDirective();
      else if (Current.is(tok::at))
        replaceIfImport();
      else
        advance();
    }
    if (Copied == 0)
      return std::nullopt;
    consumeUpTo(Text.size(), /*Keep=*/true);
    return std::move(Result);
  }

private:
  void advance() { Lexer.LexFromRawLexer(Current); }
  size_t end() const { return Lexer.getBufferLocation() - Text.begin(); }
  size_t begin() const { return end() - Current.getLength(); }
  bool endsLine() const {
    return Current.isAtStartOfLine() || Current.is(tok::eof);
  }
  StringRef identifier() const {
    return Current.is(tok::raw_identifier) ? Current.getRawIdentifier() : "";
  }

  void consumeUpTo(size_t Offset, bool Keep) {
    StringRef Piece = Text.slice(Copied, Offset);
    Line += Piece.count('\n');
    if (Keep)
      Result += Piece;
    Copied = Offset;
  }

  /// Starts a new line on which the text goes on at its old line and column.
  void restorePosition() {
    size_t Column = Copied - (Text.rfind('\n', Copied) + 1);
    Result += "\n#line " + utostr(Line) + "\n";
    Result.append(std::min(Column, MaxRestoredColumn), ' ');
    AddedLines = true;
  }

  void passDirective() {
    advance();
    bool EndsBranch = identifier() == "endif" || identifier().starts_with("el");
    while (!endsLine())
      advance();
    // A `#line` of ours in the branch that ends here may have been skipped.
    if (AddedLines && EndsBranch && Current.isNot(tok::eof)) {
      consumeUpTo(begin(), /*Keep=*/true);
      restorePosition();
    }
  }

  /// Leaves a malformed import for Clang to report.
  void replaceIfImport() {
    size_t Begin = begin();
    bool StartsLine = Current.isAtStartOfLine();
    advance();
    if (identifier() != "import")
      return;
    SmallVector<StringRef> Module;
    do {
      advance();
      if (identifier().empty())
        return;
      Module.push_back(identifier());
      advance();
    } while (Current.is(tok::period));
    if (Current.isNot(tok::semi))
      return;
    size_t End = end();
    advance();

    Words Headers = FindHeaders(Module);
    consumeUpTo(Begin, /*Keep=*/true);
    for (const auto &[Index, Header] : enumerate(Headers)) {
      if (Index > 0 || !StartsLine)
        restorePosition();
      Result += "#import " + Header;
    }
    consumeUpTo(End, /*Keep=*/false);
    if (!endsLine() || Text.slice(Begin, End).contains('\n'))
      restorePosition();
  }

  /// Keeps the result linear in size when one long line has many imports.
  static constexpr size_t MaxRestoredColumn = 256;

  StringRef Text;
  HeaderFinder FindHeaders;
  clang::Lexer Lexer;
  clang::Token Current = {};
  std::string Result;
  /// How much of `Text` is dealt with, and the line at that point.
  size_t Copied = 0;
  size_t Line = 1;
  bool AddedLines = false;
};

} // namespace

/// Spares most files a second lexing.
static bool mayHaveImport(StringRef Text) {
  for (size_t At = Text.find('@'); At != StringRef::npos;
       At = Text.find('@', At + 1))
    if (Text.drop_front(At + 1).ltrim().starts_with("import"))
      return true;
  return false;
}

std::optional<std::string>
replaceModuleImports(StringRef Text, const clang::LangOptions &Language,
                     HeaderFinder FindHeaders) {
  if (!mayHaveImport(Text))
    return std::nullopt;
  return ImportReplacer(Text, Language, FindHeaders).run();
}

} // namespace objcrw
