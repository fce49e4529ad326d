#pragma once

#include <CoreFoundation/CFBase.h>

typedef const struct CF_BRIDGED_TYPE(id) __CFUUID *CFUUIDRef;

typedef struct {
  UInt8 byte0, byte1, byte2, byte3, byte4, byte5, byte6, byte7, byte8, byte9,
      byte10, byte11, byte12, byte13, byte14, byte15;
} CFUUIDBytes;

CF_IMPLICIT_BRIDGING_ENABLED

CF_EXPORT CFTypeID CFUUIDGetTypeID(void);

CF_EXPORT CFUUIDRef CFUUIDCreate(CFAllocatorRef allocator);
CF_EXPORT CFUUIDRef CFUUIDCreateFromUUIDBytes(CFAllocatorRef allocator,
                                              CFUUIDBytes bytes);
/// The text may be in braces.
CF_EXPORT CFUUIDRef CFUUIDCreateFromString(CFAllocatorRef allocator,
                                           CFStringRef string);
CF_EXPORT CFStringRef CFUUIDCreateString(CFAllocatorRef allocator,
                                         CFUUIDRef uuid);
CF_EXPORT CFUUIDBytes CFUUIDGetUUIDBytes(CFUUIDRef uuid);
CF_EXPORT CFUUIDRef CFUUIDCreateWithBytes(CFAllocatorRef allocator, UInt8 byte0,
                                          UInt8 byte1, UInt8 byte2, UInt8 byte3,
                                          UInt8 byte4, UInt8 byte5, UInt8 byte6,
                                          UInt8 byte7, UInt8 byte8, UInt8 byte9,
                                          UInt8 byte10, UInt8 byte11,
                                          UInt8 byte12, UInt8 byte13,
                                          UInt8 byte14, UInt8 byte15);
/// The same bytes give the same object, which is never freed.
CF_EXPORT CFUUIDRef CFUUIDGetConstantUUIDWithBytes(
    CFAllocatorRef allocator, UInt8 byte0, UInt8 byte1, UInt8 byte2,
    UInt8 byte3, UInt8 byte4, UInt8 byte5, UInt8 byte6, UInt8 byte7,
    UInt8 byte8, UInt8 byte9, UInt8 byte10, UInt8 byte11, UInt8 byte12,
    UInt8 byte13, UInt8 byte14, UInt8 byte15);

CF_IMPLICIT_BRIDGING_DISABLED
