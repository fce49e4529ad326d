#include "Driver/Frontend/SourceLoader.h"
#include "Driver/Frontend/ModuleHeaders.h"
#include "Driver/Frontend/ModuleImports.h"
#include "Source/Limits.h"
#include "clang/Frontend/Utils.h"
#include "clang/Lex/Preprocessor.h"
#include "llvm/ADT/ScopeExit.h"

using namespace llvm;
using clang::FileEntryRef;
using clang::SourceLocation;

namespace objcrw {

constexpr size_t MaxSourceMiB = 64;
constexpr size_t MaxSourceBytes = MaxSourceMiB << 20;
/// Clang allows a stray null byte, but prints a warning for each.
constexpr size_t MaxNullBytes = 64;

Expected<std::string> readStream(StringRef Path) {
  auto CannotRead = [&](Error Cause) {
    return fail("cannot read '" + Path + "': " + toString(std::move(Cause)));
  };
  Expected<sys::fs::file_t> File = Path == "-"
                                       ? sys::fs::getStdinHandle()
                                       : sys::fs::openNativeFileForRead(Path);
  if (!File)
    return CannotRead(File.takeError());
  scope_exit Close([&] {
    if (Path != "-")
      std::ignore = sys::fs::closeFile(*File);
  });

  std::string Text;
  std::array<char, 65536> Chunk;
  while (Text.size() <= MaxSourceBytes) {
    Expected<size_t> Count = sys::fs::readNativeFile(*File, Chunk);
    if (!Count)
      return CannotRead(Count.takeError());
    if (*Count == 0)
      break;
    Text.append(Chunk.data(), *Count);
  }
  return Text;
}

namespace {

class SourceLoader : public clang::PPCallbacks {
public:
  SourceLoader(clang::CompilerInstance &Compiler, clang::Preprocessor &PP)
      : PP(PP), Modules(Compiler) {}

  /// `Piped` holds the contents, if they have been read already.
  void admit(FileEntryRef File, SourceLocation Where,
             const std::optional<std::string> &Piped) {
    if (!Admitted.insert(File).second)
      return;
    if (Piped)
      replace(File, *Piped);
    if (Error Failure =
            check(File, Piped ? Piped->size() : size_t(File.getSize()))) {
      clang::DiagnosticsEngine &Diags = PP.getDiagnostics();
      Diags.Report(Where,
                   Diags.getCustomDiagID(clang::DiagnosticsEngine::Fatal, "%0"))
          << toString(std::move(Failure));
      replace(File, "");
    }
  }

  // Clang calls this before it reads the file.
  void InclusionDirective(SourceLocation, const clang::Token &, StringRef, bool,
                          clang::CharSourceRange NameRange,
                          clang::OptionalFileEntryRef File, StringRef,
                          StringRef, const clang::Module *, bool,
                          clang::SrcMgr::CharacteristicKind) override {
    if (!File || Admitted.contains(*File))
      return;
    std::optional<std::string> Piped;
    if (File->isNamedPipe() || File->isDeviceFile())
      Piped = expectedToOptional(readStream(File->getName()));
    admit(*File, NameRange.getBegin(), Piped);
  }

private:
  Error check(FileEntryRef File, size_t Size) {
    if (Size > MaxSourceBytes)
      return fail("'" + File.getName() + "' is larger than the limit of " +
                  Twine(MaxSourceMiB) + " MiB");
    // If it cannot be read, Clang has said why.
    std::optional<MemoryBufferRef> Buffer =
        PP.getSourceManager().getMemoryBufferForFileOrNone(File);
    if (!Buffer)
      return Error::success();
    if (Buffer->getBuffer().count('\0') > MaxNullBytes)
      return fail("'" + File.getName() +
                  "' is not source text: it is a binary file, or UTF-16");
    if (PP.getLangOpts().ObjC)
      if (std::optional<std::string> Text = replaceModuleImports(
              Buffer->getBuffer(), PP.getLangOpts(),
              [&](ArrayRef<StringRef> Path) { return Modules.find(Path); }))
        replace(File, *Text);
    return Error::success();
  }

  void replace(FileEntryRef File, StringRef Text) {
    PP.getSourceManager().overrideFileContents(
        File, MemoryBuffer::getMemBufferCopy(Text, File.getName()));
  }

  clang::Preprocessor &PP;
  ModuleHeaders Modules;
  DenseSet<const clang::FileEntry *> Admitted;
};

/// A dependency collector is the one hook that gets the preprocessor before the
/// main file is read, whatever the action.
class LoaderHook : public clang::DependencyCollector {
public:
  LoaderHook(clang::CompilerInstance &Compiler, const Input &Main)
      : Compiler(Compiler), Main(Main) {}

  void attachToPreprocessor(clang::Preprocessor &PP) override {
    auto Loader = std::make_unique<SourceLoader>(Compiler, PP);
    StringRef Name = Compiler.getFrontendOpts().Inputs[0].getFile();
    clang::FileManager &Files = PP.getFileManager();
    clang::OptionalFileEntryRef File =
        Main.Piped ? Files.getVirtualFileRef(Name, off_t(Main.Piped->size()), 0)
                   : Files.getOptionalFileRef(Name, /*OpenFile=*/true,
                                              /*CacheFailure=*/false);
    if (File)
      Loader->admit(*File, {}, Main.Piped);
    PP.addPPCallbacks(std::move(Loader));
    watchWithinLimits(PP);
  }

private:
  clang::CompilerInstance &Compiler;
  const Input &Main;
};

} // namespace

void installSourceLoader(clang::CompilerInstance &Compiler, const Input &Main) {
  clang::FrontendInputFile &File = Compiler.getFrontendOpts().Inputs[0];
  if (Main.Path == "-")
    File = clang::FrontendInputFile("<stdin>", File.getKind());
  Compiler.addDependencyCollector(std::make_shared<LoaderHook>(Compiler, Main));
}

} // namespace objcrw
