#include "Xcode/Model/Scheme.h"
#include "Xcode/Format/Files.h"
#include "Xcode/Format/XML.h"
#include "llvm/Support/JSON.h"
#include "llvm/Support/Path.h"

using namespace llvm;

namespace objcrw::xcode {

/// Reads such as `container:App.xcodeproj`.
static std::string containerPath(StringRef Location, StringRef Folder) {
  return inActualCase(resolvePath(Folder, Location.split(':').second));
}

static Reference readReference(const Element &Parent, StringRef Folder) {
  const Element &Node = Parent.child("BuildableReference");
  return {containerPath(Node.attribute("ReferencedContainer"), Folder),
          Node.attribute("BlueprintIdentifier").str(),
          Node.attribute("BlueprintName").str()};
}

static std::string testName(StringRef Identifier) {
  Identifier.consume_back("()");
  return Identifier.str();
}

static Words readTestNames(const Element &List) {
  Words Names;
  for (const Element &Test : List.Children)
    Names.push_back(testName(Test.attribute("Identifier")));
  return Names;
}

static Launch readLaunch(const Element &Action) {
  Launch Result;
  for (const Element &Each : Action.child("CommandLineArguments").Children)
    if (Each.attribute("isEnabled") == "YES")
      Result.Arguments.emplace_back(Each.attribute("argument"));
  for (const Element &Each : Action.child("EnvironmentVariables").Children)
    if (Each.attribute("isEnabled") == "YES")
      Result.Environment.push_back(
          {Each.attribute("key").str(), Each.attribute("value").str()});
  return Result;
}

static const json::Value &member(const json::Value &Object, StringRef Key) {
  static const json::Value None = nullptr;
  const json::Value *Found =
      Object.getAsObject() ? Object.getAsObject()->get(Key) : nullptr;
  return Found ? *Found : None;
}

static std::string textOf(const json::Value &Object, StringRef Key) {
  return member(Object, Key).getAsString().value_or("").str();
}

/// The items of a list, but for those that are turned off.
static std::vector<json::Value> itemsOf(const json::Value &Object,
                                        StringRef Key) {
  std::vector<json::Value> Items;
  if (const json::Array *List = member(Object, Key).getAsArray())
    for (const json::Value &Item : *List)
      if (member(Item, "enabled").getAsBoolean().value_or(true))
        Items.push_back(Item);
  return Items;
}

static Error readTestPlan(StringRef Path, StringRef Folder, Scheme &Result) {
  Expected<std::string> Text = readFile(Path);
  if (!Text)
    return Text.takeError();
  // The parser recurses once for each.
  if (count(*Text, '[') + count(*Text, '{') > 16 * MaxDepth)
    return failAt(Path, 1, "the test plan has too many lists");
  Expected<json::Value> Plan = json::parse(*Text);
  if (!Plan)
    return fail(shortPath(Path) + ": " + toString(Plan.takeError()));
  for (const json::Value &Entry : itemsOf(*Plan, "testTargets")) {
    const json::Value &Named = member(Entry, "target");
    Testable New = {{containerPath(textOf(Named, "containerPath"), Folder),
                     textOf(Named, "identifier"), textOf(Named, "name")}};
    for (const json::Value &Test : itemsOf(Entry, "selectedTests"))
      New.Only.push_back(testName(Test.getAsString().value_or("")));
    for (const json::Value &Test : itemsOf(Entry, "skippedTests"))
      New.Skipped.push_back(testName(Test.getAsString().value_or("")));
    Result.Tested.push_back(New);
  }
  const json::Value &Options = member(*Plan, "defaultOptions");
  Result.Testing = {Result.Testing.Configuration, {}, {}};
  for (const json::Value &Each : itemsOf(Options, "commandLineArgumentEntries"))
    Result.Testing.Arguments.push_back(textOf(Each, "argument"));
  for (const json::Value &Each : itemsOf(Options, "environmentVariableEntries"))
    Result.Testing.Environment.push_back(
        {textOf(Each, "key"), textOf(Each, "value")});
  return Error::success();
}

Expected<Scheme> readScheme(StringRef Path, StringRef Folder) {
  Expected<Element> Root = readXML(Path);
  if (!Root)
    return Root.takeError();
  Scheme Result;
  Result.Name = sys::path::stem(Path);
  for (const Element &Entry :
       Root->child("BuildAction").child("BuildActionEntries").Children)
    if (Entry.attribute("buildForRunning") != "NO")
      Result.Built.push_back(readReference(Entry, Folder));

  const Element &Run = Root->child("LaunchAction");
  Result.Running = readLaunch(Run);
  Result.Running.Configuration = Run.attribute("buildConfiguration");
  if (const Element &Program = Run.child("BuildableProductRunnable");
      !Program.Children.empty())
    Result.Runnable = readReference(Program, Folder);

  const Element &Test = Root->child("TestAction");
  Result.Testing = readLaunch(
      Test.attribute("shouldUseLaunchSchemeArgsEnv") == "YES" ? Run : Test);
  Result.Testing.Configuration = Test.attribute("buildConfiguration");
  for (const Element &Plan : Test.child("TestPlans").Children) {
    if (Plan.attribute("default") != "YES")
      continue;
    if (Error Failure = readTestPlan(
            containerPath(Plan.attribute("reference"), Folder), Folder, Result))
      return Failure;
    return Result;
  }
  for (const Element &Entry : Test.child("Testables").Children) {
    if (Entry.attribute("skipped") == "YES")
      continue;
    Testable New = {readReference(Entry, Folder)};
    if (Entry.attribute("useTestSelectionWhitelist") == "YES")
      New.Only = readTestNames(Entry.child("SelectedTests"));
    else
      New.Skipped = readTestNames(Entry.child("SkippedTests"));
    Result.Tested.push_back(New);
  }
  return Result;
}

} // namespace objcrw::xcode
