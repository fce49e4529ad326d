// For the -initWithCoder: of a built-in class, whose input may be damaged.
#pragma once

#import <Foundation/NSCoder.h>

@class NSNumber;

#define CODING_HELPER FOUNDATION_EXTERN __attribute__((visibility("hidden")))

/// An error of NSCocoaErrorDomain.
CODING_HELPER NSError *coderError(NSInteger code, NSString *reason);

/// Fails the coder with NSCoderReadCorruptError. Gives nil, unless it raises.
CODING_HELPER id failDecoding(NSCoder *coder, NSString *format, ...)
    NS_FORMAT_FUNCTION(2, 3);

/// -decodeObjectOfClass:forKey:, which checks the class even if the coder is
/// not secure.
CODING_HELPER id decodeChecked(NSCoder *coder, Class cls, NSString *key);

/// Turns any failure of `decode`, or a nil result, into an error.
CODING_HELPER id decodeTopLevel(NSCoder *coder, NSError **error,
                                id (^decode)(void));

@interface NSCoder ()
// All keyed scalars go through these two.
- (void)_encodeNumber:(NSNumber *)number forKey:(NSString *)key;
- (NSNumber *)_decodeNumberForKey:(NSString *)key;
/// Gives the error, and lets decoding go on.
- (NSError *)_takeError;
@end
