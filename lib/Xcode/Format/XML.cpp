#include "Xcode/Format/XML.h"
#include "Xcode/Format/Files.h"
#include "llvm/ADT/ScopeExit.h"
#include "llvm/ADT/StringExtras.h"
#include <expat.h>

using namespace llvm;

namespace objcrw::xcode {

StringRef Element::attribute(StringRef Wanted) const {
  for (const auto &[Key, Value] : Attributes)
    if (Key == Wanted)
      return Value;
  return {};
}

const Element &Element::child(StringRef Wanted) const {
  static const Element None;
  for (const Element &Each : Children)
    if (Each.Name == Wanted)
      return Each;
  return None;
}

namespace {

struct TreeBuilder {
  static void start(void *Context, const char *Name, const char **Attributes) {
    auto &Self = *static_cast<TreeBuilder *>(Context);
    Element &New = Self.Open.emplace_back(Element{Name});
    New.Line = XML_GetCurrentLineNumber(Self.Parser);
    for (; *Attributes; Attributes += 2)
      New.Attributes.emplace_back(Attributes[0], Attributes[1]);
    if (Self.Open.size() > MaxDepth)
      XML_StopParser(Self.Parser, /*resumable=*/false);
  }

  static void end(void *Context, const char *) {
    std::vector<Element> &Open = static_cast<TreeBuilder *>(Context)->Open;
    Open[Open.size() - 2].Children.push_back(std::move(Open.back()));
    Open.pop_back();
  }

  static void text(void *Context, const char *Bytes, int Size) {
    static_cast<TreeBuilder *>(Context)->Open.back().Text.append(Bytes, Size);
  }

  XML_Parser Parser = XML_ParserCreate(nullptr);
  /// The first stands for the document.
  std::vector<Element> Open = {Element{}};
};

} // namespace

Expected<Element> parseXML(StringRef Text, StringRef Path) {
  TreeBuilder Builder;
  XML_Parser Parser = Builder.Parser;
  scope_exit Free([&] { XML_ParserFree(Parser); });
  XML_SetUserData(Parser, &Builder);
  XML_SetElementHandler(Parser, TreeBuilder::start, TreeBuilder::end);
  XML_SetCharacterDataHandler(Parser, TreeBuilder::text);
  if (XML_Parse(Parser, Text.data(), Text.size(), true) == XML_STATUS_OK)
    return std::move(Builder.Open.front().Children.front());
  XML_Error Code = XML_GetErrorCode(Parser);
  return failAt(Path, XML_GetCurrentLineNumber(Parser),
                Code == XML_ERROR_ABORTED ? "elements are nested too deeply"
                                          : XML_ErrorString(Code));
}

Expected<Element> readXML(StringRef Path) {
  Expected<std::string> Text = readFile(Path);
  if (!Text)
    return Text.takeError();
  return parseXML(*Text, Path);
}

static void print(const Element &Node, unsigned Indent, raw_ostream &OS) {
  OS.indent(Indent) << '<' << Node.Name;
  for (const auto &[Key, Value] : Node.Attributes) {
    OS << ' ' << Key << "=\"";
    ListSeparator Break("&#10;");
    for (StringRef Line : split(Value, '\n'))
      printHTMLEscaped(Line, OS << Break);
    OS << '"';
  }
  if (Node.Children.empty() && Node.Text.empty()) {
    OS << "/>\n";
    return;
  }
  OS << '>';
  if (Node.Children.empty()) {
    printHTMLEscaped(Node.Text, OS);
  } else {
    OS << '\n';
    for (const Element &Child : Node.Children)
      print(Child, Indent + 2, OS);
    OS.indent(Indent);
  }
  OS << "</" << Node.Name << ">\n";
}

std::string printXML(const Element &Root) {
  std::string Text = "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n";
  raw_string_ostream OS(Text);
  print(Root, 0, OS);
  return Text;
}

} // namespace objcrw::xcode
