#import "CF/Bridge.h"

using namespace foundation;

const CFStringRef kCFErrorLocalizedFailureKey = CFSTR("NSLocalizedFailure");

DEFINE_CF_TYPE(CFError, NSError)

const CFErrorDomain kCFErrorDomainPOSIX = CFSTR("NSPOSIXErrorDomain");
const CFErrorDomain kCFErrorDomainOSStatus = CFSTR("NSOSStatusErrorDomain");
const CFErrorDomain kCFErrorDomainMach = CFSTR("NSMachErrorDomain");
const CFErrorDomain kCFErrorDomainCocoa = CFSTR("NSCocoaErrorDomain");
const CFStringRef kCFErrorLocalizedDescriptionKey =
    CFSTR("NSLocalizedDescription");
const CFStringRef kCFErrorLocalizedFailureReasonKey =
    CFSTR("NSLocalizedFailureReason");
const CFStringRef kCFErrorLocalizedRecoverySuggestionKey =
    CFSTR("NSLocalizedRecoverySuggestion");
const CFStringRef kCFErrorDescriptionKey = CFSTR("NSDescription");
const CFStringRef kCFErrorUnderlyingErrorKey = CFSTR("NSUnderlyingError");
const CFStringRef kCFErrorURLKey = CFSTR("NSURL");
const CFStringRef kCFErrorFilePathKey = CFSTR("NSFilePath");

static NSError *ns(CFErrorRef error) { return (NSError *)error; }

CFErrorRef CFErrorCreate(CFAllocatorRef, CFErrorDomain domain, CFIndex code,
                         CFDictionaryRef userInfo) {
  return owned([&] {
    return [NSError errorWithDomain:ns(domain) code:code userInfo:ns(userInfo)];
  });
}

CFErrorRef CFErrorCreateWithUserInfoKeysAndValues(
    CFAllocatorRef allocator, CFErrorDomain domain, CFIndex code,
    const void *const *keys, const void *const *values, CFIndex count) {
  return pooled([&] {
    return CFErrorCreate(
        allocator, domain, code,
        cf([NSDictionary dictionaryWithObjects:(const id *)values
                                       forKeys:(const id *)keys
                                         count:count]));
  });
}

CFErrorDomain CFErrorGetDomain(CFErrorRef error) {
  return cf(pooled([&] { return ns(error).domain; }));
}

CFIndex CFErrorGetCode(CFErrorRef error) { return ns(error).code; }

CFDictionaryRef CFErrorCopyUserInfo(CFErrorRef error) {
  return owned([&] { return ns(error).userInfo; });
}

CFStringRef CFErrorCopyDescription(CFErrorRef error) {
  return owned([&] { return ns(error).localizedDescription; });
}

CFStringRef CFErrorCopyFailureReason(CFErrorRef error) {
  return owned([&] { return ns(error).localizedFailureReason; });
}

CFStringRef CFErrorCopyRecoverySuggestion(CFErrorRef error) {
  return owned([&] { return ns(error).localizedRecoverySuggestion; });
}
