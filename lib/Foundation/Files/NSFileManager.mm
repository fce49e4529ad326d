// Asking about single items, and making them.

#import "Data/DataView.h"
#import "Data/FileError.h"
#import "Data/Files.h"
#import "Files/Items.h"
#import "String/StringView.h"
#import "String/SystemText.h"
#include "Support/Descriptor.h"
#import "Support/Raise.h"
#import "URL/FilePath.h"
#import <Foundation/NSArray.h>
#import <Foundation/NSFileManager.h>
#import <Foundation/NSValue.h>
#include <stdio.h>
#include <string.h>

using namespace foundation;

static BOOL finishWrite(int fault, NSString *path, NSError **error) {
  if (fault)
    reportWriteError(error, fault, path);
  return !fault;
}

static bool leadsToFolder(NSString *path) {
  struct stat status;
  return stat(systemPath(path), &status) == 0 && S_ISDIR(status.st_mode);
}

static bool haveEqualBytes(NSString *first, NSString *second) {
  FILE *files[] = {fopen(systemPath(first), "rbe"),
                   fopen(systemPath(second), "rbe")};
  bool equal = files[0] && files[1];
  for (size_t count = 1; equal && count;) {
    char ours[1 << 14], theirs[sizeof ours];
    count = fread(ours, 1, sizeof ours, files[0]);
    equal = count == fread(theirs, 1, sizeof theirs, files[1]) &&
            !ferror(files[0]) && !ferror(files[1]) &&
            memcmp(ours, theirs, count) == 0;
  }
  for (FILE *file : files)
    if (file)
      fclose(file);
  return equal;
}

/// Makes the folder and those missing above it, and lists them, deepest first.
static int makeFolders(NSString *path, mode_t mode, NSMutableArray *made) {
  int fault = faultOf(mkdir(systemPath(path), mode));
  if (NSString *parent = path.stringByDeletingLastPathComponent;
      fault == ENOENT && parent.length &&
      !(fault = makeFolders(parent, mode, made)))
    fault = faultOf(mkdir(systemPath(path), mode));
  if (!fault)
    [made insertObject:path atIndex:0];
  return fault && leadsToFolder(path) ? 0 : fault;
}

@implementation NSFileManager

+ (NSFileManager *)defaultManager {
  static NSFileManager *const manager = [NSFileManager new];
  return manager;
}

- (NSString *)currentDirectoryPath {
  char path[PATH_MAX];
  return stringFromSystemText(getcwd(path, sizeof path) ?: "");
}

- (BOOL)changeCurrentDirectoryPath:(NSString *)path {
  return chdir(systemPath(path)) == 0;
}

#pragma mark Asking

- (BOOL)fileExistsAtPath:(NSString *)path {
  return [self fileExistsAtPath:path isDirectory:nullptr];
}

- (BOOL)fileExistsAtPath:(NSString *)path isDirectory:(BOOL *)isDirectory {
  struct stat status;
  if (stat(systemPath(path), &status) != 0)
    return NO;
  if (isDirectory)
    *isDirectory = S_ISDIR(status.st_mode);
  return YES;
}

- (BOOL)isReadableFileAtPath:(NSString *)path {
  return access(systemPath(path), R_OK) == 0;
}

- (BOOL)isWritableFileAtPath:(NSString *)path {
  return access(systemPath(path), W_OK) == 0;
}

- (BOOL)isExecutableFileAtPath:(NSString *)path {
  return access(systemPath(path), X_OK) == 0;
}

- (BOOL)isDeletableFileAtPath:(NSString *)path {
  NSString *parent = path.stringByDeletingLastPathComponent;
  parent = [parent.length ? parent : @"." stringByAppendingString:@"/."];
  Status item(path), folder(parent);
  if (item.fault || access(systemPath(parent), W_OK | X_OK) != 0)
    return NO;
  uid_t user = geteuid();
  return !(folder.stx_mode & S_ISVTX) || user == 0 || user == item.stx_uid ||
         user == folder.stx_uid;
}

- (BOOL)getRelationship:(NSURLRelationship *)relationship
       ofDirectoryAtURL:(NSURL *)folder
            toItemAtURL:(NSURL *)item
                  error:(NSError **)error {
  if (![folder checkResourceIsReachableAndReturnError:error] ||
      ![item checkResourceIsReachableAndReturnError:error])
    return NO;
  if (!leadsToFolder(folder.path) || !isWithin(item.path, folder.path))
    *relationship = NSURLRelationshipOther;
  else
    *relationship = isWithin(folder.path, item.path)
                        ? NSURLRelationshipSame
                        : NSURLRelationshipContains;
  return YES;
}

- (NSData *)contentsAtPath:(NSString *)path {
  return [NSData dataWithContentsOfFile:path];
}

- (BOOL)contentsEqualAtPath:(NSString *)first andPath:(NSString *)second {
  Status ours(first), theirs(second);
  if (ours.fault || theirs.fault || ours.type() != theirs.type())
    return NO;
  if (ours.device() == theirs.device() && ours.stx_ino == theirs.stx_ino)
    return YES;
  if (ours.type() == S_IFLNK)
    return [[self destinationOfSymbolicLinkAtPath:first error:nullptr]
        isEqual:[self destinationOfSymbolicLinkAtPath:second error:nullptr]];
  if (!ours.isFolder())
    return ours.type() == S_IFREG && ours.stx_size == theirs.stx_size &&
           haveEqualBytes(first, second);
  NSArray *names = [self contentsOfDirectoryAtPath:first error:nullptr];
  if (![names isEqual:[self contentsOfDirectoryAtPath:second error:nullptr]])
    return NO;
  for (NSString *name in names)
    if (![self
            contentsEqualAtPath:[first stringByAppendingPathComponent:name]
                        andPath:[second stringByAppendingPathComponent:name]])
      return NO;
  return YES;
}

