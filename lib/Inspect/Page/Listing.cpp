#include "Listing.h"
#include "../Text.h"

using namespace llvm;

namespace objcrw::inspect {

/// As in Clang, a line ends at LF, at CRLF, or at a CR alone.
static bool startsLine(StringRef Text, size_t Offset) {
  return Offset == 0 || Text[Offset - 1] == '\n' ||
         (Text[Offset - 1] == '\r' && !Text.substr(Offset).starts_with("\n"));
}

Listing::Listing(StringRef Text, const clang::LangOptions &Language)
    : Text(Text), Lexemes(highlight(Text, Language)) {
  for (size_t Offset = 0; Offset < Text.size(); ++Offset)
    if (startsLine(Text, Offset))
      cutAt(Offset);
  cutAt(Text.size());
}

std::vector<StringRef> Listing::names() const {
  std::vector<StringRef> Names;
  for (const Lexeme &L : Lexemes)
    if (L.Is == Lexeme::Kind::Name)
      Names.push_back(Text.slice(L.Begin, L.End));
  return Names;
}

void Listing::markDefinitions() {
  for (const Definition &Each :
       findDefinitions(Text, Lexemes, [&](StringRef Name) {
         return Explained.contains(Name);
       }))
    Definitions[Each.Name.begin() - Text.begin()] = Each;
}

size_t Listing::numberPieces(size_t First) {
  sort(Cuts);
  Cuts.erase(unique(Cuts), Cuts.end());
  FirstPiece = First;
  return pieceAt(Text.size());
}

size_t Listing::pieceAt(size_t Offset) const {
  return FirstPiece + (lower_bound(Cuts, Offset) - Cuts.begin());
}

void Listing::printPiece(size_t Begin, size_t End, raw_ostream &OS) const {
  constexpr StringRef Styles[] = {"",       "",       "keyword",  "comment",
                                  "string", "number", "directive"};
  End = Begin + Text.slice(Begin, End).rtrim("\r\n").size();
  OS << "<span>";
  auto L = partition_point(
      Lexemes, [&](const Lexeme &Each) { return Each.End <= Begin; });
  for (; L != Lexemes.end() && L->Begin < End; ++L) {
    StringRef Style = Styles[to_underlying(L->Is)];
    if (Explained.contains(Text.slice(L->Begin, L->End)))
      Style = "generated";
    if (Style.empty())
      continue;
    size_t From = std::max(Begin, L->Begin), To = std::min(End, L->End);
    OS << escapeMarkup(Text.slice(Begin, From)) << "<span class=\"" << Style
       << '"';
    if (auto Found = Definitions.find(From); Found != Definitions.end())
      OS << " data-lines=\"" << Found->second.Lines.count('\n') + 1
         << (Found->second.IsWhole ? "\" data-whole" : "\"");
    OS << '>' << escapeMarkup(Text.slice(From, To)) << "</span>";
    Begin = To;
  }
  OS << escapeMarkup(Text.slice(Begin, End)) << "</span>";
}

void Listing::print(size_t Begin, size_t End, raw_ostream &OS) const {
  size_t Number = 0;
  for (auto [From, To] : zip(Cuts, drop_begin(Cuts))) {
    Number += startsLine(Text, From);
    if (From < Begin || From >= End)
      continue;
    if (From == Begin || startsLine(Text, From))
      OS << R"(<div class="line" data-line=")" << Number << "\">";
    printPiece(From, To, OS);
    if (To == End || startsLine(Text, To))
      OS << "</div>\n";
  }
}

} // namespace objcrw::inspect
