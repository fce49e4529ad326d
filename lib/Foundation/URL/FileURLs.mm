#import "Data/FileError.h"
#import "String/SystemText.h"
#import "Support/Raise.h"
#import "URL/FilePath.h"
#import "URL/Parts.h"
#import <Foundation/NSArray.h>
#import <Foundation/NSPathUtilities.h>
#include <errno.h>
#include <limits.h>
#include <sys/stat.h>
#include <unistd.h>

using namespace foundation;
using namespace foundation::url;

static NSURL *currentFolder() {
  char path[PATH_MAX];
  return getcwd(path, sizeof path)
             ? [NSURL fileURLWithFileSystemRepresentation:path
                                              isDirectory:YES
                                            relativeToURL:nil]
             : nil;
}

/// As in `link/../x`, which resolving against a base would turn into `x`.
static bool leavesNamedFolder(std::string_view path) {
  bool named = false;
  for (std::string_view segment : segmentsOf(path)) {
    if (segment == ".." && named)
      return true;
    named |= !segment.empty() && segment != "." && segment != "..";
  }
  return false;
}

@implementation NSURL (NSFileURLs)

+ (NSURL *)fileURLWithPath:(NSString *)path {
  return [[self alloc] initFileURLWithPath:path];
}

+ (NSURL *)fileURLWithPath:(NSString *)path isDirectory:(BOOL)isDirectory {
  return [[self alloc] initFileURLWithPath:path isDirectory:isDirectory];
}

+ (NSURL *)fileURLWithPath:(NSString *)path relativeToURL:(NSURL *)base {
  return [[self alloc] initFileURLWithPath:path relativeToURL:base];
}

+ (NSURL *)fileURLWithPath:(NSString *)path
               isDirectory:(BOOL)isDirectory
             relativeToURL:(NSURL *)base {
  return [[self alloc] initFileURLWithPath:path
                               isDirectory:isDirectory
                             relativeToURL:base];
}

+ (NSURL *)fileURLWithFileSystemRepresentation:(const char *)path
                                   isDirectory:(BOOL)isDirectory
                                 relativeToURL:(NSURL *)base {
  return [[self alloc] initFileURLWithFileSystemRepresentation:path
                                                   isDirectory:isDirectory
                                                 relativeToURL:base];
}

+ (NSURL *)fileURLWithPathComponents:(NSArray<NSString *> *)components {
  NSString *path = [NSString pathWithComponents:components];
  return [components.lastObject isEqual:@"/"]
             ? [self fileURLWithPath:path isDirectory:YES]
             : [self fileURLWithPath:path];
}

- (instancetype)initFileURLWithPath:(NSString *)path {
  return [self initFileURLWithPath:path relativeToURL:nil];
}

- (instancetype)initFileURLWithPath:(NSString *)path
                        isDirectory:(BOOL)isDirectory {
  return [self initFileURLWithPath:path
                       isDirectory:isDirectory
                     relativeToURL:nil];
}

- (instancetype)initFileURLWithPath:(NSString *)path
                      relativeToURL:(NSURL *)base {
  NSURL *file = [NSURL fileURLWithPath:path isDirectory:NO relativeToURL:base];
  struct stat status;
  bool isDirectory =
      [path hasSuffix:@"/"] ||
      (file.fileURL && stat(file.fileSystemRepresentation, &status) == 0 &&
       S_ISDIR(status.st_mode));
  return [self initFileURLWithPath:path
                       isDirectory:isDirectory
                     relativeToURL:base];
}

- (instancetype)initFileURLWithPath:(NSString *)path
                        isDirectory:(BOOL)isDirectory
                      relativeToURL:(NSURL *)base {
  requireArgument(self, _cmd, path, "path");
  std::string text = escape(encodeSystemText(path).value_or(""), InNames);
  if (text.empty())
    return nil;
  while (text.size() > 1 && text.ends_with('/'))
    text.pop_back();
  if (isDirectory && !text.ends_with('/'))
    text += '/';
  if (text.starts_with('/'))
    return [self initWithString:stringOf("file://" + text)];

  if (!(base = base ?: currentFolder()))
    return nil;
  if (leavesNamedFolder(text)) {
    Reference whole =
        Reference::split(".").resolvedAgainst(absolutePartsOf(base));
    whole.path += text;
    return [self initWithString:stringOf(whole.text())];
  }
  if (text.find(':') < text.find('/'))
    text.insert(0, "./");
  return [self initWithString:stringOf(text) relativeToURL:base];
}

- (instancetype)initFileURLWithFileSystemRepresentation:(const char *)path
                                            isDirectory:(BOOL)isDirectory
                                          relativeToURL:(NSURL *)base {
  return [self initFileURLWithPath:stringFromSystemText(path)
                       isDirectory:isDirectory
                     relativeToURL:base];
}

- (const char *)fileSystemRepresentation {
  return (self.path ?: @"").fileSystemRepresentation;
}

- (BOOL)getFileSystemRepresentation:(char *)buffer
                          maxLength:(NSUInteger)capacity {
  return [self.path getFileSystemRepresentation:buffer maxLength:capacity];
}

- (NSURL *)filePathURL {
  return self.fileURL ? self : nil;
}

- (BOOL)isFileReferenceURL {
  return NO;
}

- (NSURL *)URLByStandardizingPath {
  if (!self.fileURL || !self.path.length)
    return self;
  return [NSURL fileURLWithPath:self.path.stringByStandardizingPath
                    isDirectory:self.hasDirectoryPath];
}

- (NSURL *)URLByResolvingSymlinksInPath {
  if (!self.fileURL || !self.path.length)
    return self;
  NSString *path = self.path.stringByResolvingSymlinksInPath;
  return self.hasDirectoryPath ? [NSURL fileURLWithPath:path isDirectory:YES]
                               : [NSURL fileURLWithPath:path];
}

- (BOOL)checkResourceIsReachableAndReturnError:(NSError **)error {
  NSString *path = pathToRead(self, error);
  struct stat status;
  if (path && lstat(path.fileSystemRepresentation, &status) == 0)
    return YES;
  if (path)
    reportReadError(error, errno, path);
  return NO;
}

@end
