#include "Driver/Frontend/ModuleHeaders.h"
#include "Driver/Support/Frameworks.h"
#include "clang/Basic/TargetInfo.h"
#include "clang/Lex/HeaderSearch.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/Path.h"

using namespace llvm;
using clang::Module;

namespace objcrw {

static clang::HeaderSearchOptions
withModuleMaps(clang::HeaderSearchOptions Options) {
  Options.ImplicitModuleMaps = true;
  Options.Verbose = false;
  return Options;
}

/// A header search of its own, so that the compiler's never learns of modules.
struct ModuleHeaders::MapSearch {
  explicit MapSearch(clang::CompilerInstance &Compiler)
      : Diags(clang::DiagnosticIDs::create(), DiagOptions,
              new clang::IgnoringDiagConsumer),
        Sources(Diags, Compiler.getFileManager()),
        Options(withModuleMaps(Compiler.getHeaderSearchOpts())),
        Search(Options, Sources, Diags, Compiler.getLangOpts(),
               &Compiler.getTarget()) {
    clang::ApplyHeaderSearchOptions(Search, Options, Compiler.getLangOpts(),
                                    Compiler.getTarget().getTriple());
    for (const std::string &Path : Compiler.getFrontendOpts().ModuleMapFiles)
      if (auto Map = Compiler.getFileManager().getOptionalFileRef(Path))
        Search.parseAndLoadModuleMapFile(*Map, /*IsSystem=*/false);
  }

  void add(clang::FileEntryRef Header, Words &Headers) const {
    bool Angled = false;
    std::string Name =
        Search.suggestPathToFileForDiagnostics(Header, "", &Angled);
    if (!Angled) {
      SmallString<128> Absolute = Header.getName();
      Search.getFileMgr().makeAbsolutePath(Absolute);
      Name = Absolute.str();
    }
    Headers.push_back(Angled ? "<" + Name + ">" : '"' + Name + '"');
  }

  void addFolder(clang::DirectoryEntryRef Folder, Words &Headers) const {
    clang::FileManager &Files = Search.getFileMgr();
    Words Paths;
    std::error_code Code;
    for (vfs::recursive_directory_iterator
             At(Files.getVirtualFileSystem(), Folder.getName(), Code),
         End;
         At != End && !Code; At.increment(Code))
      if (At->path().ends_with(".h"))
        Paths.push_back(At->path().str());
    sort(Paths);
    for (const std::string &Path : Paths)
      if (auto Header = Files.getOptionalFileRef(Path))
        add(*Header, Headers);
  }

  /// Adds what importing `Imported` would make visible.
  void collect(Module &Imported, Words &Headers) {
    Search.getModuleMap().resolveHeaderDirectives(&Imported, std::nullopt);
    if (auto Umbrella = Imported.getUmbrellaHeaderAsWritten())
      add(Umbrella->Entry, Headers);
    if (auto Umbrella = Imported.getUmbrellaDirAsWritten())
      addFolder(Umbrella->Entry, Headers);
    for (const Module::Header &Header : Imported.getHeaders(Module::HK_Normal))
      add(Header.Entry, Headers);
    for (Module *Part : Imported.submodules())
      if (!Part->IsExplicit && Part->isAvailable())
        collect(*Part, Headers);
  }

  clang::DiagnosticOptions DiagOptions;
  clang::DiagnosticsEngine Diags;
  clang::SourceManager Sources;
  clang::HeaderSearchOptions Options;
  clang::HeaderSearch Search;
};

ModuleHeaders::ModuleHeaders(clang::CompilerInstance &Compiler)
    : Compiler(Compiler) {}
ModuleHeaders::~ModuleHeaders() = default;

/// The modules that Apple's SDKs make of C libraries, and their main headers.
constexpr std::pair<StringRef, StringRef> CModules[] = {
    {"Darwin",
     "assert.h ctype.h dlfcn.h errno.h fcntl.h float.h limits.h math.h "
     "signal.h stdarg.h stdbool.h stdio.h unistd.h sys/stat.h "
     "sys/time.h darwin/stdlib.h darwin/string.h darwin/time.h "
     "pthread/pthread.h libkern/OSAtomic.h mach/mach_time.h"},
    {"SQLite3", "sqlite3.h"},
    {"libkern", "libkern/OSAtomic.h libkern/OSByteOrder.h"},
    {"libxml2", "libxml/parser.h libxml/tree.h libxml/HTMLparser.h "
                "libxml/HTMLtree.h libxml/xmlreader.h libxml/xmlwriter.h "
                "libxml/xpath.h libxml/xpathInternals.h"},
    {"os", "os/lock.h os/log.h"},
    {"sqlite3", "sqlite3.h"},
    {"zlib", "zlib.h"}};

/// The built-in headers have no maps, but go by their names in Apple's SDKs.
static Words conventionalHeaders(StringRef Name) {
  if (const Framework *Builtin = findBuiltinFramework(Name);
      Builtin && !Builtin->Headers.empty())
    return Builtin->Headers;
  Words Headers;
  for (auto [Known, Paths] : CModules)
    if (Known == Name)
      for (StringRef Path : split(Paths, ' '))
        Headers.push_back(("<" + Path + ">").str());
  if (Headers.empty())
    Headers.push_back(("<" + Name + "/" + Name + ".h>").str());
  return Headers;
}

Words ModuleHeaders::find(ArrayRef<StringRef> Path) {
  if (!Maps)
    Maps = std::make_unique<MapSearch>(Compiler);
  Module *Found =
      Maps->Search.lookupModule(Path.front(), {}, /*AllowSearch=*/true,
                                /*AllowExtraModuleMapSearch=*/true);
  if (!Found)
    return conventionalHeaders(Path.front());
  // A part that the map does not name comes with its parent's umbrella header.
  for (StringRef Name : Path.drop_front())
    if (Module *Part = Found->findSubmodule(Name))
      Found = Part;
  Words Headers;
  Maps->collect(*Found, Headers);
  return Headers;
}

} // namespace objcrw
