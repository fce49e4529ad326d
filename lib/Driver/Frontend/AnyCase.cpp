#include "Driver/Frontend/AnyCase.h"
#include "Driver/Support/Tool.h"
#include "clang/Lex/Preprocessor.h"
#include "llvm/Support/Path.h"

using namespace llvm;
namespace path = llvm::sys::path;

namespace objcrw {
namespace {

/// Tells Clang that the name in the status is the one to show and depend on.
vfs::Status underTrueName(vfs::Status Status) {
  Status.ExposesExternalVFSPath = true;
  return Status;
}

class RenamedFile : public vfs::File {
public:
  explicit RenamedFile(std::unique_ptr<vfs::File> Real)
      : Real(std::move(Real)) {}

  ErrorOr<vfs::Status> status() override {
    ErrorOr<vfs::Status> Status = Real->status();
    return Status ? underTrueName(*Status) : Status;
  }
  ErrorOr<std::unique_ptr<MemoryBuffer>> getBuffer(const Twine &Name,
                                                   int64_t Size,
                                                   bool NullTerminated,
                                                   bool IsVolatile) override {
    return Real->getBuffer(Name, Size, NullTerminated, IsVolatile);
  }
  std::error_code close() override { return Real->close(); }

private:
  std::unique_ptr<vfs::File> Real;
};

class AnyCaseFiles : public RTTIExtends<AnyCaseFiles, vfs::ProxyFileSystem> {
public:
  static constexpr char ID = 0;

  AnyCaseFiles(IntrusiveRefCntPtr<vfs::FileSystem> Files,
               clang::CompilerInstance &Compiler)
      : RTTIExtends(std::move(Files)), Compiler(Compiler) {}

  ErrorOr<vfs::Status> status(const Twine &Path) override {
    ErrorOr<vfs::Status> Exact = getUnderlyingFS().status(Path);
    std::string Other = isMissing(Exact) ? findOther(Path.str()) : "";
    if (Other.empty())
      return Exact;
    ErrorOr<vfs::Status> Found = getUnderlyingFS().status(Other);
    return Found ? underTrueName(*Found) : Found;
  }

  ErrorOr<std::unique_ptr<vfs::File>>
  openFileForRead(const Twine &Path) override {
    auto Exact = getUnderlyingFS().openFileForRead(Path);
    std::string Other = isMissing(Exact) ? findOther(Path.str()) : "";
    if (Other.empty())
      return Exact;
    auto Found = getUnderlyingFS().openFileForRead(Other);
    if (!Found)
      return Found;
    return std::make_unique<RenamedFile>(std::move(*Found));
  }

  bool foundAny() const { return FoundAny; }

private:
  template <class T> static bool isMissing(const ErrorOr<T> &Result) {
    return Result.getError() == std::errc::no_such_file_or_directory;
  }

  /// The names in a folder, by their lower-case forms.
  const StringMap<Words> &namesIn(StringRef Folder) {
    auto [Entry, IsNew] = Folders.try_emplace(Folder);
    std::error_code Code;
    if (IsNew)
      for (auto At = dir_begin(Folder.empty() ? "." : Folder, Code);
           !Code && At != vfs::directory_iterator(); At.increment(Code)) {
        StringRef Name = path::filename(At->path());
        Entry->second[Name.lower()].push_back(Name.str());
      }
    return Entry->second;
  }

  /// `Path` if it exists, or else all that differ from it only in case.
  Words spellingsOf(StringRef Path) {
    if (Path.empty() || getUnderlyingFS().exists(Path))
      return {Path.str()};
    StringRef Name = path::filename(Path);
    Words Spellings;
    for (const std::string &Folder : spellingsOf(path::parent_path(Path)))
      for (const std::string &Match :
           Name == "." || Name == ".." ? Words{Name.str()}
                                       : namesIn(Folder).lookup(Name.lower())) {
        SmallString<128> Joined(Folder);
        path::append(Joined, Match);
        Spellings.emplace_back(Joined);
      }
    return Spellings;
  }

  /// Whether the search will find the header as it is spelled, further on. The
  /// spelling is a tail of `Path` that holds all in which `Other` differs.
  bool isExactElsewhere(StringRef Path, StringRef Other) {
    size_t Same = std::ranges::mismatch(Path, Other).in1 - Path.begin();
    for (size_t Start = 0; Start <= Same; ++Start)
      if (Start == 0 ? path::is_relative(Path) : Path[Start - 1] == '/')
        for (const auto &Folder : Compiler.getHeaderSearchOpts().UserEntries)
          if (getUnderlyingFS().exists(Folder.Path + "/" + Path.substr(Start)))
            return true;
    return false;
  }

  /// The path that stands for a missing one, or nothing.
  std::string findOther(StringRef Path) {
    Words Spellings = spellingsOf(Path);
    if (Spellings.empty())
      return {};
    sort(Spellings);
    // Of two folders, the file that is then asked for tells which is meant.
    ErrorOr<vfs::Status> Found = getUnderlyingFS().status(Spellings[0]);
    if (Found && Found->isDirectory())
      return Spellings[0];
    if (isExactElsewhere(Path, Spellings[0]))
      return {};
    if (Spellings.size() > 1)
      reportAmbiguity(Spellings);
    FoundAny = true;
    return Spellings[0];
  }

  void reportAmbiguity(const Words &Spellings) {
    clang::SourceLocation Where;
    if (Compiler.hasPreprocessor())
      if (auto *Lexer = Compiler.getPreprocessor().getCurrentFileLexer())
        // It has read the whole directive, with the end of its line.
        Where = static_cast<clang::Lexer *>(Lexer)
                    ->getSourceLocation()
                    .getLocWithOffset(-1);
    clang::DiagnosticsEngine &Diags = Compiler.getDiagnostics();
    Diags.Report(Where, Diags.getCustomDiagID(
                            clang::DiagnosticsEngine::Fatal,
                            "this could mean '%0' or '%1', which differ only "
                            "in case; spell one of them exactly"))
        << Spellings[0] << Spellings[1];
  }

  clang::CompilerInstance &Compiler;
  StringMap<StringMap<Words>> Folders;
  bool FoundAny = false;
};

} // namespace

IntrusiveRefCntPtr<vfs::FileSystem>
ignoringCase(IntrusiveRefCntPtr<vfs::FileSystem> Files,
             clang::CompilerInstance &Compiler) {
  return makeIntrusiveRefCnt<AnyCaseFiles>(std::move(Files), Compiler);
}

bool reliedOnAnyCase(const clang::CompilerInstance &Compiler) {
  bool Relied = false;
  Compiler.getVirtualFileSystem().visit([&](vfs::FileSystem &Layer) {
    if (const auto *Files = dyn_cast<AnyCaseFiles>(&Layer))
      Relied |= Files->foundAny();
  });
  return Relied;
}

} // namespace objcrw
