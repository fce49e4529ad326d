#import "String/StringView.h"
#import "Support/Raise.h"
#include "Unicode/UTF8.h"
#import <Foundation/NSCharacterSet.h>

using namespace foundation;

@implementation NSString (NSPercentEncoding)

- (NSString *)stringByAddingPercentEncodingWithAllowedCharacters:
    (NSCharacterSet *)allowed {
  requireArgument(self, _cmd, allowed, "character set");
  std::string bytes;
  if (!appendAsUTF8(bytes, StringView(self)))
    return nil;
  constexpr std::string_view Digits = "0123456789ABCDEF";
  std::u16string result;
  for (unsigned char byte : bytes) {
    if (byte < 0x80 && [allowed characterIsMember:byte])
      result += byte;
    else
      result += {'%', char16_t(Digits[byte >> 4]), char16_t(Digits[byte & 15])};
  }
  return newString(result);
}

- (NSString *)stringByRemovingPercentEncoding {
  std::string escaped, bytes;
  if (!appendAsUTF8(escaped, StringView(self)))
    return nil;
  for (size_t i = 0; i < escaped.size(); i++) {
    if (escaped[i] != '%') {
      bytes += escaped[i];
      continue;
    }
    if (i + 2 >= escaped.size())
      return nil;
    int high = hexDigitValue(escaped[++i]), low = hexDigitValue(escaped[++i]);
    if (high < 0 || low < 0)
      return nil;
    bytes += static_cast<char>(high << 4 | low);
  }
  std::u16string result;
  return appendFromUTF8(result, bytes) ? newString(result) : nil;
}

@end
