#include "Driver/Cc/Link.h"
#include "Driver/Cc/Archives.h"
#include "clang/Options/Options.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/Process.h"
#include <set>

using namespace llvm;
using namespace clang::options;

namespace objcrw {
namespace {

/// One word of the link command.
struct Item {
  std::string Word;
  /// Whether it is for the linker itself, as after `-Wl,`.
  bool ForLinker;
};

} // namespace

/// Lists what concerns the link, in order. An Apple flag comes out the same
/// whether it was given bare or through `-Wl,`.
static std::vector<Item> linkItems(const CommandLine &Line,
                                   const Words &Objects) {
  std::vector<Item> Items;
  size_t NextInput = 0;
  for (const opt::Arg *Argument : Line.args()) {
    Words Added;
    bool ForLinker = true;
    if (isAnyOf(*Argument, {OPT_Wl_COMMA, OPT_Xlinker})) {
      Added.assign(Argument->getValues().begin(), Argument->getValues().end());
    } else if (isAnyOf(*Argument,
                       {OPT_ObjC, OPT_all__load, OPT_force__load, OPT_framework,
                        OPT_weak__framework, OPT_dead__strip, OPT_rpath,
                        OPT_install__name, OPT_undefined})) {
      Line.render(*Argument, Added);
    } else if (isAnyOf(*Argument, {OPT_INPUT, OPT__DASH_DASH})) {
      ForLinker = false;
      for (unsigned Count = Argument->getNumValues(); Count > 0; --Count)
        Added.push_back(Objects[NextInput++]);
    } else if (isAnyOf(*Argument, {OPT_dynamiclib, OPT_bundle})) {
      ForLinker = false;
      Added = {"-shared"};
    } else if (Argument->getOption().hasFlag(LinkerInput) ||
               isAnyOf(*Argument,
                       {OPT_Link_Group, OPT_fuse_ld_EQ, OPT_ld_path_EQ, OPT_pie,
                        OPT_no_pie, OPT_static_libgcc, OPT_static_libstdcxx,
                        OPT_nodefaultlibs, OPT_v})) {
      ForLinker = false;
      Line.render(*Argument, Added);
    }
    for (std::string &Word : Added)
      if (!Word.empty())
        Items.push_back({std::move(Word), ForLinker});
  }
  return Items;
}

namespace {

class LinkCommand {
public:
  LinkCommand(const CommandLine &Line, Libraries Wanted,
              const TemporaryPath &Scratch)
      : Args(Line.args()), Wanted(std::move(Wanted)), Scratch(Scratch) {}

  Expected<Words> translate(ArrayRef<Item> Items) {
    auto Has = [&](StringRef Flag) {
      return any_of(Items, [&](const Item &Each) { return Each.Word == Flag; });
    };
    LoadsObjC = Has("-ObjC");
    bool LoadsAll = Has("-all_load");
    if (LoadsAll)
      addForLinker("--whole-archive");
    while (!Items.empty()) {
      const Item &Next = Items.consume_front();
      if (Error Failure = Next.ForLinker ? addLinkerWord(Next.Word, Items)
                                         : addDriverWord(Next.Word))
        return Failure;
    }
    if (LoadsAll)
      addForLinker("--no-whole-archive");

    if (!Args.hasArg(OPT_r, OPT_nostdlib, OPT_nodefaultlibs))
      append_range(Result, linkFlags(Wanted));
    // gold keeps those sections anyway, and refuses the flag.
    if (Args.getLastArgValue(OPT_fuse_ld_EQ) == "gold")
      takeFlag(Result, "-Wl,-z,nostart-stop-gc");
    return std::move(Result);
  }

private:
  void addForLinker(StringRef Word) {
    if (Word == "--whole-archive" || Word == "--no-whole-archive")
      InWholeArchive = Word == "--whole-archive";
    append_values(Result, "-Xlinker", Word.str());
  }

