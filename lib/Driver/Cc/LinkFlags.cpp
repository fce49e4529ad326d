#include "Driver/Cc/LinkFlags.h"
#include "clang/Options/Options.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/Path.h"

using namespace llvm;
using namespace clang::options;

namespace objcrw {
namespace {

using Kind = LinkItem::Kind;

/// An option of Apple's linker.
struct AppleOption {
  StringRef Name;
  unsigned Values = 0;
  /// Ours, if it means anything here.
  StringRef Replacement = {};
};

constexpr AppleOption AppleOptions[] = {
    {"-dead_strip", 0, "--gc-sections"},
    {"-export_dynamic", 0, "--export-dynamic"},
    {"-fatal_warnings", 0, "--fatal-warnings"},
    {"-map", 1, "-Map"},
    // What ELF does anyway.
    {"-bundle_loader", 1},
    {"-dynamic"},
    {"-flat_namespace"},
    {"-search_paths_first"},
    {"-single_module"},
    {"-undefined", 1},
    {"-U", 1},
    // What only makes the result smaller.
    {"-dead_strip_dylibs"},
    {"-exported_symbol", 1},
    {"-exported_symbols_list", 1},
    {"-unexported_symbol", 1},
    {"-unexported_symbols_list", 1},
    // What only Mach-O and Xcode have.
    {"-application_extension"},
    {"-arch", 1},
    {"-compatibility_version", 1},
    {"-current_version", 1},
    {"-dependency_info", 1},
    {"-dylib_compatibility_version", 1},
    {"-dylib_current_version", 1},
    {"-final_output", 1},
    {"-headerpad", 1},
    {"-headerpad_max_install_names"},
    {"-ios_version_min", 1},
    {"-ld_classic"},
    {"-macos_version_min", 1},
    {"-macosx_version_min", 1},
    {"-no_adhoc_codesign"},
    {"-no_deduplicate"},
    {"-no_warn_duplicate_libraries"},
    {"-object_path_lto", 1},
    {"-platform_version", 3},
    {"-syslibroot", 1},
    {"-twolevel_namespace"},
    // The whole line is one group, and groups do not nest.
    {"--start-group"},
    {"--end-group"},
    {"-("},
    {"-)"}};

/// Options whose value, in the next word, may look like an input file.
constexpr StringRef OptionsWithFileNames[] = {
    "-soname",        "--soname", "-h",
    "--exclude-libs", "-R",       "-f",
    "--filter",       "--audit",  "--auxiliary",
    "--just-symbols", "-plugin",  "-o",
    "-dynamic-linker"};

class Reader {
public:
  Expected<LinkRequest> read(const CommandLine &Line, const Words &Objects) {
    ArrayRef<std::string> Files = Objects;
    for (const opt::Arg *Argument : Line.args()) {
      if (isAnyOf(*Argument, {OPT_Wl_COMMA, OPT_Xlinker})) {
        Pending.insert(Pending.end(), Argument->getValues().begin(),
                       Argument->getValues().end());
      } else if (isAnyOf(*Argument, {OPT_F, OPT_iframework})) {
        Request.FrameworkFolders.emplace_back(Argument->getValue());
      } else if (isAnyOf(*Argument,
                         {OPT_l, OPT_ObjC, OPT_all__load, OPT_force__load,
                          OPT_framework, OPT_weak__framework, OPT_weak_l,
                          OPT_weak__library, OPT_reexport_framework,
                          OPT_reexport_l, OPT_reexport_library, OPT_filelist,
                          OPT_dead__strip, OPT_rpath, OPT_install__name,
                          OPT_undefined})) {
        Line.render(*Argument, Pending);
      } else if (Error Failure = readDriverArgument(Line, *Argument, Files)) {
        return Failure;
      }
    }
    if (Error Failure = readPending())
      return Failure;
    return std::move(Request);
  }

private:
  void add(Kind Is, const Twine &Text) {
    Request.Items.push_back({Is, Text.str()});
  }

  Error readDriverArgument(const CommandLine &Line, const opt::Arg &Argument,
                           ArrayRef<std::string> &Files) {
    if (isAnyOf(Argument, {OPT_INPUT, OPT__DASH_DASH})) {
      if (Error Failure = readPending())
        return Failure;
      for (unsigned Count = Argument.getNumValues(); Count > 0; --Count)
        if (const std::string &File = Files.consume_front(); !File.empty())
          add(Kind::File, File);
      return Error::success();
    }
    // Where these stand among the linker's own words does not matter.
    Words Flags;
    if (isAnyOf(Argument, {OPT_dynamiclib, OPT_bundle}))
      Flags = {"-shared"};
    else if (Argument.getOption().hasFlag(LinkerInput) ||
             isAnyOf(Argument, {OPT_Link_Group, OPT_fuse_ld_EQ, OPT_ld_path_EQ,
                                OPT_pie, OPT_no_pie, OPT_static, OPT_static_pie,
                                OPT_static_libgcc, OPT_nodefaultlibs, OPT_v}))
      Line.render(Argument, Flags);
    if (isAnyOf(Argument, {OPT_L}))
      Request.LibraryFolders.emplace_back(Argument.getValue());
    for (const std::string &Flag : Flags)
      add(Kind::DriverFlag, Flag);
    return Error::success();
  }

