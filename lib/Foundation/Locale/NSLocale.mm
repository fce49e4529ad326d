#import "Base/Coding.h"
#import "Locale/ICUObjects.h"
#import "Support/Raise.h"
#import <Foundation/NSCalendar.h>
#import <Foundation/NSCharacterSet.h>
#import <Foundation/NSDictionary.h>
#import <Foundation/NSKeyValueCoding.h>
#include <stdlib.h>
#include <unicode/ucal.h>
#include <unicode/ucurr.h>
#include <unicode/uldnames.h>
#include <unicode/ulocdata.h>
#include <unicode/unum.h>

using namespace foundation;

NSNotificationName const NSCurrentLocaleDidChangeNotification =
    @"kCFLocaleCurrentLocaleDidChangeNotification";
NSLocaleKey const NSLocaleIdentifier = @"kCFLocaleIdentifierKey";
NSLocaleKey const NSLocaleLanguageCode = @"kCFLocaleLanguageCodeKey";
NSLocaleKey const NSLocaleCountryCode = @"kCFLocaleCountryCodeKey";
NSLocaleKey const NSLocaleScriptCode = @"kCFLocaleScriptCodeKey";
NSLocaleKey const NSLocaleVariantCode = @"kCFLocaleVariantCodeKey";
NSLocaleKey const NSLocaleExemplarCharacterSet =
    @"kCFLocaleExemplarCharacterSetKey";
NSLocaleKey const NSLocaleCalendar = @"kCFLocaleCalendarKey";
NSLocaleKey const NSLocaleCollationIdentifier = @"collation";
NSLocaleKey const NSLocaleCollatorIdentifier =
    @"kCFLocaleCollatorIdentifierKey";
NSLocaleKey const NSLocaleUsesMetricSystem = @"kCFLocaleUsesMetricSystemKey";
NSLocaleKey const NSLocaleMeasurementSystem = @"kCFLocaleMeasurementSystemKey";
NSLocaleKey const NSLocaleDecimalSeparator = @"kCFLocaleDecimalSeparatorKey";
NSLocaleKey const NSLocaleGroupingSeparator = @"kCFLocaleGroupingSeparatorKey";
NSLocaleKey const NSLocaleCurrencySymbol = @"kCFLocaleCurrencySymbolKey";
NSLocaleKey const NSLocaleCurrencyCode = @"currency";
NSLocaleKey const NSLocaleQuotationBeginDelimiterKey =
    @"kCFLocaleQuotationBeginDelimiterKey";
NSLocaleKey const NSLocaleQuotationEndDelimiterKey =
    @"kCFLocaleQuotationEndDelimiterKey";
NSLocaleKey const NSLocaleAlternateQuotationBeginDelimiterKey =
    @"kCFLocaleAlternateQuotationBeginDelimiterKey";
NSLocaleKey const NSLocaleAlternateQuotationEndDelimiterKey =
    @"kCFLocaleAlternateQuotationEndDelimiterKey";

/// "de_DE" from the C library's "de_DE.UTF-8@euro".
static NSString *identifierFromPOSIX(NSString *name) {
  StringView text(name);
  std::u16string_view stem = text.substr(0, text.find_first_of(u".@"));
  return stem.empty() || stem == u"C" || stem == u"POSIX" ? @"en_US"
                                                          : newString(stem);
}

/// Apple's identifiers leave out the two scripts that go without saying.
static NSString *withoutUsualScript(NSString *identifier) {
  if ([identifier hasPrefix:@"zh-Hans_CN"] ||
      [identifier hasPrefix:@"zh-Hant_TW"])
    return [identifier stringByReplacingCharactersInRange:NSMakeRange(2, 5)
                                               withString:@""];
  return [identifier copy];
}

static NSString *environmentVariable(const char *name) {
  const char *value = getenv(name);
  return value && *value ? @(value) : nil;
}

#pragma mark The values of a locale

static NSString *partOf(const char *locale, decltype(&uloc_getLanguage) get) {
  std::string part = icuName([&](char *out, int32_t room, UErrorCode *status) {
    return get(locale, out, room, status);
  });
  return part.empty() ? nil : @(part.c_str());
}

static NSString *keywordOf(const char *locale, const char *keyword) {
  std::string value = icuName([&](char *out, int32_t room, UErrorCode *status) {
    return ICU(uloc_getKeywordValue)(locale, keyword, out, room, status);
  });
  return value.empty() ? nil : @(value.c_str());
}

