// Reads and writes whole files. Each helper returns 0 or a value of errno.

#import "Data/DataView.h"
#import "Data/FileError.h"
#import "Support/Raise.h"
#import <Foundation/NSPathUtilities.h>
#import <Foundation/NSUUID.h>
#include <errno.h>
#include <stdio.h>
#include <string>
#include <sys/stat.h>
#include <unistd.h>

using namespace foundation;

// Reads to the end, since pipes and the files of /proc do not know their size.
static int readFile(const char *path, std::string &bytes) {
  FILE *file = fopen(path, "rbe");
  if (!file)
    return errno;
  char buffer[1 << 14];
  while (size_t count = fread(buffer, 1, sizeof buffer, file))
    bytes.append(buffer, count);
  int status = ferror(file) ? errno : 0;
  fclose(file);
  return status;
}

/// Closes the file.
static int finishFile(FILE *file, std::string_view bytes, bool durably) {
  bool written =
      (bytes.empty() || fwrite(bytes.data(), bytes.size(), 1, file) == 1) &&
      fflush(file) == 0 && (!durably || fsync(fileno(file)) == 0);
  int status = written ? 0 : errno;
  return fclose(file) == 0 || status ? status : errno;
}

static int writeInPlace(const char *path, std::string_view bytes,
                        bool mustBeNew) {
  FILE *file = fopen(path, mustBeNew ? "wbex" : "wbe");
  return file ? finishFile(file, bytes, false) : errno;
}

/// Readers see the old file or the whole new one, which keeps the old's mode.
static int writeAtomically(NSString *path, std::string_view bytes) {
  NSString *NS_VALID_UNTIL_END_OF_SCOPE sibling =
      [path.stringByDeletingLastPathComponent
          stringByAppendingPathComponent:
              [@".dat" stringByAppendingString:[NSUUID UUID].UUIDString]];
  const char *target = path.fileSystemRepresentation,
             *temporary = sibling.fileSystemRepresentation;
  FILE *file = fopen(temporary, "wbex");
  if (!file)
    return errno;
  if (struct stat old; stat(target, &old) == 0)
    fchmod(fileno(file), old.st_mode & 0777);
  int status = finishFile(file, bytes, true);
  if (status == 0 && rename(temporary, target) != 0)
    status = errno;
  if (status != 0)
    unlink(temporary);
  return status;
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
