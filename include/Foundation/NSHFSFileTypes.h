#import <CoreFoundation/CFBase.h>
#import <Foundation/NSObjCRuntime.h>

@class NSString;

/// The code's four characters in single quotes, such as `'TEXT'`.
FOUNDATION_EXPORT NSString *NSFileTypeForHFSTypeCode(OSType code);
/// 0 if the string is not of that form.
FOUNDATION_EXPORT OSType NSHFSTypeCodeFromFileType(NSString *fileType);
