// The codes that locales are made of.

#import "Locale/ICUObjects.h"
#include "Unicode/Locales.h"
#import <Foundation/NSDictionary.h>
#include <unicode/ucurr.h>
#include <unicode/uloc.h>

using namespace foundation;

static NSArray<NSString *> *arrayOf(const char *const *codes) {
  NSMutableArray *array = [NSMutableArray array];
  for (; *codes; ++codes)
    [array addObject:@(*codes)];
  return array;
}

static NSArray<NSString *> *currencies(uint32_t kinds) {
  UErrorCode status = U_ZERO_ERROR;
  return takeStrings(ICU(ucurr_openISOCurrencies)(kinds, &status));
}

static NSLocaleLanguageDirection
direction(NSString *language, decltype(&uloc_getLineOrientation) get) {
  UErrorCode status = U_ZERO_ERROR;
  ULayoutType layout = get(language.UTF8String ?: "", &status);
  return layout == ULOC_LAYOUT_UNKNOWN ? NSLocaleLanguageDirectionUnknown
                                       : NSLocaleLanguageDirection(layout + 1);
}

/// The parts of an identifier before its keywords, in order.
static NSArray<NSLocaleKey> *baseKeys() {
  return @[
    NSLocaleLanguageCode, NSLocaleScriptCode, NSLocaleCountryCode,
    NSLocaleVariantCode
  ];
}

@implementation NSLocale (NSLocaleGeneralInfo)

+ (NSArray<NSString *> *)availableLocaleIdentifiers {
  UErrorCode status = U_ZERO_ERROR;
  return takeStrings(
      ICU(uloc_openAvailableByType)(ULOC_AVAILABLE_DEFAULT, &status));
}

+ (NSArray<NSString *> *)ISOLanguageCodes {
  return arrayOf(ICU(uloc_getISOLanguages)());
}

+ (NSArray<NSString *> *)ISOCountryCodes {
  return arrayOf(ICU(uloc_getISOCountries)());
}

+ (NSArray<NSString *> *)ISOCurrencyCodes {
  return currencies(UCURR_ALL);
}

+ (NSArray<NSString *> *)commonISOCurrencyCodes {
  return currencies(UCURR_COMMON | UCURR_NON_DEPRECATED);
}

+ (NSDictionary *)componentsFromLocaleIdentifier:(NSString *)identifier {
  NSLocale *locale = [NSLocale localeWithLocaleIdentifier:identifier];
  NSMutableDictionary *components = [NSMutableDictionary dictionary];
  for (NSLocaleKey key in baseKeys())
    components[key] = [locale objectForKey:key];
  std::string name = localeName(locale);
  UErrorCode status = U_ZERO_ERROR;
  for (NSString *keyword in takeStrings(
           ICU(uloc_openKeywords)(name.c_str(), &status))) {
    std::string value =
        icuName([&](char *out, int32_t room, UErrorCode *error) {
          return ICU(uloc_getKeywordValue)(name.c_str(), keyword.UTF8String,
                                           out, room, error);
        });
    components[keyword] = @(value.c_str());
  }
  return components;
}

+ (NSString *)localeIdentifierFromComponents:(NSDictionary *)components {
  NSMutableString *base = [NSMutableString
      stringWithString:components[NSLocaleLanguageCode] ?: @""];
  if (NSString *script = components[NSLocaleScriptCode])
    [base appendFormat:@"_%@", script];
  NSString *country = components[NSLocaleCountryCode];
  if (NSString *variant = components[NSLocaleVariantCode])
    [base appendFormat:@"_%@_%@", country ?: @"", variant];
  else if (country)
    [base appendFormat:@"_%@", country];

  std::string name = base.UTF8String ?: "";
  for (NSString *key in components) {
    if ([key isEqual:NSLocaleCalendar])
      name =
          withKeyword(name, "calendar", [components[key] calendarIdentifier]);
    else if (![baseKeys() containsObject:key])
      name = withKeyword(name, key.UTF8String, components[key]);
  }
  return @(name.c_str());
}

/// A script belongs to the language, and so follows a hyphen.
static NSString *canonicalName(NSString *string) {
  if (!string)
    return nil;
  NSString *name = @(canonicalLocale(string.UTF8String ?: "").c_str()) ?: @"";
  NSString *script = [NSLocale localeWithLocaleIdentifier:name].scriptCode;
  NSRange separator = [name rangeOfString:@"_"];
  return script && separator.length
             ? [name stringByReplacingCharactersInRange:separator
                                             withString:@"-"]
             : name;
}

+ (NSString *)canonicalLocaleIdentifierFromString:(NSString *)string {
  return string ? [NSLocale localeWithLocaleIdentifier:canonicalName(string)]
                      .localeIdentifier
                : nil;
}

+ (NSString *)canonicalLanguageIdentifierFromString:(NSString *)string {
  return [canonicalName(string) stringByReplacingOccurrencesOfString:@"_"
                                                          withString:@"-"];
}

+ (NSString *)localeIdentifierFromWindowsLocaleCode:(uint32_t)code {
  std::string name = icuName([&](char *out, int32_t room, UErrorCode *status) {
    return std::max(ICU(uloc_getLocaleForLCID)(code, out, room, status), 0);
  });
  return name.empty() ? nil : @(name.c_str());
}

+ (uint32_t)windowsLocaleCodeFromLocaleIdentifier:(NSString *)identifier {
  return ICU(uloc_getLCID)(
      localeName([NSLocale localeWithLocaleIdentifier:identifier]).c_str());
}

+ (NSLocaleLanguageDirection)characterDirectionForLanguage:(NSString *)code {
  return direction(code, ICU(uloc_getCharacterOrientation));
}

+ (NSLocaleLanguageDirection)lineDirectionForLanguage:(NSString *)code {
  return direction(code, ICU(uloc_getLineOrientation));
}

@end
