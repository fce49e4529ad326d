// A folder whose files belong to targets without being listed in the project.

#ifndef OBJCREWRITE_XCODE_MODEL_SYNCHRONIZEDFOLDER_H
#define OBJCREWRITE_XCODE_MODEL_SYNCHRONIZEDFOLDER_H

#include "Xcode/Format/PropertyList.h"
#include "Xcode/Model/Project.h"

namespace objcrw::xcode {

struct SynchronizedFolder {
  /// Lists the folder. `Group` is its object in the project.
  SynchronizedFolder(std::string ID, std::string Path, const Property &Group);

  /// An owner gets all files but its exceptions; another target only those.
  void addFiles(Target &Member, bool IsOwner) const;

  std::string ID, Path;
  Words Files;
  /// Each is about one target.
  std::vector<const Property *> Exceptions;
};

} // namespace objcrw::xcode

#endif
