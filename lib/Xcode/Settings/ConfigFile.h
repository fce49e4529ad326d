// .xcconfig files.

#ifndef OBJCREWRITE_XCODE_SETTINGS_CONFIGFILE_H
#define OBJCREWRITE_XCODE_SETTINGS_CONFIGFILE_H

#include "Xcode/Model/Project.h"

namespace objcrw::xcode {

struct ConfigFile {
  /// With those of the files that it includes, in order.
  std::vector<Assignment> Assignments;
  /// The file itself, or those that it includes, if they are not there.
  Words Missing;
};

llvm::Expected<ConfigFile> readConfigFile(llvm::StringRef Path);

/// Reads `NAME=value` or `NAME[condition=pattern] = value`.
std::optional<Assignment> parseAssignment(llvm::StringRef Text);

} // namespace objcrw::xcode

#endif
