// objc-rewrite-cc: stands in for `clang` in a build system.

#include "Driver/Cc/Build.h"
#include "Driver/Cc/Shims.h"
#include "Driver/Frontend/Rewrite.h"
#include "Driver/Support/Output.h"
#include "clang/Basic/Version.h"
#include "clang/Options/Options.h"
#include "llvm/TargetParser/Host.h"

using namespace llvm;
using namespace objcrw;
using namespace clang::options;

constexpr StringRef Help = R"(Examples:
  objc-rewrite-cc -fobjc-arc main.m Person.m -framework Foundation -o app
  make OBJC=objc-rewrite-cc CC=objc-rewrite-cc
  OBJC=objc-rewrite-cc OBJCXX=objc-rewrite-cc cmake -B build
  OBJC=objc-rewrite-cc OBJCXX=objc-rewrite-cc meson setup build

Usage: objc-rewrite-cc [clang flags] FILE...

Takes Clang's command line, rewrites Objective-C as C++, and calls a C++
compiler to compile and link it.

Options:
  --cxx=COMMAND    the C++ compiler, such as 'ccache g++' (or set
                   OBJC_REWRITE_CXX; default: g++)
  --debug-runtime  link the unoptimised runtime
  -save-temps      keep the C++ of NAME.m as NAME.m.cpp
  -v, -###         show the C++ compiler's commands; -### does not run them
  --help, --version

Any other flag is Clang's. See also objc-rewrite-cc(1) and objc-rewrite(1).
)";

static Error run(Words Command) {
  if (toolName() == "xcrun")
    return xcrun(std::move(Command));
  if (Error Failure = expandResponseFiles(Command))
    return Failure;
  Expected<BuildOptions> Options = BuildOptions::take(Command);
  if (!Options)
    return Options.takeError();
  Expected<CommandLine> Line =
      Options->parse(Command, toolName() == "clang++" ? DefaultLanguage::Cxx
                                                      : DefaultLanguage::C);
  if (!Line)
    return Line.takeError();

  const opt::ArgList &Args = Line->args();
  // Build systems take the first version number for the compiler's.
  if (Args.hasArg(OPT__version))
    return writeOutput(
        "-", ("clang version " CLANG_VERSION_STRING " (objc-rewrite-cc " +
              projectVersion() + ")\nTarget: " + sys::getDefaultTargetTriple() +
              "\nThread model: posix\n")
                 .str());
  if (Args.hasArg(OPT_help))
    return writeOutput("-", Help);
  if (Args.hasArg(OPT_rewrite_objc, OPT_rewrite_legacy_objc))
    return rewriteInputs(*Line);
  return build(*Line, *Options);
}

int main(int Argc, char **Argv) { return runTool(Argc, Argv, run); }
