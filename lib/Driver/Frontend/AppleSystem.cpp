#include "Driver/Frontend/AppleSystem.h"
#include "Driver/Frontend/CommandLine.h"
#include "Driver/Support/Installation.h"
#include "clang/Options/Options.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/JSON.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/Process.h"

using namespace llvm;
using namespace clang::options;

namespace objcrw {

// <AvailabilityMacros.h> has the same releases.
constexpr AppleSystem Systems[] = {
    {Triple::MacOSX, "macos", "MacOSX", "", "MACOSX_DEPLOYMENT_TARGET", "",
     VersionTuple(15, 0)},
    {Triple::IOS, "ios", "iPhoneOS", "iPhoneSimulator",
     "IPHONEOS_DEPLOYMENT_TARGET", "TARGET_OS_IOS", VersionTuple(18, 0)},
    {Triple::TvOS, "tvos", "AppleTVOS", "AppleTVSimulator",
     "TVOS_DEPLOYMENT_TARGET", "TARGET_OS_TV", VersionTuple(18, 0)},
    {Triple::WatchOS, "watchos", "WatchOS", "WatchSimulator",
     "WATCHOS_DEPLOYMENT_TARGET", "TARGET_OS_WATCH", VersionTuple(11, 0)},
    {Triple::XROS, "xros", "XROS", "XRSimulator", "XROS_DEPLOYMENT_TARGET",
     "TARGET_OS_VISION", VersionTuple(2, 0)}};

AppleTarget::AppleTarget() : System(&Systems[0]) {}

bool isMinimumVersion(const opt::Arg &Argument) {
  return Argument.getOption().getName().ends_with("-version-min=") ||
         isAnyOf(Argument, {OPT_mtargetos_EQ});
}

std::optional<AppleTarget> AppleTarget::ofSDK(StringRef Name) {
  for (const AppleSystem &System : Systems)
    for (StringRef SDK : {System.DeviceSDK, System.SimulatorSDK}) {
      if (SDK.empty() || !Name.consume_front_insensitive(SDK))
        continue;
      AppleTarget Target;
      Target.System = &System;
      if (SDK == System.SimulatorSDK)
        Target.Environment = Triple::Simulator;
      std::ignore =
          Target.Minimum.tryParse(Name.take_until(isAlpha).rtrim('.'));
      return Target;
    }
  return std::nullopt;
}

static std::optional<AppleTarget> ofTriple(const Triple &Named) {
  AppleTarget Target;
  Target.System = find_if(Systems, [&](const AppleSystem &Each) {
    return Each.OS == Named.getOS();
  });
  if (Target.System == std::end(Systems))
    return std::nullopt;
  Target.Environment = Named.getEnvironment();
  Target.Minimum = Named.getOSVersion();
  return Target;
}

static Error readVersion(StringRef Text, const Twine &Where,
                         VersionTuple &Version) {
  return Version.tryParse(Text)
             ? fail("invalid version number in '" + Where + "'")
             : Error::success();
}

/// Each of these flags is a part of a triple: `-mios-simulator-version-min=`.
static Expected<AppleTarget> ofFlag(const opt::Arg &Flag,
                                    const opt::ArgList &Args) {
  bool IsWhole = isAnyOf(Flag, {OPT_mtargetos_EQ});
  StringRef Part =
      IsWhole ? Flag.getValue() : Flag.getOption().getName().drop_front();
  Part.consume_back("-version-min=");
  std::optional<AppleTarget> Target = ofTriple(Triple("any-apple-" + Part));
  if (!Target)
    return fail("'" + Flag.getAsString(Args) + "' names no system of Apple's");
  if (!IsWhole)
    if (Error Failure = readVersion(Flag.getValue(), Flag.getAsString(Args),
                                    Target->Minimum))
      return Failure;
  return *Target;
}

Expected<AppleTarget> AppleTarget::choose(const opt::ArgList &Args,
                                          std::optional<AppleTarget> SDK) {
  // From the weakest word to the strongest, as Clang weighs them.
  std::optional<AppleTarget> Chosen = SDK;
  auto Take = [&](AppleTarget Next) {
    if (Chosen && Chosen->System == Next.System) {
      if (Next.Minimum.empty())
        Next.Minimum = Chosen->Minimum;
      if (Next.Environment == Triple::UnknownEnvironment)
        Next.Environment = Chosen->Environment;
    }
    Chosen = Next;
  };
  for (const AppleSystem &System : reverse(Systems)) {
    StringRef Variable = System.DeploymentVariable;
    std::string Value = sys::Process::GetEnv(Variable).value_or("");
    if (Value.empty() || (SDK && SDK->System != &System))
      continue;
    AppleTarget Target;
    Target.System = &System;
    if (Error Failure =
            readVersion(Value, Variable + "=" + Value, Target.Minimum))
      return Failure;
    Take(Target);
  }
  for (const opt::Arg *Flag : Args) {
    if (!isMinimumVersion(*Flag))
      continue;
    Expected<AppleTarget> Target = ofFlag(*Flag, Args);
    if (!Target)
      return Target.takeError();
    Take(*Target);
  }
  if (std::optional<AppleTarget> Target =
          ofTriple(Triple(Triple::normalize(Args.getLastArgValue(OPT_target)))))
    Take(*Target);
  return Chosen.value_or(AppleTarget());
}

StringRef AppleTarget::sdkName() const {
  return Environment == Triple::Simulator && !System->SimulatorSDK.empty()
             ? System->SimulatorSDK
             : System->DeviceSDK;
}

VersionTuple AppleTarget::running() const {
  return std::max(Minimum, System->BuiltIn);
}

Words AppleTarget::macroFlags() const {
  Words Flags;
  if (!System->Macro.empty())
    Flags.push_back(("-D" + System->Macro).str());
  if (Environment == Triple::Simulator)
    Flags.emplace_back("-DTARGET_OS_SIMULATOR");
  if (Environment == Triple::MacABI)
    Flags.emplace_back("-DTARGET_OS_MACCATALYST");
  if (Minimum.empty())
    return Flags;
  // Until Mac OS X 10.9, the last two parts had one digit each.
  bool IsShort = System->OS == Triple::MacOSX && Minimum < VersionTuple(10, 10);
  unsigned Base = IsShort ? 10 : 100;
  unsigned Number = Minimum.getMajor();
  for (std::optional<unsigned> Part :
       {Minimum.getMinor(), Minimum.getSubminor()})
    Number = Number * Base + std::min(Part.value_or(0), Base - 1);
  Flags.push_back("-D__ENVIRONMENT_OS_VERSION_MIN_REQUIRED__=" +
                  utostr(Number));
  return Flags;
}

std::string canonicalNameOfSDK(StringRef Folder) {
  if (auto File = MemoryBuffer::getFile(Folder + "/SDKSettings.json"))
    if (auto Settings = expectedToOptional(json::parse((*File)->getBuffer())))
      if (const json::Object *Fields = Settings->getAsObject())
        if (std::optional<StringRef> Name = Fields->getString("CanonicalName"))
          return Name->lower();
  return sys::path::filename(Folder.rtrim('/')).lower();
}

std::string builtinSDK(const AppleTarget &Target) {
  return installedPath(
      ("lib/objc-rewrite/SDKs/" + Target.sdkName() + ".sdk").str());
}

} // namespace objcrw
