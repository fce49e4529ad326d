#import "Data/FileError.h"
#import "Files/Items.h"
#include "Support/Descriptor.h"
#import "Support/NamedConstant.h"
#import "URL/FilePath.h"
#import <Foundation/NSArray.h>
#import <Foundation/NSData.h>
#import <Foundation/NSFileManager.h>
#import <Foundation/NSNull.h>
#import <Foundation/NSValue.h>
#import <objc/runtime.h>
#include <sys/statvfs.h>
#include <sys/xattr.h>

using namespace foundation;

NAMED_CONSTANT(NSURLNameKey);
NAMED_CONSTANT(NSURLLocalizedNameKey);
NAMED_CONSTANT(NSURLPathKey);
NAMED_CONSTANT(NSURLCanonicalPathKey);
NAMED_CONSTANT(NSURLParentDirectoryURLKey);
NAMED_CONSTANT(NSURLIsRegularFileKey);
NAMED_CONSTANT(NSURLIsDirectoryKey);
NAMED_CONSTANT(NSURLIsSymbolicLinkKey);
NAMED_CONSTANT(NSURLIsAliasFileKey);
NAMED_CONSTANT(NSURLIsVolumeKey);
NAMED_CONSTANT(NSURLIsPackageKey);
NAMED_CONSTANT(NSURLIsApplicationKey);
NAMED_CONSTANT(NSURLIsHiddenKey);
NAMED_CONSTANT(NSURLIsReadableKey);
NAMED_CONSTANT(NSURLIsWritableKey);
NAMED_CONSTANT(NSURLIsExecutableKey);
NAMED_CONSTANT(NSURLIsSystemImmutableKey);
NAMED_CONSTANT(NSURLIsExcludedFromBackupKey);
NAMED_CONSTANT(NSURLCreationDateKey);
NAMED_CONSTANT(NSURLContentAccessDateKey);
NAMED_CONSTANT(NSURLContentModificationDateKey);
NAMED_CONSTANT(NSURLAttributeModificationDateKey);
NAMED_CONSTANT(NSURLLinkCountKey);
NAMED_CONSTANT(NSURLFileResourceIdentifierKey);
NAMED_CONSTANT(NSURLFileResourceTypeKey);
NAMED_CONSTANT(NSURLPreferredIOBlockSizeKey);
NAMED_CONSTANT(NSURLFileSizeKey);
NAMED_CONSTANT(NSURLFileAllocatedSizeKey);
NAMED_CONSTANT(NSURLTotalFileSizeKey);
NAMED_CONSTANT(NSURLTotalFileAllocatedSizeKey);
NAMED_CONSTANT(NSURLTypeIdentifierKey);
NAMED_CONSTANT(NSURLFileIdentifierKey);
NAMED_CONSTANT(NSURLAddedToDirectoryDateKey);
NAMED_CONSTANT(NSURLHasHiddenExtensionKey);
NAMED_CONSTANT(NSURLIsUserImmutableKey);
NAMED_CONSTANT(NSURLIsUbiquitousItemKey);
NAMED_CONSTANT(NSURLFileProtectionKey);
NAMED_CONSTANT(NSURLVolumeURLKey);
NAMED_CONSTANT(NSURLVolumeNameKey);
NAMED_CONSTANT(NSURLVolumeLocalizedNameKey);
NAMED_CONSTANT(NSURLVolumeIsRootFileSystemKey);
NAMED_CONSTANT(NSURLVolumeIdentifierKey);
NAMED_CONSTANT(NSURLVolumeTotalCapacityKey);
NAMED_CONSTANT(NSURLVolumeAvailableCapacityKey);
NAMED_CONSTANT(NSURLVolumeAvailableCapacityForImportantUsageKey);
NAMED_CONSTANT(NSURLVolumeAvailableCapacityForOpportunisticUsageKey);
NAMED_CONSTANT(NSURLVolumeIsReadOnlyKey);
NAMED_CONSTANT(NSURLKeysOfUnsetValuesKey);
NAMED_CONSTANT(NSURLFileResourceTypeNamedPipe);
NAMED_CONSTANT(NSURLFileResourceTypeCharacterSpecial);
NAMED_CONSTANT(NSURLFileResourceTypeDirectory);
NAMED_CONSTANT(NSURLFileResourceTypeBlockSpecial);
NAMED_CONSTANT(NSURLFileResourceTypeRegular);
NAMED_CONSTANT(NSURLFileResourceTypeSymbolicLink);
NAMED_CONSTANT(NSURLFileResourceTypeSocket);
NAMED_CONSTANT(NSURLFileResourceTypeUnknown);
NAMED_CONSTANT(NSURLFileProtectionNone);
NAMED_CONSTANT(NSURLFileProtectionComplete);
NAMED_CONSTANT(NSURLFileProtectionCompleteUnlessOpen);
NAMED_CONSTANT(NSURLFileProtectionCompleteUntilFirstUserAuthentication);

