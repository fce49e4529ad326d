// What the parts of NSFileManager share: the status and the names of items.
#pragma once

#import <Foundation/NSDate.h>
#import <Foundation/NSPathUtilities.h>
#include <string>
#include <sys/stat.h>
#include <vector>

namespace foundation {

/// No file has the empty name, so nil and @"" fail as a missing file does.
inline const char *systemPath(NSString *path) {
  return path.length ? path.fileSystemRepresentation : "";
}

/// Drops the slashes at the end, by which the system would follow a link.
NSString *itemPath(NSString *path);

/// What is known of an item; of a symbolic link itself.
struct Status : statx {
  explicit Status(NSString *path);
  /// 0 or errno.
  int fault;

  mode_t type() const { return stx_mode & S_IFMT; }
  bool isFolder() const { return !fault && type() == S_IFDIR; }
  dev_t device() const;
};

/// The names in an open folder, sorted. Gives 0 or errno.
int listFolder(int folder, std::vector<std::string> &names);

/// Gives 0 or errno.
int renameWithoutReplacing(NSString *source, NSString *destination);

/// Whether `item`, which need not exist, is `folder` or lies below it.
bool isWithin(NSString *item, NSString *folder);
/// Whether a folder of this name counts as one document or program.
bool isPackageName(NSString *path);

NSDate *dateOf(statx_timestamp time);
NSDate *creationDateOf(NSString *path, const Status &status);
/// These give 0 or errno. A nil date is left as it is.
int setCreationDate(NSString *path, NSDate *date);
int setCreationDate(int descriptor, NSDate *date);
int setDates(NSString *path, NSDate *access, NSDate *modification);

} // namespace foundation
