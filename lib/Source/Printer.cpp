#include "Source/Printer.h"
#include "LineBreaks.h"
#include "OutputMacros.h"
#include "Writer.h"
#include "clang/Lex/HeaderSearch.h"
#include "llvm/Support/SaveAndRestore.h"
#include <set>

using namespace clang;
using llvm::SaveAndRestore;

namespace objcrw {
namespace {

/// Keeps the output linear in the input, however deeply that nests.
constexpr size_t DeepestIndent = 120;

/// How the main file indents the first line that follows a brace.
StringRef indentStepOf(const Source &Src) {
  const TokenStream &Tokens = Src.tokens();
  const SourceManager &SM = Src.manager();
  for (TokenIndex I = 1; I < Tokens.size(); ++I) {
    SourceLocation Loc = Tokens[I].getLocation();
    if (!Tokens.is(I - 1, tok::l_brace) || !Tokens[I].isAtStartOfLine() ||
        !SM.isWrittenInMainFile(Loc))
      continue;
    unsigned Width = SM.getSpellingColumnNumber(Loc) - 1;
    StringRef Step(SM.getCharacterData(Loc) - Width, Width);
    if (Step == "  " || Step == "    " || Step == "\t")
      return Step;
  }
  return "    ";
}

size_t lengthOfComment(StringRef Text) {
  return Text.starts_with("//") ? Text.find('\n') : Text.find("*/", 2) + 2;
}

/// Of the text between two declarations, leaves out the comments that end the
/// first one's line, or that a blank line parts from the second.
StringRef withoutOthersComments(StringRef Gap) {
  StringRef Kept = Gap;
  for (StringRef Rest = Gap; Rest.contains('/');) {
    Rest = Rest.substr(Rest.find('/'));
    bool IsTrailing = !Gap.drop_back(Rest.size()).contains('\n');
    Rest = Rest.substr(lengthOfComment(Rest));
    if (IsTrailing || Rest.take_while(isWhitespace).count('\n') > 1)
      Kept = Rest;
  }
  return Kept;
}

class Printer {
public:
  Printer(const Source &Src, const Respellings &Respelled, PrintOptions Options)
      : Src(Src), Tokens(Src.tokens()), Respelled(Respelled),
        Options(std::move(Options)), Macros(Src, Respelled) {
    for (auto [Number, T] : llvm::enumerate(Src.trivia()))
      if (T.Is != Trivium::Kind::Space)
        Unprinted.insert(Unprinted.end(), Number);
  }

  Printed run(const Rope &R) {
    print(R);
    // The reader knows `assert`, and not the `__assert_fail` behind it.
    for (auto [H, Macro] : Macros.NeededHeaders)
      if (StringRef &Reason = Options.NeededHeaders[H];
          Reason.empty() || Reason.starts_with("_"))
        Reason = Macro;
    for (auto [H, Place] : OptionalIncludes)
      if (auto Need = Options.NeededHeaders.find(H);
          Need != Options.NeededHeaders.end())
        Out.addLine(Place, includeLine(*H, Need->second));
    return Out.finish(std::move(Units),
                      Options.LineDirectives ? &Src.manager() : nullptr);
  }

private:
  std::string deeper(const std::string &From) const {
    return From.size() < DeepestIndent ? From + IndentStep.str() : From;
  }

  void print(Rope R) {
    R.forEachPart([this](const auto &Part) { print(Part); });
  }

  void print(const Rope::Text &Part) { printText(Part.characters()); }

  void print(const Rope::Tokens &N) {
    switch (N.Is) {
    case Rope::Kind::Text:
    case Rope::Kind::Pair:
      llvm_unreachable("these have types of their own");
    case Rope::Kind::Copy:
      return printTokens(N.Range);
    case Rope::Kind::Gap:
      return printGap(N.Range.Begin);
    case Rope::Kind::Trivia:
      return printTrivia(N.Range);
    case Rope::Kind::Quote:
      return printQuote(N.Range, N.Echo);
    case Rope::Kind::Replacement: {
      SaveAndRestore At(Origin, Tokens[N.Range.Begin].getLocation());
      print(N.Inner);
      return printLeftovers(N.Range);
    }
    case Rope::Kind::Unit:
      return printUnit(N);
    case Rope::Kind::Expression:
      return printMapped(N);
    case Rope::Kind::Lines: {
      Out.freshLine(deeper(Out.indentation()));
      SaveAndRestore Align(Indent, Out.indentation());
      return print(N.Inner);
    }
    case Rope::Kind::OwnLines:
      Out.freshLine("");
      print(N.Inner);
      return Out.closeLine();
    case Rope::Kind::Indented: {
      SaveAndRestore Generated(Indent, deeper(Indent));
      SaveAndRestore Copied(ExtraIndent, deeper(ExtraIndent));
      return print(N.Inner);
    }
    }
  }

