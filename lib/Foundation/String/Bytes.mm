// Strings to and from bytes: C strings, data and files.

#import "Data/DataView.h"
#import "Data/FileError.h"
#import "String/Encoding.h"
#import "String/StringView.h"
#import "Support/Raise.h"
#import <Foundation/FoundationErrors.h>
#include <stdlib.h>
#include <string.h>

using namespace foundation;

static std::optional<std::string> encode(std::u16string_view text,
                                         NSStringEncoding identifier,
                                         bool lossy = false) {
  const Encoding *encoding = Encoding::find(identifier);
  return encoding ? encoding->encode(text, lossy) : std::nullopt;
}

static std::optional<std::string>
encodeTerminated(NSString *string, NSStringEncoding identifier) {
  std::optional<std::string> bytes = encode(StringView(string), identifier);
  if (bytes)
    bytes->append(Encoding::find(identifier)->terminatorSize, '\0');
  return bytes;
}

/// Encodes whole characters while they fit, and says how many units they took.
static size_t encodePrefix(const Encoding &encoding, std::u16string_view text,
                           bool lossy, size_t capacity, std::string &bytes) {
  if (text.size() <= capacity)
    if (auto all = encoding.encode(text, lossy);
        all && bytes.size() + all->size() <= capacity) {
      bytes += *all;
      return text.size();
    }
  size_t begin = 0;
  for (size_t end = 0; begin < text.size(); begin = end) {
    nextCodePoint(text, end);
    auto character = encoding.encode(slice(text, {begin, end}), lossy);
    if (!character || bytes.size() + character->size() > capacity)
      break;
    bytes += *character;
  }
  return begin;
}

@implementation NSString (NSStringEncodings)

#pragma mark Decoding

+ (instancetype)stringWithUTF8String:(const char *)bytes {
  return [[self alloc] initWithUTF8String:bytes];
}

+ (instancetype)stringWithCString:(const char *)bytes
                         encoding:(NSStringEncoding)encoding {
  return [[self alloc] initWithCString:bytes encoding:encoding];
}

- (instancetype)initWithUTF8String:(const char *)bytes {
  return [self initWithCString:bytes encoding:NSUTF8StringEncoding];
}

- (instancetype)initWithCString:(const char *)bytes
                       encoding:(NSStringEncoding)encoding {
  if (!bytes)
    raiseInMethod(NSInvalidArgumentException, self, _cmd, @"NULL cString");
  return [self initWithBytes:bytes length:strlen(bytes) encoding:encoding];
}

- (instancetype)initWithBytes:(const void *)bytes
                       length:(NSUInteger)length
                     encoding:(NSStringEncoding)identifier {
  const Encoding *encoding = Encoding::find(identifier);
  if (!encoding)
    return nil;
  auto text = encoding->decode({static_cast<const char *>(bytes), length});
  if (!text)
    return nil;
  return [self initWithCharacters:unichars(*text) length:text->size()];
}

- (instancetype)initWithBytesNoCopy:(void *)bytes
                             length:(NSUInteger)length
                           encoding:(NSStringEncoding)encoding
                       freeWhenDone:(BOOL)freeWhenDone {
  self = [self initWithBytes:bytes length:length encoding:encoding];
  // After a failure the bytes are still the caller's.
  if (self && freeWhenDone)
    free(bytes);
  return self;
}

- (instancetype)initWithBytesNoCopy:(void *)bytes
                             length:(NSUInteger)length
                           encoding:(NSStringEncoding)encoding
                        deallocator:(void (^)(void *, NSUInteger))deallocator {
  self = [self initWithBytes:bytes length:length encoding:encoding];
  if (self && deallocator)
    deallocator(bytes, length);
  return self;
}

- (instancetype)initWithData:(NSData *)data
                    encoding:(NSStringEncoding)encoding {
  return [self initWithBytes:data.bytes length:data.length encoding:encoding];
}

#pragma mark Encoding

+ (NSStringEncoding)defaultCStringEncoding {
  return NSUTF8StringEncoding;
}

+ (const NSStringEncoding *)availableStringEncodings {
  return Encoding::identifiers();
}

+ (NSString *)localizedNameOfStringEncoding:(NSStringEncoding)identifier {
  const Encoding *encoding = Encoding::find(identifier);
  return encoding ? @(encoding->name) : @"";
}

- (NSStringEncoding)fastestEncoding {
  return NSUTF16StringEncoding;
}

- (NSStringEncoding)smallestEncoding {
  return isASCII(StringView(self)) ? NSASCIIStringEncoding
         : [self canBeConvertedToEncoding:NSISOLatin1StringEncoding]
             ? NSISOLatin1StringEncoding
             : NSUTF16StringEncoding;
}

- (const char *)UTF8String {
  return [self cStringUsingEncoding:NSUTF8StringEncoding];
}