  Error readPending() {
    Words Taken = std::exchange(Pending, {});
    for (std::string &Word : Taken)
      Word = withOrigin(Word);
    if (Error Failure = expandResponseFiles(Taken))
      return Failure;
    for (Rest = Taken; !Rest.empty();) {
      StringRef Word = Rest.consume_front();
      if (Error Failure = readLinkerWord(Word))
        return Failure;
      if (IsCutShort)
        return fail("argument to '" + Word + "' is missing");
    }
    return Error::success();
  }

  static std::string withOrigin(StringRef Path) {
    return Path.consume_front("@loader_path") ||
                   Path.consume_front("@executable_path")
               ? "$ORIGIN" + Path.str()
               : Path.str();
  }

  StringRef value() {
    IsCutShort |= Rest.empty();
    return Rest.empty() ? StringRef() : StringRef(Rest.consume_front());
  }

  /// The value of an option that may have it in the same word or in the next.
  std::optional<StringRef> valueOf(StringRef Word, StringRef Option) {
    if (!Word.consume_front(Option))
      return std::nullopt;
    return Word.empty() ? value() : Word;
  }

  Error readLinkerWord(StringRef Word) {
    const AppleOption *Known =
        find_if(AppleOptions,
                [&](const AppleOption &Each) { return Each.Name == Word; });
    if (Known != std::end(AppleOptions)) {
      if (!Known->Replacement.empty())
        add(Kind::LinkerFlag, Known->Replacement);
      for (unsigned Count = Known->Values; Count > 0; --Count)
        if (StringRef Value = value(); !Known->Replacement.empty())
          add(Kind::LinkerFlag, Value);
    } else if (Word == "-ObjC") {
      Request.LoadsObjC = true;
    } else if (Word == "-all_load") {
      Request.LoadsAll = true;
    } else if (Word == "-filelist") {
      return readFileList(value());
    } else if (Word == "-install_name" || Word == "-dylib_install_name") {
      // The dynamic linker searches only for a name without a folder.
      StringRef Name = value();
      add(Kind::LinkerFlag, "-soname");
      add(Kind::LinkerFlag,
          Name.starts_with("$ORIGIN") ? Name : sys::path::filename(Name));
    } else if (Word == "-rpath") {
      Request.RunPaths.push_back(value().str());
      add(Kind::LinkerFlag, "-rpath=" + Request.RunPaths.back());
    } else if (is_contained(OptionsWithFileNames, Word)) {
      add(Kind::LinkerFlag, Word);
      add(Kind::LinkerFlag, value());
    } else if (!readFolder(Word) && !readInput(Word)) {
      add(Kind::LinkerFlag, Word);
    }
    return Error::success();
  }

  bool readFolder(StringRef Word) {
    for (StringRef Option : {"-L", "--library-path="})
      if (std::optional<StringRef> Folder = valueOf(Word, Option)) {
        Request.LibraryFolders.push_back(Folder->str());
        add(Kind::DriverFlag, "-L" + *Folder);
        return true;
      }
    if (!Word.consume_front("-F") || Word.empty())
      return false;
    Request.FrameworkFolders.push_back(Word.str());
    return true;
  }

  bool readInput(StringRef Word) {
    // ELF has one strength of need for a library.
    StringRef Plain = Word;
    bool HasStrength = any_of(
        ArrayRef<StringRef>{"-weak", "-needed", "-reexport", "-upward"},
        [&](StringRef Strength) { return Plain.consume_front(Strength); });
    if (Plain == (HasStrength ? "_framework" : "-framework"))
      add(Kind::Framework, value().split(',').first);
    else if (HasStrength && Plain == "_library")
      add(Kind::File, value());
    else if (Word == "-force_load")
      add(Kind::WholeFile, value());
    else if (Word.consume_front("--library="))
      add(Kind::Library, Word);
    else if (std::optional<StringRef> Name = valueOf(Plain, "-l"))
      add(Kind::Library, *Name);
    else if (is_contained({".a", ".so", ".dylib"},
                          sys::path::extension(Word)) &&
             !Word.starts_with("-"))
      add(Kind::File, Word);
    else
      return false;
    return true;
  }

  /// `FILE[,FOLDER]`, with a path on each line of the file.
  Error readFileList(StringRef Value) {
    auto [Path, Folder] = Value.split(',');
    auto List = MemoryBuffer::getFile(Path);
    if (!List)
      return fail("cannot read '" + Path + "': " + List.getError().message());
    StringRef Text = (*List)->getBuffer();
    Text.consume_front("\xEF\xBB\xBF");
    for (StringRef Line : split(Text, '\n'))
      if (StringRef File = Line.rtrim('\r'); !File.empty())
        add(Kind::File, Folder + (Folder.empty() ? "" : "/") + File);
    return Error::success();
  }

  LinkRequest Request;
  /// The linker's words since the last input. An option and its value may come
  /// in two arguments.
  Words Pending;
  ArrayRef<std::string> Rest;
  bool IsCutShort = false;
};

} // namespace

Expected<LinkRequest> readLinkFlags(const CommandLine &Line,
                                    const Words &Objects) {
  return Reader().read(Line, Objects);
}

} // namespace objcrw
