#import <Foundation/NSNotification.h>

@class NSArray<ObjectType>, NSCharacterSet, NSDictionary<KeyType, ObjectType>;

NS_ASSUME_NONNULL_BEGIN

typedef NSString *NSLocaleKey;

typedef NS_ENUM(NSUInteger, NSLocaleLanguageDirection) {
  NSLocaleLanguageDirectionUnknown,
  NSLocaleLanguageDirectionLeftToRight,
  NSLocaleLanguageDirectionRightToLeft,
  NSLocaleLanguageDirectionTopToBottom,
  NSLocaleLanguageDirectionBottomToTop,
};

/// The conventions of a language and a region.
@interface NSLocale : NSObject <NSCopying, NSSecureCoding>
+ (instancetype)localeWithLocaleIdentifier:(NSString *)identifier;
- (instancetype)initWithLocaleIdentifier:(NSString *)identifier;
/// From LC_ALL or LANG, read once. The C locale gives en_US.
@property(class, readonly, copy) NSLocale *currentLocale;
@property(class, readonly, strong) NSLocale *autoupdatingCurrentLocale;
/// The root locale, whose identifier is empty.
@property(class, readonly, copy) NSLocale *systemLocale;
/// From LANGUAGE, or else that of the current locale.
@property(class, readonly, copy) NSArray<NSString *> *preferredLanguages;

- (nullable id)objectForKey:(NSLocaleKey)key;
@property(readonly, copy) NSString *localeIdentifier;
@property(readonly, copy) NSString *languageCode;
@property(readonly, copy) NSString *languageIdentifier;
@property(nullable, readonly, copy) NSString *countryCode;
@property(nullable, readonly, copy) NSString *regionCode;
@property(nullable, readonly, copy) NSString *scriptCode;
@property(nullable, readonly, copy) NSString *variantCode;
@property(readonly, copy) NSCharacterSet *exemplarCharacterSet;
@property(readonly, copy) NSString *calendarIdentifier;
@property(nullable, readonly, copy) NSString *collationIdentifier;
@property(readonly, copy) NSString *collatorIdentifier;
@property(readonly) BOOL usesMetricSystem;
@property(readonly, copy) NSString *decimalSeparator;
@property(readonly, copy) NSString *groupingSeparator;
@property(readonly, copy) NSString *currencySymbol;
@property(nullable, readonly, copy) NSString *currencyCode;
@property(readonly, copy) NSString *quotationBeginDelimiter;
@property(readonly, copy) NSString *quotationEndDelimiter;
@property(readonly, copy) NSString *alternateQuotationBeginDelimiter;
@property(readonly, copy) NSString *alternateQuotationEndDelimiter;

// Names in the receiver's language.
- (nullable NSString *)displayNameForKey:(NSLocaleKey)key value:(id)value;
- (NSString *)localizedStringForLocaleIdentifier:(NSString *)identifier;
- (nullable NSString *)localizedStringForLanguageCode:(NSString *)code;
- (nullable NSString *)localizedStringForCountryCode:(NSString *)code;
- (nullable NSString *)localizedStringForScriptCode:(NSString *)code;
- (nullable NSString *)localizedStringForVariantCode:(NSString *)code;
- (nullable NSString *)localizedStringForCurrencyCode:(NSString *)code;
- (nullable NSString *)localizedStringForCalendarIdentifier:(NSString *)name;
- (nullable NSString *)localizedStringForCollationIdentifier:(NSString *)name;
@end

@interface NSLocale (NSLocaleGeneralInfo)
@property(class, readonly, copy)
    NSArray<NSString *> *availableLocaleIdentifiers;
@property(class, readonly, copy) NSArray<NSString *> *ISOLanguageCodes;
@property(class, readonly, copy) NSArray<NSString *> *ISOCountryCodes;
@property(class, readonly, copy) NSArray<NSString *> *ISOCurrencyCodes;
@property(class, readonly, copy) NSArray<NSString *> *commonISOCurrencyCodes;
+ (NSDictionary<NSString *, NSString *> *)componentsFromLocaleIdentifier:
    (NSString *)identifier;
+ (NSString *)localeIdentifierFromComponents:
    (NSDictionary<NSString *, NSString *> *)components;
+ (NSString *)canonicalLocaleIdentifierFromString:(NSString *)string;
+ (NSString *)canonicalLanguageIdentifierFromString:(NSString *)string;
+ (nullable NSString *)localeIdentifierFromWindowsLocaleCode:(uint32_t)code;
+ (uint32_t)windowsLocaleCodeFromLocaleIdentifier:(NSString *)identifier;
+ (NSLocaleLanguageDirection)characterDirectionForLanguage:(NSString *)code;
+ (NSLocaleLanguageDirection)lineDirectionForLanguage:(NSString *)code;
@end

/// Never posted, since a process keeps its locale.
FOUNDATION_EXPORT NSNotificationName const NSCurrentLocaleDidChangeNotification;

FOUNDATION_EXPORT NSLocaleKey const NSLocaleIdentifier;
FOUNDATION_EXPORT NSLocaleKey const NSLocaleLanguageCode;
FOUNDATION_EXPORT NSLocaleKey const NSLocaleCountryCode;
FOUNDATION_EXPORT NSLocaleKey const NSLocaleScriptCode;
FOUNDATION_EXPORT NSLocaleKey const NSLocaleVariantCode;
FOUNDATION_EXPORT NSLocaleKey const NSLocaleExemplarCharacterSet;
FOUNDATION_EXPORT NSLocaleKey const NSLocaleCalendar;
FOUNDATION_EXPORT NSLocaleKey const NSLocaleCollationIdentifier;
FOUNDATION_EXPORT NSLocaleKey const NSLocaleCollatorIdentifier;
FOUNDATION_EXPORT NSLocaleKey const NSLocaleUsesMetricSystem;
FOUNDATION_EXPORT NSLocaleKey const NSLocaleMeasurementSystem;
FOUNDATION_EXPORT NSLocaleKey const NSLocaleDecimalSeparator;
FOUNDATION_EXPORT NSLocaleKey const NSLocaleGroupingSeparator;
FOUNDATION_EXPORT NSLocaleKey const NSLocaleCurrencySymbol;
FOUNDATION_EXPORT NSLocaleKey const NSLocaleCurrencyCode;
FOUNDATION_EXPORT NSLocaleKey const NSLocaleQuotationBeginDelimiterKey;
FOUNDATION_EXPORT NSLocaleKey const NSLocaleQuotationEndDelimiterKey;
FOUNDATION_EXPORT NSLocaleKey const NSLocaleAlternateQuotationBeginDelimiterKey;
FOUNDATION_EXPORT NSLocaleKey const NSLocaleAlternateQuotationEndDelimiterKey;

NS_ASSUME_NONNULL_END