/// "false" in this attribute is how freedesktop.org keeps a file from backups.
static const char BackupAttribute[] = "user.xdg.robots.backup";
static constexpr std::string_view NoBackup = "false";

static bool isExcludedFromBackup(NSString *path) {
  char text[NoBackup.size()];
  return lgetxattr(systemPath(path), BackupAttribute, text, sizeof text) ==
             sizeof text &&
         NoBackup == std::string_view(text, sizeof text);
}

static int setExcludedFromBackup(NSString *path, bool excluded) {
  if (excluded == isExcludedFromBackup(path))
    return 0;
  return faultOf(excluded ? lsetxattr(systemPath(path), BackupAttribute,
                                      NoBackup.data(), NoBackup.size(), 0)
                          : lremovexattr(systemPath(path), BackupAttribute));
}

static NSURLFileResourceType typeName(mode_t type) {
  switch (type) {
  case S_IFIFO:
    return NSURLFileResourceTypeNamedPipe;
  case S_IFCHR:
    return NSURLFileResourceTypeCharacterSpecial;
  case S_IFDIR:
    return NSURLFileResourceTypeDirectory;
  case S_IFBLK:
    return NSURLFileResourceTypeBlockSpecial;
  case S_IFREG:
    return NSURLFileResourceTypeRegular;
  case S_IFLNK:
    return NSURLFileResourceTypeSymbolicLink;
  case S_IFSOCK:
    return NSURLFileResourceTypeSocket;
  default:
    return NSURLFileResourceTypeUnknown;
  }
}

namespace {
struct Resource : Status {
  explicit Resource(NSString *path) : Status(path), path(path) {}
  NSString *path;

  bool allows(int mode) const { return access(systemPath(path), mode) == 0; }
  NSNumber *ifFile(unsigned long long size) const {
    return isFolder() ? nil : @(size);
  }
  NSURL *parent() const {
    return path.length > 1
               ? [NSURL fileURLWithPath:path.stringByDeletingLastPathComponent
                            isDirectory:YES]
               : nil;
  }
  NSData *identifier() const {
    uint64_t numbers[] = {stx_ino, device()};
    return [NSData dataWithBytes:numbers length:sizeof numbers];
  }

  NSString *mountPoint() const;
  NSString *typeIdentifier() const;
  id valueForKey(NSString *key) const;
  id volumeValueForKey(NSString *key) const;
};
} // namespace

NSString *Resource::mountPoint() const {
  NSString *folder = path.stringByResolvingSymlinksInPath;
  while (folder.length > 1 &&
         !(Status(folder).stx_attributes & STATX_ATTR_MOUNT_ROOT))
    folder = folder.stringByDeletingLastPathComponent;
  return folder;
}

NSString *Resource::typeIdentifier() const {
  if (type() == S_IFLNK)
    return @"public.symlink";
  if (isFolder())
    return [path hasSuffix:@".app"] ? @"com.apple.application-bundle"
           : isPackageName(path)    ? @"com.apple.package"
                                    : @"public.folder";
  static NSDictionary *const byExtension = @{
    @"c" : @"public.c-source",
    @"csv" : @"public.comma-separated-values-text",
    @"gif" : @"com.compuserve.gif",
    @"gz" : @"org.gnu.gnu-zip-archive",
    @"h" : @"public.c-header",
    @"htm" : @"public.html",
    @"html" : @"public.html",
    @"jpeg" : @"public.jpeg",
    @"jpg" : @"public.jpeg",
    @"json" : @"public.json",
    @"log" : @"com.apple.log",
    @"m" : @"public.objective-c-source",
    @"mov" : @"com.apple.quicktime-movie",
    @"mp3" : @"public.mp3",
    @"mp4" : @"public.mpeg-4",
    @"pdf" : @"com.adobe.pdf",
    @"plist" : @"com.apple.property-list",
    @"png" : @"public.png",
    @"rtf" : @"public.rtf",
    @"tiff" : @"public.tiff",
    @"txt" : @"public.plain-text",
    @"xml" : @"public.xml",
    @"zip" : @"public.zip-archive",
  };
  return byExtension[path.pathExtension.lowercaseString] ?: @"public.data";
}

