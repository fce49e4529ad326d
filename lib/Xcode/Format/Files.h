// Paths and files, as a project that was made on a Mac names them.

#ifndef OBJCREWRITE_XCODE_FORMAT_FILES_H
#define OBJCREWRITE_XCODE_FORMAT_FILES_H

#include "Driver/Support/Tool.h"

namespace objcrw::xcode {

/// `Path` as seen from `Folder`, without `.` and `..`.
std::string resolvePath(llvm::StringRef Folder, const llvm::Twine &Path);
/// `Path` as seen from the current folder.
std::string absolutePath(llvm::StringRef Path);
/// For messages: without the current folder at its start.
std::string shortPath(llvm::StringRef Path);
/// Whether the resolved `Path` is below `Folder`.
bool isInside(llvm::StringRef Path, llvm::StringRef Folder);

/// The spelling of an absolute path that exists, in whatever case its letters
/// are there. Without such a file it is `Path`.
std::string inActualCase(llvm::StringRef Path);

/// Whether a shell pattern matches the whole text.
bool matchesPattern(llvm::StringRef Pattern, llvm::StringRef Text);

/// The whole paths of what a folder holds, sorted, but for hidden names.
Words entriesOf(llvm::StringRef Folder);
/// False for a link to one, which could lead in a circle.
bool isRealFolder(llvm::StringRef Path);

/// What a symbolic link holds, or nothing if the path is not one.
std::string linkGoal(llvm::StringRef Path);

/// A file's bytes, without a byte-order mark.
llvm::Expected<std::string> readFile(llvm::StringRef Path);

/// An error at a line of a file.
llvm::Error failAt(llvm::StringRef Path, unsigned Line,
                   const llvm::Twine &Message);

/// How deeply lists, elements, groups and settings may nest.
constexpr unsigned MaxDepth = 256;

} // namespace objcrw::xcode

#endif
