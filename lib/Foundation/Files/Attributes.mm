#import "Data/FileError.h"
#import "Files/Items.h"
#import "String/SystemText.h"
#include "Support/Descriptor.h"
#import "Support/NamedConstant.h"
#import <Foundation/NSFileManager.h>
#import <Foundation/NSValue.h>
#include <fcntl.h>
#include <grp.h>
#include <linux/fs.h>
#include <pwd.h>
#include <sys/ioctl.h>
#include <sys/statvfs.h>
#include <sys/sysmacros.h>

using namespace foundation;

NAMED_CONSTANT(NSFileType);
NAMED_CONSTANT(NSFileSize);
NAMED_CONSTANT(NSFileModificationDate);
NAMED_CONSTANT(NSFileCreationDate);
NAMED_CONSTANT(NSFileReferenceCount);
NAMED_CONSTANT(NSFileDeviceIdentifier);
NAMED_CONSTANT(NSFileOwnerAccountName);
NAMED_CONSTANT(NSFileOwnerAccountID);
NAMED_CONSTANT(NSFileGroupOwnerAccountName);
NAMED_CONSTANT(NSFileGroupOwnerAccountID);
NAMED_CONSTANT(NSFilePosixPermissions);
NAMED_CONSTANT(NSFileSystemNumber);
NAMED_CONSTANT(NSFileSystemFileNumber);
NAMED_CONSTANT(NSFileImmutable);
NAMED_CONSTANT(NSFileAppendOnly);
NAMED_CONSTANT(NSFileExtensionHidden);
NAMED_CONSTANT(NSFileHFSCreatorCode);
NAMED_CONSTANT(NSFileHFSTypeCode);
NAMED_CONSTANT(NSFileBusy);
NAMED_CONSTANT(NSFileProtectionKey);
NAMED_CONSTANT(NSFileSystemSize);
NAMED_CONSTANT(NSFileSystemFreeSize);
NAMED_CONSTANT(NSFileSystemNodes);
NAMED_CONSTANT(NSFileSystemFreeNodes);
NAMED_CONSTANT(NSFileTypeDirectory);
NAMED_CONSTANT(NSFileTypeRegular);
NAMED_CONSTANT(NSFileTypeSymbolicLink);
NAMED_CONSTANT(NSFileTypeSocket);
NAMED_CONSTANT(NSFileTypeCharacterSpecial);
NAMED_CONSTANT(NSFileTypeBlockSpecial);
NAMED_CONSTANT(NSFileTypeUnknown);
NAMED_CONSTANT(NSFileProtectionNone);
NAMED_CONSTANT(NSFileProtectionComplete);
NAMED_CONSTANT(NSFileProtectionCompleteUnlessOpen);
NAMED_CONSTANT(NSFileProtectionCompleteUntilFirstUserAuthentication);

static NSFileAttributeType typeName(mode_t type) {
  switch (type) {
  case S_IFDIR:
    return NSFileTypeDirectory;
  case S_IFREG:
    return NSFileTypeRegular;
  case S_IFLNK:
    return NSFileTypeSymbolicLink;
  case S_IFSOCK:
    return NSFileTypeSocket;
  case S_IFCHR:
    return NSFileTypeCharacterSpecial;
  case S_IFBLK:
    return NSFileTypeBlockSpecial;
  default:
    return NSFileTypeUnknown;
  }
}

namespace {
/// A user or a group, found by one of getpwuid_r and its kin.
template <class Record> struct Entry {
  template <class Find, class Key> Entry(Find find, Key key) {
    while (find(key, &record, buffer.data(), buffer.size(), &found) == ERANGE)
      buffer.resize(2 * buffer.size());
  }
  Record record;
  Record *found = nullptr;
  std::string buffer = std::string(1024, 0);
};
} // namespace

static int setOwners(NSString *path, NSDictionary *attributes) {
  uid_t user = -1;
  gid_t group = -1;
  if (NSNumber *number = attributes.fileOwnerAccountID) {
    user = number.unsignedIntValue;
  } else if (NSString *name = attributes.fileOwnerAccountName) {
    Entry<passwd> entry(getpwnam_r, systemPath(name));
    if (!entry.found)
      return EPERM;
    user = entry.found->pw_uid;
  }
  if (NSNumber *number = attributes.fileGroupOwnerAccountID) {
    group = number.unsignedIntValue;
  } else if (NSString *name = attributes.fileGroupOwnerAccountName) {
    Entry<struct group> entry(getgrnam_r, systemPath(name));
    if (!entry.found)
      return EPERM;
    group = entry.found->gr_gid;
  }
  if (user == uid_t(-1) && group == gid_t(-1))
    return 0;
  return faultOf(chown(systemPath(path), user, group));
}

/// Sets or clears those of the two flags that `attributes` gives as `wanted`.
static int changeFlags(NSString *path, NSDictionary *attributes, bool wanted) {
  auto named = [&](NSString *key) {
    return attributes[key] && [attributes[key] boolValue] == wanted;
  };
  int mask = (named(NSFileImmutable) ? FS_IMMUTABLE_FL : 0) |
             (named(NSFileAppendOnly) ? FS_APPEND_FL : 0);
  if (!mask)
    return 0;
  Descriptor file(open(systemPath(path), O_RDONLY | O_NONBLOCK | O_CLOEXEC));
  int flags = 0;
  if (!file || ioctl(file.get(), FS_IOC_GETFLAGS, &flags) != 0)
    return wanted ? errno : 0;
  int changed = wanted ? flags | mask : flags & ~mask;
  return changed == flags
             ? 0
             : faultOf(ioctl(file.get(), FS_IOC_SETFLAGS, &changed));
}

