// Which targets an action is for, in which configuration, and for which system.

#ifndef OBJCREWRITE_XCODE_ACTIONS_SELECTION_H
#define OBJCREWRITE_XCODE_ACTIONS_SELECTION_H

#include "Xcode/Actions/Options.h"
#include "Xcode/Model/Workspace.h"
#include "Xcode/Settings/TargetSettings.h"

namespace objcrw::xcode {

struct Selection {
  /// Says what it chose.
  static llvm::Expected<Selection> make(const Workspace &Projects,
                                        const Options &Given, Action Doing);

  std::vector<const Target *> Targets;
  /// The scheme that they come from, if any.
  const Scheme *From = nullptr;
  BuildContext Context = {};
};

std::string buildFolderOf(const Options &Given);

} // namespace objcrw::xcode

#endif
