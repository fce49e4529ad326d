// What an .xcodeproj says, before any setting is evaluated.

#ifndef OBJCREWRITE_XCODE_MODEL_PROJECT_H
#define OBJCREWRITE_XCODE_MODEL_PROJECT_H

#include "Driver/Support/Tool.h"
#include <cstdint>
#include <memory>

namespace objcrw::xcode {

/// A target of this project or another. `ID` is its own, or its product's.
struct Reference {
  std::string ProjectPath, ID, Name;
};

/// A file's part in a build phase.
struct File {
  llvm::StringRef name() const;

  /// Absolute, unless there is a `Tree`.
  std::string Path;
  /// The setting that names the folder from which `Path` starts.
  std::string Tree = {};
  /// Such as `sourcecode.cpp.objcpp`, if the project overrides the extension.
  std::string Type = {};
  std::string CompilerFlags = {};
  enum class Role : uint8_t { Project, Private, Public } Header = Role::Project;
  /// Such as `ios`. If there are none, it is for all.
  Words Platforms = {};
  /// What makes it, if it is a product.
  Reference Maker = {};
};

struct Phase {
  enum class Kind : uint8_t { Sources, Headers, Resources, Link, Copy, Script };

  Kind Is;
  std::string Name = {};
  std::vector<File> Files = {};
  /// Where a copy goes, with settings still in it.
  std::string Destination = {};
  std::string Shell = {}, Script = {};
  Words Inputs = {}, Outputs = {};
};

struct Assignment {
  /// With any conditions, as in `OTHER_CFLAGS[sdk=macosx*]`.
  std::string Key;
  std::string Value;
};

struct Configuration {
  std::string Name;
  /// The .xcconfig on which it is based.
  std::string BaseFile;
  std::vector<Assignment> Assignments;
};

enum class ProductKind : uint8_t {
  Tool,
  App,
  Framework,
  StaticLibrary,
  DynamicLibrary,
  Bundle,
  Tests,
  /// Only dependencies and scripts.
  Aggregate,
  Unsupported
};

struct Project;

struct Target {
  bool isRunnable() const {
    return Kind == ProductKind::Tool || Kind == ProductKind::App;
  }
  /// The product's name, without `lib` or an extension.
  llvm::StringRef productName() const;
  std::vector<const File *> files(Phase::Kind Wanted) const;
  /// Why it cannot be built whatever its settings, or nothing.
  std::string obstacle() const;

  const Project *Owner;
  std::string ID, Name;
  ProductKind Kind;
  /// The kind in the project's words, such as `library.static`.
  std::string Type;
  /// The product's file, as Xcode last named it.
  std::string ProductID, ProductFile;
  std::vector<Phase> Phases;
  std::vector<Configuration> Configurations;
  std::vector<Reference> Dependencies;
  Words SwiftPackages;
};

struct Project {
  /// The .xcodeproj.
  std::string Path;
  std::string Name;
  /// `SRCROOT`.
  std::string Folder;
  std::vector<Target> Targets;
  std::vector<Configuration> Configurations;
  std::string DefaultConfiguration;
  /// All that its groups hold, whether or not a target has them.
  Words Headers;
  Words Subprojects;
};

/// `Path` is the absolute path of an .xcodeproj.
llvm::Expected<std::unique_ptr<Project>> readProject(llvm::StringRef Path);

bool isHeader(llvm::StringRef Path);
bool isDataModel(llvm::StringRef Path);
/// Whether other languages, and XCTest, see nothing of a Swift file.
bool isOnlyForSwift(llvm::StringRef Path);
/// Clang's name for a source's language, or nothing.
llvm::StringRef languageOf(llvm::StringRef Path);

} // namespace objcrw::xcode

#endif
