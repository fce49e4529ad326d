#import "CF/Bridge.h"
#import <Foundation/NSLocale.h>
#import <objc/runtime.h>

using namespace foundation;

const CFLocaleKey kCFLocaleIdentifier = CFSTR("kCFLocaleIdentifierKey");
const CFLocaleKey kCFLocaleLanguageCode = CFSTR("kCFLocaleLanguageCodeKey");
const CFLocaleKey kCFLocaleCountryCode = CFSTR("kCFLocaleCountryCodeKey");
const CFLocaleKey kCFLocaleScriptCode = CFSTR("kCFLocaleScriptCodeKey");
const CFLocaleKey kCFLocaleVariantCode = CFSTR("kCFLocaleVariantCodeKey");
const CFLocaleKey kCFLocaleExemplarCharacterSet =
    CFSTR("kCFLocaleExemplarCharacterSetKey");
const CFLocaleKey kCFLocaleCalendar = CFSTR("kCFLocaleCalendarKey");
const CFLocaleKey kCFLocaleCollationIdentifier = CFSTR("collation");
const CFLocaleKey kCFLocaleCollatorIdentifier =
    CFSTR("kCFLocaleCollatorIdentifierKey");
const CFLocaleKey kCFLocaleUsesMetricSystem =
    CFSTR("kCFLocaleUsesMetricSystemKey");
const CFLocaleKey kCFLocaleMeasurementSystem =
    CFSTR("kCFLocaleMeasurementSystemKey");
const CFLocaleKey kCFLocaleDecimalSeparator =
    CFSTR("kCFLocaleDecimalSeparatorKey");
const CFLocaleKey kCFLocaleGroupingSeparator =
    CFSTR("kCFLocaleGroupingSeparatorKey");
const CFLocaleKey kCFLocaleCurrencySymbol = CFSTR("kCFLocaleCurrencySymbolKey");
const CFLocaleKey kCFLocaleCurrencyCode = CFSTR("currency");
const CFLocaleKey kCFLocaleQuotationBeginDelimiterKey =
    CFSTR("kCFLocaleQuotationBeginDelimiterKey");
const CFLocaleKey kCFLocaleQuotationEndDelimiterKey =
    CFSTR("kCFLocaleQuotationEndDelimiterKey");
const CFLocaleKey kCFLocaleAlternateQuotationBeginDelimiterKey =
    CFSTR("kCFLocaleAlternateQuotationBeginDelimiterKey");
const CFLocaleKey kCFLocaleAlternateQuotationEndDelimiterKey =
    CFSTR("kCFLocaleAlternateQuotationEndDelimiterKey");

DEFINE_CF_TYPE(CFLocale, NSLocale)

CFLocaleRef CFLocaleCreate(CFAllocatorRef, CFStringRef identifier) {
  return owned(
      [&] { return [NSLocale localeWithLocaleIdentifier:ns(identifier)]; });
}

CFLocaleRef CFLocaleCopyCurrent(void) {
  return owned([] { return NSLocale.currentLocale; });
}

CFLocaleRef CFLocaleGetSystem(void) {
  static const CFLocaleRef system = owned([] { return NSLocale.systemLocale; });
  return system;
}

CFStringRef CFLocaleGetIdentifier(CFLocaleRef locale) {
  return cf([(NSLocale *)locale localeIdentifier]);
}

CFArrayRef CFLocaleCopyPreferredLanguages(void) {
  return owned([] { return NSLocale.preferredLanguages; });
}

CFTypeRef CFLocaleGetValue(CFLocaleRef locale, CFLocaleKey key) {
  // The caller does not own the value, so the locale has to.
  static const char Values = 0;
  @autoreleasepool {
    @synchronized((id)locale) {
      NSMutableDictionary *values =
          objc_getAssociatedObject((id)locale, &Values)
              ?: [NSMutableDictionary dictionary];
      objc_setAssociatedObject((id)locale, &Values, values,
                               OBJC_ASSOCIATION_RETAIN);
      // A calendar would own its locale in turn.
      NSLocale *source = [NSLocale
          localeWithLocaleIdentifier:[(NSLocale *)locale localeIdentifier]];
      return values[ns(key)] = values[ns(key)] ?: [source objectForKey:ns(key)];
    }
  }
}

CFLocaleRef CFLocaleCreateCopy(CFAllocatorRef, CFLocaleRef locale) {
  return cf([(id)locale copy]);
}

CFStringRef CFLocaleCopyDisplayNameForPropertyValue(CFLocaleRef locale,
                                                    CFLocaleKey key,
                                                    CFStringRef value) {
  return owned([&] {
    return [(NSLocale *)locale displayNameForKey:ns(key) value:ns(value)];
  });
}

CFArrayRef CFLocaleCopyAvailableLocaleIdentifiers(void) {
  return owned([] { return NSLocale.availableLocaleIdentifiers; });
}

CFLocaleIdentifier
CFLocaleCreateCanonicalLanguageIdentifierFromString(CFAllocatorRef,
                                                    CFStringRef text) {
  return owned([&] {
    return [NSLocale canonicalLanguageIdentifierFromString:ns(text)];
  });
}

CFLocaleIdentifier
CFLocaleCreateCanonicalLocaleIdentifierFromString(CFAllocatorRef,
                                                  CFStringRef text) {
  return owned(
      [&] { return [NSLocale canonicalLocaleIdentifierFromString:ns(text)]; });
}
