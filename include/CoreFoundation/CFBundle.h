#pragma once

#include <CoreFoundation/CFURL.h>

typedef struct CF_BRIDGED_MUTABLE_TYPE(id) __CFBundle *CFBundleRef;

#define CFCopyLocalizedString(key, comment)                                    \
  CFBundleCopyLocalizedString(CFBundleGetMainBundle(), (key), (key), NULL)

CF_EXPORT const CFStringRef kCFBundleInfoDictionaryVersionKey,
    kCFBundleExecutableKey, kCFBundleIdentifierKey, kCFBundleVersionKey,
    kCFBundleDevelopmentRegionKey, kCFBundleNameKey, kCFBundleLocalizationsKey;

CF_IMPLICIT_BRIDGING_ENABLED

CF_EXPORT CFTypeID CFBundleGetTypeID(void);

CF_EXPORT CFBundleRef CFBundleGetMainBundle(void);
CF_EXPORT CFBundleRef CFBundleGetBundleWithIdentifier(CFStringRef identifier);
CF_EXPORT CFBundleRef CFBundleCreate(CFAllocatorRef allocator, CFURLRef url);
CF_EXPORT CFStringRef CFBundleGetIdentifier(CFBundleRef bundle);
CF_EXPORT CFDictionaryRef CFBundleGetInfoDictionary(CFBundleRef bundle);
CF_EXPORT CFTypeRef CFBundleGetValueForInfoDictionaryKey(CFBundleRef bundle,
                                                         CFStringRef key);
CF_EXPORT CFURLRef CFBundleCopyBundleURL(CFBundleRef bundle);
CF_EXPORT CFURLRef CFBundleCopyExecutableURL(CFBundleRef bundle);
CF_EXPORT CFURLRef CFBundleCopyResourcesDirectoryURL(CFBundleRef bundle);
CF_EXPORT CFURLRef CFBundleCopyResourceURL(CFBundleRef bundle, CFStringRef name,
                                           CFStringRef extension,
                                           CFStringRef folder);
CF_EXPORT CFStringRef CFBundleCopyLocalizedString(CFBundleRef bundle,
                                                  CFStringRef key,
                                                  CFStringRef value,
                                                  CFStringRef table);

CF_IMPLICIT_BRIDGING_DISABLED
