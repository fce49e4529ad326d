#import "Data/DataView.h"
#import "Support/Raise.h"
#include <stdlib.h>
#include <string.h>

using namespace foundation;

@interface NSConcreteMutableData : NSMutableData
@end

@implementation NSConcreteMutableData {
  char *_bytes;
  NSUInteger _length;
  NSUInteger _capacity;
}

- (instancetype)initWithCapacity:(NSUInteger)capacity {
  // Callers fill -mutableBytes up to the capacity that they asked for.
  if ((self = [super init])) {
    _bytes = static_cast<char *>(reallocate(nullptr, capacity));
    _capacity = capacity;
  }
  return self;
}

- (void)dealloc {
  free(_bytes);
}

- (const void *)bytes {
  return _bytes;
}

- (void *)mutableBytes {
  return _bytes;
}

- (NSUInteger)length {
  return _length;
}

- (void)setLength:(NSUInteger)length {
  if (length > _capacity) {
    NSUInteger capacity = MAX(length, 2 * _capacity);
    _bytes = static_cast<char *>(reallocate(_bytes, capacity));
    _capacity = capacity;
  }
  if (length > _length)
    memset(_bytes + _length, 0, length - _length);
  _length = length;
}

@end

@implementation NSMutableData

+ (instancetype)allocWithZone:(NSZone *)zone {
  if (self == [NSMutableData class])
    return [NSConcreteMutableData allocWithZone:zone];
  return [super allocWithZone:zone];
}

@dynamic length;

- (void *)mutableBytes {
  raiseAbstractMethod(self, _cmd);
}

- (void)setLength:(NSUInteger)length {
  raiseAbstractMethod(self, _cmd);
}

+ (instancetype)dataWithCapacity:(NSUInteger)capacity {
  return [[self alloc] initWithCapacity:capacity];
}

+ (instancetype)dataWithLength:(NSUInteger)length {
  return [[self alloc] initWithLength:length];
}

- (instancetype)initWithCapacity:(NSUInteger)capacity {
  return [self init];
}

- (instancetype)initWithLength:(NSUInteger)length {
  self = [self initWithCapacity:length];
  self.length = length;
  return self;
}

- (instancetype)initWithBytes:(const void *)bytes length:(NSUInteger)length {
  self = [self initWithCapacity:length];
  [self appendBytes:bytes length:length];
  return self;
}

- (instancetype)initWithBytesNoCopy:(void *)bytes
                             length:(NSUInteger)length
                        deallocator:(void (^)(void *, NSUInteger))deallocator {
  self = [self initWithBytes:bytes length:length];
  if (deallocator)
    deallocator(bytes, length);
  return self;
}

- (void)increaseLengthBy:(NSUInteger)extraLength {
  NSUInteger length;
  if (__builtin_add_overflow(self.length, extraLength, &length))
    raiseInMethod(NSRangeException, self, _cmd, @"the length overflows");
  self.length = length;
}

/// Null `bytes` stand for zeros.
- (void)replaceBytesInRange:(NSRange)range
                  withBytes:(const void *)bytes
                     length:(NSUInteger)length {
  NSUInteger oldLength = self.length;
  requireRange(self, _cmd, range, oldLength);

  // Bytes from within this data may move before they are read.
  NSData *NS_VALID_UNTIL_END_OF_SCOPE snapshot;
  if ((uintptr_t)bytes - (uintptr_t)self.mutableBytes < oldLength) {
    snapshot = [[NSData alloc] initWithBytes:bytes length:length];
    bytes = snapshot.bytes;
  }

  if (length > range.length)
    [self increaseLengthBy:length - range.length];
  char *target = static_cast<char *>(self.mutableBytes) + range.location;
  if (NSUInteger tail = oldLength - NSMaxRange(range);
      tail && length != range.length)
    memmove(target + length, target + range.length, tail);
  if (length)
    bytes ? memcpy(target, bytes, length) : memset(target, 0, length);
  if (length < range.length)
    self.length = oldLength - (range.length - length);
}

- (void)replaceBytesInRange:(NSRange)range withBytes:(const void *)bytes {
  // The range may run past the end, which extends the data.
  NSUInteger length = self.length;
  requireRange(self, _cmd, NSMakeRange(range.location, 0), length);
  NSRange existing =
      NSMakeRange(range.location, MIN(range.length, length - range.location));
  [self replaceBytesInRange:existing withBytes:bytes length:range.length];
}

- (void)resetBytesInRange:(NSRange)range {
  const void *zeros = nullptr;
  [self replaceBytesInRange:range withBytes:zeros];
}

- (void)appendBytes:(const void *)bytes length:(NSUInteger)length {
  [self replaceBytesInRange:NSMakeRange(self.length, 0)
                  withBytes:bytes
                     length:length];
}

- (void)appendData:(NSData *)data {
  [self appendBytes:data.bytes length:data.length];
}

- (void)setData:(NSData *)data {
  [self replaceBytesInRange:NSMakeRange(0, self.length)
                  withBytes:data.bytes
                     length:data.length];
}

@end
