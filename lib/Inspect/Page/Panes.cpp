#include "Panes.h"
#include "../Text.h"
#include "Glossary.h"
#include "Listing.h"
#include "clang/AST/ASTContext.h"
#include "clang/Basic/SourceManager.h"
#include "clang/Lex/Lexer.h"
#include "llvm/ADT/MapVector.h"
#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/Path.h"

using namespace clang;

namespace objcrw::inspect {

namespace {

/// Bytes of a source, and the bytes of the output that they became.
struct Link {
  const Listing *Source;
  size_t SourceBegin, SourceEnd, OutputBegin, OutputEnd;
  bool IsExpression;
};

class Panes {
public:
  Panes(const Rewritten &Result, const ASTContext &AST);

  void explainNames(llvm::function_ref<void(StringRef, StringRef)> Explain);
  void printSources(raw_ostream &OS) const;
  void printOutput(raw_ostream &OS) const;

private:
  Listing &listingOf(FileID File);
  void link(const Correspondence &Entry);
  void printFolded(size_t Begin, size_t End, StringRef Title,
                   raw_ostream &OS) const;

  const ASTContext &AST;
  /// By file name; the main file is the first.
  llvm::MapVector<StringRef, std::unique_ptr<Listing>> Sources;
  Listing Output;
  /// The user's code lies between these.
  size_t CodeBegin = 0, MetadataBegin;
  std::vector<Link> Links;
};

} // namespace

Panes::Panes(const Rewritten &Result, const ASTContext &AST)
    : AST(AST), Output(Result.Text, outputLanguage()),
      MetadataBegin(Result.MetadataBegin) {
  listingOf(AST.getSourceManager().getMainFileID());
  for (const Correspondence &Entry : Result.Map)
    link(Entry);
  // The fold ends at a blank line, so that a comment stays with its code.
  if (!Links.empty())
    CodeBegin =
        Output.text().take_front(Links[0].OutputBegin).rfind("\n\n") + 1;
  Output.cutAt(MetadataBegin);
  size_t Pieces = 0;
  for (auto &[Name, Source] : Sources)
    Pieces = Source->numberPieces(Pieces);
  Output.numberPieces(Pieces);
}

Listing &Panes::listingOf(FileID File) {
  llvm::MemoryBufferRef Buffer = AST.getSourceManager().getBufferOrFake(File);
  std::unique_ptr<Listing> &Known = Sources[Buffer.getBufferIdentifier()];
  if (!Known)
    Known = std::make_unique<Listing>(Buffer.getBuffer(), AST.getLangOpts());
  return *Known;
}

void Panes::link(const Correspondence &Entry) {
  const SourceManager &Files = AST.getSourceManager();
  CharSourceRange Range = Lexer::getAsCharRange(
      Files.getExpansionRange(Entry.Source), Files, AST.getLangOpts());
  if (Range.isInvalid() || Files.isInSystemHeader(Range.getBegin()))
    return;
  auto [File, Begin] = Files.getDecomposedLoc(Range.getBegin());
  auto [EndFile, End] = Files.getDecomposedLoc(Range.getEnd());
  StringRef Became = Output.text().slice(Entry.Begin, Entry.End).trim();
  if (File != EndFile || Begin >= End || Became.empty())
    return;

  Listing &Source = listingOf(File);
  size_t OutputBegin = Became.begin() - Output.text().begin();
  Links.push_back({&Source, Begin, End, OutputBegin,
                   OutputBegin + Became.size(), Entry.IsExpression});
  Source.cutAt(Begin);
  Source.cutAt(End);
  Output.cutAt(Links.back().OutputBegin);
  Output.cutAt(Links.back().OutputEnd);
}

/// A name that the user wrote is not generated, whatever it looks like.
void Panes::explainNames(
    llvm::function_ref<void(StringRef, StringRef)> Explain) {
  llvm::StringSet<> Seen;
  for (const auto &[Name, Source] : Sources)
    Seen.insert_range(Source->names());
  for (StringRef Name : Output.names()) {
    if (!Seen.insert(Name).second)
      continue;
    if (StringRef Meaning = explainName(Name); !Meaning.empty()) {
      Explain(Name, Meaning);
      Output.Explained.insert(Name);
    }
  }
  Output.markDefinitions();
}

void Panes::printSources(raw_ostream &OS) const {
  OS << R"(<section id="source" tabindex="0" aria-label="Objective-C">)";
  for (const auto &[Name, Source] : Sources) {
    OS << "<div><h2>" << escapeMarkup(llvm::sys::path::filename(Name))
       << "</h2>\n";
    Source->print(0, Source->text().size(), OS);
    OS << "</div>";
  }
  OS << "</section>\n";
}

void Panes::printFolded(size_t Begin, size_t End, StringRef Title,
                        raw_ostream &OS) const {
  if (Begin >= End)
    return;
  OS << "<details><summary>" << Title << " ("
     << counted(Output.text().slice(Begin, End).count('\n'), "line")
     << ")</summary>\n";
  Output.print(Begin, End, OS);
  OS << "</details>";
}

void Panes::printOutput(raw_ostream &OS) const {
  OS << R"(<section id="output" tabindex="0" aria-label="C++" data-ranges="[)";
  llvm::interleave(
      Links, OS,
      [&](const Link &L) {
        OS << llvm::formatv(
            "[{0},{1},{2},{3},{4}]", L.Source->pieceAt(L.SourceBegin),
            L.Source->pieceAt(L.SourceEnd), Output.pieceAt(L.OutputBegin),
            Output.pieceAt(L.OutputEnd), int{L.IsExpression});
      },
      ",");
  OS << "]\"><div><h2>C++</h2>\n";
  printFolded(0, CodeBegin,
              "Preamble: selectors, constants, and what the frameworks declare",
              OS);
  Output.print(CodeBegin, MetadataBegin, OS);
  printFolded(MetadataBegin, Output.text().size(),
              "Metadata: the tables that the runtime loads", OS);
  OS << "</div></section>\n";
}

void printPanes(const Rewritten &Result, const ASTContext &AST,
                llvm::function_ref<void(StringRef, StringRef)> Explain,
                raw_ostream &OS) {
  Panes Both(Result, AST);
  Both.explainNames(Explain);
  Both.printSources(OS);
  Both.printOutput(OS);
}

} // namespace objcrw::inspect
