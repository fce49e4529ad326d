#pragma once

#include <CoreFoundation/CFData.h>
#include <CoreFoundation/CFError.h>

typedef CF_OPTIONS(CFOptionFlags, CFPropertyListMutabilityOptions) {
  kCFPropertyListImmutable = 0,
  kCFPropertyListMutableContainers = 1,
  kCFPropertyListMutableContainersAndLeaves = 2,
};

typedef CF_ENUM(CFIndex, CFPropertyListFormat) {
  kCFPropertyListOpenStepFormat = 1,
  kCFPropertyListXMLFormat_v1_0 = 100,
  kCFPropertyListBinaryFormat_v1_0 = 200,
};

CF_ENUM(CFIndex){
    kCFPropertyListReadCorruptError = 3840,
    kCFPropertyListWriteStreamError = 3851,
};

CF_IMPLICIT_BRIDGING_ENABLED

CF_EXPORT CFPropertyListRef CFPropertyListCreateWithData(
    CFAllocatorRef allocator, CFDataRef data, CFOptionFlags options,
    CFPropertyListFormat *format, CFErrorRef *error);
CF_EXPORT CFDataRef CFPropertyListCreateData(CFAllocatorRef allocator,
                                             CFPropertyListRef value,
                                             CFPropertyListFormat format,
                                             CFOptionFlags options,
                                             CFErrorRef *error);
CF_EXPORT CFPropertyListRef CFPropertyListCreateDeepCopy(
    CFAllocatorRef allocator, CFPropertyListRef value, CFOptionFlags options);
CF_EXPORT Boolean CFPropertyListIsValid(CFPropertyListRef value,
                                        CFPropertyListFormat format);
CF_EXPORT CFDataRef CFPropertyListCreateXMLData(CFAllocatorRef allocator,
                                                CFPropertyListRef value);
/// Reads any form. The caller owns the description of a failure.
CF_EXPORT CFPropertyListRef
CFPropertyListCreateFromXMLData(CFAllocatorRef allocator, CFDataRef data,
                                CFOptionFlags options, CFStringRef *failure);

CF_IMPLICIT_BRIDGING_DISABLED
