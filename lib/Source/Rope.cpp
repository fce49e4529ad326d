#include "Source/Rope.h"
#include "clang/Basic/CharInfo.h"

using namespace clang;

namespace objcrw {

Rope::Rope(std::string Text) {
  if (Text.empty())
    return;
  Root = std::make_shared<Node>();
  Root->Text = std::move(Text);
}

Rope::Rope(Kind K, TokenRange Range, Rope Child)
    : Root(std::make_shared<Node>()) {
  Root->Is = K;
  Root->Range = Range;
  if (!Child.empty())
    Root->Children.push_back(std::move(Child));
}

Rope Rope::copy(TokenRange Range) {
  return Range.empty() ? Rope() : Rope(Kind::Copy, Range, {});
}

Rope Rope::gap(TokenIndex I) { return {Kind::Gap, TokenRange::single(I), {}}; }

Rope Rope::trivia(TokenRange Range) { return {Kind::Trivia, Range, {}}; }

Rope Rope::quote(TokenRange Range, bool Echo) {
  Rope Quote(Kind::Quote, Range, {});
  Quote.Root->Echo = Echo;
  return Quote;
}

Rope Rope::replacement(TokenRange Range, Rope New) {
  return {Kind::Replacement, Range, std::move(New)};
}

Rope Rope::unit(TokenRange Range, Rope Inner) {
  return {Kind::Unit, Range, std::move(Inner)};
}

Rope Rope::expression(TokenRange Range, Rope Inner) {
  return {Kind::Expression, Range, std::move(Inner)};
}

Rope Rope::lines(Rope Inner) { return {Kind::Lines, {}, std::move(Inner)}; }

Rope Rope::ownLines(Rope Inner) {
  return {Kind::OwnLines, {}, std::move(Inner)};
}

Rope Rope::indented(Rope Inner) {
  return {Kind::Indented, {}, std::move(Inner)};
}

Rope Rope::join(ArrayRef<Rope> Parts, StringRef Separator) {
  Rope Joined;
  for (const Rope &Part : Parts) {
    if (!Joined.empty() && !Part.empty())
      Joined += Separator;
    Joined += Part;
  }
  return Joined;
}

Rope &Rope::operator+=(Rope Tail) {
  if (Tail.empty())
    return *this;
  if (empty())
    return *this = std::move(Tail);
  if (Root->Is != Kind::Sequence || Root.use_count() > 1)
    *this = Rope(Kind::Sequence, {}, std::move(*this));
  Root->Children.push_back(std::move(Tail));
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
      Result += std::move(Change.New);
    else
      Result +=
          GapAtNext() + Rope::replacement(Change.Range, std::move(Change.New));
    Next = Change.Range.End;
  }
  CopyUpTo(Range.End);
  return Result;
}

void Respellings::replace(TokenRange Range, std::string Text,
                          bool OnlyIfExpanded) {
  for (TokenIndex I = Range.Begin; I < Range.End; ++I)
    Entries[I] = {std::exchange(Text, ""), OnlyIfExpanded};
}

const Respellings::Entry *Respellings::lookup(TokenIndex I) const {
  auto Found = Entries.find(I);
  return Found == Entries.end() ? nullptr : &Found->second;
}

bool Respellings::forceExpansion(TokenRange Range) const {
  return std::any_of(
      Entries.lower_bound(Range.Begin), Entries.lower_bound(Range.End),
      [](const auto &Entry) { return !Entry.second.OnlyIfExpanded; });
}

void forEachName(StringRef Text, llvm::function_ref<void(StringRef)> Visit) {
  auto InWord = [](char C) {
    return isAsciiIdentifierContinue(C, /*AllowDollar=*/true) || !isASCII(C);
  };
  while (!Text.empty()) {
    if (StringRef Word = Text.take_while(InWord); !Word.empty()) {
      if (!isDigit(Word.front()))
        Visit(Word);
      Text = Text.substr(Word.size());
    } else if (Text.starts_with("//")) {
      Text = Text.split('\n').second;
    } else if (Text.starts_with("/*")) {
      Text = Text.split("*/").second;
    } else if (Text.consume_front("\"")) {
      while (!Text.empty() && !Text.consume_front("\""))
        Text = Text.substr(Text.front() == '\\' ? 2 : 1);
    } else {
      Text = Text.drop_front();
    }
  }
}

/// Visits the nodes that print code.
static void forEachLeaf(const Rope &R,
                        llvm::function_ref<void(const Rope::Node &)> Visit) {
  const Rope::Node *N = R.node();
  if (!N)
    return;
  if (N->Is == Rope::Kind::Text || N->Is == Rope::Kind::Copy)
    Visit(*N);
  for (const Rope &Child : N->Children)
    forEachLeaf(Child, Visit);
}

void forEachName(const Rope &R, const TokenStream &Tokens,
                 const Respellings &Respelled,
                 llvm::function_ref<void(StringRef)> Visit) {
  forEachLeaf(R, [&](const Rope::Node &Leaf) {
    forEachName(Leaf.Text, Visit);
    for (TokenIndex I = Leaf.Range.Begin; I < Leaf.Range.End; ++I) {
      if (const Respellings::Entry *New = Respelled.lookup(I))
        forEachName(New->Text, Visit);
      else if (Tokens.is(I, tok::identifier))
        Visit(Tokens.word(I));
    }
  });
}

std::string fingerprint(const Rope &R, const TokenStream &Tokens) {
  std::string Print;
  forEachLeaf(R, [&](const Rope::Node &Leaf) {
    Print += Leaf.Text;
    for (TokenIndex I = Leaf.Range.Begin; I < Leaf.Range.End; ++I)
      Print += Tokens.spelling(I) + ' ';
  });
  return Print;
}

} // namespace objcrw
