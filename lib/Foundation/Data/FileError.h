// Errors of NSCocoaErrorDomain about a file. `error` may be null.
#pragma once

#import <Foundation/NSError.h>

namespace foundation {

void reportReadError(NSError **error, int posixError, NSString *path);
/// `verb` says what could not be done to the file.
void reportWriteError(NSError **error, int posixError, NSString *path,
                      const char *verb = "saved");
void reportEncodingError(NSError **error, NSInteger code, NSString *path);

} // namespace foundation
