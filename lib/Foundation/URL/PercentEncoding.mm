#import "Data/DataView.h"
#import "Support/Raise.h"
#import "URL/Parts.h"
#import <Foundation/NSCharacterSet.h>

using namespace foundation;
using namespace foundation::url;

@implementation NSString (NSPercentEncoding)

- (NSString *)stringByAddingPercentEncodingWithAllowedCharacters:
    (NSCharacterSet *)allowed {
  requireArgument(self, _cmd, allowed, "character set");
  Reference::Part bytes = utf8Of(self);
  if (!bytes)
    return nil;
  std::string text;
  // A colon in the first name of a path would be read as the end of a scheme.
  bool isInFirstName = allowed == NSCharacterSet.URLPathAllowedCharacterSet;
  for (unsigned char byte : *bytes) {
    isInFirstName &= byte != '/';
    if (byte < 0x80 && [allowed characterIsMember:byte] &&
        !(isInFirstName && byte == ':'))
      text += static_cast<char>(byte);
    else
      appendEscape(text, byte);
  }
  return stringOf(text);
}

- (NSString *)stringByRemovingPercentEncoding {
  return unescapedStringOf(utf8Of(self));
}

- (NSString *)stringByAddingPercentEscapesUsingEncoding:
    (NSStringEncoding)encoding {
  NSData *data = [self dataUsingEncoding:encoding];
  return data ? stringOf(escape(bytesOf(data), InQuery)) : nil;
}

- (NSString *)stringByReplacingPercentEscapesUsingEncoding:
    (NSStringEncoding)encoding {
  NSData *data = [self dataUsingEncoding:encoding];
  Reference::Part bytes = data ? unescape(bytesOf(data)) : std::nullopt;
  return bytes
             ? [[NSString alloc] initWithData:newData(*bytes) encoding:encoding]
             : nil;
}

@end
