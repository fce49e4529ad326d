#include "Xcode/Actions/Options.h"
#include "Xcode/Format/Files.h"
#include "Xcode/Settings/ConfigFile.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/ADT/StringSwitch.h"

using namespace llvm;

namespace objcrw::xcode {

/// Options of xcodebuild that make no difference here.
constexpr StringRef IgnoredFlags[] = {
    "-allowProvisioningUpdates",    "-hideShellScriptEnvironment",
    "-parallelizeTargets",          "-showBuildTimingSummary",
    "-skipPackagePluginValidation", "-skipUnavailableActions"};
constexpr StringRef IgnoredOptions[] = {"-arch",
                                        "-destination-timeout",
                                        "-enableCodeCoverage",
                                        "-parallel-testing-enabled",
                                        "-resultBundlePath",
                                        "-toolchain"};

constexpr StringRef TimeOptions[] = {"-default-test-execution-time-allowance",
                                     "-maximum-test-execution-time-allowance",
                                     "-test-timeouts-enabled"};

namespace {

struct OptionReader {
  /// Reads an action, an assignment or a source.
  Error readOperand(StringRef Word) {
    auto Named = StringSwitch<std::optional<Action>>(Word)
                     .Case("build", Action::Build)
                     .Case("build-for-testing", Action::BuildTests)
                     .Cases({"test", "test-without-building"}, Action::Test)
                     .Case("run", Action::Run)
                     .Case("rewrite", Action::Rewrite)
                     .Case("list", Action::List)
                     .Case("clean", Action::Clean)
                     .Default(std::nullopt);
    if (Named)
      Result.Actions.push_back(*Named);
    else if (std::optional<Assignment> Setting = parseAssignment(Word))
      Result.Overrides.push_back(*Setting);
    else if (is_contained(Result.Actions, Action::Rewrite))
      Result.Sources.emplace_back(Word);
    else
      return fail("unknown action '" + Word +
                  "'; use build, test, run, rewrite, list or clean");
    return Error::success();
  }

  bool readFlag(StringRef Flag) {
    if (Flag == "-list")
      Result.Actions.push_back(Action::List);
    else if (Flag == "-showBuildSettings")
      Result.Actions.push_back(Action::ShowSettings);
    else if (Flag == "-alltargets")
      Result.AllTargets = true;
    else if (Flag == "-run-scripts")
      Result.RunsScripts = true;
    else if (Flag == "-dry-run" || Flag == "-n")
      Result.IsDryRun = true;
    else if (Flag == "-verbose" || Flag == "-v")
      Result.NinjaFlags.emplace_back("-v");
    else if (Flag == "-quiet")
      Result.NinjaFlags.emplace_back("--quiet");
    else if (Flag == "-keep-going")
      Result.NinjaFlags.emplace_back("-k0");
    else
      return is_contained(IgnoredFlags, Flag);
    return true;
  }

  Error readOption(StringRef Name, std::optional<StringRef> Joined) {
    bool IsCutShort = !Joined && Rest.empty();
    std::string Value =
        Joined ? Joined->str() : (IsCutShort ? "" : Rest.consume_front());
    if (Name == "-project" || Name == "-workspace") {
      StringRef Ending = Name == "-project" ? ".xcodeproj" : ".xcworkspace";
      Result.Container = absolutePath(Value);
      if (!Result.Container.ends_with(Ending))
        Result.Container += Ending;
    } else if (Name == "-scheme") {
      Result.Scheme = Value;
    } else if (Name == "-target") {
      Result.Targets.push_back(Value);
    } else if (Name == "-configuration") {
      Result.Configuration = Value;
    } else if (Name == "-sdk" || Name == "-destination") {
      Result.For = Name == "-sdk" ? Platform::ofSDK(Value)
                                  : Platform::ofDestination(Value);
      if (!Result.For && Name == "-sdk" && !IsCutShort)
        return fail("unknown SDK '" + Value +
                    "'; use such as macosx or iphoneos");
    } else if (Name == "-derivedDataPath") {
      Result.DerivedData = Value;
    } else if (Name == "-xcconfig") {
      ConfigPath = absolutePath(Value);
    } else if (Name == "-jobs" || Name == "-j") {
      Result.NinjaFlags.push_back("-j" + Value);
    } else if (Name == "-only-testing") {
      Result.OnlyTesting.push_back(Value);
    } else if (Name == "-skip-testing") {
      Result.SkipTesting.push_back(Value);
    } else if (Name == "-junit") {
      Result.JUnitFile = absolutePath(Value);
    } else if (is_contained(TimeOptions, Name)) {
      append_values(Result.TestFlags, Name.str(), Value);
    } else if (is_contained(IgnoredOptions, Name)) {
      noteOnce("ignoring " + Name);
    } else {
      return fail("unknown option '" + Name + "'; see --help");
    }
    if (IsCutShort)
      return fail("argument to '" + Name + "' is missing");
    return Error::success();
  }

  Error readWord(StringRef Word) {
    if (!Word.starts_with('-'))
      return readOperand(Word);
    // One dash or two.
    if (Word.starts_with("--"))
      Word = Word.drop_front();
    if (readFlag(Word))
      return Error::success();
    if (Word.starts_with("-j") && Word.size() > 2 && isDigit(Word[2]))
      return readOption("-j", Word.drop_front(2));
    size_t End = Word.find_first_of(":=");
    if (End == StringRef::npos)
      return readOption(Word, std::nullopt);
    return readOption(Word.take_front(End), Word.drop_front(End + 1));
  }

  ArrayRef<std::string> Rest;
  Options Result = {};
  std::string ConfigPath = {};
};

} // namespace

Expected<Options> Options::parse(const Words &Command) {
  OptionReader Reader = {Command};
  Options &Result = Reader.Result;
  while (!Reader.Rest.empty()) {
    StringRef Word = Reader.Rest.consume_front();
    if (Word == "--")
      Result.Arguments = std::exchange(Reader.Rest, {});
    else if (Error Failure = Reader.readWord(Word))
      return Failure;
  }
  if (!Reader.ConfigPath.empty()) {
    Expected<ConfigFile> Config = readConfigFile(Reader.ConfigPath);
    if (!Config)
      return Config.takeError();
    if (!Config->Missing.empty())
      return fail("'" + shortPath(Config->Missing.front()) + "' is missing");
    append_range(Result.Overrides, Config->Assignments);
  }
  if (is_contained(Result.Actions, Action::ShowSettings))
    Result.Actions = {Action::ShowSettings};
  if (Result.Actions.empty())
    Result.Actions = {Action::Build};
  if (!Result.Scheme.empty() && !Result.Targets.empty())
    return fail("give either -scheme or -target");
  return std::move(Result);
}

} // namespace objcrw::xcode
