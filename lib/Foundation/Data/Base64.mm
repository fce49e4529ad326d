// RFC 4648. Padding is required, and may be longer than it need be.

#import "Data/DataView.h"
#import "Support/Raise.h"
#include <optional>
#include <string>

using namespace foundation;

static constexpr std::string_view Alphabet =
    "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";

static std::string_view lineEnding(NSDataBase64EncodingOptions options) {
  bool carriageReturn = options & NSDataBase64EncodingEndLineWithCarriageReturn;
  bool lineFeed = options & NSDataBase64EncodingEndLineWithLineFeed;
  return carriageReturn == lineFeed ? "\r\n" : lineFeed ? "\n" : "\r";
}

static std::string encode(std::string_view bytes,
                          NSDataBase64EncodingOptions options) {
  size_t lineLength = options & NSDataBase64Encoding64CharacterLineLength   ? 64
                      : options & NSDataBase64Encoding76CharacterLineLength ? 76
                                                                            : 0;
  std::string text;
  for (size_t begin = 0; begin < bytes.size(); begin += 3) {
    if (lineLength && begin && begin / 3 * 4 % lineLength == 0)
      text += lineEnding(options);
    std::string_view group = bytes.substr(begin, 3);
    unsigned bits = 0;
    for (size_t i = 0; i < 3; i++)
      bits = bits << 8 | (i < group.size() ? uint8_t(group[i]) : 0);
    for (size_t i = 0; i < 4; i++)
      text += i <= group.size() ? Alphabet[bits >> (18 - 6 * i) & 63] : '=';
  }
  return text;
}

static std::optional<std::string> decode(std::string_view text,
                                         NSDataBase64DecodingOptions options) {
  std::string bytes;
  size_t digits = 0, padding = 0;
  unsigned bits = 0;
  for (char c : text) {
    size_t value = Alphabet.find(c);
    if (c == '=') {
      padding++;
    } else if (value == Alphabet.npos) {
      if (!(options & NSDataBase64DecodingIgnoreUnknownCharacters))
        return std::nullopt;
    } else if (padding) {
      return std::nullopt;
    } else {
      // Each digit of a group but the first completes a byte.
      bits = bits << 6 | value;
      if (size_t place = digits++ % 4)
        bytes += static_cast<char>(bits >> (6 - 2 * place));
    }
  }
  size_t missing = -digits % 4;
  if (missing == 3 || padding < missing || (padding && !missing))
    return std::nullopt;
  return bytes;
}

@implementation NSData (NSDataBase64Encoding)

- (instancetype)initWithBase64EncodedData:(NSData *)data
                                  options:(NSDataBase64DecodingOptions)options {
  requireArgument(self, _cmd, data, "data");
  std::optional<std::string> bytes = decode(bytesOf(data), options);
  if (!bytes)
    return nil;
  return [self initWithBytes:bytes->data() length:bytes->size()];
}

- (instancetype)initWithBase64EncodedString:(NSString *)string
                                    options:
                                        (NSDataBase64DecodingOptions)options {
  requireArgument(self, _cmd, string, "string");
  return [self
      initWithBase64EncodedData:[string dataUsingEncoding:NSUTF8StringEncoding
                                     allowLossyConversion:YES]
                        options:options];
}

- (NSData *)base64EncodedDataWithOptions:(NSDataBase64EncodingOptions)options {
  return newData(encode(bytesOf(self), options));
}

- (NSString *)base64EncodedStringWithOptions:
    (NSDataBase64EncodingOptions)options {
  return @(encode(bytesOf(self), options).c_str());
}

- (id)initWithBase64Encoding:(NSString *)string {
  return [self
      initWithBase64EncodedString:string
                          options:NSDataBase64DecodingIgnoreUnknownCharacters];
}

- (NSString *)base64Encoding {
  return [self base64EncodedStringWithOptions:0];
}

@end
