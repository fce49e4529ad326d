// Build settings: levels of assignments, and the language of their values.

#ifndef OBJCREWRITE_XCODE_SETTINGS_SETTINGS_H
#define OBJCREWRITE_XCODE_SETTINGS_SETTINGS_H

#include "Xcode/Model/Project.h"
#include "llvm/ADT/StringMap.h"

namespace objcrw::xcode {

class Settings {
public:
  /// What conditions such as `[sdk=macosx*]` are held against.
  struct Conditions {
    std::string SDK, Configuration, Architecture;
  };
  explicit Settings(Conditions Actual) : Actual(std::move(Actual)) {}

  /// Adds a level above all so far.
  void addLevel(llvm::ArrayRef<Assignment> Level);
  /// The same for one value, in which no character is special.
  void setLiteral(llvm::StringRef Name, const llvm::Twine &Value);

  std::string text(llvm::StringRef Name) const;
  /// The value as words. A path with spaces from a setting stays one word.
  Words list(llvm::StringRef Name) const;
  bool isOn(llvm::StringRef Name) const;
  /// The same for a value that is not a setting's.
  std::string expand(llvm::StringRef Value) const;
  Words expandList(llvm::StringRef Value) const;

  /// All that are assigned, sorted.
  Words names() const;
  /// Fails if a value that was asked for was too large to work out.
  llvm::Error check() const;

private:
  class Evaluation;
  struct Definition {
    std::string Value;
    bool IsLiteral;
  };

  bool holds(llvm::StringRef Condition) const;

  Conditions Actual;
  /// Each setting's definitions, lowest first.
  llvm::StringMap<std::vector<Definition>> Table;
  mutable std::string Overgrown;
};

} // namespace objcrw::xcode

#endif
