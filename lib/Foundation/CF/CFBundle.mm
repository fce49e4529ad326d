#import "CF/Bridge.h"
#import <Foundation/NSBundle.h>
#import <Foundation/NSURL.h>

using namespace foundation;

const CFStringRef kCFBundleInfoDictionaryVersionKey =
    CFSTR("CFBundleInfoDictionaryVersion");
const CFStringRef kCFBundleExecutableKey = CFSTR("CFBundleExecutable");
const CFStringRef kCFBundleIdentifierKey = CFSTR("CFBundleIdentifier");
const CFStringRef kCFBundleVersionKey = CFSTR("CFBundleVersion");
const CFStringRef kCFBundleDevelopmentRegionKey =
    CFSTR("CFBundleDevelopmentRegion");
const CFStringRef kCFBundleNameKey = CFSTR("CFBundleName");
const CFStringRef kCFBundleLocalizationsKey = CFSTR("CFBundleLocalizations");

DEFINE_CF_TYPE(CFBundle, NSBundle)

static NSBundle *ns(CFBundleRef bundle) { return (NSBundle *)bundle; }

// Bundles are never freed, and each keeps what it has read.

CFBundleRef CFBundleGetMainBundle(void) {
  return cf(pooled([&] { return NSBundle.mainBundle; }));
}

CFBundleRef CFBundleGetBundleWithIdentifier(CFStringRef identifier) {
  return cf(
      pooled([&] { return [NSBundle bundleWithIdentifier:ns(identifier)]; }));
}

CFBundleRef CFBundleCreate(CFAllocatorRef, CFURLRef url) {
  return owned([&] { return [NSBundle bundleWithURL:(NSURL *)url]; });
}

CFStringRef CFBundleGetIdentifier(CFBundleRef bundle) {
  return cf(pooled([&] { return ns(bundle).bundleIdentifier; }));
}

CFDictionaryRef CFBundleGetInfoDictionary(CFBundleRef bundle) {
  return cf(pooled([&] { return ns(bundle).infoDictionary; }));
}

CFTypeRef CFBundleGetValueForInfoDictionaryKey(CFBundleRef bundle,
                                               CFStringRef key) {
  return cf(
      pooled([&] { return [ns(bundle) objectForInfoDictionaryKey:ns(key)]; }));
}

CFURLRef CFBundleCopyBundleURL(CFBundleRef bundle) {
  return owned([&] { return ns(bundle).bundleURL; });
}

CFURLRef CFBundleCopyExecutableURL(CFBundleRef bundle) {
  return owned([&] { return ns(bundle).executableURL; });
}

CFURLRef CFBundleCopyResourcesDirectoryURL(CFBundleRef bundle) {
  return owned([&] { return ns(bundle).resourceURL; });
}

CFURLRef CFBundleCopyResourceURL(CFBundleRef bundle, CFStringRef name,
                                 CFStringRef extension, CFStringRef folder) {
  return owned([&] {
    return [ns(bundle) URLForResource:ns(name)
                        withExtension:ns(extension)
                         subdirectory:ns(folder)];
  });
}

CFStringRef CFBundleCopyLocalizedString(CFBundleRef bundle, CFStringRef key,
                                        CFStringRef value, CFStringRef table) {
  return owned([&] {
    return [ns(bundle) localizedStringForKey:ns(key)
                                       value:ns(value)
                                       table:ns(table)];
  });
}
