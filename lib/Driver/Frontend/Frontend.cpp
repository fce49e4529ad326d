#include "Driver/Frontend/Frontend.h"
#include "Driver/Frontend/AnyCase.h"
#include "Driver/Frontend/ClangDriver.h"
#include "Driver/Frontend/Hints.h"
#include "Driver/Frontend/OtherFrameworks.h"
#include "Driver/Frontend/Platform.h"
#include "Driver/Frontend/SourceLoader.h"
#include "Driver/Support/Output.h"
#include "clang/Basic/Stack.h"
#include "clang/Frontend/CompilerInstance.h"
#include "clang/Frontend/Utils.h"
#include "clang/Lex/HeaderSearchOptions.h"
#include "clang/Lex/PreprocessorOptions.h"
#include "clang/Options/Options.h"
#include "llvm/Support/BuryPointer.h"
#include "llvm/Support/CrashRecoveryContext.h"
#include "llvm/Support/thread.h"
#include <malloc.h>
#include <mutex>
#include <sys/mman.h>
#include <sys/resource.h>

using namespace llvm;
using namespace clang::options;
namespace types = clang::driver::types;

namespace objcrw {

/// Whether it says what to read, what to make, or how to link.
static bool isBeyondFrontend(const opt::Arg &Argument) {
  return Argument.getOption().hasFlag(LinkerInput) ||
         isAnyOf(Argument,
                 {OPT_INPUT, OPT__DASH_DASH, OPT_x, OPT_ObjC, OPT_ObjCXX, OPT_o,
                  OPT_Action_Group, OPT_emit_llvm, OPT_rewrite_legacy_objc,
                  OPT_Link_Group, OPT_save_temps_EQ, OPT__HASH_HASH_HASH});
}

/// Whether it is a `-std=` for the other inputs of a mix of C and C++.
static bool isOtherInputsStandard(const opt::Arg &Argument,
                                  const CommandLine &Line,
                                  const Input &Source) {
  if (!isAnyOf(Argument, {OPT_std_EQ}))
    return false;
  bool ForCxx = StringRef(Argument.getValue()).contains("++");
  auto Fits = [&](const Input &Each) {
    return Each.isSource() && types::isCXX(Each.Type) == ForCxx;
  };
  return !Fits(Source) && any_of(Line.inputs(), Fits);
}

static Words clangCommand(const CommandLine &Line, const Input &Source,
                          const Platform &System,
                          const FrontendSettings &Settings) {
  Words Command = System.defaults();
  for (const opt::Arg *Argument : Line.args())
    if (!isBeyondFrontend(*Argument) && !System.replaces(*Argument) &&
        !isOtherInputsStandard(*Argument, Line, Source))
      Line.render(*Argument, Command);
  append_range(Command, System.overrides(Line));
  append_range(Command, Settings.LastFlags);
  append_values(Command, "-fno-modules", "-Qunused-arguments");
  if (Settings.SuppressWarnings)
    Command.emplace_back("-w");
  if (Settings.PreprocessOnly)
    Command.emplace_back("-E");
  if (!Settings.Output.empty() && Settings.Output != "-")
    append_values(Command, "-o", Settings.Output);
  append_values(Command, "-x", types::getTypeName(Source.Type));
  // Clang's frontend has no way to quote a name that looks like a flag.
  bool LooksLikeFlag = Source.Path.starts_with("-") && Source.Path != "-";
  Command.push_back(LooksLikeFlag ? "./" + Source.Path : Source.Path);
  return Command;
}

/// `gnustep-config` names the system's frameworks with `-I`, as if they were
/// the user's own headers, which would be lowered whole.
static void markInstalledFrameworks(clang::HeaderSearchOptions &Options) {
  auto HasFoundation = [](const clang::HeaderSearchOptions::Entry &Folder) {
    StringRef Path = Folder.Path;
    return Folder.Group == clang::frontend::Angled &&
           (Path.starts_with("/usr/include/") ||
            Path.starts_with("/usr/local/include/")) &&
           sys::fs::exists(Path + "/Foundation/Foundation.h");
  };
  // They stay ahead of the built-in headers.
  auto Others =
      std::ranges::stable_partition(Options.UserEntries, HasFoundation);
  for (auto &Folder : make_range(Options.UserEntries.begin(), Others.begin()))
    Folder.Group = clang::frontend::System;
}

static void adjust(clang::CompilerInvocation &Invocation) {
  markInstalledFrameworks(Invocation.getHeaderSearchOpts());
  // `-gmodules` asks for a format that only the code generator has.
  Invocation.getHeaderSearchOpts().ModuleFormat = "raw";

  clang::PreprocessorOptions &Options = Invocation.getPreprocessorOpts();
  Options.DisablePragmaDebugCrash = true;
  // Clang would declare traits for libstdc++ that our owners have no use for.
  Options.ObjCXXARCStandardLibrary = clang::ARCXX_nolib;
  // The rewriter needs every token, so our "precompiled" headers are text.
  if (!Options.ImplicitPCHInclude.empty())
    Options.Includes.insert(Options.Includes.begin(),
                            std::exchange(Options.ImplicitPCHInclude, {}));
}

namespace {

/// Holds the dependency file back, so that it is written like any output.
struct DependencyText : clang::DependencyFileGenerator {
  using DependencyFileGenerator::DependencyFileGenerator;

  void finishedMainFile(clang::DiagnosticsEngine &) override {
    raw_string_ostream OS(Text);
    outputDependencyFile(OS);
  }