#define VALUE(name, ...)                                                       \
  if ([key isEqualToString:name])                                              \
  return __VA_ARGS__

id Resource::valueForKey(NSString *key) const {
  VALUE(NSURLIsDirectoryKey, @(isFolder()));
  VALUE(NSURLIsRegularFileKey, @(type() == S_IFREG));
  VALUE(NSURLIsSymbolicLinkKey, @(type() == S_IFLNK));
  VALUE(NSURLIsAliasFileKey, @(type() == S_IFLNK));
  VALUE(NSURLFileResourceTypeKey, typeName(type()));
  VALUE(NSURLNameKey, path.lastPathComponent);
  VALUE(NSURLLocalizedNameKey, path.lastPathComponent);
  VALUE(NSURLPathKey, path);
  VALUE(NSURLCanonicalPathKey, path.stringByResolvingSymlinksInPath);
  VALUE(NSURLParentDirectoryURLKey, parent());
  VALUE(NSURLFileSizeKey, ifFile(stx_size));
  VALUE(NSURLTotalFileSizeKey, ifFile(stx_size));
  VALUE(NSURLFileAllocatedSizeKey, ifFile(stx_blocks * 512));
  VALUE(NSURLTotalFileAllocatedSizeKey, ifFile(stx_blocks * 512));
  VALUE(NSURLCreationDateKey, creationDateOf(path, *this));
  VALUE(NSURLContentAccessDateKey, dateOf(stx_atime));
  VALUE(NSURLContentModificationDateKey, dateOf(stx_mtime));
  VALUE(NSURLAttributeModificationDateKey, dateOf(stx_ctime));
  VALUE(NSURLIsVolumeKey, @(bool(stx_attributes & STATX_ATTR_MOUNT_ROOT)));
  VALUE(NSURLIsPackageKey, @(isFolder() && isPackageName(path)));
  VALUE(NSURLIsApplicationKey, @(isFolder() && [path hasSuffix:@".app"]));
  VALUE(NSURLIsHiddenKey, @([path.lastPathComponent hasPrefix:@"."]));
  VALUE(NSURLIsReadableKey, @(allows(R_OK)));
  VALUE(NSURLIsWritableKey, @(allows(W_OK)));
  VALUE(NSURLIsExecutableKey, @(allows(X_OK)));
  VALUE(NSURLIsSystemImmutableKey,
        @(bool(stx_attributes & STATX_ATTR_IMMUTABLE)));
  VALUE(NSURLIsExcludedFromBackupKey, @(isExcludedFromBackup(path)));
  VALUE(NSURLLinkCountKey, @(stx_nlink));
  VALUE(NSURLPreferredIOBlockSizeKey, @(stx_blksize));
  VALUE(NSURLFileResourceIdentifierKey, identifier());
  VALUE(NSURLFileIdentifierKey, @(stx_ino));
  VALUE(NSURLTypeIdentifierKey, typeIdentifier());
  VALUE(NSURLAddedToDirectoryDateKey,
        dateOf(stx_mask & STATX_BTIME ? stx_btime : stx_ctime));
  VALUE(NSURLHasHiddenExtensionKey, @NO);
  VALUE(NSURLIsUserImmutableKey, @NO);
  VALUE(NSURLIsUbiquitousItemKey, @NO);
  VALUE(NSURLVolumeURLKey, [NSURL fileURLWithPath:mountPoint()
                                      isDirectory:YES]);
  VALUE(NSURLVolumeNameKey, mountPoint().lastPathComponent);
  VALUE(NSURLVolumeLocalizedNameKey, mountPoint().lastPathComponent);
  VALUE(NSURLVolumeIsRootFileSystemKey, @(bool(mountPoint().length == 1)));
  VALUE(NSURLVolumeIdentifierKey, @(device()));
  return volumeValueForKey(key);
}