static NSString *numberSymbol(const char *locale, UNumberFormatSymbol symbol) {
  return icuString([&](UChar *out, int32_t room, UErrorCode *status) {
    ICUPointer<UNumberFormat> format(
        ICU(unum_open)(UNUM_DECIMAL, nullptr, 0, locale, nullptr, status),
        {ICU(unum_close)});
    return ICU(unum_getSymbol)(format.get(), symbol, out, room, status);
  });
}

static ICUPointer<ULocaleData> openData(const char *locale,
                                        UErrorCode *status) {
  return {ICU(ulocdata_open)(locale, status), {ICU(ulocdata_close)}};
}

static NSString *delimiter(const char *locale, ULocaleDataDelimiterType type) {
  return icuString([&](UChar *out, int32_t room, UErrorCode *status) {
    return ICU(ulocdata_getDelimiter)(openData(locale, status).get(), type, out,
                                      room, status);
  });
}

static NSCharacterSet *exemplars(const char *locale) {
  UErrorCode status = U_ZERO_ERROR;
  ICUPointer<USet> letters(
      ICU(ulocdata_getExemplarSet)(openData(locale, &status).get(), nullptr,
                                   USET_ADD_CASE_MAPPINGS, ULOCDATA_ES_STANDARD,
                                   &status),
      {ICU(uset_close)});
  NSMutableCharacterSet *set = [NSMutableCharacterSet new];
  // The ranges come first, and then strings of several characters.
  UChar32 first, last;
  for (int32_t i = 0;
       U_SUCCESS(status) && ICU(uset_getItem)(letters.get(), i, &first, &last,
                                              nullptr, 0, &status) == 0;
       ++i)
    [set addCharactersInRange:NSMakeRange(first, last - first + 1)];
  return [set copy];
}

static NSString *measurementSystem(const char *locale) {
  UErrorCode status = U_ZERO_ERROR;
  UMeasurementSystem system =
      ICU(ulocdata_getMeasurementSystem)(locale, &status);
  return system == UMS_US ? @"U.S." : system == UMS_UK ? @"U.K." : @"Metric";
}

static NSString *calendarOf(const char *locale) {
  UErrorCode status = U_ZERO_ERROR;
  return keywordOf(locale, "calendar")
             ?: takeStrings(ICU(ucal_getKeywordValuesForLocale)("calendar", locale, true, &status)).firstObject
             ?: @"gregorian";
}

static NSString *currencyOf(const char *locale) {
  NSString *code = icuString([&](UChar *out, int32_t room, UErrorCode *status) {
    return ICU(ucurr_forLocale)(locale, out, room, status);
  });
  return code.length ? code : nil;
}

/// A property that is worked out from `locale`, ICU's name, when first wanted.
#define CACHED(Type, property, ...)                                            \
  -(Type *)property {                                                          \
    return [self _cached:_cmd                                                  \
                 compute:^id(const char *locale) {                             \
                   return __VA_ARGS__;                                         \
                 }];                                                           \
  }

#define DISPLAY_NAME(Name, function)                                           \
  -(NSString *)localizedStringFor##Name : (NSString *)code {                   \
    return displayName(self, code, ICU(function));                             \
  }

@implementation NSLocale {
  NSMutableDictionary<NSString *, id> *_cache;
}

+ (instancetype)localeWithLocaleIdentifier:(NSString *)identifier {
  return [[self alloc] initWithLocaleIdentifier:identifier];
}

- (instancetype)init {
  return [self initWithLocaleIdentifier:@""];
}

- (instancetype)initWithLocaleIdentifier:(NSString *)identifier {
  requireArgument(self, _cmd, identifier, "identifier");
  if ((self = [super init]))
    _localeIdentifier = withoutUsualScript(identifier);
  return self;
}

+ (NSLocale *)currentLocale {
  static NSLocale *const current = [NSLocale
      localeWithLocaleIdentifier:identifierFromPOSIX(
                                     environmentVariable("LC_ALL")
                                         ?: environmentVariable("LANG"))];
  return current;
}

+ (NSLocale *)autoupdatingCurrentLocale {
  return self.currentLocale;
}

+ (NSLocale *)systemLocale {
  static NSLocale *const root = [NSLocale new];
  return root;
}

+ (NSArray<NSString *> *)preferredLanguages {
  NSString *list = environmentVariable("LANGUAGE")
                       ?: NSLocale.currentLocale.localeIdentifier;
  NSMutableArray *languages = [NSMutableArray array];
  for (NSString *name in [list componentsSeparatedByString:@":"])
    if (name.length)
      [languages addObject:[identifierFromPOSIX(name)
                               stringByReplacingOccurrencesOfString:@"_"
                                                         withString:@"-"]];
  return languages;
}

