#include "LineBreaks.h"
#include "Characters.h"
#include "clang/Basic/CharInfo.h"
#include "llvm/ADT/STLExtras.h"
#include <climits>

using llvm::SmallVector;
using llvm::StringRef;

namespace objcrw {
namespace {

/// What it costs the reader to have a line end at a place.
enum Cost : unsigned {
  AfterStatement = 0,
  AtSeparator = 8,
  BeforeSendArguments = 6,
  AfterBrace = 14,
  AfterParenthesis = 26,
  AfterEquals = 28,
  AfterOperator = 60,
  AfterCast = 90,
  InType = 150,
  BetweenWords = 170,

  EachLine = 30,
  EachBracket = 3,
  EachColumnOver = 3,
  EachColumnTooWide = 100,
  /// A line has some operands of a call, and the start or end of another's.
  StartsOperandLate = 25,
  GoesOnAfterOperand = 60,
};

struct Place {
  size_t Offset;
  /// The brackets around it, and the fewest since the place before.
  unsigned Depth, Shallowest;
  unsigned Price;
  bool Separates;
};

class PlaceFinder {
public:
  explicit PlaceFinder(StringRef Line) : Line(Line) {}

  /// From the start of the line to its end, both included.
  SmallVector<Place> run() {
    Places.push_back({0, 0, 0, 0, false});
    for (size_t I = Line.find_first_not_of(" \t"); I < Line.size(); ++I) {
      if (isWordCharacter(Line[I]))
        continue;
      if (Line[I] == '"')
        I = endOfString(I);
      else if (Line.substr(I).starts_with("/*"))
        I = std::min(Line.find("*/", I + 2), Line.size());
      else if (Line[I] == ' ')
        readSpace(I);
      else
        readBracket(I);
    }
    Places.push_back({Line.size(), 0, 0, 0, false});
    return std::move(Places);
  }

private:
  struct Bracket {
    char Opener;
    bool IsType;
  };

  size_t endOfString(size_t I) const {
    for (++I; I < Line.size() && Line[I] != '"'; ++I)
      I += Line[I] == '\\';
    return I;
  }

  bool isInType() const { return !Open.empty() && Open.back().IsType; }

  void add(size_t Offset, unsigned Price, bool Separates = false) {
    // At the start of a line, C++20 takes these for directives.
    StringRef Next = Line.substr(Offset).ltrim(' ');
    if (Next.empty() || Next.starts_with("import") ||
        Next.starts_with("module") || Places.back().Offset == Offset)
      return;
    unsigned Depth = Open.size();
    if (isInType())
      Price = std::max<unsigned>(Price, InType);
    Places.push_back({Offset, Depth, std::min(Shallowest, Depth),
                      Price + Depth * EachBracket, Separates && !isInType()});
    Shallowest = Depth;
  }

  void readSpace(size_t I) {
    StringRef Before = Line.take_front(I), After = Line.substr(I + 1);
    if (Before.ends_with(" "))
      return;
    if (Before.ends_with(";"))
      return add(I, AfterStatement, /*Separates=*/true);
    if (Before.ends_with(",") || Before.ends_with(" &&") ||
        Before.ends_with(" ||") || After.starts_with("? ") ||
        After.starts_with("?: ") || After.starts_with(": "))
      return add(I, AtSeparator, /*Separates=*/true);
    if (Before.ends_with(" ="))
      return add(I, AfterEquals);
    bool FollowsOperator =
        StringRef("+-*/|&=<>").contains(Before.back()) &&
        Before.take_back(3).rtrim("+-*/|&=<>!").ends_with(" ");
    add(I, FollowsOperator ? AfterOperator : BetweenWords);
  }

  void readBracket(size_t I) {
    char C = Line[I];
    StringRef Before = Line.take_front(I), After = Line.substr(I + 1);
    bool FollowsName = I && clang::isAsciiIdentifierContinue(
                                Line[I - 1], /*AllowDollar=*/true);
    if (C == '<' && FollowsName && !After.starts_with("<")) {
      Open.push_back({C, true});
    } else if (C == '>' && !Before.ends_with("-") && !Open.empty() &&
               Open.back().Opener == '<') {
      close();
    } else if (C == '(' || C == '[' || C == '{') {
      Open.push_back({C, isInType() || Before.ends_with("(*)")});
      if (C == '{' && !After.starts_with("}"))
        add(I + 1, AfterBrace);
      else if (C == '(' && !After.starts_with(")"))
        readParenthesis(Before, FollowsName);
    } else if (C == ')' || C == ']' || C == '}') {
      // That was a comparison.
      while (!Open.empty() && Open.back().Opener == '<')
        close();
      if (!Open.empty())
        close();
      if (Before.ends_with(" *") && !After.empty() &&
          clang::isAsciiIdentifierStart(After.front()))
        add(I + 1, AfterCast);
    }
  }

