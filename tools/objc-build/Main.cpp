// objc-build: builds, tests and runs an Xcode project.

#include "Driver/Support/Output.h"
#include "Xcode/Actions/Actions.h"
#include "Xcode/Actions/LeaveOut.h"

using namespace llvm;
using namespace objcrw;

constexpr StringRef Help = R"(Examples:
  objc-build test
  objc-build run -scheme Demo -- first second
  objc-build rewrite Person.m
  objc-build -configuration Release GCC_OPTIMIZATION_LEVEL=2

Usage: objc-build [ACTION...] [OPTION...] [SETTING=VALUE...] [-- ARGUMENT...]

Builds the Xcode project or workspace in this folder. What no option says, it
chooses, and says what it chose.

Actions:
  build              the default; prints the products' paths
  test               build and run the unit tests
  run                build and run a tool or an app
  rewrite [FILE...]  write the C++ of each source; prints its paths
  list               targets, scripts, configurations and schemes
  clean              remove the build folder

Options:
  --project PATH, --workspace PATH
  --scheme NAME, --target NAME, --alltargets
  --configuration NAME    default: the scheme's, or Debug
  --sdk NAME              macosx, iphonesimulator...; default: the target's
  --destination SPEC      the same, from such as 'platform=iOS Simulator'
  --xcconfig FILE         settings that override all others
  --derivedDataPath DIR   build in DIR/objc-build (default: build)
  --run-scripts           run the project's script phases
  --only-testing ID       ID is Target[/Class[/testName]]; may be repeated
  --skip-testing ID
  --junit FILE            also write the results as JUnit XML
  --showBuildSettings     print the settings, and build nothing
  --jobs N, --keep-going, --dry-run, --quiet, --verbose
  --help, --version

An option takes one dash or two, so xcodebuild's spellings work. See also
objc-build(1).
)";

static Error run(Words Command) {
  if (!Command.empty() && Command[0] == xcode::LeaveOutFlag)
    return xcode::compileOrLeaveOut(ArrayRef(Command).drop_front());
  auto Own = make_range(Command.begin(), find(Command, "--"));
  auto Has = [&](const std::string &Flag) {
    return is_contained(Own, Flag) || is_contained(Own, "-" + Flag);
  };
  if (Has("-help") || Has("-h"))
    return writeOutput("-", Help);
  if (Has("-version"))
    return writeOutput("-", ("objc-build " + projectVersion() + "\n").str());
  Expected<xcode::Options> Given = xcode::Options::parse(Command);
  if (!Given)
    return Given.takeError();
  return xcode::perform(*Given);
}

int main(int Argc, char **Argv) { return runTool(Argc, Argv, run); }
