// The page that shows Objective-C beside its C++.

#ifndef OBJCREWRITE_INSPECT_PAGE_H
#define OBJCREWRITE_INSPECT_PAGE_H

#include "Lower/File/RewriteAction.h"
#include "llvm/ADT/MapVector.h"
#include "llvm/ADT/StringMap.h"

namespace objcrw::inspect {

/// The choices between which the page can switch.
struct Mode {
  bool IsARC = false;
  bool IsOptimized = false;
};

/// What a program printed, and a few words on how it ended.
struct Transcript {
  std::string Text;
  std::string Ending;
};

class Page {
public:
  /// `IncludeDir` has the support header, whose definitions the page quotes.
  explicit Page(std::string IncludeDir) : IncludeDir(std::move(IncludeDir)) {}

  /// The page opens with the first.
  void addView(const Rewritten &Result, const clang::ASTContext &AST);
  /// Says why the file cannot be rewritten that way.
  void addRefusal(Mode Wanted, llvm::StringRef Reason);
  /// The modes that have no view yet, once the first has been added.
  llvm::SmallVector<Mode> otherModes() const;

  /// One HTML file that loads nothing else.
  std::string render(const Transcript *Run) const;

private:
  struct View {
    Mode Is;
    std::string Panes, Refusal;
  };

  void printSwitches(llvm::raw_ostream &OS) const;
  void printGlossary(llvm::raw_ostream &OS) const;

  std::string IncludeDir, FileName, Classes;
  bool IsObjC = false;
  std::vector<View> Views;
  /// What each generated name means.
  llvm::MapVector<std::string, llvm::StringRef, llvm::StringMap<unsigned>>
      Meanings;
};

} // namespace objcrw::inspect

#endif
