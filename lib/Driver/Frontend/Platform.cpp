#include "Driver/Frontend/Platform.h"
#include "Driver/Support/Installation.h"
#include "clang/Basic/ObjCRuntime.h"
#include "clang/Options/Options.h"
#include "llvm/Support/JSON.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/Process.h"
#include "llvm/TargetParser/Host.h"

using namespace llvm;
using namespace clang::options;

namespace objcrw {
namespace {

struct AppleSystem {
  /// How the names of its SDKs begin.
  StringRef SDK;
  StringRef OS;
  StringRef Environment;
  /// Empty where programs run on the developer's own machine.
  StringRef Processor;
};

} // namespace

constexpr AppleSystem AppleSystems[] = {
    {"macosx", "macosx", "", ""},
    {"iphoneos", "ios", "", "arm64"},
    {"iphonesimulator", "ios", "-simulator", ""},
    {"appletvos", "tvos", "", "arm64"},
    {"appletvsimulator", "tvos", "-simulator", ""},
    {"watchos", "watchos", "", "arm64"},
    {"watchsimulator", "watchos", "-simulator", ""},
    {"xros", "xros", "", "arm64"},
    {"xrsimulator", "xros", "-simulator", "arm64"}};

static Triple host() { return Triple(sys::getDefaultTargetTriple()); }

/// Whether it is `-mmacosx-version-min=` or one of its kin.
static bool isMinimumVersion(const opt::Arg &Argument) {
  return Argument.getOption().getName().ends_with("-version-min=") ||
         isAnyOf(Argument, {OPT_mtargetos_EQ});
}

static bool isSDK(StringRef Root) {
  return sys::fs::exists(Root + "/SDKSettings.json") ||
         sys::fs::exists(Root + "/System/Library/Frameworks");
}

/// A name such as `iphoneos17.2`.
static std::string canonicalName(StringRef SDK) {
  if (auto File = MemoryBuffer::getFile(SDK + "/SDKSettings.json"))
    if (auto Settings = expectedToOptional(json::parse((*File)->getBuffer())))
      if (const json::Object *Fields = Settings->getAsObject())
        if (std::optional<StringRef> Name = Fields->getString("CanonicalName"))
          return Name->lower();
  return sys::path::stem(SDK.rtrim('/')).lower();
}

static Triple targetOfSDK(StringRef SDK, const opt::ArgList &Args) {
  std::string Name = canonicalName(SDK);
  const auto *System = find_if(AppleSystems, [&](const AppleSystem &Known) {
    return StringRef(Name).starts_with(Known.SDK);
  });
  std::string HostProcessor = host().getArchName().str();
  // Clang then takes the system from the flags.
  if (System == std::end(AppleSystems))
    return Triple(HostProcessor + "-apple-darwin");

  StringRef Version = StringRef(Name)
                          .drop_front(System->SDK.size())
                          .take_until(isAlpha)
                          .rtrim('.');
  if (any_of(Args, [](opt::Arg *Each) { return isMinimumVersion(*Each); }))
    Version = "";
  StringRef Processor =
      System->Processor.empty() ? HostProcessor : System->Processor;
  return Triple(Processor + "-apple-" + System->OS + Version +
                System->Environment);
}

static std::string debianNameOf(const Triple &Target) {
  return (Triple::getArchTypeName(Target.getArch()) +
          (Target.isARM() ? "-linux-gnueabihf" : "-linux-gnu"))
      .str();
}

static Triple linuxOn(const Triple &Wanted) {
  if (Wanted.getArch() == host().getArch())
    return host();
  return Triple(Triple::normalize(debianNameOf(Wanted)));
}

static std::string findSystemRoot(const CommandLine &Line) {
  const opt::Arg *Flag = Line.args().getLastArg(OPT_isysroot);
  if (!Flag)
    Flag = Line.args().getLastArg(OPT__sysroot_EQ);
  std::string Named =
      Flag ? Flag->getValue() : sys::Process::GetEnv("SDKROOT").value_or("");
  if (Named.empty())
    return {};
  SmallString<128> Root(Named);
  if (!Line.directory().empty())
    sys::path::make_absolute(Line.directory(), Root);
  if (sys::fs::is_directory(Root))
    return Root.str().str();
  warn("there is no SDK at '" + Named + "'; using the built-in Foundation");
  return {};
}

Expected<Platform> Platform::choose(const CommandLine &Line) {
  const opt::ArgList &Args = Line.args();
  Platform Chosen = {host(), findSystemRoot(Line)};
  bool HasRoot = !Chosen.SystemRoot.empty();
  if (const opt::Arg *Target = Args.getLastArg(OPT_target))
    Chosen.Target = Triple(Triple::normalize(Target->getValue()));
  else if (HasRoot && isSDK(Chosen.SystemRoot))
    Chosen.Target = targetOfSDK(Chosen.SystemRoot, Args);

  if (Chosen.usesSDK() && !HasRoot) {
    warn("target '" + Chosen.Target.str() +
         "' needs an SDK (-isysroot); using Linux and the built-in Foundation");
    Chosen.Target = linuxOn(Chosen.Target);
  }

  Words Processors = Args.getAllArgValues(OPT_arch);
  if (Processors.empty())
    return Chosen;
  if (!all_equal(Processors))
    return fail("one output cannot serve several processors; give one -arch");
  Chosen.Target.setArchName(Processors[0]);
  if (Chosen.Target.getArch() == Triple::UnknownArch)
    return fail("invalid arch name '-arch " + Processors[0] + "'");
  if (!Chosen.usesSDK())
    Chosen.Target = linuxOn(Chosen.Target);
  return Chosen;
}

bool Platform::isForeignLinux() const {
  return Target.isOSLinux() && Target.getArch() != host().getArch();
}

std::string Platform::debianName() const { return debianNameOf(Target); }

static std::optional<clang::ObjCRuntime> runtimeOf(const opt::Arg &Argument) {
  clang::ObjCRuntime Runtime;
  if (!isAnyOf(Argument, {OPT_fobjc_runtime_EQ}) ||
      Runtime.tryParse(Argument.getValue()))
    return std::nullopt;
  return Runtime;
}

bool Platform::replaces(const opt::Arg &Argument) const {
  std::optional<clang::ObjCRuntime> Runtime = runtimeOf(Argument);
  if (isAnyOf(Argument, {OPT_fgnu_runtime, OPT_fno_objc_nonfragile_abi}) ||
      (Runtime && (Runtime->isGNUFamily() || Runtime->isFragile()))) {
    warn("ignoring the choice of a GNU or fragile runtime; the output uses "
         "Apple's modern one");
    return true;
  }
  // Clang takes a runtime with no version for one from before `__weak`.
  if (Runtime && !Runtime->allowsWeak())
    return true;
  if (isAnyOf(Argument, {OPT_target, OPT_arch, OPT_isysroot, OPT__sysroot_EQ,
                         OPT_fnext_runtime}))
    return true;
  return !usesSDK() &&
         (isMinimumVersion(Argument) || isAnyOf(Argument, {OPT_stdlib_EQ}));
}

/// The Objective-C that our runtime implements.
static Words builtinDialectFlags() {
  return {"-fobjc-runtime=macosx-10.15", "-fblocks", "-fobjc-exceptions",
          "-fobjc-weak"};
}

Words nativeFlags() {
  Words Flags = builtinDialectFlags();
  append_values(Flags, "-fno-constant-cfstrings", "-isystem",
                builtinIncludeDir());
  return Flags;
}

Words Platform::defaults() const {
  // An Apple target implies the rest.
  return usesSDK() ? Words{"-fobjc-weak"} : builtinDialectFlags();
}

Words Platform::overrides(const CommandLine &Line) const {
  Words Flags = {"--target=" + Target.str()};
  // Otherwise `@""` is an `NSString *`, and needs no class, as on Apple's
  // systems.
  if (Line.args().hasArg(OPT_fconstant_string_class_EQ))
    Flags.emplace_back("-fno-constant-cfstrings");
  if (usesSDK()) {
    append_values(Flags, "-isysroot", SystemRoot);
    return Flags;
  }
  if (!Line.args().hasArg(OPT_nostdinc))
    append_values(Flags, "-isystem", builtinIncludeDir());
  if (!SystemRoot.empty())
    Flags.push_back("--sysroot=" + SystemRoot);
  else if (isForeignLinux())
    // Clang looks here only if a cross GCC is installed as well.
    append_values(Flags, "-idirafter", "/usr/" + debianName() + "/include");
  return Flags;
}

} // namespace objcrw
