// Lenient parsing: leading spaces are skipped, and what follows is ignored.

#include "String/NumberText.h"
#import "String/StringView.h"

using namespace foundation;

static std::u16string_view afterSpaces(std::u16string_view text) {
  size_t start = text.find_first_not_of(u" \t\n\v\f\r\u00A0\u3000");
  return start == text.npos ? u"" : text.substr(start);
}

@implementation NSString (NSStringNumbers)

- (double)doubleValue {
  return parseReal(afterSpaces(StringView(self))).value;
}

- (float)floatValue {
  return static_cast<float>(self.doubleValue);
}

- (long long)longLongValue {
  return parseDecimal(afterSpaces(StringView(self)))
      .clamped(LLONG_MIN, LLONG_MAX);
}

- (NSInteger)integerValue {
  return self.longLongValue;
}

- (int)intValue {
  return static_cast<int>(
      parseDecimal(afterSpaces(StringView(self))).clamped(INT_MIN, INT_MAX));
}

- (BOOL)boolValue {
  StringView whole(self);
  std::u16string_view text = afterSpaces(whole);
  char16_t first = text.empty() ? 0 : lowerASCII(text.front());
  return first == 'y' || first == 't' || parseDecimal(text).magnitude != 0;
}

@end