id Resource::volumeValueForKey(NSString *key) const {
  struct statvfs volume;
  if (statvfs(systemPath(path), &volume) != 0)
    return nil;
  NSNumber *available = @(volume.f_bavail * volume.f_frsize);
  VALUE(NSURLVolumeTotalCapacityKey, @(volume.f_blocks * volume.f_frsize));
  VALUE(NSURLVolumeAvailableCapacityKey, available);
  VALUE(NSURLVolumeAvailableCapacityForImportantUsageKey, available);
  VALUE(NSURLVolumeAvailableCapacityForOpportunisticUsageKey, available);
  VALUE(NSURLVolumeIsReadOnlyKey, @(bool(volume.f_flag & ST_RDONLY)));
  return nil;
}

/// Gives 0 or errno. Keys that cannot be set are ignored.
static int setValue(NSString *path, NSString *key, id value) {
  if ([key isEqual:NSURLIsExcludedFromBackupKey])
    return setExcludedFromBackup(path, [value boolValue]);
  if (!value)
    return 0;
  if ([key isEqual:NSURLCreationDateKey])
    return setCreationDate(path, value);
  if ([key isEqual:NSURLContentAccessDateKey])
    return setDates(path, value, nil);
  if ([key isEqual:NSURLContentModificationDateKey])
    return setDates(path, nil, value);
  if (![key isEqual:NSURLNameKey] || [value isEqual:path.lastPathComponent])
    return 0;
  if ([value containsString:@"/"])
    return EINVAL;
  return renameWithoutReplacing(path,
                                [path.stringByDeletingLastPathComponent
                                    stringByAppendingPathComponent:value]);
}

static const char TemporaryValues = 0;

static NSDictionary *temporaryValuesOf(NSURL *url) {
  return objc_getAssociatedObject(url, &TemporaryValues);
}

@implementation NSURL (NSURLResourceValues)

- (BOOL)getResourceValue:(out id *)value
                  forKey:(NSString *)key
                   error:(out NSError **)error {
  NSDictionary *values = [self resourceValuesForKeys:@[ key ] error:error];
  *value = values[key];
  return values != nil;
}

- (NSDictionary *)resourceValuesForKeys:(NSArray *)keys
                                  error:(NSError **)error {
  NSMutableDictionary *values = [NSMutableDictionary dictionary];
  if (!self.fileURL)
    return values;
  Resource resource(self.path);
  for (NSString *key in keys) {
    id temporary = temporaryValuesOf(self)[key];
    if (!temporary && resource.fault) {
      reportReadError(error, resource.fault, resource.path);
      return nil;
    }
    values[key] = temporary ?: resource.valueForKey(key);
  }
  return values;
}

- (BOOL)setResourceValue:(id)value
                  forKey:(NSString *)key
                   error:(NSError **)error {
  return [self setResourceValues:@{key : value ?: NSNull.null} error:error];
}

- (BOOL)setResourceValues:(NSDictionary *)values error:(NSError **)error {
  if (!self.fileURL)
    return YES;
  NSString *path = self.path;
  // After a new name the path leads nowhere, so that comes last.
  NSMutableArray *unset = [values.allKeys mutableCopy];
  [unset removeObject:NSURLNameKey];
  if (values[NSURLNameKey])
    [unset addObject:NSURLNameKey];
  int fault = Status(path).fault;
  while (!fault && unset.count) {
    id value = values[unset[0]];
    if (!(fault = setValue(path, unset[0], value == NSNull.null ? nil : value)))
      [unset removeObjectAtIndex:0];
  }
  if (fault && error) {
    reportWriteError(error, fault, path, "changed");
    NSMutableDictionary *info = [(*error).userInfo mutableCopy];
    info[NSURLKeysOfUnsetValuesKey] = unset;
    *error = [NSError errorWithDomain:(*error).domain
                                 code:(*error).code
                             userInfo:info];
  }
  return !fault;
}

- (void)setTemporaryResourceValue:(id)value forKey:(NSString *)key {
  @synchronized(self) {
    NSMutableDictionary *values = [temporaryValuesOf(self) ?: @{} mutableCopy];
    values[key] = value;
    objc_setAssociatedObject(self, &TemporaryValues, values,
                             OBJC_ASSOCIATION_RETAIN);
  }
}

- (void)removeCachedResourceValueForKey:(NSString *)key {
  [self setTemporaryResourceValue:nil forKey:key];
}

- (void)removeAllCachedResourceValues {
  objc_setAssociatedObject(self, &TemporaryValues, nil,
                           OBJC_ASSOCIATION_RETAIN);
}

@end
