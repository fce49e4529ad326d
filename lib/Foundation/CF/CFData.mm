#import "CF/Bridge.h"

using namespace foundation;

DEFINE_CF_TYPE(CFData, NSData)

CFDataRef CFDataCreate(CFAllocatorRef, const UInt8 *bytes, CFIndex length) {
  return cf([[NSData alloc] initWithBytes:bytes length:length]);
}

CFDataRef CFDataCreateWithBytesNoCopy(CFAllocatorRef, const UInt8 *bytes,
                                      CFIndex length,
                                      CFAllocatorRef deallocator) {
  // As an object, the block keeps it alive.
  id owner = (id)deallocator;
  return cf([[NSData alloc] initWithBytesNoCopy:const_cast<UInt8 *>(bytes)
                                         length:length
                                    deallocator:^(void *memory, NSUInteger) {
                                      CFAllocatorDeallocate(cf(owner), memory);
                                    }]);
}

CFDataRef CFDataCreateCopy(CFAllocatorRef, CFDataRef data) {
  return cf(pooled([&] { return [ns(data) copy]; }));
}

CFMutableDataRef CFDataCreateMutable(CFAllocatorRef, CFIndex /*capacity*/) {
  return cf([NSMutableData new]);
}

CFMutableDataRef CFDataCreateMutableCopy(CFAllocatorRef, CFIndex /*capacity*/,
                                         CFDataRef data) {
  return cf(pooled([&] { return [ns(data) mutableCopy]; }));
}

CFIndex CFDataGetLength(CFDataRef data) { return ns(data).length; }

const UInt8 *CFDataGetBytePtr(CFDataRef data) {
  return static_cast<const UInt8 *>(ns(data).bytes);
}

UInt8 *CFDataGetMutableBytePtr(CFMutableDataRef data) {
  return static_cast<UInt8 *>(ns(data).mutableBytes);
}

void CFDataGetBytes(CFDataRef data, CFRange range, UInt8 *buffer) {
  [ns(data) getBytes:buffer range:ns(range)];
}

CFRange CFDataFind(CFDataRef data, CFDataRef sought, CFRange range,
                   CFDataSearchFlags flags) {
  return cf([ns(data) rangeOfData:ns(sought) options:flags range:ns(range)]);
}

void CFDataSetLength(CFMutableDataRef data, CFIndex length) {
  ns(data).length = length;
}

void CFDataIncreaseLength(CFMutableDataRef data, CFIndex extraLength) {
  [ns(data) increaseLengthBy:extraLength];
}

void CFDataAppendBytes(CFMutableDataRef data, const UInt8 *bytes,
                       CFIndex length) {
  [ns(data) appendBytes:bytes length:length];
}

void CFDataReplaceBytes(CFMutableDataRef data, CFRange range,
                        const UInt8 *bytes, CFIndex length) {
  [ns(data) replaceBytesInRange:ns(range) withBytes:bytes length:length];
}

void CFDataDeleteBytes(CFMutableDataRef data, CFRange range) {
  CFDataReplaceBytes(data, range, nullptr, 0);
}
