#include "Inspect/Page.h"
#include "../Text.h"
#include "Definitions.h"
#include "Diagram.h"
#include "Inspect/Layout.h"
#include "PageAssets.inc"
#include "Panes.h"
#include "clang/AST/ASTContext.h"
#include "clang/Basic/SourceManager.h"
#include "llvm/Support/Path.h"

using namespace clang;

namespace objcrw::inspect {

static StringRef memoryName(bool IsARC) { return IsARC ? "ARC" : "Manual"; }
static StringRef levelName(bool IsOptimized) {
  return IsOptimized ? "-O2" : "-O0";
}

static void printLines(StringRef Text, raw_ostream &OS) {
  OS << "<pre>";
  for (StringRef Line : llvm::split(Text.rtrim(), '\n'))
    OS << escapeMarkup(Line) << '\n';
  OS << "</pre>\n";
}

static void printClasses(const ASTContext &AST, raw_ostream &OS) {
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
    OS << "<h3>" << escapeMarkup(C->Name) << "</h3><article>";
    printLines(Layout, OS);
    printDiagram(*C, OS);
    OS << "</article>\n";
  }
  OS << "</section>\n";
}

void Page::addView(const Rewritten &Result, const ASTContext &AST) {
  if (Views.empty()) {
    const SourceManager &Files = AST.getSourceManager();
    FileName = llvm::sys::path::filename(
        Files.getBufferOrFake(Files.getMainFileID()).getBufferIdentifier());
    IsObjC = AST.getLangOpts().ObjC;
    llvm::raw_string_ostream OS(Classes);
    printClasses(AST, OS);
  }
  Mode Is{AST.getLangOpts().ObjCAutoRefCount != 0, Result.IsOptimized};
  llvm::raw_string_ostream OS(Views.emplace_back(View{Is, "", ""}).Panes);
  printPanes(
      Result, AST,
      [&](StringRef Name, StringRef Meaning) {
        Meanings[Name.str()] = Meaning;
      },
      OS);
}

void Page::addRefusal(Mode Wanted, StringRef Reason) {
  Views.push_back({Wanted, "", Reason.str()});
}

SmallVector<Mode> Page::otherModes() const {
  auto [IsARC, IsOptimized] = Views.front().Is;
  if (!IsObjC)
    return {};
  return {{IsARC, !IsOptimized}, {!IsARC, IsOptimized}, {!IsARC, !IsOptimized}};
}

void Page::printSwitches(raw_ostream &OS) const {
  auto Print = [&](StringRef Title, StringRef (*NameOf)(bool), bool Chosen) {
    OS << "<fieldset aria-label=\"" << Title << "\">";
    for (bool Choice : {false, true})
      OS << R"(<label><input type="radio" autocomplete="off" name=")" << Title
         << "\" value=\"" << NameOf(Choice)
         << (Choice == Chosen ? "\" checked>" : "\">") << NameOf(Choice)
         << "</label>";
    OS << "</fieldset>\n";
  };
  if (Views.size() == 1)
    return;
  Print("Memory management", memoryName, Views.front().Is.IsARC);
  Print("Optimisation", levelName, Views.front().Is.IsOptimized);
}

void Page::printGlossary(raw_ostream &OS) const {
  llvm::StringMap<std::string> Support =
      readSupportHeaders(IncludeDir + "/objc/rewrite");
  OS << "<section id=\"names\"><h2>Generated names</h2><dl>\n";
  for (const auto &[Name, Meaning] : Meanings) {
    OS << "<dt>" << escapeMarkup(Name) << "</dt><dd>" << escapeMarkup(Meaning)
       << "</dd>\n";
    StringRef Unqualified = Name;
    Unqualified.consume_front("objc::");
    if (auto Found = Support.find(Unqualified); Found != Support.end()) {
      OS << "<dd><details><summary>In &lt;objc/rewrite.h&gt;</summary>";
      printLines(Found->second, OS);
      OS << "</details></dd>\n";
    }
  }
  OS << "</dl></section>\n";
}

std::string Page::render(const Transcript *Run) const {
  auto NameOf = [](Mode Is) {
    return (memoryName(Is.IsARC) + " " + levelName(Is.IsOptimized)).str();
  };
  std::string HTML;
  llvm::raw_string_ostream OS(HTML);
  OS << "<!doctype html>\n<html lang=\"en\">\n<meta charset=\"utf-8\">\n<title>"
     << escapeMarkup(FileName) << " as C++</title>\n<style>\n"
     << PageStyle << "</style>\n"
     << PageHeader;
  printSwitches(OS);
  OS << R"(<nav><a href="#classes">Classes</a> )"
     << R"(<a href="#names">Generated names</a></nav>)"
     << "\n</header>\n<main data-mode=\"" << NameOf(Views.front().Is) << "\">\n"
     << Views.front().Panes << "</main>\n<footer>\n";
  if (Run) {
    OS << R"(<section id="printed" tabindex="0"><h2>Output ()"
       << (IsObjC ? NameOf(Views.front().Is) + "; " : "")
       << escapeMarkup(Run->Ending) << ")</h2>";
    printLines(Run->Text, OS);
    OS << "</section>\n";
  }
  OS << "<div id=\"explanation\" role=\"status\"></div>\n</footer>\n"
     << Classes;
  printGlossary(OS);
  for (const View &Other : llvm::drop_begin(Views)) {
    OS << "<template data-mode=\"" << NameOf(Other.Is) << '"';
    if (Other.Panes.empty())
      OS << " data-refusal=\"" << escapeMarkup(Other.Refusal) << '"';
    OS << '>' << Other.Panes << "</template>\n";
  }
  // None of the user's text goes into the script, so none can end it.
  OS << "<script>\n" << PageScript << "</script>\n</html>\n";
  return HTML;
}

} // namespace objcrw::inspect
