#include "Inspect/Page.h"
#include "../Text.h"
#include "Diagram.h"
#include "Glossary.h"
#include "Inspect/Layout.h"
#include "Listing.h"
#include "PageAssets.inc"
#include "clang/AST/ASTContext.h"
#include "clang/Basic/SourceManager.h"
#include "clang/Lex/Lexer.h"
#include "llvm/ADT/MapVector.h"
#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/Path.h"

using namespace clang;
using llvm::formatv;

namespace objcrw::inspect {

static LangOptions outputLanguage(const ASTContext &AST) {
  LangOptions Language;
  std::vector<std::string> Includes;
  LangOptions::setLangDefaults(Language, Language::CXX,
                               AST.getTargetInfo().getTriple(), Includes,
                               LangStandard::lang_gnucxx17);
  return Language;
}

namespace {

/// Bytes of a source, and the bytes of the output that they became.
struct Link {
  const Listing *Source;
  size_t SourceBegin, SourceEnd, OutputBegin, OutputEnd;
};

class Page {
public:
  Page(const Rewritten &Result, const ASTContext &AST);
  void print(raw_ostream &OS) const;

private:
  Listing &listingOf(FileID File);
  void link(const Correspondence &Entry);
  void explainNames();

  void printSources(raw_ostream &OS) const;
  void printOutput(raw_ostream &OS) const;
  void printClasses(raw_ostream &OS) const;
  void printGlossary(raw_ostream &OS) const;
  void printLinks(raw_ostream &OS) const;

