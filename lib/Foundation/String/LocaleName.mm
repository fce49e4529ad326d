#import "String/LocaleName.h"

#import "String/StringView.h"
#include "Unicode/Locales.h"
#import <Foundation/NSUserDefaults.h>

namespace foundation {

std::string localeName(id locale) {
  if (![locale isKindOfClass:[NSLocale class]])
    return {};
  return canonicalLocale([locale localeIdentifier].UTF8String ?: "");
}

NSString *decimalSeparator(id locale) {
  NSString *separator = [locale objectForKey:NSLocaleDecimalSeparator]
                            ?: [locale objectForKey:NSDecimalSeparator];
  return separator.length ? separator : @".";
}

bool hasDotlessI(id locale) {
  if (![locale isKindOfClass:[NSLocale class]])
    return false;
  // Read from the identifier, so that ASCII text still needs no ICU.
  StringView name([locale localeIdentifier]);
  std::u16string_view language = name.substr(0, name.find_first_of(u"_-@"));
  return language == u"tr" || language == u"az";
}

NSString *lowerDottedAndDotlessI(NSString *string) {
  std::u16string text{StringView(string)};
  for (char16_t &unit : text)
    unit = unit == 'I' ? u'ı' : unit == u'İ' ? u'i' : unit;
  return newString(text);
}

} // namespace foundation
