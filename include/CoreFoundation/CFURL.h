#pragma once

#include <CoreFoundation/CFError.h>
#include <CoreFoundation/CFString.h>

typedef const struct CF_BRIDGED_TYPE(NSURL) __CFURL *CFURLRef;

typedef CF_ENUM(CFIndex, CFURLPathStyle) {
  kCFURLPOSIXPathStyle,
};

CF_EXPORT const CFStringRef kCFURLNameKey, kCFURLLocalizedNameKey,
    kCFURLPathKey, kCFURLCanonicalPathKey, kCFURLParentDirectoryURLKey,
    kCFURLIsRegularFileKey, kCFURLIsDirectoryKey, kCFURLIsSymbolicLinkKey,
    kCFURLIsVolumeKey, kCFURLIsPackageKey, kCFURLIsHiddenKey,
    kCFURLIsReadableKey, kCFURLIsWritableKey, kCFURLIsExecutableKey,
    kCFURLIsExcludedFromBackupKey, kCFURLCreationDateKey,
    kCFURLContentAccessDateKey, kCFURLContentModificationDateKey,
    kCFURLAttributeModificationDateKey, kCFURLLinkCountKey,
    kCFURLFileResourceIdentifierKey, kCFURLTypeIdentifierKey, kCFURLFileSizeKey,
    kCFURLFileAllocatedSizeKey, kCFURLTotalFileSizeKey,
    kCFURLTotalFileAllocatedSizeKey, kCFURLVolumeURLKey,
    kCFURLVolumeTotalCapacityKey, kCFURLVolumeAvailableCapacityKey;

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
CF_EXPORT CFStringRef CFURLCreateStringByReplacingPercentEscapesUsingEncoding(
    CFAllocatorRef allocator, CFStringRef text,
    CFStringRef charactersToLeaveEscaped, CFStringEncoding encoding);
/// Escapes the bytes that a URL may not hold.
CF_EXPORT CFURLRef CFURLCreateWithBytes(CFAllocatorRef allocator,
                                        const UInt8 *bytes, CFIndex length,
                                        CFStringEncoding encoding,
                                        CFURLRef base);
/// Gives the length, or -1 if it does not fit. A NULL buffer only measures.
CF_EXPORT CFIndex CFURLGetBytes(CFURLRef url, UInt8 *buffer, CFIndex capacity);
CF_EXPORT CFDataRef CFURLCreateData(CFAllocatorRef allocator, CFURLRef url,
                                    CFStringEncoding encoding,
                                    Boolean escapesWhitespace);
CF_EXPORT CFURLRef CFURLCreateFromFileSystemRepresentationRelativeToBase(
    CFAllocatorRef allocator, const UInt8 *path, CFIndex length,
    Boolean isDirectory, CFURLRef base);
/// False for a URL such as `mailto:a@b`, which has no host or path.
CF_EXPORT Boolean CFURLCanBeDecomposed(CFURLRef url);
/// The user, password, host and port.
CF_EXPORT CFStringRef CFURLCopyNetLocation(CFURLRef url);
/// What follows the path, or the scheme if there is no path.
CF_EXPORT CFStringRef CFURLCopyResourceSpecifier(CFURLRef url);
/// The path without its first slash.
CF_EXPORT CFStringRef CFURLCopyStrictPath(CFURLRef url, Boolean *isAbsolute);
CF_EXPORT Boolean CFURLResourceIsReachable(CFURLRef url, CFErrorRef *error);
/// `value` points to a reference, which the caller then owns.
CF_EXPORT Boolean CFURLCopyResourcePropertyForKey(CFURLRef url, CFStringRef key,
                                                  void *value,
                                                  CFErrorRef *error);
CF_EXPORT CFDictionaryRef CFURLCopyResourcePropertiesForKeys(CFURLRef url,
                                                             CFArrayRef keys,
                                                             CFErrorRef *error);
CF_EXPORT Boolean CFURLSetResourcePropertyForKey(CFURLRef url, CFStringRef key,
                                                 CFTypeRef value,
                                                 CFErrorRef *error);

CF_IMPLICIT_BRIDGING_DISABLED
