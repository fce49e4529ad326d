#pragma once

#include <CoreFoundation/CFString.h>

typedef const struct CF_BRIDGED_TYPE(NSURL) __CFURL *CFURLRef;

typedef CF_ENUM(CFIndex, CFURLPathStyle) {
  kCFURLPOSIXPathStyle,
};

CF_IMPLICIT_BRIDGING_ENABLED

CF_EXPORT CFTypeID CFURLGetTypeID(void);

/// NULL if the text has characters that a URL may not.
CF_EXPORT CFURLRef CFURLCreateWithString(CFAllocatorRef allocator,
                                         CFStringRef text, CFURLRef base);
CF_EXPORT CFURLRef CFURLCreateWithFileSystemPath(CFAllocatorRef allocator,
                                                 CFStringRef path,
                                                 CFURLPathStyle style,
                                                 Boolean isDirectory);
CF_EXPORT CFURLRef CFURLCreateWithFileSystemPathRelativeToBase(
    CFAllocatorRef allocator, CFStringRef path, CFURLPathStyle style,
    Boolean isDirectory, CFURLRef base);
CF_EXPORT CFURLRef CFURLCreateFromFileSystemRepresentation(
    CFAllocatorRef allocator, const UInt8 *path, CFIndex length,
    Boolean isDirectory);
CF_EXPORT CFURLRef CFURLCopyAbsoluteURL(CFURLRef url);
CF_EXPORT CFURLRef CFURLCreateCopyAppendingPathComponent(
    CFAllocatorRef allocator, CFURLRef url, CFStringRef component,
    Boolean isDirectory);
CF_EXPORT CFURLRef CFURLCreateCopyDeletingLastPathComponent(
    CFAllocatorRef allocator, CFURLRef url);
CF_EXPORT CFURLRef CFURLCreateCopyAppendingPathExtension(
    CFAllocatorRef allocator, CFURLRef url, CFStringRef extension);
CF_EXPORT CFURLRef
CFURLCreateCopyDeletingPathExtension(CFAllocatorRef allocator, CFURLRef url);
CF_EXPORT CFStringRef CFURLGetString(CFURLRef url);
CF_EXPORT CFURLRef CFURLGetBaseURL(CFURLRef url);
CF_EXPORT Boolean CFURLHasDirectoryPath(CFURLRef url);
CF_EXPORT CFStringRef CFURLCopyScheme(CFURLRef url);
CF_EXPORT CFStringRef CFURLCopyHostName(CFURLRef url);
CF_EXPORT CFStringRef CFURLCopyUserName(CFURLRef url);
CF_EXPORT CFStringRef CFURLCopyPassword(CFURLRef url);
/// -1 if there is none.
CF_EXPORT SInt32 CFURLGetPortNumber(CFURLRef url);
/// As it is written, with its escapes and any final slash.
CF_EXPORT CFStringRef CFURLCopyPath(CFURLRef url);
CF_EXPORT CFStringRef CFURLCopyFileSystemPath(CFURLRef url,
                                              CFURLPathStyle style);
CF_EXPORT CFStringRef CFURLCopyLastPathComponent(CFURLRef url);
CF_EXPORT CFStringRef CFURLCopyPathExtension(CFURLRef url);
/// In this and the next, NULL leaves all escapes.
CF_EXPORT CFStringRef
CFURLCopyQueryString(CFURLRef url, CFStringRef charactersToLeaveEscaped);
CF_EXPORT CFStringRef CFURLCopyFragment(CFURLRef url,
                                        CFStringRef charactersToLeaveEscaped);
CF_EXPORT Boolean CFURLGetFileSystemRepresentation(CFURLRef url,
                                                   Boolean resolvesAgainstBase,
                                                   UInt8 *buffer,
                                                   CFIndex capacity);
/// Escapes what no URL may hold, but for `charactersToLeave`, and also
/// `charactersToEscape`.
CF_EXPORT CFStringRef CFURLCreateStringByAddingPercentEscapes(
    CFAllocatorRef allocator, CFStringRef text, CFStringRef charactersToLeave,
    CFStringRef charactersToEscape, CFStringEncoding encoding);
/// NULL leaves all escapes, and the empty string none.
CF_EXPORT CFStringRef CFURLCreateStringByReplacingPercentEscapes(
    CFAllocatorRef allocator, CFStringRef text,
    CFStringRef charactersToLeaveEscaped);

CF_IMPLICIT_BRIDGING_DISABLED
