#include "Driver/Cc/Shims.h"
#include "Driver/Frontend/AppleSystem.h"
#include "Driver/Support/Installation.h"
#include "Driver/Support/Output.h"
#include "Driver/Support/Process.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/ADT/StringSwitch.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/Process.h"
#include "llvm/Support/Program.h"

using namespace llvm;

namespace objcrw {

constexpr StringRef ShimFolder = "lib/objc-rewrite/shims";

constexpr StringRef Help = R"help(Examples:
  xcrun -sdk iphonesimulator clang -rewrite-objc ViewController.m
  clang -isysroot "$(xcrun --show-sdk-path)" -framework Foundation main.m

Usage: xcrun [--sdk NAME] TOOL [ARGUMENT...]

Stands in for Xcode's xcrun. Each SDK is objc-rewrite's built-in headers, unless
SDKROOT or NAME is the path of a real one.

Options:
  --sdk NAME                macosx (the default), iphoneos, iphonesimulator, ...
  --find TOOL               print the tool's path instead of running it
  --show-sdk-path           print the SDK's path
  --show-sdk-version        print its version
  --show-sdk-platform-path  print the path of its platform
  --help, --version
)help";

std::string shellEnvironment() {
  std::string Quoted;
  for (char Byte : installedPath(ShimFolder) + ":" + installedPath("bin"))
    Quoted += Byte == '\'' ? "'\\''" : std::string(1, Byte);
  return "export PATH='" + Quoted + "':\"$PATH\"\n";
}

ShimsHidden::ShimsHidden() : Path(sys::Process::GetEnv("PATH")) {
  if (!Path)
    return;
  SmallVector<StringRef> Others;
  // Those of another installation would be no better.
  for (StringRef Folder : split(*Path, ':'))
    if (!Folder.rtrim('/').ends_with(ShimFolder))
      Others.push_back(Folder);
  setenv("PATH", join(Others, ":").c_str(), 1);
}

ShimsHidden::~ShimsHidden() {
  if (Path)
    setenv("PATH", Path->c_str(), 1);
}

namespace {

struct Request {
  std::string SDK;
  /// The option that asks for something other than running the tool.
  std::string Question;
  Words Command;
};

struct SDK {
  std::string Path;
  AppleTarget Target;

  bool isBuiltin() const { return Path == builtinSDK(Target); }
};

} // namespace

/// Options take one dash or two, and end at the tool's name.
static Expected<Request> readRequest(ArrayRef<std::string> Rest) {
  Request Asked;
  while (!Rest.empty() && Rest[0].starts_with("-")) {
    StringRef Word = Rest.consume_front();
    StringRef Option = Word.ltrim('-');
    if (Option == "sdk" || Option == "toolchain") {
      if (Rest.empty())
        return fail("argument to '" + Word + "' is missing");
      if (const std::string &Value = Rest.consume_front(); Option == "sdk")
        Asked.SDK = Value;
    } else if (Option.consume_front("sdk=")) {
      Asked.SDK = Option;
    } else if (is_contained({"f", "find", "h", "help", "version",
                             "show-sdk-path", "show-sdk-version",
                             "show-sdk-platform-path"},
                            Option)) {
      Asked.Question = Option;
    } else if (!is_contained({"r", "run", "l", "log", "v", "verbose", "n",
                              "no-cache", "k", "kill-cache"},
                             Option)) {
      return fail("unrecognized option '" + Word + "'; see 'xcrun --help'");
    }
  }
  Asked.Command = Rest;
  return Asked;
}

static Expected<SDK> findSDK(StringRef Asked) {
  std::string Root = sys::Process::GetEnv("SDKROOT").value_or("");
  if (Asked.empty())
    Asked = Root.empty() ? "macosx" : StringRef(Root);
  std::optional<AppleTarget> Target =
      AppleTarget::ofSDK(canonicalNameOfSDK(Asked));
  if (!Target)
    return fail("SDK '" + Asked +
                "' cannot be located; try macosx, iphoneos or iphonesimulator");
  if (Asked.contains('/') && sys::fs::is_directory(Asked))
    return SDK{Asked.str(), *Target};
  // A real SDK of that kind still takes the place of ours.
  if (auto Given = AppleTarget::ofSDK(canonicalNameOfSDK(Root));
      Given && Given->sdkName() == Target->sdkName() &&
      sys::fs::is_directory(Root))
    return SDK{Root, *Given};
  Target->Minimum = {};
  return SDK{builtinSDK(*Target), *Target};
}

static Expected<std::string> findTool(StringRef Name) {
  StringRef Ours = StringSwitch<StringRef>(Name)
                       .Cases({"cc", "gcc"}, "clang")
                       .Cases({"c++", "g++"}, "clang++")
                       .Default(Name);
  for (StringRef Folder : {ShimFolder, StringRef("bin")})
    if (auto Path = sys::findProgramByName(Ours, {installedPath(Folder)}))
      return *Path;
  if (ErrorOr<std::string> Path = sys::findProgramByName(Name))
    return *Path;
  report(fail("unable to find utility '" + Name + "'"), errs());
  constexpr int AsXcodeExits = 72;
  return make_error<ReportedFailure>(AsXcodeExits);
}

Error xcrun(Words Command) {
  Expected<Request> Asked = readRequest(Command);
  if (!Asked)
    return Asked.takeError();
  StringRef Question = Asked->Question;
  auto Answer = [](const Twine &Text) {
    return writeOutput("-", (Text + "\n").str());
  };
  if (Question == "h" || Question == "help")
    return writeOutput("-", Help);
  if (Question == "version")
    return Answer("xcrun (objc-rewrite " + projectVersion() + ")");

  Expected<SDK> Chosen = findSDK(Asked->SDK);
  if (!Chosen)
    return Chosen.takeError();
  const AppleTarget &Target = Chosen->Target;
  if (Question == "show-sdk-path")
    return Answer(Chosen->Path);
  if (Question == "show-sdk-version")
    return Answer((Target.Minimum.empty() ? Target.running() : Target.Minimum)
                      .getAsString());
  if (Question == "show-sdk-platform-path")
    return Answer(sys::path::parent_path(sys::path::parent_path(Chosen->Path)));

  if (Asked->Command.empty())
    return fail("no tool is named; see 'xcrun --help'");
  if (Error Failure = findTool(Asked->Command[0]).moveInto(Asked->Command[0]))
    return Failure;
  if (!Question.empty())
    return Answer(Asked->Command[0]);
  // Named so, our compiler says what stands in for the SDK.
  if (!Asked->SDK.empty() && Chosen->isBuiltin() &&
      sys::fs::equivalent(Asked->Command[0],
                          installedPath("bin/objc-rewrite-cc")))
    Asked->Command.insert(Asked->Command.begin() + 1,
                          {"-sdk", Target.sdkName().str()});
  setenv("SDKROOT", Chosen->Path.c_str(), 1);
  return runProgram(Asked->Command, OnInterrupt::LeaveToChild);
}

} // namespace objcrw