  void printUnit(const Rope::Tokens &N) {
    if (UnitDepth == 0)
      DefinitionsPlace = Out.reserveLines();
    SaveAndRestore Depth(UnitDepth, UnitDepth + 1);
    SaveAndRestore Align(Indent, Out.indentation());
    SaveAndRestore At(
        Origin, N.Range.empty() ? Origin : Tokens[N.Range.Begin].getLocation());
    printMapped(N);
  }

  void printMapped(const Rope::Tokens &N) {
    size_t Index = Units.size();
    Units.push_back({Out.offset(), 0, N.Range, N.Is == Rope::Kind::Expression});
    print(N.Inner);
    Units[Index].End = Out.offset();
  }

  void printText(StringRef Text) {
    for (bool First = true; First || !Text.empty(); First = false) {
      if (Text.consume_front("\n"))
        Out.newline(Indent);
      StringRef Line = Text.substr(0, Text.find('\n'));
      Text = Text.substr(Line.size());
      printLine(Line);
    }
  }

  /// A line of new text: a directive, or code and then perhaps a comment.
  void printLine(StringRef Line) {
    if (Line.starts_with("#"))
      return Out.directive(Line);
    size_t Comment = Line.contains('/') ? Line.find("//") : StringRef::npos;
    if (Comment != StringRef::npos && Line.contains('"') &&
        !Line.ltrim().starts_with("//"))
      Comment = StringRef::npos;
    StringRef Code = Line.substr(0, Comment);
    const char *Written = Code.begin();
    auto WriteUpTo = [&](const char *End) {
      StringRef Piece(Written, End - Written);
      if (llvm::all_of(Piece, isWhitespace))
        Out.spaces(Piece);
      else
        Out.code(Piece, Writer::Joint::Generated, Origin);
    };
    forEachName(Code, [&](StringRef Name) {
      bool BeforeParenthesis = Name.end() == Code.end() || *Name.end() == '(';
      if (!Macros.wouldExpand(Name, BeforeParenthesis))
        return;
      WriteUpTo(Name.begin());
      printShielded(Name);
      Written = Name.end();
    });
    WriteUpTo(Code.end());
    addNotes(Code);
    if (Comment != StringRef::npos)
      Out.comment(Line.substr(Comment));
    if (!Line.empty())
      LastToken.reset();
  }

  void addNotes(StringRef Code) {
    constexpr StringRef Scope = "objc::";
    if (!Code.contains(Scope))
      return;
    forEachName(Code, [&](StringRef Name) {
      if (Code.take_front(Name.begin() - Code.begin()).ends_with(Scope))
        Name = {Name.begin() - Scope.size(), Scope.size() + Name.size()};
      auto Note = Options.Notes.find(Name);
      if (Note == Options.Notes.end())
        return;
      Out.addLine(
          Out.reserveLines(),
          (Out.indentation() + "// " + Name + " " + Note->second).str());
      Options.Notes.erase(Note);
    });
  }

  /// Writes a name that is also a macro's, so that it is not expanded.
  void printShielded(StringRef Name) {
    Out.directive(("#pragma push_macro(\"" + Name + "\")").str());
    Out.directive(("#undef " + Name).str());
    Out.code(Name, Writer::Joint::Token, Origin);
    Out.directive(("#pragma pop_macro(\"" + Name + "\")").str());
  }

  void printTokens(TokenRange Range) {
    for (TokenIndex I = Range.Begin; I < Range.End;) {
      if (I > Range.Begin)
        printGap(I);
      I = printToken(I, Range.End);
    }
  }

