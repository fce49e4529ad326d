#include "Writer.h"
#include "Characters.h"
#include "LineBreaks.h"
#include "clang/Basic/CharInfo.h"
#include "llvm/Support/ConvertUTF.h"
#include "llvm/Support/FormatVariadic.h"

using namespace clang;

namespace objcrw {

/// Whether C++ would read `"a"b` as one literal.
static bool makesLiteralSuffix(char Left, char Right) {
  return (Left == '"' || Left == '\'') && isWordCharacter(Right);
}

static bool mayPaste(char Left, char Right) {
  if (isWordCharacter(Left))
    return isWordCharacter(Right) || Right == '"' || Right == '\'';
  if (Left == '.')
    return isDigit(Right) || Right == '.' || Right == '*';
  if (!isPunctuation(Right) || Left == '(' || Left == ')' || Left == ' ' ||
      Right == '(' || Right == ')')
    return false;
  static constexpr StringRef Pairs =
      "++ -- && || << :: // /* -> <: <% %> :> %: += -= *= /= %= &= |= ^= <= "
      ">= == != ";
  const char Pair[] = {Left, Right, ' '};
  return Pairs.contains(StringRef(Pair, 3));
}

static void appendWithoutReturns(std::string &Out, StringRef Text) {
  for (StringRef Part : llvm::split(Text, '\r'))
    Out += Part;
}

void Writer::leaveClosedLine() {
  if (LineIsClosed)
    newline(indentation());
}

void Writer::code(StringRef Text, Joint How, SourceLocation Origin) {
  if (Text.empty())
    return;
  leaveClosedLine();
  if (KeepsOrigins && !LineHasOrigin && Origin.isValid()) {
    Insertions.push_back({LineStart, "", Origin});
    LineHasOrigin = true;
  }
  if (!Out.empty() && (How != Joint::Generated || Last != Joint::Generated) &&
      (makesLiteralSuffix(Out.back(), Text.front()) ||
       (How != Joint::Adjacent && mayPaste(Out.back(), Text.front()))))
    Out += ' ';
  Out += Text;
  Last = How;
  // A literal, or the use of a macro, which may make a string of its spaces.
  if (How != Joint::Generated && Text.size() > 1 &&
      llvm::any_of(Text, [](char C) {
        return C == '"' || C == '\'' || C == '(' || C == ' ' || C == '\n';
      }))
    keepWhole(Out.size() - Text.size());
}

void Writer::keepWhole(size_t Begin, char Filler) {
  Unbreakable.push_back({Begin, StringRef(Out).rtrim().size(), Filler});
}

void Writer::comment(StringRef Text) {
  bool IsLineComment = Text.starts_with("//");
  if (!IsLineComment)
    leaveClosedLine();
  if (!Out.empty() && Out.back() == '/')
    Out += ' ';
  size_t Begin = Out.size();
  appendWithoutReturns(Out, Text);
  keepWhole(Begin, IsLineComment ? ' ' : 'x');
  LineIsClosed = IsLineComment;
}

void Writer::directive(StringRef Text) {
  freshLine("");
  size_t Begin = Out.size();
  appendWithoutReturns(Out, Text);
  keepWhole(Begin, ' ');
  LineIsClosed = true;
}

void Writer::newline(StringRef Indent) {
  trimSpaces();
  // Dropped declarations would otherwise leave runs of blank lines.
  if (!Out.empty() && !StringRef(Out).ends_with("\n\n"))
    Out += '\n';
  LineStart = Out.size();
  LineIsClosed = LineHasOrigin = false;
  Out += Indent;
}

void Writer::freshLine(StringRef Indent) {
  if (!atLineStart())
    newline(Indent);
}

void Writer::trimSpaces() {
  while (Out.size() > LineStart && isHorizontalWhitespace(Out.back()))
    Out.pop_back();
}

bool Writer::atLineStart() const {
  return llvm::all_of(StringRef(Out).substr(LineStart),
                      [](char C) { return C == ' ' || C == '\t'; });
}

std::string Writer::indentation() const {
  return StringRef(Out)
      .substr(LineStart)
      .take_while(isHorizontalWhitespace)
      .str();
}

size_t Writer::reserveLines() {
  Insertions.push_back({LineStart, "", {}});
  return Insertions.size() - 1;
}

void Writer::addLine(size_t Place, StringRef Line) {
  Insertions[Place].Text += Line.str() + '\n';
}

void Writer::breakLongLines() {
  std::string Masked = Out;
  for (auto [Begin, End, Filler] : Unbreakable)
    for (size_t I = Begin; I < End; ++I)
      Masked[I] = Out[I] == '\n' ? '\n' : Filler;

  size_t Known = Insertions.size(), Next = 0;
  SourceLocation Origin;
  for (StringRef Line : llvm::split(Masked, '\n')) {
    size_t Begin = Line.begin() - Masked.data();
    for (; Next < Known && Insertions[Next].Offset <= Begin; ++Next)
      if (Insertions[Next].Origin.isValid())
        Origin = Insertions[Next].Origin;
    for (auto [Offset, Level] : findBreaks(Line)) {
      // A space at the break becomes a part of the indentation.
      std::string Indent = Line.take_while(isHorizontalWhitespace).str() +
                           std::string(4 * Level - (Line[Offset] == ' '), ' ');
      Insertions.push_back({Begin + Offset, "\n", Origin, std::move(Indent)});
    }
  }
}

Printed Writer::finish(std::vector<Printed::Unit> Units,
                       const SourceManager *SM) {
  freshLine("");
  trimSpaces();
  breakLongLines();
  // At one offset, reserved lines come before the `#line` for what follows.
  llvm::stable_sort(Insertions, [](const Insertion &A, const Insertion &B) {
    return std::pair(A.Offset, A.Origin.isValid()) <
           std::pair(B.Offset, B.Origin.isValid());
  });

  Printed Result;
  StringRef File;
  unsigned Line = 0;
  auto Append = [&](StringRef Text) {
    Result.Text += Text;
    Line += Text.count('\n');
  };
  // For each insertion, its offset and the growth up to and including it.
  std::vector<std::pair<size_t, size_t>> Growth{{0, 0}};
  Result.Text.reserve(Out.size() + Out.size() / 8);
  size_t Copied = 0;
  for (const Insertion &At : Insertions) {
    Append(StringRef(Out).slice(std::exchange(Copied, At.Offset), At.Offset));
    Append(At.Text);
    if (SM && At.Origin.isValid()) {
      PresumedLoc Place = SM->getPresumedLoc(At.Origin);
      bool NewFile = File != Place.getFilename();
      if (NewFile || Line != Place.getLine())
        Result.Text += llvm::formatv(
            "#line {0}{1}\n", Place.getLine(),
            NewFile ? " " + stringLiteral(Place.getFilename()) : "");
      File = Place.getFilename();
      Line = Place.getLine();
    }
    Append(At.Indent);
    if (size_t Grown = Result.Text.size() - At.Offset;
        Grown != Growth.back().second)
      Growth.emplace_back(At.Offset, Grown);
  }
  Append(StringRef(Out).substr(Copied));

  for (Printed::Unit &U : Units)
    for (size_t *Offset : {&U.Begin, &U.End})
      *Offset = std::min(
          *Offset + llvm::upper_bound(Growth, std::pair(*Offset, SIZE_MAX))[-1]
                        .second,
          Result.Text.size());
  Result.Units = std::move(Units);
  return Result;
}

std::string stringLiteral(StringRef Bytes) {
  const auto *Begin = Bytes.bytes_begin();
  bool IsUTF8 = llvm::isLegalUTF8String(&Begin, Bytes.bytes_end());
  std::string Literal = "\"";
  for (unsigned char C : Bytes) {
    if (C == '"' || C == '\\' || (C == '?' && Literal.back() == '?'))
      Literal += {'\\', char(C)};
    else if (C == '\n' || C == '\t')
      Literal += C == '\n' ? "\\n" : "\\t";
    else if (isPrintable(C) || (IsUTF8 && !isASCII(C)))
      Literal += char(C);
    else
      Literal += {'\\', char('0' + (C >> 6)), char('0' + (C >> 3 & 7)),
                  char('0' + (C & 7))};
  }
  return Literal + '"';
}

std::string lineComment(StringRef Text) {
  std::string Comment;
  while (!Text.empty()) {
    StringRef Line = Text.take_until(isVerticalWhitespace);
    Text = Text.substr(Line.size());
    if (!Text.consume_front("\r\n"))
      Text = Text.substr(1);
    // A final backslash would carry the comment into the next line.
    Line = Line.rtrim(" \t\\");
    Line.consume_back("?\?/");
    Comment += (Comment.empty() ? "// " : "\n// ") + Line.str();
  }
  return Comment;
}

} // namespace objcrw
