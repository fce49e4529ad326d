#include "Xcode/Settings/TargetSettings.h"
#include "Xcode/Format/Files.h"
#include "Xcode/Settings/ConfigFile.h"
#include "llvm/Support/Path.h"

using namespace llvm;

namespace objcrw::xcode {

#ifdef __aarch64__
constexpr StringRef Architecture = "arm64";
#else
constexpr StringRef Architecture = "x86_64";
#endif

std::string BuildContext::productFolder() const {
  return resolvePath(Folder, "Products/" + variant());
}

std::string BuildContext::scratchFolder() const {
  return resolvePath(Folder, "Intermediates/" + variant());
}

static std::vector<Assignment> commonDefaults() {
  return {
      {"ACTION", "build"},
      {"ARCHS", "$(CURRENT_ARCH)"},
      {"CLANG_ENABLE_OBJC_WEAK", "NO"},
      {"CONTENTS_FOLDER_PATH", "$(WRAPPER_NAME)"},
      {"DERIVED_FILE_DIR", "$(TARGET_TEMP_DIR)/DerivedSources"},
      {"DERIVED_SOURCES_DIR", "$(DERIVED_FILE_DIR)"},
      {"DEVELOPER_DIR", "/Applications/Xcode.app/Contents/Developer"},
      {"DEVELOPMENT_LANGUAGE", "en"},
      {"ENABLE_NS_ASSERTIONS", "YES"},
      {"EXECUTABLE_FOLDER_PATH", "$(WRAPPER_NAME)"},
      {"EXECUTABLE_NAME",
       "$(EXECUTABLE_PREFIX)$(PRODUCT_NAME)$(EXECUTABLE_SUFFIX)"},
      {"EXECUTABLE_PATH", "$(EXECUTABLE_NAME)"},
      {"FULL_PRODUCT_NAME", "$(EXECUTABLE_NAME)"},
      {"GCC_CHAR_IS_UNSIGNED_CHAR", "NO"},
      {"GCC_GENERATE_DEBUGGING_SYMBOLS", "YES"},
      {"GCC_OPTIMIZATION_LEVEL", "s"},
      {"GCC_WARN_ABOUT_DEPRECATED_FUNCTIONS", "YES"},
      {"NATIVE_ARCH", "$(CURRENT_ARCH)"},
      {"OTHER_CPLUSPLUSFLAGS", "$(OTHER_CFLAGS)"},
      {"PLATFORM_DIR", "$(DEVELOPER_DIR)/Platforms/$(PLATFORM_NAME).platform"},
      {"PRIVATE_HEADERS_FOLDER_PATH", "/usr/local/include"},
      {"PRODUCT_MODULE_NAME", "$(PRODUCT_NAME:c99extidentifier)"},
      {"PROJECT", "$(PROJECT_NAME)"},
      {"PROJECT_DIR", "$(SRCROOT)"},
      {"PUBLIC_HEADERS_FOLDER_PATH", "/usr/local/include"},
      {"SOURCE_ROOT", "$(SRCROOT)"},
      {"SYSTEM_LIBRARY_DIR", "/System/Library"},
      {"TARGETNAME", "$(TARGET_NAME)"},
      {"TEMP_DIR", "$(TARGET_TEMP_DIR)"},
      {"UNLOCALIZED_RESOURCES_FOLDER_PATH", "$(WRAPPER_NAME)"},
      {"USE_HEADERMAP", "YES"},
      {"XCODE_VERSION_ACTUAL", "1600"},
      {"XCODE_VERSION_MAJOR", "1600"}};
}

static std::vector<Assignment> productDefaults(const Target &Subject) {
  auto Wrapper = [](StringRef Extension, StringRef Package, StringRef Binary) {
    return std::vector<Assignment>{
        {"EXECUTABLE_PATH", "$(WRAPPER_NAME)/$(EXECUTABLE_NAME)"},
        {"FULL_PRODUCT_NAME", "$(WRAPPER_NAME)"},
        {"INFOPLIST_PATH", "$(WRAPPER_NAME)/Info.plist"},
        {"MACH_O_TYPE", Binary.str()},
        {"PRIVATE_HEADERS_FOLDER_PATH", "$(WRAPPER_NAME)/PrivateHeaders"},
        {"PRODUCT_BUNDLE_PACKAGE_TYPE", Package.str()},
        {"PUBLIC_HEADERS_FOLDER_PATH", "$(WRAPPER_NAME)/Headers"},
        {"WRAPPER_EXTENSION", Extension.str()},
        {"WRAPPER_NAME", "$(PRODUCT_NAME).$(WRAPPER_EXTENSION)"}};
  };
  auto Library = [](StringRef Prefix, StringRef Extension, StringRef Binary) {
    return std::vector<Assignment>{
        {"EXECUTABLE_EXTENSION", Extension.str()},
        {"EXECUTABLE_PREFIX", Prefix.str()},
        {"EXECUTABLE_SUFFIX", ".$(EXECUTABLE_EXTENSION)"},
        {"MACH_O_TYPE", Binary.str()}};
  };
  switch (Subject.Kind) {
  case ProductKind::App:
    return Wrapper("app", "APPL", "mh_execute");
  case ProductKind::Framework:
    return Wrapper("framework", "FMWK",
                   Subject.Type == "framework" ? "mh_dylib" : "staticlib");
  case ProductKind::Bundle:
    return Wrapper("bundle", "BNDL", "mh_bundle");
  case ProductKind::Tests:
    return Wrapper("xctest", "BNDL", "mh_bundle");
  case ProductKind::StaticLibrary:
    return Library("lib", "a", "staticlib");
  case ProductKind::DynamicLibrary:
    return Library(Subject.ProductFile.starts_with("lib") ? "lib" : "", "dylib",
                   "mh_dylib");
  default:
    return {{"MACH_O_TYPE", "mh_execute"}};
  }
}

/// What Xcode gives a new project, to stand in for a missing .xcconfig. Code
/// for ARC would compile without it, and then misbehave.
static std::vector<Assignment> templateDefaults(const Target &Subject) {
  std::vector<Assignment> Level = {
      {"CLANG_ENABLE_MODULES", "YES"},
      {"CLANG_ENABLE_OBJC_ARC", "YES"},
      {"GCC_OPTIMIZATION_LEVEL[config=Debug]", "0"},
      {"GCC_PREPROCESSOR_DEFINITIONS[config=Debug]", "DEBUG=1"}};
  if (const Platform *Named = Platform::inName(Subject.Name))
    Level.push_back({"SDKROOT", Named->SDK.str()});
  return Level;
}

static const Configuration *choose(ArrayRef<Configuration> All,
                                   const Project &Owner, StringRef Name) {
  for (StringRef Wanted : {Name, StringRef(Owner.DefaultConfiguration)})
    for (const Configuration &Each : All)
      if (Each.Name == Wanted)
        return &Each;
  return All.empty() ? nullptr : &All.front();
}

static void addFacts(Settings &Values, const Target &Subject,
                     const BuildContext &Context) {
  const Platform &For = *Context.For;
  Values.setLiteral("CONFIGURATION", Context.Configuration);
  Values.setLiteral("CURRENT_ARCH", Architecture);
  Values.setLiteral("EFFECTIVE_PLATFORM_NAME", For.suffix());
  Values.setLiteral("PLATFORM_NAME", For.SDK);
  Values.setLiteral("PRODUCT_NAME", Subject.productName());
  Values.setLiteral("PROJECT_FILE_PATH", Subject.Owner->Path);
  Values.setLiteral("PROJECT_NAME", Subject.Owner->Name);
  Values.setLiteral("SDKROOT", "");
  Values.setLiteral("SDK_NAME", For.SDK + For.LatestVersion);
  Values.setLiteral("SRCROOT", Subject.Owner->Folder);
  Values.setLiteral("TARGET_NAME", Subject.Name);
  Values.setLiteral("CONFIGURATION_BUILD_DIR", Context.productFolder());
  Values.setLiteral(For.DeploymentSetting, For.LatestVersion);
}

/// The levels that the project and the user wrote, over the defaults.
static Expected<TargetSettings> asWritten(const Target &Subject,
                                          const BuildContext &Context) {
  TargetSettings Result = {
      Settings({(Context.For->SDK + Context.For->LatestVersion).str(),
                Context.Configuration, Architecture.str()}),
      {}};
  std::vector<std::vector<Assignment>> Levels;
  for (const auto *All :
       {&Subject.Owner->Configurations, &Subject.Configurations}) {
    const Configuration *Chosen =
        choose(*All, *Subject.Owner, Context.Configuration);
    if (!Chosen)
      continue;
    if (!Chosen->BaseFile.empty()) {
      Expected<ConfigFile> Base = readConfigFile(Chosen->BaseFile);
      if (!Base)
        return Base.takeError();
      append_range(Result.Missing, Base->Missing);
      Levels.push_back(std::move(Base->Assignments));
    }
    Levels.push_back(Chosen->Assignments);
  }
  Settings &Values = Result.Values;
  Values.addLevel(commonDefaults());
  Values.addLevel(productDefaults(Subject));
  addFacts(Values, Subject, Context);
  // The files of CocoaPods only add search paths and libraries.
  if (any_of(Result.Missing, [](StringRef Path) {
        return !sys::path::filename(Path).starts_with("Pods");
      }))
    Values.addLevel(templateDefaults(Subject));
  for (const std::vector<Assignment> &Level : Levels)
    Values.addLevel(Level);
  Values.addLevel(Context.Overrides);
  return Result;
}

Expected<TargetSettings> settingsOf(const Target &Subject,
                                    const BuildContext &Context) {
  Expected<TargetSettings> Result = asWritten(Subject, Context);
  if (!Result)
    return Result;
  Settings &Values = Result->Values;
  // So `$(SDKROOT)/usr/include/libxml2` is this system's.
  Values.setLiteral("SDKROOT", "/");
  for (StringRef Name : {"BUILD_DIR", "BUILD_ROOT", "SYMROOT"})
    Values.setLiteral(Name, Context.Folder + "/Products");
  Values.setLiteral("OBJROOT", Context.Folder + "/Intermediates");
  std::string Scratch = Context.scratchFolder() + "/" + Subject.Owner->Name;
  Values.setLiteral("PROJECT_TEMP_DIR", Scratch);
  Values.setLiteral("TARGET_TEMP_DIR",
                    resolvePath("", Scratch + "/" + Subject.Name + ".build"));
  // CocoaPods gives each pod a folder, but none may be outside the build's.
  std::string Products = resolvePath(Subject.Owner->Folder,
                                     Values.text("CONFIGURATION_BUILD_DIR"));
  if (!isInside(Products, Context.Folder))
    Products = Context.productFolder();
  for (StringRef Name :
       {"BUILT_PRODUCTS_DIR", "CONFIGURATION_BUILD_DIR", "TARGET_BUILD_DIR"})
    Values.setLiteral(Name, Products);
  if (Values.text("PRODUCT_NAME").empty())
    Values.setLiteral("PRODUCT_NAME", Subject.productName());
  return Result;
}

std::vector<const Platform *> platformsOf(const Target &Subject,
                                          const BuildContext &Context) {
  std::vector<const Platform *> Found;
  // Whoever builds the target reports a damaged file.
  if (auto Written = expectedToOptional(asWritten(Subject, Context))) {
    Words Names = Written->Values.list("SUPPORTED_PLATFORMS");
    Names.push_back(Written->Values.text("SDKROOT"));
    for (const std::string &Name : Names)
      if (const Platform *Named = Platform::ofSDK(Name))
        Found.push_back(&Named->simulated());
  }
  if (Found.empty())
    Found.push_back(&Platform::macOS());
  sort(Found);
  return Found;
}

} // namespace objcrw::xcode
