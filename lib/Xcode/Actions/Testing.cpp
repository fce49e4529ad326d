#include "Xcode/Actions/Testing.h"
#include "Driver/Support/Output.h"
#include "Driver/Support/Process.h"
#include "Xcode/Format/Files.h"
#include "Xcode/Format/XML.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"

using namespace llvm;

namespace objcrw::xcode {

static Error launch(const Node &Program, Words Command, const Launch *How,
                    const Options &Given, OnInterrupt Policy) {
  if (How) {
    for (const auto &[Name, Value] : How->Environment)
      setenv(Name.c_str(), Program.Values.expand(Value).c_str(), true);
    for (const std::string &Argument : How->Arguments)
      append_range(Command, Program.Values.expandList(Argument));
  }
  append_range(Command, Given.Arguments);
  return runProgram(Command, Policy);
}

Error runProduct(const Node &Program, const Scheme *From,
                 const Options &Given) {
  return launch(Program, {Program.Binary}, From ? &From->Running : nullptr,
                Given, OnInterrupt::LeaveToChild);
}

Error filterTestTargets(std::vector<const Target *> &Targets, Options &Given) {
  for (Words *List : {&Given.OnlyTesting, &Given.SkipTesting}) {
    for (std::string &Test : *List) {
      StringRef First = StringRef(Test).split('/').first;
      if (any_of(Targets,
                 [&](const Target *Each) { return Each->Name == First; }))
        continue;
      if (Targets.size() == 1)
        Test.insert(0, Targets[0]->Name + "/");
      else if (List == &Given.OnlyTesting)
        return fail("'" + Test + "' does not start with a test target's name");
    }
  }
  erase_if(Targets, [&](const Target *Each) {
    return is_contained(Given.SkipTesting, Each->Name) ||
           (!Given.OnlyTesting.empty() &&
            none_of(Given.OnlyTesting, [&](StringRef Test) {
              return Test.split('/').first == Each->Name;
            }));
  });
  return Targets.empty() ? fail("every test target is skipped")
                         : Error::success();
}

static Words selectionFlags(const Target &Bundle, const Scheme *From,
                            const Options &Given) {
  auto Within = [&](const Words &Tests) {
    Words Names;
    for (StringRef Test : Tests)
      if (Test.consume_front(Bundle.Name + "/"))
        Names.emplace_back(Test);
    return Names;
  };
  Words Only = Within(Given.OnlyTesting), Skipped = Within(Given.SkipTesting);
  if (is_contained(Given.OnlyTesting, Bundle.Name))
    Only.clear();
  // Tests that are asked for by name run whatever the scheme says.
  if (From && Only.empty()) {
    for (const Testable &Each : From->Tested) {
      if (Each.Tests.ID != Bundle.ID && Each.Tests.Name != Bundle.Name)
        continue;
      append_range(Only, Each.Only);
      append_range(Skipped, Each.Skipped);
    }
  }
  Words Flags;
  for (const std::string &Test : Only)
    Flags.push_back("-only-testing:" + Test);
  for (const std::string &Test : Skipped)
    Flags.push_back("-skip-testing:" + Test);
  return Flags;
}

namespace {

struct Summary {
  void addSuite(const Element &Suite, StringRef Bundle) {
    for (const Element &Case : Suite.Children) {
      auto Has = [&](StringRef Name) { return !Case.child(Name).Name.empty(); };
      if (Has("failure") || Has("error"))
        Failed.push_back((Bundle + "/" + Case.attribute("classname") + "/" +
                          Case.attribute("name"))
                             .str());
      else
        ++(Has("skipped") ? Skipped : Passed);
    }
    Report.Children.push_back(Suite);
    Report.Children.back().Attributes.emplace_back("package", Bundle);
  }

