#import "CF/Bridge.h"
#import <Foundation/NSUUID.h>

using namespace foundation;

DEFINE_CF_TYPE(CFUUID, NSUUID)

CFUUIDRef CFUUIDCreate(CFAllocatorRef) { return cf([NSUUID new]); }

CFUUIDRef CFUUIDCreateFromUUIDBytes(CFAllocatorRef, CFUUIDBytes bytes) {
  return cf(
      [[NSUUID alloc] initWithUUIDBytes:reinterpret_cast<UInt8 *>(&bytes)]);
}

CFUUIDRef CFUUIDCreateFromString(CFAllocatorRef, CFStringRef string) {
  return owned([&] {
    NSString *text = [ns(string)
        stringByTrimmingCharactersInSet:
            [NSCharacterSet characterSetWithCharactersInString:@"{}"]];
    return text ? [[[NSUUID alloc] initWithUUIDString:text] autorelease] : nil;
  });
}

CFStringRef CFUUIDCreateString(CFAllocatorRef, CFUUIDRef uuid) {
  return owned([&] { return [(NSUUID *)uuid UUIDString]; });
}

CFUUIDBytes CFUUIDGetUUIDBytes(CFUUIDRef uuid) {
  CFUUIDBytes bytes;
  [(NSUUID *)uuid getUUIDBytes:reinterpret_cast<UInt8 *>(&bytes)];
  return bytes;
}
