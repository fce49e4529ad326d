// The path of a URL that must be a file URL. `error` may be null.
#pragma once

#import <Foundation/NSError.h>
#import <Foundation/NSURL.h>

namespace foundation {

/// Each gives nil, and an error, for any other URL.
NSString *pathToRead(NSURL *url, NSError **error);
NSString *pathToWrite(NSURL *url, NSError **error);

void reportURLError(NSError **error, NSInteger code, NSURL *url);

} // namespace foundation