  /// Prints the token at I, or a macro use that begins there; gives the next.
  TokenIndex printToken(TokenIndex I, TokenIndex Limit) {
    SourceLocation Loc = Tokens[I].getLocation();
    if (std::optional<OutputMacros::Fold> Fold = Macros.fold(I, Limit)) {
      for (const std::string &Line : std::exchange(Macros.NewDefinitions, {}))
        Out.addLine(DefinitionsPlace, Line);
      Out.code(Fold->Text, Writer::Joint::Token, Loc);
      LastToken.reset();
      return Fold->End;
    }
    if (const Respellings::Entry *New = Respelled.lookup(I)) {
      if (New->Text.empty() && !hasSpaceBefore(I + 1) && !Out.atLineStart())
        Out.trimSpaces();
      JustErased = New->Text.empty();
      Out.code(New->Text, Writer::Joint::Token, Loc);
      LastToken.reset();
      return I + 1;
    }
    JustErased = false;
    if (Macros.wouldExpand(Tokens.word(I), Tokens.is(I + 1, tok::l_paren))) {
      printShielded(Tokens.word(I));
    } else {
      bool Touches = LastToken == I - 1 && Tokens[I - 1].getEndLoc() == Loc;
      Out.code(Tokens.spelling(I),
               Touches ? Writer::Joint::Adjacent : Writer::Joint::Token, Loc);
    }
    LastToken = I;
    return I + 1;
  }

  bool hasSpaceBefore(TokenIndex I) const {
    return I < Tokens.size() &&
           (Tokens[I].hasLeadingSpace() || Tokens[I].isAtStartOfLine());
  }

  void printGap(TokenIndex I) {
    if (Src.firstTrivium(I) < Src.firstTrivium(I + 1))
      return printTrivia(TokenRange::single(I));
    if (std::optional<StringRef> Gap = Src.spelledGap(I))
      return printSpelledGap(*Gap);
    if (hasSpaceBefore(I) && !Out.endsInSpace())
      Out.spaces(" ");
  }

  /// Keeps the layout of an expanded macro's body and arguments.
  void printSpelledGap(StringRef Gap) {
    if (UnitDepth == 0)
      Gap = withoutOthersComments(Gap);
    while (!Gap.empty()) {
      size_t Length = Gap.find_first_not_of(" \t\r\n\\");
      if (Length == 0) {
        Length = lengthOfComment(Gap);
        Out.comment(Gap.substr(0, Length));
      } else if (UnitDepth == 0) {
        // The indentation is that of a macro's body, or of a conditional.
        StringRef Space = Gap.substr(0, Length);
        printSpace(Space.contains('\n') || Out.atLineStart()
                       ? Space.take_front(Space.rfind('\n') + 1)
                       : Space);
      } else {
        printSpace(Gap.substr(0, Length));
      }
      Gap = Gap.substr(Length);
    }
  }

  void printSpace(StringRef Space) {
    bool Collapse = std::exchange(JustErased, false) && Out.endsInSpace();
    for (size_t Lines = Space.count('\n'); Lines; --Lines)
      Out.newline(Space.contains('\\') ? Indent : ExtraIndent);
    if (Collapse && !Space.contains('\n'))
      return;
    StringRef Last = Space.substr(Space.rfind('\n') + 1);
    Out.spaces(Last.take_while(isHorizontalWhitespace));
  }

  void printTrivia(TokenRange Range) {
    for (unsigned Number = Src.firstTrivium(Range.Begin);
         Number < Src.firstTrivium(Range.End); ++Number) {
      if (Src.trivia()[Number].Is != Trivium::Kind::Space)
        Unprinted.erase(Number);
      printTrivium(Src.trivia()[Number]);
    }
  }

  void printTrivium(const Trivium &T) {
    switch (T.Is) {
    case Trivium::Kind::Space:
      return printSpace(T.Text);
    case Trivium::Kind::Comment:
      return Out.comment(T.Text);
    case Trivium::Kind::Definition:
      if (std::optional<std::string> Text = Macros.apply(*T.Defines, T.Text))
        return Out.directive(*Text);
      return printAsComment(T.Text);
    case Trivium::Kind::Inclusion:
      return printInclusion(*T.Includes, T.Text);
    case Trivium::Kind::Pragma:
      return Out.directive(("#pragma " + T.Text.ltrim()).str());
    case Trivium::Kind::Inert:
      return printAsComment(T.Text);
    }
  }

  void printAsComment(StringRef Text) {
    std::string Here = Out.indentation();
    Out.freshLine(Here);
    SaveAndRestore Align(Indent, Here);
    printText(lineComment(breakWords(Text, Here.size() + 3)));
  }

  std::string includeLine(const Header &H, StringRef Reason = "") const {
    std::string Line = "#include " + H.Spelling;
    if (!Reason.empty())
      Line += " // for " + Reason.str();
    const Header &Read = H.FirstReading ? *H.FirstReading : H;
    if (unsigned Bytes = Options.Packing.lookup(&Read))
      Line = "#pragma pack(push, " + std::to_string(Bytes) + ")\n" + Line +
             "\n#pragma pack(pop)";
    return Options.InCLinkage && Read.NeedsCxxLinkage
               ? "extern \"C++\" {\n" + Line + "\n}"
               : Line;
  }

