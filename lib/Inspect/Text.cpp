#include "Text.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/JSON.h"
#include "llvm/Support/Unicode.h"

using namespace llvm;

namespace objcrw::inspect {

std::string hex(uint64_t Value) {
  return "0x" + utohexstr(Value, /*LowerCase=*/true);
}

std::string hexWord(uint64_t Value) {
  return "0x" + utohexstr(Value, /*LowerCase=*/true, /*Width=*/16);
}

std::string counted(uint64_t Count, StringRef Noun) {
  return (Twine(Count) + " " + Noun + (Count == 1 ? "" : "s")).str();
}

std::string validUTF8(StringRef Bytes) {
  return json::isUTF8(Bytes) ? Bytes.str() : json::fixUTF8(Bytes);
}

std::string escapeMarkup(StringRef Bytes) {
  std::string Escaped;
  for (char Byte : validUTF8(Bytes)) {
    if (Byte == '<')
      Escaped += "&lt;";
    else if (Byte == '>')
      Escaped += "&gt;";
    else if (Byte == '&')
      Escaped += "&amp;";
    else if (Byte == '"')
      Escaped += "&quot;";
    else if (isASCII(Byte) && !isPrint(Byte) && Byte != '\t')
      Escaped += isSpace(Byte) ? " " : "\uFFFD";
    else
      Escaped += Byte;
  }
  return Escaped;
}

raw_ostream &operator<<(raw_ostream &OS, const Cell &C) {
  if (C.Ink == Colour::RESET || C.Text.empty())
    return OS << C.Text;
  return OS << C.Ink << C.Text << Colour::RESET;
}

size_t columnsOf(StringRef Text) {
  int Width = sys::unicode::columnWidthUTF8(Text);
  return Width < 0 ? Text.size() : Width;
}

void printTable(ArrayRef<Row> Rows, StringRef Alignments, raw_ostream &OS) {
  std::vector<size_t> Widths(Alignments.size());
  for (const Row &Cells : Rows)
    for (auto [Width, C] : zip(Widths, Cells))
      Width = std::max(Width, columnsOf(C.Text));

  for (const Row &Cells : Rows) {
    size_t Spaces = 0;
    for (auto [Width, Alignment, C] : zip(Widths, Alignments, Cells)) {
      size_t Spare = Width - columnsOf(C.Text);
      Spaces += 2 + (Alignment == 'r' ? Spare : 0);
      if (!C.Text.empty())
        OS.indent(std::exchange(Spaces, 0)) << C;
      Spaces += Alignment == 'r' ? 0 : Spare;
    }
    OS << '\n';
  }
}

} // namespace objcrw::inspect
