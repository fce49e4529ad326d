#import "Data/FileError.h"

#import <Foundation/FoundationErrors.h>
#import <Foundation/NSDictionary.h>
#import <Foundation/NSPathUtilities.h>
#include <errno.h>

namespace foundation {

static NSInteger readCode(int posixError) {
  switch (posixError) {
  case ENOENT:
    return NSFileReadNoSuchFileError;
  case EACCES:
  case EPERM:
    return NSFileReadNoPermissionError;
  case ENAMETOOLONG:
  case EINVAL:
    return NSFileReadInvalidFileNameError;
  default:
    return NSFileReadUnknownError;
  }
}

static NSInteger writeCode(int posixError) {
  switch (posixError) {
  case ENOENT:
    return NSFileNoSuchFileError;
  case EACCES:
  case EPERM:
    return NSFileWriteNoPermissionError;
  case ENAMETOOLONG:
  case EINVAL:
    return NSFileWriteInvalidFileNameError;
  case EEXIST:
    return NSFileWriteFileExistsError;
  case ENOSPC:
  case EDQUOT:
    return NSFileWriteOutOfSpaceError;
  case EROFS:
    return NSFileWriteVolumeReadOnlyError;
  default:
    return NSFileWriteUnknownError;
  }
}

static void report(NSError **error, NSInteger code, NSString *path,
                   NSError *cause, const char *verb) {
  if (!error)
    return;
  NSMutableDictionary *info = [NSMutableDictionary dictionary];
  info[NSFilePathErrorKey] = path;
  info[NSUnderlyingErrorKey] = cause;
  info[NSLocalizedFailureErrorKey] =
      [NSString stringWithFormat:@"The file “%@” couldn’t be %s.",
                                 path.lastPathComponent, verb];
  info[NSLocalizedFailureReasonErrorKey] =
      cause.localizedFailureReason ?: @"The text encoding isn’t applicable.";
  *error = [NSError errorWithDomain:NSCocoaErrorDomain code:code userInfo:info];
}

static NSError *errorForPOSIX(int code) {
  return [NSError errorWithDomain:NSPOSIXErrorDomain code:code userInfo:nil];
}

void reportReadError(NSError **error, int posixError, NSString *path) {
  report(error, readCode(posixError), path, errorForPOSIX(posixError),
         "opened");
}

void reportWriteError(NSError **error, int posixError, NSString *path,
                      const char *verb) {
  report(error, writeCode(posixError), path, errorForPOSIX(posixError), verb);
}

void reportEncodingError(NSError **error, NSInteger code, NSString *path) {
  report(error, code, path, nil,
         code < NSFileWriteUnknownError ? "opened" : "saved");
}

} // namespace foundation
