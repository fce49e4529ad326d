// The standard folders, which have the names that they have on a Mac.

#import "Data/FileError.h"
#import "Data/Files.h"
#import "Files/Items.h"
#import "String/SystemText.h"
#import <Foundation/NSArray.h>
#import <Foundation/NSFileManager.h>
#import <Foundation/NSUUID.h>
#import <Foundation/NSValue.h>
#include <errno.h>
#include <mntent.h>

using namespace foundation;

namespace {
enum : NSUInteger {
  User = NSUserDomainMask,
  Machine = NSLocalDomainMask | NSSystemDomainMask,
  Everywhere = User | Machine | NSNetworkDomainMask,
};

struct StandardFolder {
  NSSearchPathDirectory directory;
  const char *path;
  NSUInteger domains;
  /// Programs count on it, since a Mac or an iPhone always has it.
  bool alwaysExists = false;
};

constexpr StandardFolder StandardFolders[] = {
    {NSApplicationDirectory, "Applications", Everywhere},
    {NSDemoApplicationDirectory, "Applications/Demos", Everywhere},
    {NSDeveloperApplicationDirectory, "Developer/Applications", Everywhere},
    {NSAdminApplicationDirectory, "Applications/Utilities", Everywhere},
    {NSLibraryDirectory, "Library", Everywhere, true},
    {NSDeveloperDirectory, "Developer", Everywhere},
    {NSUserDirectory, "Users", NSLocalDomainMask | NSNetworkDomainMask},
    {NSDocumentationDirectory, "Library/Documentation", Everywhere},
    {NSDocumentDirectory, "Documents", User, true},
    {NSCoreServiceDirectory, "Library/CoreServices", NSSystemDomainMask},
    {NSAutosavedInformationDirectory, "Library/Autosave Information", User},
    {NSDesktopDirectory, "Desktop", User, true},
    {NSCachesDirectory, "Library/Caches", User | Machine, true},
    {NSApplicationSupportDirectory, "Library/Application Support",
     Everywhere & ~NSSystemDomainMask, true},
    {NSDownloadsDirectory, "Downloads", User, true},
    {NSInputMethodsDirectory, "Library/Input Methods", Everywhere},
    {NSMoviesDirectory, "Movies", User},
    {NSMusicDirectory, "Music", User},
    {NSPicturesDirectory, "Pictures", User},
    {NSPrinterDescriptionDirectory, "Library/Printers/PPDs",
     NSSystemDomainMask},
    {NSSharedPublicDirectory, "Public", User},
    {NSPreferencePanesDirectory, "Library/PreferencePanes", User | Machine},
    {NSTrashDirectory, ".Trash", User},
    {NSAllApplicationsDirectory, "Applications", Everywhere},
    {NSAllApplicationsDirectory, "Applications/Utilities", Everywhere},
    {NSAllApplicationsDirectory, "Developer/Applications", Everywhere},
    {NSAllApplicationsDirectory, "Applications/Demos", Everywhere},
    {NSAllLibrariesDirectory, "Library", Everywhere},
    {NSAllLibrariesDirectory, "Developer", Everywhere},
};
} // namespace

static BOOL makePrivateFolder(NSString *path, NSError **error) {
  return [NSFileManager.defaultManager
            createDirectoryAtPath:path
      withIntermediateDirectories:YES
                       attributes:@{
                         NSFilePosixPermissions : @(S_IRWXU)
                       }
                            error:error];
}

NSArray<NSString *> *
NSSearchPathForDirectoriesInDomains(NSSearchPathDirectory directory,
                                    NSSearchPathDomainMask domains,
                                    BOOL expandTilde) {
  NSMutableArray *paths = [NSMutableArray array];
  NSUInteger domain = NSUserDomainMask;
  for (NSString *root in @[
         expandTilde ? NSHomeDirectory() : @"~", @"/", @"/Network", @"/System"
       ]) {
    for (const StandardFolder &folder : StandardFolders) {
      if (folder.directory != directory || !(folder.domains & domains & domain))
        continue;
      [paths addObject:[root stringByAppendingPathComponent:@(folder.path)]];
      if (domain == NSUserDomainMask && folder.alwaysExists)
        makePrivateFolder(
            [NSHomeDirectory() stringByAppendingPathComponent:@(folder.path)],
            nullptr);
    }
    domain <<= 1;
  }
  return paths;
}

/// A new folder from which an item can be renamed to `url`.
static NSString *replacementFolderFor(NSURL *url) {
  NSString *parent = url.path.stringByDeletingLastPathComponent;
  NSString *temporary = NSTemporaryDirectory();
  auto deviceOf = [](NSString *folder) {
    return Status([folder stringByAppendingString:@"/."]).device();
  };
  if (url.fileURL && deviceOf(parent) &&
      deviceOf(parent) != deviceOf(temporary) &&
      [NSFileManager.defaultManager isWritableFileAtPath:parent])
    return unusedSiblingOf(url.path);
  return [temporary stringByAppendingPathComponent:NSUUID.UUID.UUIDString];
}

