// objc-rewrite: turns Objective-C into C++.

#include "Driver/Cc/Build.h"
#include "Driver/Cc/Shims.h"
#include "Driver/Frontend/Platform.h"
#include "Driver/Frontend/Rewrite.h"
#include "Driver/Support/Frameworks.h"
#include "Driver/Support/Installation.h"
#include "Driver/Support/Output.h"
#include "PageForm.h"
#include "clang/Basic/Version.h"

using namespace llvm;
using namespace objcrw;

constexpr StringRef Help = R"help(Examples:
  objc-rewrite main.m                  write main.cpp
  objc-rewrite -fobjc-arc main.m -o -  with ARC, to standard output
  objc-rewrite --run main.m -- a b     rewrite, compile, link and run
  objc-rewrite -p build/               rewrite a whole project
  g++ main.cpp $(objc-rewrite --cxxflags --libs)
  eval "$(objc-rewrite --shell-env)"   then paste commands written for a Mac

Usage: objc-rewrite [clang flags] FILE... [-o OUTPUT]

Rewrites Objective-C (.m), Objective-C++ (.mm) or C with blocks (.c) as C++.

Options:
  -o OUTPUT        the output; '-' is standard output (default: NAME.cpp)
  -fobjc-arc       turn on automatic reference counting
  -g               add #line, so that debuggers name the source file
  --html           write a page with the source beside its C++ (NAME.html),
                   and with --run what the program prints
  -isysroot SDK    take the headers from an Apple SDK (or set SDKROOT)
  -sdk NAME        build for iphoneos, iphonesimulator or macosx, with no SDK
  -p BUILD         take files and flags from BUILD/compile_commands.json;
                   -o names a folder (default: BUILD/rewritten)
  -j N             with -p, rewrite N files at once (default: one per core)
  --run            build the files and run them, with the arguments after --
  --cxx COMMAND    the C++ compiler for --run (or set OBJC_REWRITE_CXX)
  --cxxflags       print the flags that compile the output
  --libs           print the flags that link it
  --no-foundation  with --libs, link only the runtime
  --debug-runtime  with --libs or --run, link the unoptimised runtime
  --native-flags   print the flags with which Clang compiles for our runtime
  --shell-env      print the command that puts our clang and xcrun on the PATH
  --help, --version

Any other flag is Clang's. See also objc-rewrite(1) and objc-rewrite-cc(1).
)help";

/// Takes the options that print flags, and returns those flags.
static Words takeFlagQueries(Words &Command, const BuildOptions &Options) {
  Words Flags;
  if (takeFlag(Command, "--native-flags"))
    append_range(Flags, nativeFlags());
  if (takeFlag(Command, "--cxxflags"))
    append_range(Flags, cxxFlags());
  if (takeFlag(Command, "--libs"))
    append_range(Flags, linkFlags({takeFlag(Command, "--no-foundation")
                                       ? Libraries::Extent::RuntimeOnly
                                       : Libraries::Extent::Usual,
                                   Options.DebugRuntime}));
  return Flags;
}

/// Takes `-j N` or `-jN`. Without either the result is 0: one for each core.
static Expected<unsigned> takeThreadCount(Words &Command) {
  for (std::string &Word : Command)
    if (Word.size() > 2 && Word.starts_with("-j") && Word[2] != '=')
      Word.insert(2, "=");
  Expected<std::optional<std::string>> Value = takeOption(Command, "-j");
  if (!Value)
    return Value.takeError();
  unsigned Count = 0;
  std::string Digits = Value->value_or("0");
  if (StringRef(Digits).getAsInteger(10, Count))
    return fail("-j needs a number, not '" + Digits + "'");
  return Count;
}

static Error rewriteAsAsked(Words Command, const BuildOptions &Options) {
  OutputForm Form;
  if (takeFlag(Command, "--html"))
    Form = pageForm();
  std::optional<std::string> Project;
  if (Error Failure = takeOption(Command, "-p").moveInto(Project))
    return Failure;
  Expected<unsigned> Threads = takeThreadCount(Command);
  if (!Threads)
    return Threads.takeError();
  Expected<CommandLine> Line = CommandLine::parse(Command);
  if (!Line)
    return Line.takeError();
  if (Project)
    return rewriteProject(*Project, *Line, *Threads, Form);
  if (stopsInFrontend(*Line))
    return build(*Line, Options);
  return rewriteInputs(*Line, Form);
}

static Error run(Words Command) {
  // What follows `--` is the program's, and must not be read at all.
  Words ProgramArguments;
  if (auto Dashes = find(Command, "--");
      Dashes != Command.end() && std::count(Command.begin(), Dashes, "--run")) {
    ProgramArguments.assign(Dashes + 1, Command.end());
    Command.erase(Dashes, Command.end());
  }
  if (Error Failure = expandResponseFiles(Command))
    return Failure;

  if (Command.empty())
    return fail("no input files; see 'objc-rewrite --help'");
  if (takeFlag(Command, "--help") || takeFlag(Command, "-h"))
    return writeOutput("-", Help);
  if (takeFlag(Command, "--version") || Command == Words{"-v"})
    return writeOutput("-", ("objc-rewrite " + projectVersion() +
                             "\nclang version " CLANG_VERSION_STRING "\n")
                                .str());
  if (takeFlag(Command, "--shell-env"))
    return writeOutput("-", shellEnvironment());
  Expected<BuildOptions> Options = BuildOptions::take(Command);
  if (!Options)
    return Options.takeError();
  if (Words Flags = takeFlagQueries(Command, *Options); !Flags.empty()) {
    if (!Command.empty())
      return fail("'" + Command[0] +
                  "' cannot go with --cxxflags, --libs or --native-flags");
    return writeOutput("-", joinEscaped(Flags) + "\n");
  }
  if (!takeFlag(Command, "--run"))
    return rewriteAsAsked(std::move(Command), *Options);
  if (takeFlag(Command, "--html"))
    return runForPages(std::move(Command), *Options, ProgramArguments);
  Expected<CommandLine> Line = Options->parse(Command, DefaultLanguage::ObjC);
  if (!Line)
    return Line.takeError();
  return buildAndRun(*Line, *Options, ProgramArguments);
}

int main(int Argc, char **Argv) { return runTool(Argc, Argv, run); }