  const ASTContext &AST;
  /// By file name; the main file is the first.
  llvm::MapVector<StringRef, std::unique_ptr<Listing>> Sources;
  Listing Output;
  size_t MetadataBegin;
  std::vector<Link> Links;
  llvm::MapVector<StringRef, StringRef> Glossary;
};

} // namespace

Page::Page(const Rewritten &Result, const ASTContext &AST)
    : AST(AST), Output(Result.Text, outputLanguage(AST)),
      MetadataBegin(Result.MetadataBegin) {
  listingOf(AST.getSourceManager().getMainFileID());
  for (const Correspondence &Entry : Result.Map)
    link(Entry);
  Output.cutAt(MetadataBegin);
  size_t Pieces = 0;
  for (auto &[Name, Source] : Sources)
    Pieces = Source->numberPieces(Pieces);
  Output.numberPieces(Pieces);
  explainNames();
}

Listing &Page::listingOf(FileID File) {
  llvm::MemoryBufferRef Buffer = AST.getSourceManager().getBufferOrFake(File);
  std::unique_ptr<Listing> &Known = Sources[Buffer.getBufferIdentifier()];
  if (!Known)
    Known = std::make_unique<Listing>(Buffer.getBuffer(), AST.getLangOpts());
  return *Known;
}

void Page::link(const Correspondence &Entry) {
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
  Links.push_back(
      {&Source, Begin, End, OutputBegin, OutputBegin + Became.size()});
  Source.cutAt(Begin);
  Source.cutAt(End);
  Output.cutAt(Links.back().OutputBegin);
  Output.cutAt(Links.back().OutputEnd);
}

/// A name that the user wrote is not generated, whatever it looks like.
void Page::explainNames() {
  llvm::StringSet<> Seen;
  for (const auto &[Name, Source] : Sources)
    Seen.insert_range(Source->names());
  for (StringRef Name : Output.names()) {
    if (!Seen.insert(Name).second)
      continue;
    if (StringRef Meaning = explainName(Name); !Meaning.empty()) {
      Glossary[Name] = Meaning;
      Output.Explained.insert(Name);
    }
  }
}

void Page::printSources(raw_ostream &OS) const {
  OS << R"(<section id="source" tabindex="0" aria-label="Objective-C">)";
  for (const auto &[Name, Source] : Sources) {
    OS << "<div><h2>" << escapeMarkup(llvm::sys::path::filename(Name))
       << "</h2>\n";
    Source->print(0, Source->text().size(), OS);
    OS << "</div>";
  }
  OS << "</section>\n";
}

void Page::printOutput(raw_ostream &OS) const {
  OS << R"(<section id="output" tabindex="0" aria-label="C++"><div>)"
     << "<h2>C++</h2>\n";
  Output.print(0, MetadataBegin, OS);
  if (MetadataBegin < Output.text().size()) {
    OS << "<details><summary>Metadata: the tables that the runtime loads ("
       << counted(Output.text().substr(MetadataBegin).count('\n'), "line")
       << ")</summary>\n";
    Output.print(MetadataBegin, Output.text().size(), OS);
    OS << "</details>";
  }
  OS << "</div></section>\n";
}

void Page::printClasses(raw_ostream &OS) const {
  ClassSet Classes;
  Classes.add(AST);
  // Within one file, Clang has already refused a cycle of superclasses.
  cantFail(Classes.link());
  OS << "<section id=\"classes\"><h2>Classes</h2>\n";
  if (Classes.usersClasses().empty())
    OS << "<p>This file has no classes of its own.</p>\n";
  // Each picture repeats what is inherited, so all of them could take the
  // square of the input's size.
  constexpr uint64_t MostBytes = 4 << 20;
  uint64_t Start = OS.tell();
  for (const Class *C : Classes.usersClasses()) {
    if (OS.tell() - Start > MostBytes) {
      OS << "<p>" << escapeMarkup(C->Name)
         << " and the classes after it are left out, to keep the page small. "
            "<code>objc-inspect</code> shows any of them.</p>\n";
      break;
    }
    std::string Layout;
    llvm::raw_string_ostream Lines(Layout);
    printLayout(*C, Lines);
    OS << "<h3>" << escapeMarkup(C->Name) << "</h3><article><pre>";
    for (StringRef Line : split(StringRef(Layout).rtrim(), '\n'))
      OS << escapeMarkup(Line) << '\n';
    OS << "</pre>\n";
    printDiagram(*C, OS);
    OS << "</article>\n";
  }
  OS << "</section>\n";
}

void Page::printGlossary(raw_ostream &OS) const {
  OS << "<section id=\"names\"><h2>Generated names</h2><dl>\n";
  for (auto [Name, Meaning] : Glossary)
    OS << "<dt>" << escapeMarkup(Name) << "</dt><dd>" << escapeMarkup(Meaning)
       << "</dd>\n";
  OS << "</dl></section>\n";
}

/// Only numbers go into a script, so none of the user's text can end one.
void Page::printLinks(raw_ostream &OS) const {
  OS << "const ranges = [\n";
  for (const Link &L : Links)
    OS << formatv("[{0},{1},{2},{3}],\n", L.Source->pieceAt(L.SourceBegin),
                  L.Source->pieceAt(L.SourceEnd), Output.pieceAt(L.OutputBegin),
                  Output.pieceAt(L.OutputEnd));
  OS << "];\n";
}

void Page::print(raw_ostream &OS) const {
  OS << "<!doctype html>\n<html lang=\"en\">\n<meta charset=\"utf-8\">\n<title>"
     << escapeMarkup(llvm::sys::path::filename(Sources.front().first))
     << " as C++</title>\n<style>\n"
     << PageStyle << "</style>\n"
     << PageHeader << "<main>\n";
  printSources(OS);
  printOutput(OS);
  OS << "</main>\n<p id=\"explanation\" role=\"status\"></p>\n";
  printClasses(OS);
  printGlossary(OS);
  OS << "<script>\n";
  printLinks(OS);
  OS << PageScript << "</script>\n</html>\n";
}

std::string renderPage(const Rewritten &Result, const ASTContext &AST) {
  std::string HTML;
  llvm::raw_string_ostream OS(HTML);
  Page(Result, AST).print(OS);
  return HTML;
}

} // namespace objcrw::inspect
