#pragma once

#include <CoreFoundation/CFArray.h>

typedef const struct CF_BRIDGED_TYPE(NSTimeZone) __CFTimeZone *CFTimeZoneRef;

CF_IMPLICIT_BRIDGING_ENABLED

CF_EXPORT CFTypeID CFTimeZoneGetTypeID(void);

CF_EXPORT CFTimeZoneRef CFTimeZoneCreateWithName(CFAllocatorRef allocator,
                                                 CFStringRef name,
                                                 Boolean triesAbbreviation);
CF_EXPORT CFTimeZoneRef CFTimeZoneCreateWithTimeIntervalFromGMT(
    CFAllocatorRef allocator, CFTimeInterval offset);
CF_EXPORT CFTimeZoneRef CFTimeZoneCopySystem(void);
CF_EXPORT CFTimeZoneRef CFTimeZoneCopyDefault(void);
CF_EXPORT CFStringRef CFTimeZoneGetName(CFTimeZoneRef zone);
CF_EXPORT CFTimeInterval CFTimeZoneGetSecondsFromGMT(CFTimeZoneRef zone,
                                                     CFAbsoluteTime time);
CF_EXPORT Boolean CFTimeZoneIsDaylightSavingTime(CFTimeZoneRef zone,
                                                 CFAbsoluteTime time);
CF_EXPORT CFStringRef CFTimeZoneCopyAbbreviation(CFTimeZoneRef zone,
                                                 CFAbsoluteTime time);
CF_EXPORT void CFTimeZoneSetDefault(CFTimeZoneRef zone);
CF_EXPORT void CFTimeZoneResetSystem(void);
CF_EXPORT CFArrayRef CFTimeZoneCopyKnownNames(void);
CF_EXPORT CFTimeInterval
CFTimeZoneGetDaylightSavingTimeOffset(CFTimeZoneRef zone, CFAbsoluteTime time);
/// 0 if there is none.
CF_EXPORT CFAbsoluteTime CFTimeZoneGetNextDaylightSavingTimeTransition(
    CFTimeZoneRef zone, CFAbsoluteTime time);

CF_IMPLICIT_BRIDGING_DISABLED
