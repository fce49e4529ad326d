// Of this header, only the functions for entities are built in.
#pragma once

#include <CoreFoundation/CFDictionary.h>
#include <CoreFoundation/CFString.h>

CF_IMPLICIT_BRIDGING_ENABLED

/// Escapes XML's five special characters. Apple's ignores `entities` too.
CF_EXPORT CFStringRef CFXMLCreateStringByEscapingEntities(
    CFAllocatorRef allocator, CFStringRef string, CFDictionaryRef entities);
/// `entities` may give the text of further names. An unknown one stays.
CF_EXPORT CFStringRef CFXMLCreateStringByUnescapingEntities(
    CFAllocatorRef allocator, CFStringRef string, CFDictionaryRef entities);

CF_IMPLICIT_BRIDGING_DISABLED
