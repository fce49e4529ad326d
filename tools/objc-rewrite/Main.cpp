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
#include "clang/Options/Options.h"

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
  --libs           print the flags that link it; both take --target=,
                   -stdlib= and -static
  --no-foundation  with --libs, link only the runtime
  --debug-runtime  with --libs or --run, link the unoptimised runtime
  --native-flags   print the flags with which Clang compiles for our runtime
  --shell-env      print the command that puts our clang and xcrun on the PATH
  --help, --version

Any other flag is Clang's. See also objc-rewrite(1) and objc-rewrite-cc(1).
)help";

/// What `--target=`, `-stdlib=` and `-static` choose. Nothing else may be
/// there.
static Expected<Libraries> chooseLibraries(const Words &Command) {
  using namespace clang::options;
  const auto *Other = find_if(ArrayRef(Command), [](StringRef Word) {
    return !Word.starts_with("--target=") && !Word.starts_with("-stdlib=") &&
           Word != "-static" && Word != "-static-pie";
  });
  if (Other != ArrayRef(Command).end())
    return fail("'" + *Other +
                "' cannot go with --cxxflags, --libs or --native-flags");
  Expected<CommandLine> Line = CommandLine::parse(Command);
  if (!Line)
    return Line.takeError();
  Expected<const Runtime &> From = runtimeToLink(
      *Line, Triple(Triple::normalize(Line->args().getLastArgValue(
                 OPT_target, ownRuntime().Target.str()))));
  if (!From)
    return From.takeError();
  return Libraries{.From = &*From,
                   .Static = Line->args().hasArg(OPT_static, OPT_static_pie)};
}

/// The options that print flags.
struct FlagQueries {
  explicit FlagQueries(Words &Command)
      : Native(takeFlag(Command, "--native-flags")),
        Cxx(takeFlag(Command, "--cxxflags")), Libs(takeFlag(Command, "--libs")),
        RuntimeOnly(Libs && takeFlag(Command, "--no-foundation")) {}

  bool Native, Cxx, Libs, RuntimeOnly;
};

static Error printFlags(FlagQueries Asked, const Words &Command,
                        const BuildOptions &Options) {
  Expected<Libraries> Wanted = chooseLibraries(Command);
  if (!Wanted)
    return Wanted.takeError();
  if (Asked.Native && Wanted->From->HasPortableSends)
    return fail("Clang's own code needs objc_msgSend in assembly, which this "
                "runtime does not have");
  Words Flags;
  if (Asked.Native)
    append_range(Flags, nativeFlags());
  if (Asked.Cxx)
    append_range(Flags, cxxFlags(Wanted->From->usesLibCxx()));
  if (Asked.Cxx || Asked.Libs)
    append_range(Flags, Wanted->From->flags());
  if (Asked.Libs) {
    if (Asked.RuntimeOnly)
      Wanted->Unnamed = Libraries::Extent::RuntimeOnly;
    Wanted->DebugRuntime = Options.DebugRuntime;
    Expected<Words> Linked = linkFlags(*Wanted);
    if (!Linked)
      return Linked.takeError();
    copy_if(Command, std::back_inserter(Flags),
            [](StringRef Word) { return Word.starts_with("-static"); });
    append_range(Flags, *Linked);
  }
  return writeOutput("-", joinEscaped(Flags) + "\n");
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
  if (FlagQueries Asked(Command); Asked.Native || Asked.Cxx || Asked.Libs)
    return printFlags(Asked, Command, *Options);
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
