// For the -initWithCoder: of a built-in class, whose input may be damaged.
#pragma once

#import <Foundation/NSCoder.h>

#define CODING_HELPER FOUNDATION_EXTERN __attribute__((visibility("hidden")))

/// An error of NSCocoaErrorDomain.
CODING_HELPER NSError *coderError(NSInteger code, NSString *reason);

/// Fails the coder with NSCoderReadCorruptError. Gives nil, unless it raises.
CODING_HELPER id failDecoding(NSCoder *coder, NSString *format, ...)
    NS_FORMAT_FUNCTION(2, 3);

/// -decodeObjectOfClass:forKey:, which checks the class even if the coder is
/// not secure.
CODING_HELPER id decodeChecked(NSCoder *coder, Class cls, NSString *key);

@interface NSCoder ()
/// Gives the error, and lets decoding go on.
- (NSError *)_takeError;
@end
