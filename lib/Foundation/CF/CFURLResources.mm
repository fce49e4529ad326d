#import "CF/Bridge.h"
#import <Foundation/NSURL.h>

using namespace foundation;

const CFStringRef kCFURLNameKey = CFSTR("NSURLNameKey");
const CFStringRef kCFURLLocalizedNameKey = CFSTR("NSURLLocalizedNameKey");
const CFStringRef kCFURLPathKey = CFSTR("NSURLPathKey");
const CFStringRef kCFURLCanonicalPathKey = CFSTR("NSURLCanonicalPathKey");
const CFStringRef kCFURLParentDirectoryURLKey =
    CFSTR("NSURLParentDirectoryURLKey");
const CFStringRef kCFURLIsRegularFileKey = CFSTR("NSURLIsRegularFileKey");
const CFStringRef kCFURLIsDirectoryKey = CFSTR("NSURLIsDirectoryKey");
const CFStringRef kCFURLIsSymbolicLinkKey = CFSTR("NSURLIsSymbolicLinkKey");
const CFStringRef kCFURLIsVolumeKey = CFSTR("NSURLIsVolumeKey");
const CFStringRef kCFURLIsPackageKey = CFSTR("NSURLIsPackageKey");
const CFStringRef kCFURLIsHiddenKey = CFSTR("NSURLIsHiddenKey");
const CFStringRef kCFURLIsReadableKey = CFSTR("NSURLIsReadableKey");
const CFStringRef kCFURLIsWritableKey = CFSTR("NSURLIsWritableKey");
const CFStringRef kCFURLIsExecutableKey = CFSTR("NSURLIsExecutableKey");
const CFStringRef kCFURLIsExcludedFromBackupKey =
    CFSTR("NSURLIsExcludedFromBackupKey");
const CFStringRef kCFURLCreationDateKey = CFSTR("NSURLCreationDateKey");
const CFStringRef kCFURLContentAccessDateKey =
    CFSTR("NSURLContentAccessDateKey");
const CFStringRef kCFURLContentModificationDateKey =
    CFSTR("NSURLContentModificationDateKey");
const CFStringRef kCFURLAttributeModificationDateKey =
    CFSTR("NSURLAttributeModificationDateKey");
const CFStringRef kCFURLLinkCountKey = CFSTR("NSURLLinkCountKey");
const CFStringRef kCFURLFileResourceIdentifierKey =
    CFSTR("NSURLFileResourceIdentifierKey");
const CFStringRef kCFURLTypeIdentifierKey = CFSTR("NSURLTypeIdentifierKey");
const CFStringRef kCFURLFileSizeKey = CFSTR("NSURLFileSizeKey");
const CFStringRef kCFURLFileAllocatedSizeKey =
    CFSTR("NSURLFileAllocatedSizeKey");
const CFStringRef kCFURLTotalFileSizeKey = CFSTR("NSURLTotalFileSizeKey");
const CFStringRef kCFURLTotalFileAllocatedSizeKey =
    CFSTR("NSURLTotalFileAllocatedSizeKey");
const CFStringRef kCFURLVolumeURLKey = CFSTR("NSURLVolumeURLKey");
const CFStringRef kCFURLVolumeTotalCapacityKey =
    CFSTR("NSURLVolumeTotalCapacityKey");
const CFStringRef kCFURLVolumeAvailableCapacityKey =
    CFSTR("NSURLVolumeAvailableCapacityKey");

/// `attempt` takes an NSError **. The caller owns the error.
template <class Attempt>
static Boolean succeeds(CFErrorRef *error, Attempt attempt) {
  // Null is never freed, so nothing has to be released.
  return owned(error, [&](NSError **failure) {
           return attempt(failure) ? (id)kCFNull : nil;
         }).object != nil;
}

Boolean CFURLResourceIsReachable(CFURLRef url, CFErrorRef *error) {
  return succeeds(error, [&](NSError **failure) {
    return [(NSURL *)url checkResourceIsReachableAndReturnError:failure];
  });
}

Boolean CFURLCopyResourcePropertyForKey(CFURLRef url, CFStringRef key,
                                        void *value, CFErrorRef *error) {
  return succeeds(error, [&](NSError **failure) {
    id found = nil;
    BOOL wasRead = [(NSURL *)url getResourceValue:&found
                                           forKey:ns(key)
                                            error:failure];
    *static_cast<id *>(value) = [found retain];
    return wasRead;
  });
}

CFDictionaryRef CFURLCopyResourcePropertiesForKeys(CFURLRef url,
                                                   CFArrayRef keys,
                                                   CFErrorRef *error) {
  return owned(error, [&](NSError **failure) {
    return [(NSURL *)url resourceValuesForKeys:ns(keys) error:failure];
  });
}

Boolean CFURLSetResourcePropertyForKey(CFURLRef url, CFStringRef key,
                                       CFTypeRef value, CFErrorRef *error) {
  return succeeds(error, [&](NSError **failure) {
    return [(NSURL *)url setResourceValue:(id)value
                                   forKey:ns(key)
                                    error:failure];
  });
}
