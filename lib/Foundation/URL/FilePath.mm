#import "URL/FilePath.h"

#import <Foundation/FoundationErrors.h>
#import <Foundation/NSDictionary.h>

namespace foundation {

static NSString *reasonFor(NSInteger code) {
  switch (code) {
  case NSFileReadUnsupportedSchemeError:
  case NSFileWriteUnsupportedSchemeError:
    return @"It isn’t the URL of a file.";
  case NSFileReadCorruptFileError:
    return @"It isn’t in the correct format.";
  default:
    return @"The text encoding isn’t applicable.";
  }
}

void reportURLError(NSError **error, NSInteger code, NSURL *url) {
  if (!error)
    return;
  NSMutableDictionary *info = [NSMutableDictionary dictionary];
  info[NSURLErrorKey] = url;
  info[NSLocalizedFailureErrorKey] =
      [NSString stringWithFormat:@"The URL “%@” couldn’t be used.", url];
  info[NSLocalizedFailureReasonErrorKey] = reasonFor(code);
  *error = [NSError errorWithDomain:NSCocoaErrorDomain code:code userInfo:info];
}

static NSString *pathOf(NSURL *url, NSError **error, NSInteger code) {
  NSString *path = url.fileURL ? url.path : nil;
  if (!path)
    reportURLError(error, code, url);
  return path;
}

NSString *pathToRead(NSURL *url, NSError **error) {
  return pathOf(url, error, NSFileReadUnsupportedSchemeError);
}

NSString *pathToWrite(NSURL *url, NSError **error) {
  return pathOf(url, error, NSFileWriteUnsupportedSchemeError);
}

} // namespace foundation
