#pragma once

#include <CoreFoundation/CFBase.h>

typedef const struct CF_BRIDGED_TYPE(NSDate) __CFDate *CFDateRef;

CF_IMPLICIT_BRIDGING_ENABLED

CF_EXPORT CFTypeID CFDateGetTypeID(void);
CF_EXPORT const CFTimeInterval kCFAbsoluteTimeIntervalSince1970;
CF_EXPORT const CFTimeInterval kCFAbsoluteTimeIntervalSince1904;

CF_EXPORT CFDateRef CFDateCreate(CFAllocatorRef allocator, CFAbsoluteTime time);
CF_EXPORT CFAbsoluteTime CFDateGetAbsoluteTime(CFDateRef date);
CF_EXPORT CFTimeInterval CFDateGetTimeIntervalSinceDate(CFDateRef date,
                                                        CFDateRef other);
CF_EXPORT CFComparisonResult CFDateCompare(CFDateRef first, CFDateRef second,
                                           void *context);

CF_IMPLICIT_BRIDGING_DISABLED
