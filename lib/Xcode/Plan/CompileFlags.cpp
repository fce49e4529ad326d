#include "Xcode/Plan/CompileFlags.h"
#include "Xcode/Format/Files.h"
#include "llvm/ADT/StringSwitch.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"

using namespace llvm;

namespace objcrw::xcode {

namespace {

/// A flag that a setting adds when it has the value.
struct Switch {
  StringRef Setting;
  bool Value;
  StringRef Flag;
};

constexpr Switch Switches[] = {
    {"ENABLE_NS_ASSERTIONS", false, "-DNS_BLOCK_ASSERTIONS=1"},
    {"GCC_CHAR_IS_UNSIGNED_CHAR", true, "-funsigned-char"},
    {"GCC_FAST_MATH", true, "-ffast-math"},
    {"GCC_SHORT_ENUMS", true, "-fshort-enums"},
    {"GCC_WARN_ABOUT_DEPRECATED_FUNCTIONS", false,
     "-Wno-deprecated-declarations"},
    {"GCC_WARN_INHIBIT_ALL_WARNINGS", true, "-w"}};

/// The first were warnings in the Clang that most projects were written for.
constexpr StringRef Lenience[] = {
    "-Wno-error=implicit-int",
    "-Wno-error=incompatible-function-pointer-types",
    "-Wno-error=incompatible-pointer-types",
    "-Wno-error=int-conversion",
    "-Wno-nonportable-include-path",
    "-Wno-unknown-warning-option"};

/// Only Apple's Clang knows these. Ours does the same unasked, or they bear
/// only on Mach-O.
constexpr StringRef AppleOnly[] = {"-fembed-bitcode", "-fembed-bitcode-marker",
                                   "-fexperimental-optimized-noescape",
                                   "-fobjc-msgsend-selector-stubs",
                                   "-fno-objc-msgsend-selector-stubs"};

} // namespace

static StringRef languageOfType(StringRef Type) {
  return StringSwitch<StringRef>(Type)
      .Case("sourcecode.c.c", "c")
      .Case("sourcecode.c.objc", "objective-c")
      .Case("sourcecode.cpp.cpp", "c++")
      .Case("sourcecode.cpp.objcpp", "objective-c++")
      .Default("");
}

StringRef languageOf(const File &Source, const Node &Owner) {
  for (StringRef Language :
       {languageOfType(Owner.Values.text("GCC_INPUT_FILETYPE")),
        languageOfType(Source.Type), languageOf(Source.Path)})
    if (!Language.empty())
      return Language;
  return "c";
}

Words userFlags(const Node &Owner, const Words &Written) {
  Words Flags;
  for (ArrayRef<std::string> Rest = Written; !Rest.empty();) {
    StringRef Flag = Rest.consume_front();
    if (Flag == "-Xclang" && !Rest.empty() &&
        is_contained(AppleOnly, Rest.front()))
      continue;
    if (Flag.starts_with("-Werror") || Flag == "-pedantic-errors" ||
        is_contained(AppleOnly, Flag))
      continue;
    // Ninja reads the paths in a dependency file from another folder.
    if (is_contained(
            {"-F", "-I", "-idirafter", "-iframework", "-iquote", "-isystem"},
            Flag) &&
        !Rest.empty())
      append_values(Flags, Flag.str(), Owner.locate(Rest.consume_front()));
    else if (Flag.starts_with("-I") || Flag.starts_with("-F"))
      Flags.push_back(Flag.take_front(2).str() +
                      Owner.locate(Flag.drop_front(2)));
    else
      Flags.emplace_back(Flag);
  }
  return Flags;
}

/// Old projects name a header of Apple's by its place on a Mac.
static std::string prefixHeader(const Node &Owner, StringRef Path) {
  auto [Framework, Header] = Path.split(".framework/Headers/");
  if (Header.empty() || !Path.contains("/System/Library/"))
    return Owner.locate(Path);
  return (sys::path::filename(Framework) + "/" + Header).str();
}

Words languageFlags(const Node &Owner, StringRef Language) {
  const Settings &Values = Owner.Values;
  bool IsCxx = Language.ends_with("++");
  Words Flags = {"-x", Language.str()};
  if (std::string Version = Values.text(Owner.For.DeploymentSetting);
      !Version.empty() || &Owner.For != &Platform::macOS())
    Flags.push_back(
        (Owner.For.Flag +
         (Version.empty() ? Owner.For.LatestVersion.str() : Version) +
         Owner.For.FlagEnd)
            .str());
  for (StringRef Setting :
       {"GCC_PREPROCESSOR_DEFINITIONS",
        "GCC_PREPROCESSOR_DEFINITIONS_NOT_USED_IN_PRECOMPS"})
    for (const std::string &Definition : Values.list(Setting))
      Flags.push_back("-D" + Definition);
  if (Language.starts_with("assembler"))
    return Flags;

  std::string Standard = Values.text(IsCxx ? "CLANG_CXX_LANGUAGE_STANDARD"
                                           : "GCC_C_LANGUAGE_STANDARD");
  if (!Standard.empty() && Standard != "compiler-default")
    Flags.push_back(Standard == "ansi" ? "-ansi" : "-std=" + Standard);
  if (Language.starts_with("objective")) {
    if (Values.isOn("CLANG_ENABLE_OBJC_ARC"))
      Flags.emplace_back("-fobjc-arc");
    else if (Values.isOn("CLANG_ENABLE_OBJC_WEAK"))
      Flags.emplace_back("-fobjc-weak");
    if (Values.isOn("CLANG_ENABLE_MODULES"))
      Flags.emplace_back("-fmodules");
  }
  if (std::string Level = Values.text("GCC_OPTIMIZATION_LEVEL"); !Level.empty())
    Flags.push_back("-O" + Level);
  for (const Switch &Each : Switches)
    if (Values.isOn(Each.Setting) == Each.Value)
      Flags.emplace_back(Each.Flag);
  append_range(Flags, userFlags(Owner, Values.list("WARNING_CFLAGS")));
  Flags.insert(Flags.end(), std::begin(Lenience), std::end(Lenience));
  append_range(Flags,
               userFlags(Owner, Values.list(IsCxx ? "OTHER_CPLUSPLUSFLAGS"
                                                  : "OTHER_CFLAGS")));
  if (std::string Prefix = Values.text("GCC_PREFIX_HEADER"); !Prefix.empty())
    append_values(Flags, "-include", prefixHeader(Owner, Prefix));
  return Flags;
}

/// The folder and those below it, nearest first, but for what Xcode leaves out.
static Words foldersBelow(const std::string &Top, StringRef BuildFolder) {
  constexpr size_t Limit = 4096;
  Words Folders = {Top};
  for (size_t Next = 0; Next < Folders.size();) {
    if (Folders.size() > Limit || Top == "/") {
      warn("'" + resolvePath(Top, "**") + "' is not searched: it has over " +
           Twine(Limit) + " folders");
      return {};
    }
    for (const std::string &Entry : entriesOf(Folders[Next++]))
      if (Entry != BuildFolder && isRealFolder(Entry) &&
          !is_contained({".framework", ".lproj", ".nib", ".xcassets",
                         ".xcodeproj", ".xcworkspace"},
                        sys::path::extension(Entry)))
        Folders.push_back(Entry);
  }
  return Folders;
}

Words folderFlags(const Node &Owner, StringRef Option, StringRef Setting) {
  std::string Products = Owner.Values.text("BUILD_DIR");
  Words Flags;
  for (const std::string &Written : Owner.Values.list(Setting)) {
    StringRef Path = Written;
    bool IsRecursive = Path.consume_back("**");
    Words Folders = {Owner.locate(Path)};
    if (IsRecursive)
      Folders = foldersBelow(Folders[0], sys::path::parent_path(Products));
    for (const std::string &Folder : Folders)
      Flags.push_back((Option + Folder).str());
  }
  return Flags;
}

Words searchFlags(const Node &Owner) {
  const Settings &Values = Owner.Values;
  std::string Products = Values.text("BUILT_PRODUCTS_DIR");
  Words Flags = folderFlags(
      Owner, Values.isOn("ALWAYS_SEARCH_USER_PATHS") ? "-I" : "-iquote",
      "USER_HEADER_SEARCH_PATHS");
  Flags.push_back("-I" + Products + "/include");
  append_range(Flags, folderFlags(Owner, "-I", "HEADER_SEARCH_PATHS"));
  append_range(Flags,
               folderFlags(Owner, "-isystem", "SYSTEM_HEADER_SEARCH_PATHS"));
  Flags.push_back("-I" + Owner.locate(Values.text("DERIVED_FILE_DIR")));
  // Apple's SDKs have <libxml/…> on the path.
  append_values(Flags, "-idirafter", "/usr/include/libxml2");
  Flags.push_back("-F" + Products);
  for (const Node *Each : Owner.allDependencies())
    if (std::string Flag = "-F" + Each->Values.text("BUILT_PRODUCTS_DIR");
        !is_contained(Flags, Flag))
      Flags.push_back(Flag);
  append_range(Flags, folderFlags(Owner, "-F", "FRAMEWORK_SEARCH_PATHS"));
  return Flags;
}

} // namespace objcrw::xcode
