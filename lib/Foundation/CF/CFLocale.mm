#import "CF/Bridge.h"
#import <Foundation/NSLocale.h>

using namespace foundation;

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