  std::string Text;
};

} // namespace

/// 1 GiB, or what a cap on memory leaves. Only the pages in use cost anything.
static unsigned stackSize() {
  rlim_t Size = rlim_t{1} << 30;
  for (auto Resource : {RLIMIT_AS, RLIMIT_DATA})
    if (rlimit Limit = {}; getrlimit(Resource, &Limit) == 0)
      Size = std::min(Size, Limit.rlim_cur / 4);
  return Size;
}

/// Near `DesiredStackSize` Clang warns and moves to a new, small stack. Past
/// that depth it trusts the stack that it has, so start there.
LLVM_ATTRIBUTE_NOINLINE static void
runPastClangsStackLimit(function_ref<void()> Work) {
  char Skipped[clang::DesiredStackSize];
  [[maybe_unused]] char *volatile Kept = Skipped;
  Work();
  Kept = nullptr;
}

/// Growing the heap a page at a time is a tenth of a small rewrite. This gives
/// all threads one heap, which starts with room in huge pages.
static void prepareHeap() {
  constexpr int Room = 24 << 20, HugePage = 2 << 20;
  mallopt(M_ARENA_MAX, 1);
  mallopt(M_TOP_PAD, Room);
  mallopt(M_MMAP_THRESHOLD, Room + 2 * HugePage);
  void *Start = aligned_alloc(HugePage, Room);
  madvise(Start, Room, MADV_HUGEPAGE);
  free(Start);
}

/// A limit or a crash abandons this input, and leaves the process to tidy up
/// and go on with the others.
static Error execute(std::unique_ptr<clang::CompilerInstance> &Compiler,
                     clang::FrontendAction &Action, StringRef Path) {
  static std::once_flag HeapIsReady;
  std::call_once(HeapIsReady, prepareHeap);
  bool Succeeded = false;
  int Abandoned = 0;
  llvm::thread(std::optional(stackSize()), [&] {
    auto Recovery = std::make_unique<CrashRecoveryContext>();
    Recovery->DumpStackAndCleanupOnFailure = true;
    clang::noteBottomOfStack();
    runPastClangsStackLimit([&] {
      Recovery->RunSafely([&] { Succeeded = Compiler->ExecuteAction(Action); });
    });
    Abandoned = Recovery->RetCode;
    if (Abandoned) {
      BuryPointer(std::move(Recovery));
      BuryPointer(std::move(Compiler));
    }
  }).join();
  if (CrashRecoveryContext::isCrash(Abandoned))
    return fail("internal error on '" + Path + "'");
  if (!Succeeded)
    return make_error<ReportedFailure>();
  return Error::success();
}

Error runFrontendAction(const CommandLine &Line, const Input &Source,
                        clang::FrontendAction &Action,
                        const FrontendSettings &Settings) {
  Expected<Platform> System = Platform::choose(Line);
  if (!System)
    return System.takeError();
  IntrusiveRefCntPtr<vfs::FileSystem> Files = vfs::createPhysicalFileSystem();
  if (!Line.directory().empty())
    if (auto Code = Files->setCurrentWorkingDirectory(Line.directory()))
      return fail("cannot enter '" + Line.directory() + "': " + Code.message());

  auto Invocation = createInvocation(
      clangCommand(Line, Source, *System, Settings), Files, *Settings.Messages);
  if (!Invocation)
    return Invocation.takeError();
  adjust(**Invocation);
  (*Invocation)->getFrontendOpts().DisableFree = Settings.IsLast;

  auto Compiler = std::make_unique<clang::CompilerInstance>(*Invocation);
  std::unique_ptr<clang::DiagnosticConsumer> Printer = createHintingPrinter(
      *Settings.Messages, Compiler->getDiagnosticOpts(), *System);
  Compiler->createVirtualFileSystem(
      hidingOtherFrameworks(ignoringCase(Files, *Compiler), *Compiler,
                            System->Apparent),
      Printer.get());
  Compiler->createDiagnostics(Printer.release());
  Compiler->setVerboseOutputStream(*Settings.Messages);
  System->prepare(*Compiler);
  installSourceLoader(*Compiler, Source);
  clang::DependencyOutputOptions &Wanted = Compiler->getDependencyOutputOpts();
  std::string DependencyFile = std::exchange(Wanted.OutputFile, {});
  auto Dependencies = std::make_shared<DependencyText>(Wanted);
  if (Settings.Output.empty())
    DependencyFile.clear();
  if (!DependencyFile.empty())
    Compiler->addDependencyCollector(Dependencies);

  if (Error Failure = execute(Compiler, Action, Source.Path))
    return Failure;
  for (const std::string &Written : {Settings.Output, DependencyFile})
    if (Error Failure = checkDistinct(
            Written, nameIfRead(Written, Compiler->getSourceManager())))
      return Failure;
  if (Settings.IsLast)
    BuryPointer(std::move(Compiler));
  return DependencyFile.empty()
             ? Error::success()
             : writeOutput(DependencyFile, Dependencies->Text);
}

std::string nameIfRead(StringRef Output, const clang::SourceManager &Sources) {
  sys::fs::UniqueID Written;
  if (sys::fs::getUniqueID(Output, Written))
    return {};
  for (const auto &[File, Contents] :
       make_range(Sources.fileinfo_begin(), Sources.fileinfo_end()))
    if (File.getUniqueID() == Written)
      return File.getName().str();
  return {};
}

} // namespace objcrw
