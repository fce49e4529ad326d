#pragma once

#include <CoreFoundation/CFArray.h>

typedef const struct CF_BRIDGED_TYPE(NSLocale) __CFLocale *CFLocaleRef;

CF_IMPLICIT_BRIDGING_ENABLED

CF_EXPORT CFTypeID CFLocaleGetTypeID(void);

CF_EXPORT CFLocaleRef CFLocaleCreate(CFAllocatorRef allocator,
                                     CFStringRef identifier);
CF_EXPORT CFLocaleRef CFLocaleCopyCurrent(void);
CF_EXPORT CFLocaleRef CFLocaleGetSystem(void);
CF_EXPORT CFStringRef CFLocaleGetIdentifier(CFLocaleRef locale);
CF_EXPORT CFArrayRef CFLocaleCopyPreferredLanguages(void);

CF_IMPLICIT_BRIDGING_DISABLED