  void readParenthesis(StringRef Before, bool FollowsName) {
    if (Before.ends_with(">") ||
        (Before.ends_with(")") &&
         Before.take_back(26).contains("objc_msgSend")))
      add(Before.size() + 1, BeforeSendArguments);
    else if (FollowsName)
      add(Before.size() + 1, AfterParenthesis);
  }

  void close() {
    Open.pop_back();
    Shallowest = std::min<unsigned>(Shallowest, Open.size());
  }

  StringRef Line;
  SmallVector<Bracket> Open;
  SmallVector<Place> Places;
  unsigned Shallowest = 0;
};

} // namespace

constexpr unsigned DeepestLevel = 4;

/// For each place, the break before it on the cheapest way to get there.
static SmallVector<size_t> cheapestWays(llvm::ArrayRef<Place> Places,
                                        size_t Margin) {
  // Deep in a function there still has to be room for some code.
  constexpr size_t LeastRoom = 60, UsualIndent = 8, MostIndent = 16;
  size_t Wanted = std::max(BrokenLine, Margin + LeastRoom);
  size_t Limit = std::max(WidestLine - (MostIndent - UsualIndent), Wanted);
  SmallVector<size_t> Previous(Places.size());
  SmallVector<uint64_t> Total(Places.size(), UINT64_MAX);
  Total[0] = 0;
  for (size_t End = 1; End < Places.size(); ++End) {
    unsigned Separator = UINT_MAX;
    for (size_t Begin = End; Begin-- > 0;) {
      const Place &From = Places[Begin], &To = Places[End];
      size_t Width =
          To.Offset - From.Offset + (Begin ? Margin + UsualIndent : 0);
      if (Width > Limit && Begin + 1 < End)
        break;
      uint64_t Price = Total[Begin] + EachLine + To.Price +
                       (std::max(Width, Wanted) - Wanted) * EachColumnOver +
                       (std::max(Width, Limit) - Limit) * EachColumnTooWide +
                       (Separator < From.Depth ? GoesOnAfterOperand : 0U) +
                       (Separator < To.Depth ? StartsOperandLate : 0U);
      if (Price < Total[End])
        std::tie(Total[End], Previous[End]) = std::pair(Price, Begin);
      if (From.Separates)
        Separator = std::min(Separator, From.Depth);
    }
  }
  return Previous;
}

SmallVector<LineBreak> findBreaks(StringRef Line) {
  Line = Line.rtrim();
  if (Line.size() <= WidestLine)
    return {};
  SmallVector<Place> Places = PlaceFinder(Line).run();
  SmallVector<size_t> Previous =
      cheapestWays(Places, Line.find_first_not_of(" \t"));
  SmallVector<bool> IsChosen(Places.size());
  for (size_t I = Previous.back(); I; I = Previous[I])
    IsChosen[I] = true;

  SmallVector<LineBreak> Breaks;
  // The depths of the earlier breaks whose brackets are still open.
  SmallVector<unsigned> Levels;
  for (auto [At, Chosen] : llvm::zip(Places, IsChosen)) {
    while (!Levels.empty() && Levels.back() > At.Shallowest)
      Levels.pop_back();
    if (!Chosen)
      continue;
    if (Levels.empty() || Levels.back() < At.Depth)
      Levels.push_back(At.Depth);
    Breaks.push_back(
        {At.Offset, std::min<unsigned>(Levels.size(), DeepestLevel)});
  }
  return Breaks;
}

std::string breakWords(StringRef Text, size_t Margin) {
  Margin = std::min(Margin, BrokenLine / 2);
  std::string Broken;
  for (StringRef Line : llvm::split(Text, '\n')) {
    bool IsLong = Margin + Line.size() > WidestLine;
    while (IsLong && Margin + Line.size() > BrokenLine) {
      size_t Space = Line.rfind(' ', BrokenLine - Margin);
      if (Space == StringRef::npos || Line.take_front(Space).trim().empty())
        Space = Line.find(' ', BrokenLine - Margin);
      if (Space == StringRef::npos)
        break;
      Broken += Line.take_front(Space).str() + "\n    ";
      Line = Line.substr(Space + 1);
    }
    Broken += Line.str() + '\n';
  }
  Broken.pop_back();
  return Broken;
}

} // namespace objcrw