@implementation NSFileManager (NSFileAttributes)

- (NSDictionary *)attributesOfItemAtPath:(NSString *)path
                                   error:(NSError **)error {
  Status status(path);
  if (status.fault) {
    reportReadError(error, status.fault, path);
    return nil;
  }
  NSMutableDictionary *attributes = [@{
    NSFileType : typeName(status.type()),
    NSFileSize : @(status.stx_size),
    NSFileModificationDate : dateOf(status.stx_mtime),
    NSFileCreationDate : creationDateOf(path, status),
    NSFileReferenceCount : @(status.stx_nlink),
    NSFileOwnerAccountID : @(status.stx_uid),
    NSFileGroupOwnerAccountID : @(status.stx_gid),
    NSFilePosixPermissions : @(status.stx_mode & 07777),
    NSFileSystemNumber : @(status.device()),
    NSFileSystemFileNumber : @(status.stx_ino),
    NSFileExtensionHidden : @NO,
  } mutableCopy];
  if (status.stx_attributes & STATX_ATTR_IMMUTABLE)
    attributes[NSFileImmutable] = @YES;
  if (status.stx_attributes & STATX_ATTR_APPEND)
    attributes[NSFileAppendOnly] = @YES;
  if (status.type() == S_IFCHR || status.type() == S_IFBLK)
    attributes[NSFileDeviceIdentifier] =
        @(makedev(status.stx_rdev_major, status.stx_rdev_minor));
  if (Entry<passwd> user(getpwuid_r, status.stx_uid); user.found)
    attributes[NSFileOwnerAccountName] =
        stringFromSystemText(user.found->pw_name);
  if (Entry<struct group> group(getgrgid_r, status.stx_gid); group.found)
    attributes[NSFileGroupOwnerAccountName] =
        stringFromSystemText(group.found->gr_name);
  return attributes;
}

- (BOOL)setAttributes:(NSDictionary *)attributes
         ofItemAtPath:(NSString *)path
                error:(NSError **)error {
  // The flags forbid all else, and a new owner clears the set-user bit.
  int fault = faultOf(access(systemPath(path), F_OK))
                  ?: changeFlags(path, attributes, false);
  if (!fault && attributes.fileCreationDate)
    fault = setCreationDate(path, attributes.fileCreationDate);
  if (!fault && attributes.fileModificationDate)
    fault = setDates(path, nil, attributes.fileModificationDate);
  fault = fault ?: setOwners(path, attributes);
  if (!fault && attributes[NSFilePosixPermissions])
    fault = faultOf(
        chmod(systemPath(path), attributes.filePosixPermissions & 07777));
  fault = fault ?: changeFlags(path, attributes, true);
  if (fault)
    reportWriteError(error, fault, path, "changed");
  return !fault;
}

- (NSDictionary *)attributesOfFileSystemForPath:(NSString *)path
                                          error:(NSError **)error {
  struct statvfs volume;
  struct stat status;
  if (statvfs(systemPath(path), &volume) != 0 ||
      stat(systemPath(path), &status) != 0) {
    reportReadError(error, errno, path);
    return nil;
  }
  return @{
    NSFileSystemSize : @(volume.f_blocks * volume.f_frsize),
    NSFileSystemFreeSize : @(volume.f_bavail * volume.f_frsize),
    NSFileSystemNodes : @(volume.f_files),
    NSFileSystemFreeNodes : @(volume.f_ffree),
    NSFileSystemNumber : @(status.st_dev),
  };
}

@end

@implementation NSDictionary (NSFileAttributes)

// clang-format off
- (NSString *)fileType { return self[NSFileType]; }
- (unsigned long long)fileSize { return [self[NSFileSize] unsignedLongLongValue]; }
- (NSDate *)fileModificationDate { return self[NSFileModificationDate]; }
- (NSDate *)fileCreationDate { return self[NSFileCreationDate]; }
- (NSUInteger)filePosixPermissions { return [self[NSFilePosixPermissions] unsignedIntegerValue]; }
- (NSString *)fileOwnerAccountName { return self[NSFileOwnerAccountName]; }
- (NSNumber *)fileOwnerAccountID { return self[NSFileOwnerAccountID]; }
- (NSString *)fileGroupOwnerAccountName { return self[NSFileGroupOwnerAccountName]; }
- (NSNumber *)fileGroupOwnerAccountID { return self[NSFileGroupOwnerAccountID]; }
- (NSInteger)fileSystemNumber { return [self[NSFileSystemNumber] integerValue]; }
- (NSUInteger)fileSystemFileNumber { return [self[NSFileSystemFileNumber] unsignedIntegerValue]; }
- (BOOL)fileIsImmutable { return [self[NSFileImmutable] boolValue]; }
- (BOOL)fileIsAppendOnly { return [self[NSFileAppendOnly] boolValue]; }
- (BOOL)fileExtensionHidden { return [self[NSFileExtensionHidden] boolValue]; }
- (uint32_t)fileHFSCreatorCode { return [self[NSFileHFSCreatorCode] unsignedIntValue]; }
- (uint32_t)fileHFSTypeCode { return [self[NSFileHFSTypeCode] unsignedIntValue]; }
// clang-format on

@end