- (const char *)cStringUsingEncoding:(NSStringEncoding)encoding {
  auto bytes = encodeTerminated(self, encoding);
  __autoreleasing NSData *buffer = bytes ? newData(*bytes) : nil;
  return static_cast<const char *>(buffer.bytes);
}

- (BOOL)getCString:(char *)buffer
         maxLength:(NSUInteger)capacity
          encoding:(NSStringEncoding)encoding {
  auto bytes = encodeTerminated(self, encoding);
  if (!bytes || bytes->size() > capacity)
    return NO;
  bytes->copy(buffer, bytes->size());
  return YES;
}

- (BOOL)getBytes:(void *)buffer
         maxLength:(NSUInteger)capacity
        usedLength:(NSUInteger *)usedLength
          encoding:(NSStringEncoding)identifier
           options:(NSStringEncodingConversionOptions)options
             range:(NSRange)range
    remainingRange:(NSRangePointer)remainingRange {
  StringView text(self, range, _cmd);
  if (!buffer)
    capacity = NSUIntegerMax;
  std::string bytes;
  size_t converted = 0;
  if (const Encoding *encoding = Encoding::find(identifier)) {
    if (options & NSStringEncodingConversionExternalRepresentation)
      bytes = encoding->byteOrderMark.substr(0, capacity);
    converted = encodePrefix(*encoding, text,
                             options & NSStringEncodingConversionAllowLossy,
                             capacity, bytes);
  }
  if (buffer)
    bytes.copy(static_cast<char *>(buffer), bytes.size());
  if (usedLength)
    *usedLength = bytes.size();
  if (remainingRange)
    *remainingRange = rangeOf({converted, range.length}, range.location);
  return converted > 0 || text.empty();
}

- (NSData *)dataUsingEncoding:(NSStringEncoding)encoding {
  return [self dataUsingEncoding:encoding allowLossyConversion:NO];
}

- (NSData *)dataUsingEncoding:(NSStringEncoding)encoding
         allowLossyConversion:(BOOL)lossy {
  auto bytes = encode(StringView(self), encoding, lossy);
  if (!bytes)
    return nil;
  return newData(bytes->insert(0, Encoding::find(encoding)->byteOrderMark));
}

- (BOOL)canBeConvertedToEncoding:(NSStringEncoding)encoding {
  return encode(StringView(self), encoding).has_value();
}

- (NSUInteger)lengthOfBytesUsingEncoding:(NSStringEncoding)encoding {
  auto bytes = encode(StringView(self), encoding);
  return bytes ? bytes->size() : 0;
}

- (NSUInteger)maximumLengthOfBytesUsingEncoding:(NSStringEncoding)identifier {
  const Encoding *encoding = Encoding::find(identifier);
  return encoding ? self.length * encoding->maxBytesPerUnit : 0;
}

#pragma mark Files

+ (instancetype)stringWithContentsOfFile:(NSString *)path
                                encoding:(NSStringEncoding)encoding
                                   error:(NSError **)error {
  return [[self alloc] initWithContentsOfFile:path
                                     encoding:encoding
                                        error:error];
}

+ (instancetype)stringWithContentsOfFile:(NSString *)path
                            usedEncoding:(NSStringEncoding *)encoding
                                   error:(NSError **)error {
  return [[self alloc] initWithContentsOfFile:path
                                 usedEncoding:encoding
                                        error:error];
}

- (instancetype)initWithContentsOfFile:(NSString *)path
                              encoding:(NSStringEncoding)encoding
                                 error:(NSError **)error {
  NSData *data = [NSData dataWithContentsOfFile:path options:0 error:error];
  if (!data)
    return nil;
  if (!(self = [self initWithData:data encoding:encoding]))
    reportEncodingError(error, NSFileReadInapplicableStringEncodingError, path);
  return self;
}

- (instancetype)initWithContentsOfFile:(NSString *)path
                          usedEncoding:(NSStringEncoding *)usedEncoding
                                 error:(NSError **)error {
  NSData *data = [NSData dataWithContentsOfFile:path options:0 error:error];
  if (!data)
    return nil;
  NSStringEncoding encoding = Encoding::announcedBy(bytesOf(data));
  if (!(self = [self initWithData:data encoding:encoding]))
    reportEncodingError(error, NSFileReadUnknownStringEncodingError, path);
  else if (usedEncoding)
    *usedEncoding = encoding;
  return self;
}

- (BOOL)writeToFile:(NSString *)path
         atomically:(BOOL)atomically
           encoding:(NSStringEncoding)encoding
              error:(NSError **)error {
  NSData *data = [self dataUsingEncoding:encoding];
  if (!data)
    reportEncodingError(error, NSFileWriteInapplicableStringEncodingError,
                        path);
  return [data writeToFile:path
                   options:atomically ? NSDataWritingAtomic : 0
                     error:error];
}

@end
