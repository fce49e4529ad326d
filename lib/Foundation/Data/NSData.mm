// The abstract data, and its immutable form. Every initialiser ends in
// -initWithBytesNoCopy:length:deallocator:.

#import "Data/DataView.h"
#import "Support/Raise.h"
#include <stdlib.h>
#include <string.h>

using namespace foundation;

NSData *foundation::newData(std::string_view bytes) {
  return [[NSData alloc] initWithBytes:bytes.data() length:bytes.size()];
}

void *foundation::reallocate(void *memory, size_t size) {
  void *resized = size <= NSIntegerMax ? realloc(memory, size ?: 1) : nullptr;
  if (!resized)
    [NSException raise:NSMallocException
                format:@"no memory for %zu bytes of data", size];
  return resized;
}

@interface NSConcreteData : NSData
@end

@implementation NSConcreteData {
  void *_bytes;
  NSUInteger _length;
  void (^_deallocator)(void *, NSUInteger);
}

- (instancetype)initWithBytesNoCopy:(void *)bytes
                             length:(NSUInteger)length
                        deallocator:(void (^)(void *, NSUInteger))deallocator {
  if ((self = [super init])) {
    _bytes = bytes;
    _length = length;
    _deallocator = [deallocator copy];
  }
  return self;
}

- (void)dealloc {
  if (_deallocator)
    _deallocator(_bytes, _length);
}

- (const void *)bytes {
  return _bytes;
}

- (NSUInteger)length {
  return _length;
}

- (id)copyWithZone:(NSZone *)zone {
  // Borrowed bytes may change, or go, while the copy is still in use.
  return _deallocator ? self : [super copyWithZone:zone];
}

@end

@implementation NSData

+ (instancetype)allocWithZone:(NSZone *)zone {
  if (self == [NSData class])
    return [NSConcreteData allocWithZone:zone];
  return [super allocWithZone:zone];
}

- (const void *)bytes {
  raiseAbstractMethod(self, _cmd);
}

- (NSUInteger)length {
  raiseAbstractMethod(self, _cmd);
}

- (instancetype)initWithBytesNoCopy:(void *)bytes
                             length:(NSUInteger)length
                        deallocator:(void (^)(void *, NSUInteger))deallocator {
  raiseAbstractMethod(self, _cmd);
}

#pragma mark Creating

+ (instancetype)data {
  return [self dataWithBytes:nullptr length:0];
}

+ (instancetype)dataWithBytes:(const void *)bytes length:(NSUInteger)length {
  return [[self alloc] initWithBytes:bytes length:length];
}

+ (instancetype)dataWithBytesNoCopy:(void *)bytes length:(NSUInteger)length {
  return [[self alloc] initWithBytesNoCopy:bytes length:length];
}

+ (instancetype)dataWithBytesNoCopy:(void *)bytes
                             length:(NSUInteger)length
                       freeWhenDone:(BOOL)freeWhenDone {
  return [[self alloc] initWithBytesNoCopy:bytes
                                    length:length
                              freeWhenDone:freeWhenDone];
}

+ (instancetype)dataWithData:(NSData *)data {
  return [[self alloc] initWithData:data];
}

- (instancetype)initWithBytes:(const void *)bytes length:(NSUInteger)length {
  if (!bytes && length)
    raiseInMethod(NSInvalidArgumentException, self, _cmd, @"NULL bytes");
  void *copy =
      length ? memcpy(reallocate(nullptr, length), bytes, length) : nullptr;
  return [self initWithBytesNoCopy:copy length:length];
}

- (instancetype)initWithBytesNoCopy:(void *)bytes length:(NSUInteger)length {
  return [self initWithBytesNoCopy:bytes
                            length:length
                       deallocator:^(void *memory, NSUInteger) {
                         free(memory);
                       }];
}

- (instancetype)initWithBytesNoCopy:(void *)bytes
                             length:(NSUInteger)length
                       freeWhenDone:(BOOL)freeWhenDone {
  if (freeWhenDone)
    return [self initWithBytesNoCopy:bytes length:length];
  return [self initWithBytesNoCopy:bytes length:length deallocator:nil];
}

- (instancetype)initWithData:(NSData *)data {
  return [self initWithBytes:data.bytes length:data.length];
}

- (id)copyWithZone:(NSZone *)zone {
  return [[NSData alloc] initWithData:self];
}

- (id)mutableCopyWithZone:(NSZone *)zone {
  return [[NSMutableData alloc] initWithData:self];
}

#pragma mark Reading

- (void)getBytes:(void *)buffer {
  [self getBytes:buffer length:self.length];
}

- (void)getBytes:(void *)buffer length:(NSUInteger)length {
  bytesOf(self).copy(static_cast<char *>(buffer), length);
}

- (void)getBytes:(void *)buffer range:(NSRange)range {
  requireRange(self, _cmd, range, self.length);
  bytesOf(self).copy(static_cast<char *>(buffer), range.length, range.location);
}

- (NSData *)subdataWithRange:(NSRange)range {
  requireRange(self, _cmd, range, self.length);
  return newData(bytesOf(self).substr(range.location, range.length));
}

- (NSRange)rangeOfData:(NSData *)data
               options:(NSDataSearchOptions)options
                 range:(NSRange)range {
  requireArgument(self, _cmd, data, "data");
  requireRange(self, _cmd, range, self.length);
  std::string_view wanted = bytesOf(data);
  bool backwards = options & NSDataSearchBackwards;
  if ((options & NSDataSearchAnchored) && wanted.size() < range.length)
    range = NSMakeRange(backwards ? NSMaxRange(range) - wanted.size()
                                  : range.location,
                        wanted.size());
  std::string_view bytes = bytesOf(self).substr(range.location, range.length);
  size_t found = backwards ? bytes.rfind(wanted) : bytes.find(wanted);
  if (wanted.empty() || found == bytes.npos)
    return NSMakeRange(NSNotFound, 0);
  return NSMakeRange(range.location + found, wanted.size());
}

- (void)enumerateByteRangesUsingBlock:
    (void(NS_NOESCAPE ^)(const void *, NSRange, BOOL *))block {
  BOOL stop = NO;
  if (self.length)
    block(self.bytes, NSMakeRange(0, self.length), &stop);
}

- (BOOL)isEqualToData:(NSData *)other {
  return other && bytesOf(self) == bytesOf(other);
}

- (BOOL)isEqual:(id)other {
  return other == self ||
         ([other isKindOfClass:[NSData class]] && [self isEqualToData:other]);
}

- (NSUInteger)hash {
  return std::hash<std::string_view>()(bytesOf(self));
}

- (NSString *)description {
  std::string_view bytes = bytesOf(self);
  NSMutableString *text = [NSMutableString stringWithString:@"<"];
  for (size_t i = 0; i < bytes.size(); i++)
    [text appendFormat:i && i % 4 == 0 ? @" %02hhx" : @"%02hhx", bytes[i]];
  [text appendString:@">"];
  return text;
}

@end
