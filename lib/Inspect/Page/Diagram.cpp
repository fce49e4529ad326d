//                    nil
//                     ^    .------------.
//                     |    v            |
//                 class Root - -> metaclass Root <- -.
//                     ^                 ^            :
//   instance - -> class C - - - > metaclass C - - - -'

#include "Diagram.h"
#include "../Boxes.h"
#include "../Text.h"
#include "llvm/Support/FormatVariadic.h"

using namespace llvm;

namespace objcrw::inspect {
namespace {

// In pixels, for the 12-pixel monospaced font that page.css sets.
constexpr int CharWidth = 8, LineHeight = 16, Inset = 8, TitleHeight = 24;
constexpr int ColumnGap = 48, RowGap = 40, TopMargin = 60, RightMargin = 56;

struct Box {
  Node Shown;
  std::vector<Section> Sections;
  int X = 0, Y = 0, Width = 0, Height = 0;

  int right() const { return X + Width; }
  int middle() const { return X + Width / 2; }
  int titleY() const { return Y + TitleHeight / 2; }
};

} // namespace

static Box measure(Node N) {
  Box B = {N, contentsOf(N)};
  size_t Columns = columnsOf(N.name());
  B.Height = TitleHeight + (B.Sections.empty() ? 0 : Inset);
  for (const Section &S : B.Sections) {
    Columns = std::max(Columns, columnsOf(S.Heading));
    for (const std::string &Line : S.Lines)
      Columns = std::max(Columns, columnsOf(Line) + 1);
    B.Height += LineHeight * int(1 + S.Lines.size());
  }
  B.Width = CharWidth * int(Columns) + 2 * Inset;
  return B;
}

static void printText(StringRef Style, int X, int Y, StringRef Text,
                      raw_ostream &OS) {
  OS << formatv(R"(<text class="{0}" x="{1}" y="{2}">{3}</text>)", Style, X, Y,
                escapeMarkup(Text));
}

static void printBox(const Box &B, raw_ostream &OS) {
  constexpr const char *Rectangle =
      R"(<rect class="{0}" x="{1}" y="{2}" width="{3}" height="{4}"/>)";
  OS << formatv(Rectangle, "body", B.X, B.Y, B.Width, B.Height)
     << formatv(Rectangle, B.Shown.kindName(), B.X, B.Y, B.Width, TitleHeight);
  printText("title", B.X + Inset, B.Y + LineHeight, B.Shown.name(), OS);
  int Y = B.Y + TitleHeight;
  for (const Section &S : B.Sections) {
    printText("faint", B.X + Inset, Y += LineHeight, S.Heading, OS);
    for (const std::string &Line : S.Lines)
      printText("member", B.X + Inset + CharWidth, Y += LineHeight, Line, OS);
  }
  OS << '\n';
}

static void printIsaArrow(const Box &From, const Box &To, raw_ostream &OS) {
  OS << formatv(R"(<path class="isa" d="M{0} {1} )", From.right(),
                From.titleY());
  if (From.Shown.Is == Node::Kind::Metaclass)
    OS << formatv(R"(h{0} V{1} H{2} V{3}"/>)", ColumnGap - Inset,
                  To.Y - LineHeight, To.right() - LineHeight, To.Y);
  else
    OS << formatv(R"(H{0}"/>)", To.X);
  printText("isa", From.right() + Inset, From.titleY() - 5, "isa", OS);
}

/// `Above` is the box in the same column of the superclass's row, if any.
static void printSuperclassArrow(const Box &From, const Box *Above,
                                 const Box &RootClass, raw_ostream &OS) {
  OS << formatv(R"(<path class="superclass" d="M{0} {1} )", From.middle(),
                From.Y);
  if (Above) {
    OS << formatv(R"(V{0}"/>)", Above->Y + Above->Height);
    printText("faint", From.middle() + Inset, From.Y - Inset, "superclass", OS);
  } else if (&From == &RootClass) {
    OS << formatv(R"(V{0}"/>)", LineHeight + Inset);
    printText("nil", From.middle(), LineHeight, "nil", OS);
  } else {
    int Y = From.Y - TitleHeight, End = RootClass.right() - LineHeight;
    OS << formatv(R"(V{0} H{1} V{2}"/>)", Y, End, RootClass.Y);
    printText("faint", End + Inset, Y - 5, "superclass", OS);
  }
}

void printDiagram(const Class &C, raw_ostream &OS) {
  Box Instance = measure({Node::Kind::Instance, &C});
  std::vector<std::array<Box, 2>> Rows;
  std::array<int, 2> Widths = {};
  for (const Class *Each : C.ancestry()) {
    Rows.push_back({measure({Node::Kind::Class, Each}),
                    measure({Node::Kind::Metaclass, Each})});
    for (auto [Width, B] : zip(Widths, Rows.back()))
      Width = std::max(Width, B.Width);
  }

  Instance.X = 1;
  int Y = TopMargin;
  for (std::array<Box, 2> &Boxes : Rows) {
    int X = Instance.right();
    for (auto [Width, B] : zip(Widths, Boxes)) {
      B.X = X + ColumnGap;
      B.Y = Y;
      B.Width = Width;
      X = B.right();
    }
    Instance.Y = Y;
    Y += std::max(Boxes[0].Height, Boxes[1].Height) + RowGap;
  }

  const auto &[RootClass, RootMetaclass] = Rows.front();
  OS << formatv(R"(<svg role="img" aria-label="The graph of {0}" )"
                R"(width="{1}" viewBox="0 0 {1} {2}">)",
                escapeMarkup(C.Name), RootMetaclass.right() + RightMargin,
                std::max(Y - RowGap, Instance.Y + Instance.Height) + 1);
  printBox(Instance, OS);
  printIsaArrow(Instance, Rows.back()[0], OS);
  for (auto [Index, Boxes] : enumerate(Rows)) {
    for (auto [Column, B] : enumerate(Boxes)) {
      printBox(B, OS);
      printIsaArrow(B, Column == 0 ? Boxes[1] : RootMetaclass, OS);
      printSuperclassArrow(B, Index ? &Rows[Index - 1][Column] : nullptr,
                           RootClass, OS);
    }
  }
  OS << "</svg>\n";
}

} // namespace objcrw::inspect
