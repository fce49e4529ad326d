// A file's text as HTML. It is cut into pieces at the end of each line, and
// wherever a range of the source map begins or ends. So a range is a run of
// pieces, and the markup stays flat however deeply the ranges nest.

#ifndef OBJCREWRITE_INSPECT_PAGE_LISTING_H
#define OBJCREWRITE_INSPECT_PAGE_LISTING_H

#include "Definitions.h"
#include "llvm/ADT/DenseMap.h"
#include "llvm/ADT/StringSet.h"

namespace objcrw::inspect {

class Listing {
public:
  /// A null byte must follow `Text`, which must outlive the listing.
  Listing(llvm::StringRef Text, const clang::LangOptions &Language);

  llvm::StringRef text() const { return Text; }
  /// Each identifier, as often as it occurs outside comments.
  std::vector<llvm::StringRef> names() const;

  void cutAt(size_t Offset) { Cuts.push_back(Offset); }
  /// Call it after the last `cutAt`. Returns the number that follows the last.
  size_t numberPieces(size_t First);
  /// The number of the piece that begins at a cut.
  size_t pieceAt(size_t Offset) const;

  /// The lines in [Begin, End), both of which are cuts.
  void print(size_t Begin, size_t End, llvm::raw_ostream &OS) const;

  /// The names that the glossary explains.
  llvm::StringSet<> Explained;
  /// Finds where those are declared.
  void markDefinitions();

private:
  void printPiece(size_t Begin, size_t End, llvm::raw_ostream &OS) const;

  llvm::StringRef Text;
  std::vector<Lexeme> Lexemes;
  /// By the offset of the name.
  llvm::DenseMap<size_t, Definition> Definitions;
  std::vector<size_t> Cuts;
  size_t FirstPiece = 0;
};

} // namespace objcrw::inspect

#endif