- (id)_cached:(SEL)property compute:(id(NS_NOESCAPE ^)(const char *))compute {
  NSString *key = NSStringFromSelector(property);
  @synchronized(self) {
    if (!_cache)
      _cache = [NSMutableDictionary new];
    if (!_cache[key])
      _cache[key] = compute(localeName(self).c_str());
    return _cache[key];
  }
}

// clang-format off
CACHED(NSString, languageCode, partOf(locale, ICU(uloc_getLanguage)))
CACHED(NSString, countryCode, partOf(locale, ICU(uloc_getCountry)))
CACHED(NSString, scriptCode, partOf(locale, ICU(uloc_getScript)))
CACHED(NSString, variantCode, partOf(locale, ICU(uloc_getVariant)))
CACHED(NSString, languageIdentifier, [NSLocale
    canonicalLanguageIdentifierFromString:partOf(locale, ICU(uloc_getBaseName))
                                              ?: @""])
CACHED(NSString, regionCode,
       [keywordOf(locale, "rg") stringByReplacingOccurrencesOfString:@"zzzz"
           withString:@""].uppercaseString ?: self.countryCode)
CACHED(NSCharacterSet, exemplarCharacterSet, exemplars(locale))
CACHED(NSString, calendarIdentifier, calendarOf(locale))
CACHED(NSString, collationIdentifier, keywordOf(locale, "collation"))
CACHED(NSString, _measurementSystem, measurementSystem(locale))
CACHED(NSString, currencyCode, currencyOf(locale))
CACHED(NSString, currencySymbol, numberSymbol(locale, UNUM_CURRENCY_SYMBOL))
CACHED(NSString, decimalSeparator,
       numberSymbol(locale, UNUM_DECIMAL_SEPARATOR_SYMBOL))
CACHED(NSString, groupingSeparator,
       numberSymbol(locale, UNUM_GROUPING_SEPARATOR_SYMBOL))
CACHED(NSString, quotationBeginDelimiter,
       delimiter(locale, ULOCDATA_QUOTATION_START))
CACHED(NSString, quotationEndDelimiter,
       delimiter(locale, ULOCDATA_QUOTATION_END))
CACHED(NSString, alternateQuotationBeginDelimiter,
       delimiter(locale, ULOCDATA_ALT_QUOTATION_START))
CACHED(NSString, alternateQuotationEndDelimiter,
       delimiter(locale, ULOCDATA_ALT_QUOTATION_END))
// clang-format on

- (NSString *)collatorIdentifier {
  return self.localeIdentifier;
}

- (BOOL)usesMetricSystem {
  return ![self._measurementSystem isEqual:@"U.S."];
}

- (id)objectForKey:(NSLocaleKey)key {
  if ([key isEqual:NSLocaleUsesMetricSystem])
    return @(self.usesMetricSystem);
  if ([key isEqual:NSLocaleCalendar]) {
    NSCalendar *calendar =
        [NSCalendar calendarWithIdentifier:self.calendarIdentifier];
    calendar.locale = self;
    return calendar;
  }
  static NSDictionary<NSString *, NSString *> *const properties = @{
    NSLocaleIdentifier : @"localeIdentifier",
    NSLocaleLanguageCode : @"languageCode",
    NSLocaleCountryCode : @"countryCode",
    NSLocaleScriptCode : @"scriptCode",
    NSLocaleVariantCode : @"variantCode",
    NSLocaleExemplarCharacterSet : @"exemplarCharacterSet",
    NSLocaleCollationIdentifier : @"collationIdentifier",
    NSLocaleCollatorIdentifier : @"collatorIdentifier",
    NSLocaleMeasurementSystem : @"_measurementSystem",
    NSLocaleDecimalSeparator : @"decimalSeparator",
    NSLocaleGroupingSeparator : @"groupingSeparator",
    NSLocaleCurrencySymbol : @"currencySymbol",
    NSLocaleCurrencyCode : @"currencyCode",
    NSLocaleQuotationBeginDelimiterKey : @"quotationBeginDelimiter",
    NSLocaleQuotationEndDelimiterKey : @"quotationEndDelimiter",
    NSLocaleAlternateQuotationBeginDelimiterKey :
        @"alternateQuotationBeginDelimiter",
    NSLocaleAlternateQuotationEndDelimiterKey :
        @"alternateQuotationEndDelimiter",
  };
  return properties[key] ? [self valueForKey:properties[key]] : nil;
}

#pragma mark Names

