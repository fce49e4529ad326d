#import "Files/Items.h"

#include "Support/Descriptor.h"
#import <Foundation/NSArray.h>
#import <Foundation/NSFileManager.h>
#include <algorithm>
#include <dirent.h>
#include <fcntl.h>
#include <math.h>
#include <stdio.h>
#include <sys/sysmacros.h>
#include <sys/xattr.h>

namespace foundation {

NSString *itemPath(NSString *path) {
  return [path hasSuffix:@"/"] ? [path stringByAppendingPathComponent:@""]
                               : path;
}

Status::Status(NSString *path) : statx{} {
  fault =
      faultOf(::statx(AT_FDCWD, systemPath(itemPath(path)), AT_SYMLINK_NOFOLLOW,
                      STATX_BASIC_STATS | STATX_BTIME, this));
}

dev_t Status::device() const { return makedev(stx_dev_major, stx_dev_minor); }

int listFolder(int folder, std::vector<std::string> &names) {
  dirent **entries;
  int count = scandirat(folder, ".", &entries, nullptr, nullptr);
  if (count < 0)
    return errno;
  for (int i = 0; i < count; i++) {
    if (std::string_view name = entries[i]->d_name; name != "." && name != "..")
      names.emplace_back(name);
    free(entries[i]);
  }
  free(entries);
  std::sort(names.begin(), names.end());
  return 0;
}

int renameWithoutReplacing(NSString *source, NSString *destination) {
  const char *from = systemPath(source), *to = systemPath(destination);
  int fault =
      faultOf(renameat2(AT_FDCWD, from, AT_FDCWD, to, RENAME_NOREPLACE));
  // Some file systems lack the flag.
  if (fault == EINVAL)
    return Status(destination).fault ? faultOf(rename(from, to)) : EEXIST;
  return fault;
}

/// Absolute, without links, and with a slash at its end.
static NSString *realPrefix(NSString *path) {
  if (![path hasPrefix:@"/"])
    path = [NSFileManager.defaultManager.currentDirectoryPath
        stringByAppendingPathComponent:path];
  path = path.stringByResolvingSymlinksInPath;
  return path.length > 1 ? [path stringByAppendingString:@"/"] : path;
}

bool isWithin(NSString *item, NSString *folder) {
  return [realPrefix(item) hasPrefix:realPrefix(folder)];
}

bool isPackageName(NSString *path) {
  return [@[
    @"app", @"appex", @"bundle", @"kext", @"playground", @"plugin", @"rtfd",
    @"xcodeproj", @"xctest", @"xcworkspace", @"xpc"
  ] containsObject:path.pathExtension];
}

NSDate *dateOf(statx_timestamp time) {
  return
      [NSDate dateWithTimeIntervalSinceReferenceDate:time.tv_sec -
                                                     NSTimeIntervalSince1970 +
                                                     time.tv_nsec / 1e9];
}

// Linux cannot change a time of birth, so one that was set is kept beside it,
// as seconds since 1970 in decimal.
static const char CreationDateAttribute[] = "user.creation-date";

NSDate *creationDateOf(NSString *path, const Status &status) {
  char text[64] = "";
  if (lgetxattr(systemPath(itemPath(path)), CreationDateAttribute, text,
                sizeof text - 1) > 0)
    return [NSDate dateWithTimeIntervalSince1970:[@(text) doubleValue]];
  return dateOf(status.stx_mask & STATX_BTIME ? status.stx_btime
                                              : status.stx_mtime);
}

template <class SetAttribute, class Item>
static int writeCreationDate(SetAttribute set, Item item, NSDate *date) {
  NSString *text =
      [NSString stringWithFormat:@"%.17g", date.timeIntervalSince1970];
  int fault = faultOf(
      set(item, CreationDateAttribute, text.UTF8String, text.length, 0));
  // As on a Mac, a volume that keeps no such date is no error.
  return fault == ENOTSUP ? 0 : fault;
}

int setCreationDate(NSString *path, NSDate *date) {
  return writeCreationDate(setxattr, systemPath(path), date);
}

int setCreationDate(int descriptor, NSDate *date) {
  return writeCreationDate(fsetxattr, descriptor, date);
}

static timespec timeOf(NSDate *date) {
  if (!date)
    return {0, UTIME_OMIT};
  double exact = date.timeIntervalSinceReferenceDate, seconds = floor(exact);
  if (!(fabs(exact) < 1e18))
    return {0, -1}; // The system refuses this.
  return {static_cast<time_t>(seconds + NSTimeIntervalSince1970),
          std::min(lround((exact - seconds) * 1e9), 999999999L)};
}

int setDates(NSString *path, NSDate *access, NSDate *modification) {
  timespec times[] = {timeOf(access), timeOf(modification)};
  return faultOf(utimensat(AT_FDCWD, systemPath(path), times, 0));
}

} // namespace foundation