@implementation NSFileManager (NSSearchPaths)

- (NSURL *)homeDirectoryForCurrentUser {
  return [NSURL fileURLWithPath:NSHomeDirectory() isDirectory:YES];
}

- (NSURL *)homeDirectoryForUser:(NSString *)userName {
  return [NSURL fileURLWithPath:NSHomeDirectoryForUser(userName) ?: @""
                    isDirectory:YES];
}

- (NSURL *)temporaryDirectory {
  return [NSURL fileURLWithPath:NSTemporaryDirectory() isDirectory:YES];
}

- (NSArray<NSURL *> *)URLsForDirectory:(NSSearchPathDirectory)directory
                             inDomains:(NSSearchPathDomainMask)domains {
  NSMutableArray *urls = [NSMutableArray array];
  for (NSString *path in NSSearchPathForDirectoriesInDomains(directory, domains,
                                                             YES))
    [urls addObject:[NSURL fileURLWithPath:path isDirectory:YES]];
  return urls;
}

- (NSURL *)URLForDirectory:(NSSearchPathDirectory)directory
                  inDomain:(NSSearchPathDomainMask)domain
         appropriateForURL:(NSURL *)url
                    create:(BOOL)creates
                     error:(NSError **)error {
  bool forReplacing = directory == NSItemReplacementDirectory;
  NSString *path =
      forReplacing ? replacementFolderFor(url)
                   : NSSearchPathForDirectoriesInDomains(directory, domain, YES)
                         .firstObject;
  if (!path) {
    reportWriteError(error, ENOENT, @"", "found");
    return nil;
  }
  if ((creates || forReplacing) && !makePrivateFolder(path, error))
    return nil;
  return [NSURL fileURLWithPath:path isDirectory:YES];
}

- (BOOL)getRelationship:(NSURLRelationship *)relationship
            ofDirectory:(NSSearchPathDirectory)directory
               inDomain:(NSSearchPathDomainMask)domain
            toItemAtURL:(NSURL *)item
                  error:(NSError **)error {
  if (![item checkResourceIsReachableAndReturnError:error])
    return NO;
  *relationship = NSURLRelationshipOther;
  for (NSURL *folder in [self URLsForDirectory:directory
                                     inDomains:domain ?: NSAllDomainsMask])
    if (*relationship == NSURLRelationshipOther)
      [self getRelationship:relationship
           ofDirectoryAtURL:folder
                toItemAtURL:item
                      error:nullptr];
  return YES;
}

- (BOOL)trashItemAtURL:(NSURL *)url
      resultingItemURL:(NSURL **)result
                 error:(NSError **)error {
  NSURL *trash = [self URLForDirectory:NSTrashDirectory
                              inDomain:NSUserDomainMask
                     appropriateForURL:url
                                create:YES
                                 error:error];
  NSString *name = url.lastPathComponent ?: @"",
           *stem = name.stringByDeletingPathExtension;
  NSURL *place = [trash URLByAppendingPathComponent:name];
  for (unsigned number = 2; !Status(place.path).fault; number++)
    place = [trash
        URLByAppendingPathComponent:
            [NSString stringWithFormat:@"%@ %u%@", stem, number,
                                       [name substringFromIndex:stem.length]]];
  if (!place || ![self moveItemAtURL:url toURL:place error:error])
    return NO;
  if (result)
    *result = place;
  return YES;
}

- (NSURL *)containerURLForSecurityApplicationGroupIdentifier:
    (NSString *)identifier {
  if (!identifier.length || [identifier containsString:@"/"] ||
      [identifier hasPrefix:@"."])
    return nil;
  NSString *path = [NSString pathWithComponents:@[
    NSHomeDirectory(), @"Library/Group Containers", identifier
  ]];
  return makePrivateFolder(path, nullptr)
             ? [NSURL fileURLWithPath:path isDirectory:YES]
             : nil;
}

- (NSArray<NSURL *> *)
    mountedVolumeURLsIncludingResourceValuesForKeys:(NSArray *)keys
                                            options:(NSVolumeEnumerationOptions)
                                                        options {
  FILE *table = setmntent("/proc/self/mounts", "re");
  if (!table)
    return nil;
  NSMutableArray *urls = [NSMutableArray array];
  char line[2 * PATH_MAX];
  for (mntent mount; getmntent_r(table, &mount, line, sizeof line);) {
    NSString *path = stringFromSystemText(mount.mnt_dir);
    bool isHidden = *mount.mnt_fsname != '/' && path.length > 1;
    if (Status(path).isFolder() &&
        !(isHidden && options & NSVolumeEnumerationSkipHiddenVolumes))
      [urls addObject:[NSURL fileURLWithPath:path isDirectory:YES]];
  }
  endmntent(table);
  return urls;
}

- (id)ubiquityIdentityToken {
  return nil;
}

- (NSURL *)URLForUbiquityContainerIdentifier:(NSString *)identifier {
  return nil;
}

- (BOOL)isUbiquitousItemAtURL:(NSURL *)url {
  return NO;
}

@end
