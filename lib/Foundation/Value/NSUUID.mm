#import "String/StringView.h"
#import "Support/Raise.h"
#import <Foundation/NSUUID.h>
#include <string.h>
#include <unistd.h>

using namespace foundation;

static constexpr size_t TextLength = 36;

static bool followsHyphen(size_t byte) {
  return byte == 4 || byte == 6 || byte == 8 || byte == 10;
}

static bool parse(std::u16string_view text, uuid_t bytes) {
  if (text.size() != TextLength)
    return false;
  for (size_t byte = 0, index = 0; byte < sizeof(uuid_t); byte++) {
    if (followsHyphen(byte) && text[index++] != '-')
      return false;
    int high = hexDigitValue(text[index++]), low = hexDigitValue(text[index++]);
    if (high < 0 || low < 0)
      return false;
    bytes[byte] = high << 4 | low;
  }
  return true;
}

@implementation NSUUID {
  uuid_t _bytes;
}

+ (instancetype)UUID {
  return [[self alloc] init];
}

- (instancetype)init {
  uuid_t bytes;
  if (getentropy(bytes, sizeof bytes) != 0)
    raiseInMethod(NSInternalInconsistencyException, self, _cmd,
                  @"the system has no random bytes");
  // RFC 4122 fixes the bits of the version and the variant.
  bytes[6] = (bytes[6] & 0x0F) | 0x40;
  bytes[8] = (bytes[8] & 0x3F) | 0x80;
  return [self initWithUUIDBytes:bytes];
}

- (instancetype)initWithUUIDString:(NSString *)string {
  uuid_t bytes;
  if (!parse(StringView(string), bytes))
    return nil;
  return [self initWithUUIDBytes:bytes];
}

- (instancetype)initWithUUIDBytes:(const uuid_t)bytes {
  if ((self = [super init]) && bytes)
    memcpy(_bytes, bytes, sizeof _bytes);
  return self;
}

- (id)copyWithZone:(NSZone *)zone {
  return self;
}

- (void)getUUIDBytes:(uuid_t)bytes {
  memcpy(bytes, _bytes, sizeof _bytes);
}

- (NSComparisonResult)compare:(NSUUID *)other {
  requireArgument(self, _cmd, other, "argument");
  uuid_t theirs;
  [other getUUIDBytes:theirs];
  int difference = memcmp(_bytes, theirs, sizeof theirs);
  return NSComparisonResult((difference > 0) - (difference < 0));
}

- (BOOL)isEqual:(id)other {
  return [other isKindOfClass:[NSUUID class]] &&
         [self compare:other] == NSOrderedSame;
}

- (NSUInteger)hash {
  return std::hash<std::string_view>()(
      {reinterpret_cast<const char *>(_bytes), sizeof _bytes});
}

- (NSString *)UUIDString {
  NSMutableString *text = [NSMutableString stringWithCapacity:TextLength];
  for (size_t byte = 0; byte < sizeof _bytes; byte++)
    [text appendFormat:followsHyphen(byte) ? @"-%02X" : @"%02X", _bytes[byte]];
  return [text copy];
}

- (NSString *)description {
  return self.UUIDString;
}

@end
