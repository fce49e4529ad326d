// What a command line says of the link, with Apple's linker flags put into ELF
// terms.

#ifndef OBJCREWRITE_DRIVER_CC_LINKFLAGS_H
#define OBJCREWRITE_DRIVER_CC_LINKFLAGS_H

#include "Driver/Frontend/CommandLine.h"

namespace objcrw {

/// One thing on the link line. It is the same whether the user gave it bare or
/// through `-Wl,`.
struct LinkItem {
  enum class Kind : uint8_t {
    DriverFlag,
    LinkerFlag,
    File,
    /// An archive of which every member is wanted.
    WholeFile,
    /// The name after `-l`.
    Library,
    Framework
  } Is;
  std::string Text;
};

struct LinkRequest {
  std::vector<LinkItem> Items;
  Words LibraryFolders, FrameworkFolders, RunPaths;
  /// `-ObjC` and `-all_load`, which hold for the whole line.
  bool LoadsObjC = false, LoadsAll = false;
};

/// `Objects` has the file for each input of `Line`, or an empty string.
llvm::Expected<LinkRequest> readLinkFlags(const CommandLine &Line,
                                          const Words &Objects);

} // namespace objcrw

#endif
