#include "Driver/Frontend/ClangDriver.h"
#include "clang/Driver/Compilation.h"
#include "clang/Driver/CreateInvocationFromArgs.h"
#include "clang/Driver/Driver.h"
#include "clang/Frontend/TextDiagnosticPrinter.h"
#include "llvm/TargetParser/Host.h"

using namespace llvm;

namespace objcrw {
namespace {

/// Prints the driver's diagnostics under our name, obeying the -W flags.
struct DriverDiagnostics {
  DriverDiagnostics(ArrayRef<const char *> Argv, raw_ostream &OS)
      : Options(clang::CreateAndPopulateDiagOpts(Argv)), Printer(OS, *Options),
        Engine(makeIntrusiveRefCnt<clang::DiagnosticsEngine>(
            clang::DiagnosticIDs::create(), *Options, &Printer,
            /*ShouldOwnClient=*/false)) {
    Printer.setPrefix(toolName().str());
    clang::ProcessWarningOptions(*Engine, *Options, *vfs::getRealFileSystem(),
                                 /*ReportDiags=*/false);
  }

  std::unique_ptr<clang::DiagnosticOptions> Options;
  clang::TextDiagnosticPrinter Printer;
  IntrusiveRefCntPtr<clang::DiagnosticsEngine> Engine;
};

} // namespace

SmallVector<const char *> asArgv(const Words &Command) {
  SmallVector<const char *> Argv;
  for (const std::string &Word : Command)
    Argv.push_back(Word.c_str());
  return Argv;
}

/// The driver finds Clang's own headers from this path. It never runs it.
static SmallVector<const char *> afterClang(ArrayRef<const char *> Argv) {
  SmallVector<const char *> Result = {OBJC_REWRITE_CLANG};
  append_range(Result, Argv);
  return Result;
}

static clang::driver::Driver makeDriver(DriverDiagnostics &Diagnostics) {
  return {OBJC_REWRITE_CLANG, sys::getDefaultTargetTriple(),
          *Diagnostics.Engine};
}

Expected<opt::InputArgList> parseArguments(ArrayRef<const char *> Argv) {
  // Warnings come again with each input, so only errors are passed on.
  std::string Messages;
  raw_string_ostream Held(Messages);
  DriverDiagnostics Diagnostics(afterClang(Argv), Held);
  bool Failed = false;
  opt::InputArgList Args =
      makeDriver(Diagnostics)
          .ParseArgStrings(Argv, /*UseDriverMode=*/true, Failed);
  if (!Failed)
    return Args;
  errs() << Messages;
  return make_error<ReportedFailure>();
}

Expected<std::shared_ptr<clang::CompilerInvocation>>
createInvocation(const Words &Command,
                 IntrusiveRefCntPtr<vfs::FileSystem> Files,
                 raw_ostream &Messages) {
  SmallVector<const char *> Argv = afterClang(asArgv(Command));
  DriverDiagnostics Diagnostics(Argv, Messages);
  std::shared_ptr<clang::CompilerInvocation> Invocation =
      clang::createInvocation(
          Argv, {.Diags = Diagnostics.Engine, .VFS = std::move(Files)});
  if (Diagnostics.Engine->hasErrorOccurred())
    return make_error<ReportedFailure>();
  if (!Invocation)
    return fail("these flags leave nothing to compile");
  return Invocation;
}

Error answerQuery(const Words &Command) {
  SmallVector<const char *> Argv = afterClang(asArgv(Command));
  DriverDiagnostics Diagnostics(Argv, errs());
  clang::driver::Driver Driver = makeDriver(Diagnostics);
  std::unique_ptr<clang::driver::Compilation> Answered(
      Driver.BuildCompilation(Argv));
  if (Diagnostics.Engine->hasErrorOccurred())
    return make_error<ReportedFailure>();
  return Error::success();
}

} // namespace objcrw
