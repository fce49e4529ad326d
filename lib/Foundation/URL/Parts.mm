#import "URL/Parts.h"

#import "String/StringView.h"
#import "String/SystemText.h"
#include "Unicode/UTF8.h"
#import <Foundation/NSValue.h>
#include <charconv>

namespace foundation::url {

Reference partsOf(NSURL *url) {
  return Reference::split(utf8Of(url.relativeString).value_or(""));
}

Reference absolutePartsOf(NSURL *url) {
  NSURL *base = url.baseURL;
  return base ? partsOf(url).resolvedAgainst(partsOf(base)) : partsOf(url);
}

NSURL *urlWithParts(const Reference &parts, NSURL *base) {
  return [[NSURL alloc] initWithString:stringOf(parts.text())
                         relativeToURL:base];
}

Reference::Part utf8Of(NSString *string) {
  std::string bytes;
  if (!string || !appendAsUTF8(bytes, StringView(string)))
    return std::nullopt;
  return bytes;
}

NSString *stringOf(const Reference::Part &bytes) {
  std::u16string text;
  return bytes && appendFromUTF8(text, *bytes) ? newString(text) : nil;
}

NSString *unescapedStringOf(const Reference::Part &text) {
  return text ? stringOf(unescape(*text)) : nil;
}

NSString *unescapedPathOf(NSURL *url, std::string_view path) {
  if (!url.fileURL)
    return stringOf(unescape(path));
  // No name holds these two, so unescaping them would name another file.
  constexpr std::string_view NeverInNames("/\0", 2);
  return newString(decodeSystemText(unescape(path, NeverInNames).value_or("")));
}

NSNumber *portOf(const Reference &parts) {
  std::string digits = parts.port.value_or("");
  const char *end = digits.data() + digits.size();
  long long port = 0;
  auto [stop, fault] = std::from_chars(digits.data(), end, port);
  return fault == std::errc() && stop == end && port >= 0 ? @(port) : nil;
}

} // namespace foundation::url