  void printInclusion(const Header &H, StringRef Written) {
    // The driver forces a header of its own on every file.
    if (Written.empty() && H.Kind == HeaderKind::OnDemand)
      return;
    if (H.Kind != HeaderKind::Kept)
      return printAsComment(Written.empty() ? "-include " + H.Spelling
                                            : Written.str());
    if (H.Parent->Kind == HeaderKind::OnDemand) {
      Out.freshLine("");
      OptionalIncludes.emplace_back(&H, Out.reserveLines());
    } else if (H.FirstReading && !guardsItself(*H.FirstReading)) {
      // Only `#import` kept it from being read twice.
      if (H.FirstReading->Kind == HeaderKind::Kept)
        Options.NeededHeaders.try_emplace(H.FirstReading->keptRoot());
      printAsComment(Written);
    } else {
      Out.directive(includeLine(H));
    }
  }

  bool guardsItself(const Header &H) const {
    return Tokens.preprocessor()
        .getHeaderSearchInfo()
        .isFileMultipleIncludeGuarded(
            *Src.manager().getFileEntryRefForID(H.File));
  }

  /// The trivia inside `Range` that nothing has printed yet.
  auto unprintedIn(TokenRange Range) {
    return llvm::make_range(
        Unprinted.lower_bound(Src.firstTrivium(Range.Begin + 1)),
        Unprinted.lower_bound(Src.firstTrivium(Range.End)));
  }

  void printLeftovers(TokenRange Range) {
    for (unsigned Number : llvm::to_vector(unprintedIn(Range))) {
      Unprinted.erase(Number);
      const Trivium &T = Src.trivia()[Number];
      if (!Out.endsInSpace())
        Out.spaces(" ");
      // More code follows on this line.
      StringRef Remark = T.Text;
      if (T.Is == Trivium::Kind::Comment && Remark.consume_front("//") &&
          !Remark.contains('*') && !Remark.contains('\\'))
        Out.comment(("/* " + Remark.trim(" \t\r/") + " */").str());
      else
        printTrivium(T);
    }
  }

  /// The later lines of `Text`, moved left by the current line's indentation.
  std::string outdented(StringRef Text) const {
    std::string Margin = Out.indentation();
    SmallVector<StringRef> Lines;
    Text.split(Lines, '\n');
    for (StringRef &Line : Lines)
      Line.consume_front(Margin);
    return llvm::join(Lines, "\n");
  }

  void printQuote(TokenRange Range, bool Echo) {
    std::optional<StringRef> Written = Src.writtenText(Range);
    if (Written &&
        Src.kindOf(Tokens[Range.Begin].getLocation()) == HeaderKind::Inline) {
      if (!Echo)
        for (unsigned Number : llvm::to_vector(unprintedIn(Range)))
          if (Src.trivia()[Number].Is == Trivium::Kind::Comment &&
              Written->begin() <= Src.trivia()[Number].Text.begin() &&
              Src.trivia()[Number].Text.end() <= Written->end())
            Unprinted.erase(Number);
      return printAsComment(Echo ? outdented(*Written) : Written->str());
    }
    std::string Text;
    for (TokenIndex I = Range.Begin; I < Range.End; ++I)
      Text += (I > Range.Begin && hasSpaceBefore(I) ? " " : "") +
              Tokens.spelling(I);
    printAsComment(Text);
  }

  const Source &Src;
  const TokenStream &Tokens;
  const Respellings &Respelled;
  PrintOptions Options;
  OutputMacros Macros;
  Writer Out{Options.LineDirectives};
  StringRef IndentStep = indentStepOf(Src);

  /// Numbers of the comments and directives that are still to be printed.
  std::set<unsigned> Unprinted;
  std::vector<std::pair<const Header *, size_t>> OptionalIncludes;
  std::vector<Printed::Unit> Units;
  unsigned UnitDepth = 0;
  size_t DefinitionsPlace = Out.reserveLines();

  /// For new lines of generated text, and added to copied ones.
  std::string Indent, ExtraIndent;
  /// What generated text stands for.
  SourceLocation Origin;
  std::optional<TokenIndex> LastToken;
  bool JustErased = false;
};

} // namespace

Printed print(const Rope &R, const Source &Src, const Respellings &Respelled,
              PrintOptions Options) {
  return Printer(Src, Respelled, std::move(Options)).run(R);
}

} // namespace objcrw