  void addError(const std::string &Suite, const std::string &Reason) {
    Element Cause = {"error", "", {{"message", Reason}}};
    Element Case = {
        "testcase", "", {{"classname", Suite}, {"name", "(suite)"}}, {Cause}};
    Report.Children.push_back(
        {"testsuite",
         "",
         {{"name", Suite}, {"tests", "1"}, {"errors", "1"}, {"package", Suite}},
         {Case}});
  }

  /// For a test program that failed though none of its tests did.
  void addBreakdown(const std::string &Bundle, const std::string &Reason) {
    addError(Bundle, Reason);
    Failed.push_back(Bundle + ": " + Reason);
  }

  std::string text(const Omissions &Omitted) const {
    std::string Text;
    raw_string_ostream OS(Text);
    OS << '\n';
    for (const std::string &Reason :
         concat<const std::string>(Omitted.Unasked, Omitted.Wanted))
      OS << "Not built: " << Reason << '\n';
    for (const std::string &Name : Failed)
      OS << "Failed: " << Name << '\n';
    OS << Passed << " passed, " << Failed.size() << " failed, " << Skipped
       << " skipped";
    if (!Omitted.Wanted.empty())
      OS << "; " << Omitted.Wanted.size() << " not built";
    OS << "\n** TEST "
       << (!Failed.empty()          ? "FAILED"
           : Omitted.Wanted.empty() ? "SUCCEEDED"
                                    : "INCOMPLETE")
       << " **\n";
    return Text;
  }

  std::string junit() {
    for (StringRef Name : {"tests", "failures", "errors", "skipped"}) {
      unsigned Total = 0;
      for (const Element &Suite : Report.Children)
        if (unsigned Count = 0; to_integer(Suite.attribute(Name), Count))
          Total += Count;
      Report.Attributes.emplace_back(Name, utostr(Total));
    }
    return printXML(Report);
  }

  Element Report = {"testsuites"};
  size_t Passed = 0, Skipped = 0;
  Words Failed;
};

} // namespace

Error runTests(ArrayRef<const Node *> Bundles, const Scheme *From,
               const Options &Given, const Omissions &Omitted) {
  Summary Total;
  for (const std::string &Reason : Omitted.Wanted)
    Total.addError("Not built", Reason);
  for (const Node *Bundle : Bundles) {
    const std::string &Name = Bundle->Source.Name;
    std::string Results = Bundle->Scratch + "/results.xml";
    std::ignore = sys::fs::remove(Results);
    Words Command = {Bundle->Binary, "-junit", Results};
    append_range(Command, selectionFlags(Bundle->Source, From, Given));
    append_range(Command, Given.TestFlags);
    Command.emplace_back("--");
    // As in Xcode; and what tests write by a relative path stays in there.
    std::ignore =
        sys::fs::set_current_path(sys::path::parent_path(Bundle->Product));
    Error Outcome = launch(*Bundle, Command, From ? &From->Testing : nullptr,
                           Given, OnInterrupt::Stop);
    std::ignore = sys::fs::set_current_path(absolutePath("."));

    size_t FailedBefore = Total.Failed.size();
    std::optional<Element> Suites = expectedToOptional(readXML(Results));
    if (Suites)
      for (const Element &Suite : Suites->Children)
        Total.addSuite(Suite, Name);
    std::string Trouble = toString(std::move(Outcome));
    if (!Suites)
      Total.addBreakdown(Name, "it left no results");
    else if (!Trouble.empty() && Total.Failed.size() == FailedBefore)
      Total.addBreakdown(Name, Suites->Children.empty() ? "it ran no tests"
                                                        : Trouble);
  }
  if (Error Failure = writeOutput("-", Total.text(Omitted)))
    return Failure;
  if (!Given.JUnitFile.empty())
    if (Error Failure = writeOutput(Given.JUnitFile, Total.junit()))
      return Failure;
  if (!Total.Failed.empty() || !Omitted.Wanted.empty())
    return make_error<ReportedFailure>();
  return Error::success();
}

} // namespace objcrw::xcode
