#include "Source/Rope.h"
#include "Characters.h"
#include "clang/Basic/CharInfo.h"
#include "llvm/Support/Allocator.h"

using namespace clang;

namespace objcrw {

/// Each input is rewritten on a thread of its own.
static void *allocate(size_t Bytes) {
  static thread_local llvm::BumpPtrAllocatorImpl<llvm::MallocAllocator, 1 << 16>
      Arena;
  return Arena.Allocate(Bytes, alignof(Rope::Pair));
}

Rope::Rope(StringRef Characters) {
  if (Characters.empty())
    return;
  auto *New = new (allocate(sizeof(Text) + Characters.size()))
      Text{{Kind::Text}, unsigned(Characters.size())};
  llvm::copy(Characters, reinterpret_cast<char *>(New + 1));
  Root = New;
}

Rope::Rope(Kind K, TokenRange Range, Rope Inner, bool Echo)
    : Root(new (allocate(sizeof(Tokens))) Tokens{{K}, Echo, Range, Inner}) {}

Rope Rope::copy(TokenRange Range) {
  return Range.empty() ? Rope() : Rope(Kind::Copy, Range, {});
}

Rope Rope::gap(TokenIndex I) { return {Kind::Gap, TokenRange::single(I), {}}; }

Rope Rope::trivia(TokenRange Range) { return {Kind::Trivia, Range, {}}; }

Rope Rope::quote(TokenRange Range, bool Echo) {
  return {Kind::Quote, Range, {}, Echo};
}

Rope Rope::replacement(TokenRange Range, Rope New) {
  return {Kind::Replacement, Range, New};
}

Rope Rope::unit(TokenRange Range, Rope Inner) {
  return {Kind::Unit, Range, Inner};
}

Rope Rope::expression(TokenRange Range, Rope Inner) {
  return {Kind::Expression, Range, Inner};
}

Rope Rope::lines(Rope Inner) { return {Kind::Lines, {}, Inner}; }

Rope Rope::ownLines(Rope Inner) { return {Kind::OwnLines, {}, Inner}; }

Rope Rope::indented(Rope Inner) { return {Kind::Indented, {}, Inner}; }

Rope Rope::join(ArrayRef<Rope> Parts, StringRef Separator) {
  Rope Joined, Between;
  for (Rope Part : Parts) {
    if (!Joined.empty() && !Part.empty())
      Joined += Between.empty() ? Between = Separator : Between;
    Joined += Part;
  }
  return Joined;
}

Rope &Rope::operator+=(Rope Tail) {
  if (!Tail.empty())
    Root = empty() ? Tail.Root
                   : new (allocate(sizeof(Pair)))
                         Pair{{Kind::Pair}, *this, Tail};
  return *this;
}

Rope splice(TokenRange Range, Edits Changes) {
  llvm::stable_sort(Changes, [](const Edit &A, const Edit &B) {
    return std::tie(A.Range.Begin, A.Range.End) <
           std::tie(B.Range.Begin, B.Range.End);
  });
  Rope Result;
  TokenIndex Next = Range.Begin;
  auto GapAtNext = [&] {
    return Next > Range.Begin ? Rope::gap(Next) : Rope();
  };
  auto CopyUpTo = [&](TokenIndex End) {
    if (Next < End)
      Result += GapAtNext() + Rope::copy({Next, End});
    Next = End;
  };
  for (Edit &Change : Changes) {
    assert(Next <= Change.Range.Begin && Change.Range.End <= Range.End);
    CopyUpTo(Change.Range.Begin);
    if (Change.Range.empty())
      Result += Change.New;
    else
      Result += GapAtNext() + Rope::replacement(Change.Range, Change.New);
    Next = Change.Range.End;
  }
  CopyUpTo(Range.End);
  return Result;
}

void Respellings::replace(TokenRange Range, std::string Text,
                          bool OnlyIfExpanded) {
  if (Range.empty())
    return;
  IsChanged.resize(std::max(IsChanged.size(), Range.End));
  IsChanged.set(Range.Begin, Range.End);
  for (TokenIndex I = Range.Begin; I < Range.End; ++I)
    Entries[I] = {std::exchange(Text, ""), OnlyIfExpanded};
}

bool Respellings::forceExpansion(TokenRange Range) const {
  return std::any_of(
      Entries.lower_bound(Range.Begin), Entries.lower_bound(Range.End),
      [](const auto &Entry) { return !Entry.second.OnlyIfExpanded; });
}

void forEachName(StringRef Text, llvm::function_ref<void(StringRef)> Visit) {
  for (size_t I = 0; I < Text.size();) {
    size_t Start = I++;
    if (isWordCharacter(Text[Start])) {
      while (I < Text.size() && isWordCharacter(Text[I]))
        ++I;
      if (!isDigit(Text[Start]))
        Visit(Text.slice(Start, I));
    } else if (Text[Start] == '"') {
      while (I < Text.size() && Text[I] != '"')
        I += Text[I] == '\\' ? 2 : 1;
      ++I;
    } else if (Text[Start] == '/' && I < Text.size() &&
               (Text[I] == '/' || Text[I] == '*')) {
      StringRef Closer = Text[I] == '/' ? "\n" : "*/";
      I = std::min(Text.find(Closer, I), Text.size()) + Closer.size();
    }
  }
}

namespace {

/// Visits what prints code: new text, and copied tokens.
struct CodeVisitor {
  void operator()(const Rope::Text &Part) const { OnText(Part.characters()); }
  void operator()(const Rope::Tokens &Part) const {
    if (Part.Is != Rope::Kind::Copy)
      return Part.Inner.forEachPart(*this);
    for (TokenIndex I = Part.Range.Begin; I < Part.Range.End; ++I)
      OnToken(I);
  }

  llvm::function_ref<void(StringRef)> OnText;
  llvm::function_ref<void(TokenIndex)> OnToken;
};

} // namespace

void forEachName(Rope R, const TokenStream &Tokens,
                 const Respellings &Respelled,
                 llvm::function_ref<void(StringRef)> Visit) {
  R.forEachPart(CodeVisitor{[&](StringRef Text) { forEachName(Text, Visit); },
                            [&](TokenIndex I) {
                              if (const Respellings::Entry *New =
                                      Respelled.lookup(I))
                                forEachName(New->Text, Visit);
                              else if (Tokens.is(I, tok::identifier))
                                Visit(Tokens.word(I));
                            }});
}

std::string fingerprint(Rope R, const TokenStream &Tokens) {
  std::string Print;
  R.forEachPart(
      CodeVisitor{[&](StringRef Text) { Print += Text; },
                  [&](TokenIndex I) { Print += Tokens.spelling(I) + ' '; }});
  return Print;
}

} // namespace objcrw
