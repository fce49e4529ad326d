// Errors of NSCocoaErrorDomain about a file. `error` may be null.
#pragma once

#import <Foundation/NSError.h>

namespace foundation {

void reportReadError(NSError **error, int posixError, NSString *path);
void reportWriteError(NSError **error, int posixError, NSString *path);
void reportEncodingError(NSError **error, NSInteger code, NSString *path);

} // namespace foundation
