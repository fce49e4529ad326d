// The graph in Graphviz's language, drawn as tutorials draw it: superclasses
// above, and isa arrows from left to right.

#include "Boxes.h"
#include "Text.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FormatVariadic.h"

using namespace llvm;

namespace objcrw::inspect {

constexpr StringRef MarkColour = "#cf222e";
constexpr StringRef FaintColour = "#6e7781";

/// Text for an HTML-like label, in which Graphviz still expands `\N` and its
/// kin.
static std::string label(StringRef Text) {
  constexpr size_t Longest = 200;
  std::string Shown = Text.size() > Longest
                          ? Text.take_front(Longest).str() + "..."
                          : Text.str();
  return join(split(escapeMarkup(Shown), '\\'), "\\\\");
}

static std::string coloured(StringRef Text, StringRef Ink) {
  return formatv("<font color=\"{0}\">{1}</font>", Ink, label(Text));
}

static std::string rowsOf(ArrayRef<Section> Sections) {
  std::string Rows;
  for (const Section &S : Sections) {
    Rows += R"(      <tr><td align="left" balign="left">)" +
            coloured(S.Heading, FaintColour);
    for (auto [Index, Line] : enumerate(S.Lines)) {
      Rows += "<br/>\n  ";
      Rows += Index == S.Marked ? "<b>" + coloured(Line, MarkColour) + "</b>"
                                : label(Line);
    }
    Rows += "<br/></td></tr>\n";
  }
  return Rows;
}

static void printNode(Node N, const Graph &G, raw_ostream &OS) {
  if (N.Is == Node::Kind::Nil) {
    OS << "  \"nil\" [shape=plaintext, group=2]\n";
    return;
  }
  constexpr StringRef Fills[] = {"", "#dafbe1", "#ddf4ff", "#fbefff"};
  bool IsMarked = G.Marked && is_contained(G.Marked->Path, N);
  // The group keeps each kind of box in a column.
  OS << formatv(R"(  "{0}" [group={1}, label=<
    <table border="0" cellborder="1" cellspacing="0" cellpadding="5" color="{2}">
      <tr><td bgcolor="{3}"><b>{4}</b></td></tr>
{5}    </table>>]
)",
                N.name(), unsigned(N.Is), IsMarked ? MarkColour : FaintColour,
                Fills[to_underlying(N.Is)], label(N.name()),
                rowsOf(contentsOf(N, G.Marked ? G.Marked->Found : nullptr)));
}

static void printEdge(const Graph::Edge &E, raw_ostream &OS) {
  OS << formatv(R"(  "{0}" -> "{1}" [)", E.From.name(), E.To.name());
  OS << (E.IsIsa ? "style=dashed, arrowhead=vee"
                 : "style=solid, arrowhead=empty");
  OS << ", label=\" " << (E.Step ? utostr(E.Step) + ". " : "")
     << (E.IsIsa ? "isa" : "superclass") << " \"";
  if (StringRef Ink = E.Step    ? MarkColour
                      : E.IsIsa ? "#0969da"
                                : "";
      !Ink.empty())
    OS << formatv(R"(, color="{0}", fontcolor="{0}")", Ink);
  if (E.Step)
    OS << ", penwidth=2.5";
  // The arrows that close the loops must not move the boxes.
  if (E.From.Is == Node::Kind::Metaclass && (E.IsIsa || E.To.Is != E.From.Is))
    OS << ", constraint=false";
  OS << "]\n";
}

void printDot(const Graph &G, raw_ostream &OS) {
  OS << "digraph classes {\n"
        "  graph [rankdir=BT, newrank=true, nodesep=0.5, ranksep=0.4, "
        "pad=0.2, fontname=Helvetica]\n"
        "  node [shape=plain, fontname=Helvetica, fontsize=11]\n"
        "  edge [fontname=Helvetica, fontsize=10]\n";

  std::string Rank;
  for (Node N : G.nodes()) {
    printNode(N, G, OS);
    if (N.Of)
      Rank += " \"" + N.name() + "\"";
    // A cluster keeps the boxes of one class next to each other.
    if (N.Is == Node::Kind::Metaclass)
      OS << "  subgraph \"cluster " << N.Of->Name
         << "\" { style=invis; rank=same;" << std::exchange(Rank, {}) << " }\n";
  }
  for (const Graph::Edge &E : G.edges())
    printEdge(E, OS);
  // Last, so that the clusters do not inherit it.
  if (G.Marked)
    OS << "  label=<" << join(map_range(G.Marked->outcome(), label), "<br/>")
       << ">\n";
  OS << "}\n";
}

} // namespace objcrw::inspect
