// What the reports share: numbers, escaping and aligned columns.

#ifndef OBJCREWRITE_INSPECT_TEXT_H
#define OBJCREWRITE_INSPECT_TEXT_H

#include "llvm/ADT/ArrayRef.h"
#include "llvm/Support/raw_ostream.h"
#include <string>
#include <vector>

namespace objcrw::inspect {

using Colour = llvm::raw_ostream::Colors;

std::string hex(uint64_t Value);
/// With all sixteen digits.
std::string hexWord(uint64_t Value);
/// `1 byte`, `2 bytes`.
std::string counted(uint64_t Count, llvm::StringRef Noun);

/// With U+FFFD for whatever is not UTF-8.
std::string validUTF8(llvm::StringRef Bytes);
/// Any bytes, as the text or a quoted attribute of HTML or XML.
std::string escapeMarkup(llvm::StringRef Bytes);
/// Its width in a monospaced font.
size_t columnsOf(llvm::StringRef Text);

struct Cell {
  Cell(std::string Text = {}, Colour Ink = Colour::RESET)
      : Text(std::move(Text)), Ink(Ink) {}
  std::string Text;
  Colour Ink;
};
using Row = std::vector<Cell>;

/// Grey, for headings and for what holds nothing.
constexpr Colour Faint = Colour::BRIGHT_BLACK;

/// In colour if the stream has colours enabled.
llvm::raw_ostream &operator<<(llvm::raw_ostream &OS, const Cell &C);

/// `Alignments` has an `l` or an `r` for each column.
void printTable(llvm::ArrayRef<Row> Rows, llvm::StringRef Alignments,
                llvm::raw_ostream &OS);

} // namespace objcrw::inspect

#endif
