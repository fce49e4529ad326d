#pragma once

#include <CoreFoundation/CFArray.h>

typedef const struct CF_BRIDGED_TYPE(NSLocale) __CFLocale *CFLocaleRef;

typedef CFStringRef CFLocaleIdentifier, CFLocaleKey;
CF_EXPORT const CFLocaleKey kCFLocaleIdentifier, kCFLocaleLanguageCode,
    kCFLocaleCountryCode, kCFLocaleScriptCode, kCFLocaleVariantCode,
    kCFLocaleExemplarCharacterSet, kCFLocaleCalendar,
    kCFLocaleCollationIdentifier, kCFLocaleCollatorIdentifier,
    kCFLocaleUsesMetricSystem, kCFLocaleMeasurementSystem,
    kCFLocaleDecimalSeparator, kCFLocaleGroupingSeparator,
    kCFLocaleCurrencySymbol, kCFLocaleCurrencyCode,
    kCFLocaleQuotationBeginDelimiterKey, kCFLocaleQuotationEndDelimiterKey,
    kCFLocaleAlternateQuotationBeginDelimiterKey,
    kCFLocaleAlternateQuotationEndDelimiterKey;

CF_IMPLICIT_BRIDGING_ENABLED

CF_EXPORT CFTypeID CFLocaleGetTypeID(void);

CF_EXPORT CFLocaleRef CFLocaleCreate(CFAllocatorRef allocator,
                                     CFStringRef identifier);
CF_EXPORT CFLocaleRef CFLocaleCopyCurrent(void);
CF_EXPORT CFLocaleRef CFLocaleGetSystem(void);
CF_EXPORT CFStringRef CFLocaleGetIdentifier(CFLocaleRef locale);
CF_EXPORT CFArrayRef CFLocaleCopyPreferredLanguages(void);
CF_EXPORT CFTypeRef CFLocaleGetValue(CFLocaleRef locale, CFLocaleKey key);
CF_EXPORT CFLocaleRef CFLocaleCreateCopy(CFAllocatorRef allocator,
                                         CFLocaleRef locale);
CF_EXPORT CFStringRef CFLocaleCopyDisplayNameForPropertyValue(
    CFLocaleRef locale, CFLocaleKey key, CFStringRef value);
CF_EXPORT CFArrayRef CFLocaleCopyAvailableLocaleIdentifiers(void);
CF_EXPORT CFLocaleIdentifier
CFLocaleCreateCanonicalLanguageIdentifierFromString(CFAllocatorRef allocator,
                                                    CFStringRef text);
CF_EXPORT CFLocaleIdentifier CFLocaleCreateCanonicalLocaleIdentifierFromString(
    CFAllocatorRef allocator, CFStringRef text);

CF_IMPLICIT_BRIDGING_DISABLED
