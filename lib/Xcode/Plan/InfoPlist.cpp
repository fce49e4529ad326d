#include "Xcode/Plan/InfoPlist.h"
#include "Xcode/Format/Files.h"
#include "Xcode/Format/XML.h"
#include "llvm/Support/FileSystem.h"

using namespace llvm;

namespace objcrw::xcode {

constexpr std::pair<StringRef, StringRef> KeysFromSettings[] = {
    {"CFBundleDevelopmentRegion", "DEVELOPMENT_LANGUAGE"},
    {"CFBundleExecutable", "EXECUTABLE_NAME"},
    {"CFBundleIdentifier", "PRODUCT_BUNDLE_IDENTIFIER"},
    {"CFBundleName", "PRODUCT_NAME"},
    {"CFBundlePackageType", "PRODUCT_BUNDLE_PACKAGE_TYPE"},
    {"CFBundleShortVersionString", "MARKETING_VERSION"},
    {"CFBundleVersion", "CURRENT_PROJECT_VERSION"}};

static void expandStrings(Element &Tree, const Settings &Values) {
  // A bare `$NAME` is ordinary text here.
  if (StringRef Text = Tree.Text; Text.contains("$(") || Text.contains("${"))
    Tree.Text = Values.expand(Text);
  for (Element &Child : Tree.Children)
    expandStrings(Child, Values);
}

static void addKey(Element &Dictionary, StringRef Key, StringRef Value) {
  if (Value.empty() || any_of(Dictionary.Children, [&](const Element &Each) {
        return Each.Name == "key" && Each.Text == Key;
      }))
    return;
  Dictionary.Children.push_back({"key", Key.str()});
  if (Value == "YES" || Value == "NO")
    Dictionary.Children.push_back({Value == "YES" ? "true" : "false"});
  else
    Dictionary.Children.push_back({"string", Value.str()});
}

Expected<std::string> makeInfoPlist(const Node &Bundle) {
  const Settings &Values = Bundle.Values;
  Element Dictionary = {"dict"};
  if (std::string Name = Values.text("INFOPLIST_FILE"); !Name.empty()) {
    std::string Path = Bundle.locate(Name);
    if (!sys::fs::exists(Path)) {
      warn(describeMissing(Path));
    } else {
      Expected<std::string> Text = readFile(Path);
      if (!Text || Text->starts_with("bplist") ||
          StringRef(*Text).ltrim().starts_with('{'))
        return Text;
      Expected<Element> Root = parseXML(*Text, Path);
      if (!Root)
        return Root.takeError();
      Dictionary.Children = Root->child("dict").Children;
      expandStrings(Dictionary, Values);
    }
  }
  for (const auto &[Key, Setting] : KeysFromSettings)
    addKey(Dictionary, Key, Values.text(Setting));
  if (Values.isOn("GENERATE_INFOPLIST_FILE"))
    for (const std::string &Setting : Values.names())
      if (StringRef Key = Setting;
          Key.consume_front("INFOPLIST_KEY_") && !Key.contains('_'))
        addKey(Dictionary, Key, Values.text(Setting));
  return printXML({"plist", "", {{"version", "1.0"}}, {Dictionary}});
}

} // namespace objcrw::xcode