  Error addLinkerWord(StringRef Word, ArrayRef<Item> &Rest) {
    bool IsFramework = Word == "-framework" || Word == "-weak_framework";
    bool IsIgnored = is_contained(
        {"-undefined", "-current_version", "-compatibility_version"}, Word);
    if (Rest.empty() && (IsFramework || IsIgnored || Word == "-force_load" ||
                         Word == "-install_name"))
      return fail("argument to '" + Word + "' is missing");
    if (IsFramework)
      return addFramework(Rest.consume_front().Word);
    if (Word == "-force_load") {
      const std::string &Archive = Rest.consume_front().Word;
      isFirstSight(Archive);
      append_values(Result, "-Wl,--push-state,--whole-archive", Archive,
                    "-Wl,--pop-state");
    } else if (IsIgnored) {
      Rest.consume_front();
    } else if (Word == "-install_name") {
      addForLinker("-soname");
      addForLinker(sys::path::filename(Rest.consume_front().Word));
    } else if (Word.consume_front("@loader_path") ||
               Word.consume_front("@executable_path")) {
      addForLinker(("$ORIGIN" + Word).str());
    } else if (Word == "-dead_strip") {
      addForLinker("--gc-sections");
    } else if (Word != "-ObjC" && Word != "-all_load") {
      addForLinker(Word);
    }
    return Error::success();
  }

  Error addDriverWord(StringRef Word) {
    // These come with the runtime and the C++ compiler.
    if (is_contained({"-lobjc", "-lBlocksRuntime", "-lc++"}, Word))
      return Error::success();
    if (Word == "-lgnustep-base")
      return addFramework("Foundation");
    if (LoadsObjC && !InWholeArchive) {
      std::string File =
          Word.starts_with("-l") ? findLibrary(Word.substr(2)) : Word.str();
      if (isFirstSight(File))
        if (Error Failure = extractObjCMembers(File, Scratch.path(), Result))
          return Failure;
    }
    Result.push_back(Word.str());
    return Error::success();
  }

  Error addFramework(const std::string &Name) {
    for (const opt::Arg *Search : Args.filtered(OPT_F, OPT_iframework)) {
      std::string Folder = Search->getValue() + ("/" + Name) + ".framework";
      if (!sys::fs::is_directory(Folder))
        continue;
      // A framework may be only headers.
      std::string Library = (Folder + "/" + Twine(Name)).str();
      return sys::fs::exists(Library) ? addDriverWord(Library)
                                      : Error::success();
    }
    const Framework *Builtin = findBuiltinFramework(Name);
    if (!Builtin)
      return fail("framework '" + Name +
                  "' not found: it is not built in, and no -F folder has it");
    Wanted.Named.insert(Builtin->Library);
    return Error::success();
  }

  /// The file that `-lName` means, unless it is one of the system's.
  std::string findLibrary(StringRef Name) const {
    Words Folders = Args.getAllArgValues(OPT_L);
    std::string Inherited = sys::Process::GetEnv("LIBRARY_PATH").value_or("");
    for (StringRef Folder : split(Inherited, ':'))
      Folders.push_back(Folder.str());
    Folders.emplace_back("/usr/local/lib");
    Words Files = {("lib" + Name + ".so").str(), ("lib" + Name + ".a").str()};
    if (Name.consume_front(":"))
      Files = {Name.str()};
    for (const std::string &Folder : Folders)
      for (const std::string &File : Files)
        if (sys::fs::exists(Twine(Folder) + "/" + File))
          return (Twine(Folder) + "/" + File).str();
    return {};
  }

  bool isFirstSight(StringRef File) {
    sys::fs::UniqueID Identity;
    return !sys::fs::getUniqueID(File, Identity) &&
           Seen.insert(Identity).second;
  }

  const opt::ArgList &Args;
  Libraries Wanted;
  const TemporaryPath &Scratch;
  Words Result;
  bool LoadsObjC = false;
  bool InWholeArchive = false;
  std::set<sys::fs::UniqueID> Seen;
};

} // namespace

Error link(const CxxCompiler &Compiler, const Words &Objects,
           const Libraries &Wanted, const TemporaryPath &Scratch,
           const std::string &Output) {
  const CommandLine &Line = Compiler.line();
  if (Line.args().hasArg(OPT_static, OPT_static_pie))
    return fail("cannot link with -static: the runtime is a shared library");
  Expected<Words> Translated =
      LinkCommand(Line, Wanted, Scratch).translate(linkItems(Line, Objects));
  if (!Translated)
    return Translated.takeError();
  Words Command = Compiler.codeGenerationFlags();
  append_range(Command, *Translated);
  append_values(Command, "-o", Output);
  return Compiler.run(Command);
}

} // namespace objcrw
