// Reads and writes whole files. Each helper returns 0 or a value of errno.

#import "Data/Files.h"

#import "Data/DataView.h"
#import "Data/FileError.h"
#include "Support/Descriptor.h"
#import "Support/Raise.h"
#import <Foundation/NSPathUtilities.h>
#import <Foundation/NSUUID.h>
#include <fcntl.h>
#include <stdio.h>
#include <string>
#include <sys/stat.h>

using namespace foundation;

// Reads to the end, since pipes and the files of /proc do not know their size.
static int readFile(const char *path, std::string &bytes) {
  Descriptor file(open(path, O_RDONLY | O_CLOEXEC));
  if (!file)
    return errno;
  return readAll(file.get(), [&](std::string_view piece) {
    bytes += piece;
    return 0;
  });
}

static int writeInPlace(const char *path, std::string_view bytes,
                        bool mustBeNew) {
  Descriptor file(open(
      path, O_WRONLY | O_CREAT | O_CLOEXEC | (mustBeNew ? O_EXCL : O_TRUNC),
      0666));
  return file ? writeAll(file.get(), bytes) ?: file.close() : errno;
}

NSString *foundation::unusedSiblingOf(NSString *path) {
  return [path.stringByDeletingLastPathComponent
      stringByAppendingPathComponent:
          [@".dat" stringByAppendingString:NSUUID.UUID.UUIDString]];
}

int foundation::writeAtomically(NSString *path, std::string_view bytes,
                                std::optional<mode_t> mode) {
  const char *target = path.fileSystemRepresentation,
             *temporary = unusedSiblingOf(path).fileSystemRepresentation;
  if (struct stat old; stat(target, &old) == 0) {
    // A rename would put a file in the place of a device or a pipe.
    if (!S_ISREG(old.st_mode) && !S_ISDIR(old.st_mode))
      return writeInPlace(target, bytes, false);
    mode = mode.value_or(old.st_mode & 0777);
  }
  Descriptor file(open(temporary, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC,
                       mode.value_or(0666)));
  if (!file)
    return errno;
  // The umask may have taken bits away.
  if (mode)
    fchmod(file.get(), *mode);
  int fault = writeAll(file.get(), bytes) ?: faultOf(fsync(file.get())) ?: file.close() ?: faultOf(rename(temporary, target));
  if (fault)
    unlink(temporary);
  return fault;
}

@implementation NSData (NSDataFiles)

+ (instancetype)dataWithContentsOfFile:(NSString *)path {
  return [[self alloc] initWithContentsOfFile:path];
}

+ (instancetype)dataWithContentsOfFile:(NSString *)path
                               options:(NSDataReadingOptions)options
                                 error:(NSError **)error {
  return [[self alloc] initWithContentsOfFile:path options:options error:error];
}

+ (id)dataWithContentsOfMappedFile:(NSString *)path {
  return [self dataWithContentsOfFile:path];
}

- (id)initWithContentsOfMappedFile:(NSString *)path {
  return [self initWithContentsOfFile:path];
}

- (instancetype)initWithContentsOfFile:(NSString *)path {
  return [self initWithContentsOfFile:path options:0 error:nullptr];
}

- (instancetype)initWithContentsOfFile:(NSString *)path
                               options:(NSDataReadingOptions)options
                                 error:(NSError **)error {
  std::string bytes;
  if (int status =
          path ? readFile(path.fileSystemRepresentation, bytes) : EINVAL) {
    reportReadError(error, status, path);
    return nil;
  }
  return [self initWithBytes:bytes.data() length:bytes.size()];
}

- (BOOL)writeToFile:(NSString *)path atomically:(BOOL)atomically {
  return [self writeToFile:path
                   options:atomically ? NSDataWritingAtomic : 0
                     error:nullptr];
}

- (BOOL)writeToFile:(NSString *)path
            options:(NSDataWritingOptions)options
              error:(NSError **)error {
  bool atomic = options & NSDataWritingAtomic,
       mustBeNew = options & NSDataWritingWithoutOverwriting;
  if (atomic && mustBeNew)
    raiseInMethod(NSInvalidArgumentException, self, _cmd,
                  @"an atomic write always overwrites");
  int status = !path    ? EINVAL
               : atomic ? writeAtomically(path, bytesOf(self))
                        : writeInPlace(path.fileSystemRepresentation,
                                       bytesOf(self), mustBeNew);
  if (status != 0)
    reportWriteError(error, status, path);
  return status == 0;
}

@end