- (NSString *)destinationOfSymbolicLinkAtPath:(NSString *)path
                                        error:(NSError **)error {
  char target[PATH_MAX];
  ssize_t length = readlink(systemPath(itemPath(path)), target, sizeof target);
  if (length >= 0)
    return [self stringWithFileSystemRepresentation:target length:length];
  reportReadError(error, errno, path);
  return nil;
}

#pragma mark Making

- (BOOL)createFileAtPath:(NSString *)path
                contents:(NSData *)data
              attributes:(NSDictionary *)attributes {
  // A private file is private from its first moment.
  std::optional<mode_t> mode;
  if (attributes[NSFilePosixPermissions])
    mode = (attributes.filePosixPermissions & 0777) | S_IRUSR | S_IWUSR;
  return path.length && writeAtomically(path, bytesOf(data), mode) == 0 &&
         [self setAttributes:attributes ?: @{} ofItemAtPath:path error:nullptr];
}

- (BOOL)createDirectoryAtPath:(NSString *)path
    withIntermediateDirectories:(BOOL)createIntermediates
                     attributes:(NSDictionary *)attributes
                          error:(NSError **)error {
  mode_t mode = attributes[NSFilePosixPermissions] ? S_IRWXU : 0777;
  NSMutableArray *made = [NSMutableArray array];
  int fault = createIntermediates ? makeFolders(path, mode, made)
                                  : faultOf(mkdir(systemPath(path), mode));
  if (!finishWrite(fault, path, error))
    return NO;
  for (NSString *folder in createIntermediates ? made : @[ path ])
    if (![self setAttributes:attributes ?: @{} ofItemAtPath:folder error:error])
      return NO;
  return YES;
}

- (BOOL)createDirectoryAtURL:(NSURL *)url
    withIntermediateDirectories:(BOOL)createIntermediates
                     attributes:(NSDictionary *)attributes
                          error:(NSError **)error {
  NSString *path = pathToWrite(url, error);
  return path && [self createDirectoryAtPath:path
                     withIntermediateDirectories:createIntermediates
                                      attributes:attributes
                                           error:error];
}

- (BOOL)createSymbolicLinkAtPath:(NSString *)path
             withDestinationPath:(NSString *)destination
                           error:(NSError **)error {
  return finishWrite(
      faultOf(symlink(systemPath(destination), systemPath(path))), path, error);
}

- (BOOL)createSymbolicLinkAtURL:(NSURL *)url
             withDestinationURL:(NSURL *)destination
                          error:(NSError **)error {
  NSString *path = pathToWrite(url, error);
  // A URL with no scheme makes a relative link.
  NSString *target =
      destination.scheme ? pathToWrite(destination, error) : destination.path ?: @"";
  return path && target &&
         [self createSymbolicLinkAtPath:path
                    withDestinationPath:target
                                  error:error];
}

#pragma mark Names

- (NSString *)displayNameAtPath:(NSString *)path {
  return path.lastPathComponent;
}

- (NSArray<NSString *> *)componentsToDisplayForPath:(NSString *)path {
  return
      [self fileExistsAtPath:path]
          ? [NSURL fileURLWithPath:path].URLByStandardizingPath.pathComponents
          : nil;
}

- (const char *)fileSystemRepresentationWithPath:(NSString *)path {
  if (!path.length)
    raiseInMethod(NSInvalidArgumentException, self, _cmd,
                  @"nil or empty path argument");
  return path.fileSystemRepresentation;
}

- (NSString *)stringWithFileSystemRepresentation:(const char *)bytes
                                          length:(NSUInteger)length {
  return newString(decodeSystemText({bytes, length}));
}

@end

@implementation NSFileManager (NSDeprecated)

- (NSDictionary *)fileAttributesAtPath:(NSString *)path
                          traverseLink:(BOOL)traverses {
  char resolved[PATH_MAX];
  if (traverses)
    path = stringFromSystemText(realpath(systemPath(path), resolved) ?: "");
  return [self attributesOfItemAtPath:path error:nullptr];
}

- (BOOL)changeFileAttributes:(NSDictionary *)attributes
                      atPath:(NSString *)path {
  return [self setAttributes:attributes ofItemAtPath:path error:nullptr];
}

- (NSDictionary *)fileSystemAttributesAtPath:(NSString *)path {
  return [self attributesOfFileSystemForPath:path error:nullptr];
}

- (NSArray *)directoryContentsAtPath:(NSString *)path {
  return [self contentsOfDirectoryAtPath:path error:nullptr];
}

- (BOOL)createDirectoryAtPath:(NSString *)path
                   attributes:(NSDictionary *)attributes {
  return [self createDirectoryAtPath:path
         withIntermediateDirectories:NO
                          attributes:attributes
                               error:nullptr];
}

- (BOOL)createSymbolicLinkAtPath:(NSString *)path
                     pathContent:(NSString *)destination {
  return [self createSymbolicLinkAtPath:path
                    withDestinationPath:destination
                                  error:nullptr];
}

- (NSString *)pathContentOfSymbolicLinkAtPath:(NSString *)path {
  return [self destinationOfSymbolicLinkAtPath:path error:nullptr];
}

@end
