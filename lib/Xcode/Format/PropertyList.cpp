#include "Xcode/Format/PropertyList.h"
#include "Xcode/Format/Files.h"
#include "Xcode/Format/XML.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/ConvertUTF.h"

using namespace llvm;

namespace objcrw::xcode {

const Property &Property::operator[](StringRef Wanted) const {
  static const Property None;
  for (const Property &Item : reverse(Items))
    if (Item.Key == Wanted)
      return Item;
  return None;
}

Words Property::strings() const {
  Words Result;
  if (!Text.empty())
    Result.push_back(Text);
  for (const Property &Item : Items)
    Result.push_back(Item.Text);
  return Result;
}

namespace {

/// Each function that returns false has set `Problem`.
class Parser {
public:
  explicit Parser(StringRef Text) : Rest(Text) {}

  Expected<Property> parse(StringRef Path) {
    Property Root;
    if (readValue(Root, 0)) {
      skipBlanks();
      if (Rest.empty())
        return Root;
      expected("the end of the file");
    }
    return failAt(Path, Line, Problem);
  }

private:
  StringRef take(size_t Size) {
    StringRef Taken = Rest.take_front(Size);
    Line += Taken.count('\n');
    Rest = Rest.substr(Size);
    return Taken;
  }

  void skipBlanks() {
    for (;;) {
      take(Rest.find_first_not_of(" \t\r\n"));
      if (Rest.starts_with("//"))
        take(Rest.find_first_of("\r\n"));
      else if (Rest.starts_with("/*") && Rest.find("*/", 2) != StringRef::npos)
        take(Rest.find("*/", 2) + 2);
      else
        return;
    }
  }

  bool accept(StringRef Mark) {
    skipBlanks();
    return Rest.consume_front(Mark);
  }

  bool expected(const Twine &What) {
    if (Rest.starts_with("<<<<<<<") || Rest.starts_with("=======") ||
        Rest.starts_with(">>>>>>>"))
      Problem = "a merge conflict is not resolved";
    else if (Rest.starts_with("/*"))
      Problem = "the comment has no end";
    else
      Problem = ("expected " + What +
                 (Rest.empty() ? ", but the file ends here" : ""))
                    .str();
    return false;
  }

  bool readValue(Property &Value, unsigned Depth) {
    skipBlanks();
    Value.Line = Line;
    if (Depth > MaxDepth) {
      Problem = "brackets are nested too deeply";
      return false;
    }
    if (accept("{"))
      return readDictionary(Value, Depth);
    if (accept("("))
      return readList(Value, Depth);
    return readString(Value.Text, "a value");
  }

  bool readDictionary(Property &Dictionary, unsigned Depth) {
    while (!accept("}")) {
      Property &Item = Dictionary.Items.emplace_back();
      if (!readString(Item.Key, "a key or '}'"))
        return false;
      if (!accept("="))
        return expected("'='");
      if (!readValue(Item, Depth + 1))
        return false;
      if (!accept(";"))
        return expected("';'");
    }
    return true;
  }

  bool readList(Property &List, unsigned Depth) {
    while (!accept(")")) {
      if (!readValue(List.Items.emplace_back(), Depth + 1))
        return false;
      if (!accept(",") && !Rest.starts_with(')'))
        return expected("',' or ')'");
    }
    return true;
  }

  bool readString(std::string &Text, StringRef What) {
    if (Rest.starts_with('"') || Rest.starts_with('\''))
      return readQuoted(Text);
    if (!Rest.starts_with("/*"))
      Text = take(Rest.find_if_not([](char Byte) {
        return isAlnum(Byte) || !isASCII(Byte) ||
               StringRef("_$/:.-+@").contains(Byte);
      }));
    return !Text.empty() || expected(What);
  }

  bool readQuoted(std::string &Text) {
    unsigned FirstLine = Line;
    const char Stops[] = {take(1).front(), '\\', '\0'};
    for (;;) {
      Text += take(Rest.find_first_of(Stops));
      if (Rest.empty()) {
        Line = FirstLine;
        Problem = "the string has no closing quote";
        return false;
      }
      if (take(1) != "\\")
        return true;
      readEscape(Text);
    }
  }

  void readEscape(std::string &Text) {
    SmallVector<UTF16> Units;
    if (UTF16 Unit = 0; readCodeUnit("U", Unit))
      do
        Units.push_back(Unit);
      while (readCodeUnit("\\U", Unit));
    if (std::string Bytes; !Units.empty()) {
      convertUTF16ToUTF8String(Units, Bytes);
      Text += Bytes;
      return;
    }
    StringRef Letter = take(1);
    size_t Known = StringRef("abfnrtv").find(Letter);
    Text += Known == StringRef::npos
                ? Letter
                : StringRef("\a\b\f\n\r\t\v").substr(Known, 1);
  }

  bool readCodeUnit(StringRef Prefix, UTF16 &Unit) {
    if (!Rest.starts_with(Prefix) ||
        Rest.substr(Prefix.size(), 4).getAsInteger(16, Unit))
      return false;
    take(Prefix.size() + 4);
    return true;
  }

  StringRef Rest;
  unsigned Line = 1;
  std::string Problem;
};

} // namespace

static Property fromXML(const Element &Node) {
  Property Value;
  Value.Line = Node.Line;
  if (Node.Name != "dict" && Node.Name != "array")
    Value.Text = Node.Text;
  StringRef Key;
  for (const Element &Child : Node.Children) {
    if (Child.Name == "key")
      Key = Child.Text;
    else
      Value.Items.emplace_back(fromXML(Child)).Key = Key;
  }
  return Value;
}

Expected<Property> readPropertyList(StringRef Path) {
  Expected<std::string> Text = readFile(Path);
  if (!Text)
    return Text.takeError();
  if (!Text->starts_with("<?xml")) {
    if (StringRef(*Text).contains('\0'))
      return failAt(Path, 1, "the file is binary or UTF-16; save it as UTF-8");
    return Parser(*Text).parse(Path);
  }
  Expected<Element> Root = parseXML(*Text, Path);
  if (!Root)
    return Root.takeError();
  return fromXML(Root->child("dict"));
}

} // namespace objcrw::xcode
