#include "Driver/Frontend/Hints.h"
#include "clang/Basic/DiagnosticLex.h"
#include "clang/Basic/SourceManager.h"
#include "clang/Frontend/TextDiagnosticPrinter.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/Path.h"

using namespace llvm;

namespace objcrw {

/// Whether the folder or header is one that only Apple's SDKs have.
static bool isApples(StringRef Name) {
  constexpr StringRef Others[] = {"Accelerate",
                                  "ApplicationServices",
                                  "Availability",
                                  "Carbon",
                                  "CFNetwork",
                                  "Cocoa",
                                  "Combine",
                                  "CommonCrypto",
                                  "Contacts",
                                  "Darwin",
                                  "ImageIO",
                                  "libkern",
                                  "mach",
                                  "mach-o",
                                  "Metal",
                                  "os",
                                  "Photos",
                                  "QuartzCore",
                                  "Security",
                                  "SystemConfiguration",
                                  "TargetConditionals",
                                  "UserNotifications",
                                  "AVFoundation",
                                  "AudioToolbox"};
  constexpr StringRef Kits[] = {
      "App", "AR",    "AV",    "Cloud",  "Event", "Game", "Health", "IO",
      "Map", "Metal", "Scene", "Sprite", "Store", "UI",   "Watch",  "Web"};
  if (Name.starts_with("Core") || is_contained(Others, Name))
    return true;
  return Name.consume_back("Kit") && is_contained(Kits, Name);
}

static StringRef debianProcessor(const Triple &Target) {
  if (Target.isAArch64())
    return "arm64";
  if (Target.isARM())
    return "armhf";
  if (Target.getArch() == Triple::x86_64)
    return "amd64";
  return Triple::getArchTypeName(Target.getArch());
}

static std::string hintForMissing(StringRef Header, bool FromSystemHeader,
                                  const Platform &System) {
  StringRef Owner = sys::path::stem(Header.split('/').first);
  if (System.usesSDK())
    return isApples(Owner) || Owner == "Foundation"
               ? "the SDK at '" + System.SystemRoot + "' does not have it"
               : "";
  if (isApples(Owner))
    return (Owner + " needs an Apple SDK: name one with '-isysroot PATH' or "
                    "the SDKROOT environment variable")
        .str();
  if (Owner == "Foundation")
    return "the built-in Foundation does not have this header; import "
           "<Foundation/Foundation.h>, or name an SDK with '-isysroot PATH'";

  bool IsCxxLibrary =
      all_of(Header, [](char C) { return isLower(C) || C == '_'; }) ||
      Header.contains("c++");
  if (System.isForeignLinux() && (FromSystemHeader || IsCxxLibrary)) {
    StringRef Processor = debianProcessor(System.Target);
    return ("with no SDK the target is " + Processor +
            " Linux, whose headers are in the Debian package " +
            (IsCxxLibrary ? "libstdc++-12-dev-" : "libc6-dev-") + Processor +
            "-cross")
        .str();
  }
  return {};
}

namespace {

class HintingPrinter : public clang::TextDiagnosticPrinter {
public:
  HintingPrinter(raw_ostream &OS, clang::DiagnosticOptions &Options,
                 Platform System)
      : TextDiagnosticPrinter(OS, Options), OS(OS), System(std::move(System)) {}

  void HandleDiagnostic(clang::DiagnosticsEngine::Level Level,
                        const clang::Diagnostic &Info) override {
    TextDiagnosticPrinter::HandleDiagnostic(Level, Info);
    if (Info.getID() != clang::diag::err_pp_file_not_found)
      return;
    std::string Hint = hintForMissing(
        Info.getArgStdStr(0),
        Info.getSourceManager().isInSystemHeader(Info.getLocation()), System);
    if (!Hint.empty())
      note(Hint, OS);
  }

private:
  raw_ostream &OS;
  Platform System;
};

} // namespace

std::unique_ptr<clang::DiagnosticConsumer>
createHintingPrinter(raw_ostream &OS, clang::DiagnosticOptions &Options,
                     const Platform &System) {
  return std::make_unique<HintingPrinter>(OS, Options, System);
}

} // namespace objcrw