/// Names `code` by the function, or without one as a value of the keyword.
/// Gives nil for a code that has no name.
static NSString *displayName(NSLocale *language, NSString *code,
                             decltype(&uldn_localeDisplayName) name,
                             const char *keyword = nullptr) {
  const char *bytes = code.UTF8String;
  if (!bytes)
    return nil;
  NSString *result =
      icuString([&](UChar *out, int32_t room, UErrorCode *status) {
        UDisplayContext context = UDISPCTX_NO_SUBSTITUTE;
        ICUPointer<ULocaleDisplayNames> names(
            ICU(uldn_openForContext)(localeName(language).c_str(), &context, 1,
                                     status),
            {ICU(uldn_close)});
        return name ? name(names.get(), bytes, out, room, status)
                    : ICU(uldn_keyValueDisplayName)(names.get(), keyword, bytes,
                                                    out, room, status);
      });
  return result.length ? result : nil;
}

// clang-format off
DISPLAY_NAME(LocaleIdentifier, uldn_localeDisplayName)
DISPLAY_NAME(ScriptCode, uldn_scriptDisplayName)
DISPLAY_NAME(VariantCode, uldn_variantDisplayName)
// clang-format on

// These two also take a whole identifier.
- (NSString *)localizedStringForLanguageCode:(NSString *)code {
  return displayName(self, partOf(code.UTF8String ?: "", ICU(uloc_getLanguage)),
                     ICU(uldn_languageDisplayName));
}

- (NSString *)localizedStringForCountryCode:(NSString *)code {
  NSString *country = partOf(code.UTF8String ?: "", ICU(uloc_getCountry));
  return displayName(self, country ?: code.uppercaseString,
                     ICU(uldn_regionDisplayName));
}

- (NSString *)localizedStringForCalendarIdentifier:(NSString *)name {
  return displayName(self, name, nullptr, "calendar");
}

- (NSString *)localizedStringForCollationIdentifier:(NSString *)name {
  return displayName(self, name, nullptr, "collation");
}

static NSString *currencyName(NSLocale *language, NSString *code,
                              UCurrNameStyle style) {
  if (code.length != 3)
    return nil;
  std::u16string terminated{StringView(code)};
  UErrorCode status = U_ZERO_ERROR;
  int32_t length = 0;
  const UChar *name =
      ICU(ucurr_getName)(terminated.c_str(), localeName(language).c_str(),
                         style, nullptr, &length, &status);
  // ICU gives the code itself if it knows no name.
  bool known = U_SUCCESS(status) &&
               (style == UCURR_SYMBOL_NAME || name != terminated.c_str());
  return known ? newString({name, size_t(length)}) : nil;
}

- (NSString *)localizedStringForCurrencyCode:(NSString *)code {
  return currencyName(self, code, UCURR_LONG_NAME);
}

- (NSString *)displayNameForKey:(NSLocaleKey)key value:(id)value {
  if ([value isKindOfClass:[NSCalendar class]])
    value = [value calendarIdentifier];
  if ([key isEqual:NSLocaleIdentifier])
    return [self localizedStringForLocaleIdentifier:value];
  if ([key isEqual:NSLocaleLanguageCode])
    return [self localizedStringForLanguageCode:value];
  if ([key isEqual:NSLocaleCountryCode])
    return [self localizedStringForCountryCode:value];
  if ([key isEqual:NSLocaleScriptCode])
    return [self localizedStringForScriptCode:value];
  if ([key isEqual:NSLocaleVariantCode])
    return [self localizedStringForVariantCode:value];
  if ([key isEqual:NSLocaleCalendar])
    return [self localizedStringForCalendarIdentifier:value];
  if ([key isEqual:NSLocaleCollationIdentifier])
    return [self localizedStringForCollationIdentifier:value];
  if ([key isEqual:NSLocaleCurrencyCode])
    return [self localizedStringForCurrencyCode:value];
  if ([key isEqual:NSLocaleCurrencySymbol])
    return currencyName(self, value, UCURR_SYMBOL_NAME);
  return nil;
}

#pragma mark As a value

- (id)copyWithZone:(NSZone *)zone {
  return self;
}

- (BOOL)isEqual:(id)other {
  return [other isKindOfClass:[NSLocale class]] &&
         [self.localeIdentifier isEqual:[other localeIdentifier]];
}

- (NSUInteger)hash {
  return self.localeIdentifier.hash;
}

+ (BOOL)supportsSecureCoding {
  return YES;
}

- (void)encodeWithCoder:(NSCoder *)coder {
  [coder encodeObject:self.localeIdentifier forKey:@"NS.identifier"];
}

- (instancetype)initWithCoder:(NSCoder *)coder {
  NSString *identifier =
      decodeChecked(coder, [NSString class], @"NS.identifier");
  return identifier ? [self initWithLocaleIdentifier:identifier]
                    : failDecoding(coder, @"a locale has no identifier");
}

@end
