#import "CF/Bridge.h"
#import <Foundation/NSSet.h>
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

CFUUIDRef CFUUIDCreateWithBytes(CFAllocatorRef allocator, UInt8 byte0,
                                UInt8 byte1, UInt8 byte2, UInt8 byte3,
                                UInt8 byte4, UInt8 byte5, UInt8 byte6,
                                UInt8 byte7, UInt8 byte8, UInt8 byte9,
                                UInt8 byte10, UInt8 byte11, UInt8 byte12,
                                UInt8 byte13, UInt8 byte14, UInt8 byte15) {
  return CFUUIDCreateFromUUIDBytes(
      allocator, {byte0, byte1, byte2, byte3, byte4, byte5, byte6, byte7, byte8,
                  byte9, byte10, byte11, byte12, byte13, byte14, byte15});
}

CFUUIDRef CFUUIDGetConstantUUIDWithBytes(CFAllocatorRef allocator, UInt8 byte0,
                                         UInt8 byte1, UInt8 byte2, UInt8 byte3,
                                         UInt8 byte4, UInt8 byte5, UInt8 byte6,
                                         UInt8 byte7, UInt8 byte8, UInt8 byte9,
                                         UInt8 byte10, UInt8 byte11,
                                         UInt8 byte12, UInt8 byte13,
                                         UInt8 byte14, UInt8 byte15) {
  static NSMutableSet *const constants = [NSMutableSet new];
  NSUUID *uuid = (NSUUID *)CFUUIDCreateFromUUIDBytes(
      allocator, {byte0, byte1, byte2, byte3, byte4, byte5, byte6, byte7, byte8,
                  byte9, byte10, byte11, byte12, byte13, byte14, byte15});
  @synchronized(constants) {
    [constants addObject:uuid];
    NSUUID *constant = [constants member:uuid];
    [uuid release];
    return cf(constant);
  }
}
