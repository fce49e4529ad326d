// Locales, the `locale:` arguments of strings, and transforms.
// FLAGS: -fobjc-arc -fobjc-arc-exceptions
// RUN: env LC_ALL= LANG=sv_SE.UTF-8 LANGUAGE=sv:en_GB %run %s
#import "Inputs/Check.h"
#import "Inputs/Recoded.h"

static NSLocale *L(NSString *name) { return [NSLocale localeWithLocaleIdentifier:name]; }

static void testLocales(void) {
  CHECK_EQUAL(NSLocale.currentLocale, L(@"sv_SE"));
  CHECK_EQUAL(NSLocale.preferredLanguages, (@[ @"sv", @"en-GB" ]));
  NSLocale *chinese = L(@"zh-Hant-TW@calendar=roc"), *german = L(@"de_DE"), *english = L(@"en_US");
  CHECK_EQUAL((@[ chinese.languageCode, chinese.scriptCode, chinese.countryCode, chinese.calendarIdentifier ]),
              (@[ @"zh", @"Hant", @"TW", NSCalendarIdentifierRepublicOfChina ]));
  CHECK_EQUAL((@[ german.decimalSeparator, german.groupingSeparator, german.currencySymbol, german.quotationBeginDelimiter ]),
              (@[ @",", @".", @"€", @"„" ]));
  CHECK_EQUAL([german objectForKey:NSLocaleCurrencyCode], @"EUR");
  CHECK_EQUAL([[L(@"th_TH") objectForKey:NSLocaleCalendar] calendarIdentifier], NSCalendarIdentifierBuddhist);
  CHECK([recoded(chinese, nil) isEqual:chinese] && !recoded(chinese, @{@"NS.identifier" : @1}));
  CHECK(german.usesMetricSystem && !english.usesMetricSystem && !L(@"de").countryCode && ![german objectForKey:@"none"]);
  CHECK([german.exemplarCharacterSet characterIsMember:0xE4] && ![english.exemplarCharacterSet characterIsMember:0xE4]);
  CHECK_EQUAL([english displayNameForKey:NSLocaleIdentifier value:@"fr_CA"], @"French (Canada)");
  CHECK_EQUAL([german localizedStringForCountryCode:@"FR"], @"Frankreich");
  CHECK_EQUAL([english localizedStringForCurrencyCode:@"JPY"], @"Japanese Yen");
  CHECK_EQUAL([english localizedStringForLanguageCode:@"qqq"], nil);
  NSDictionary *parts = [NSLocale componentsFromLocaleIdentifier:@"en_US@calendar=japanese"];
  CHECK_EQUAL(parts, (@{NSLocaleLanguageCode : @"en", NSLocaleCountryCode : @"US", @"calendar" : @"japanese"}));
  CHECK_EQUAL([NSLocale localeIdentifierFromComponents:parts], @"en_US@calendar=japanese");
  CHECK_EQUAL([NSLocale canonicalLocaleIdentifierFromString:@"ZH_hans_hk"], @"zh-Hans_HK");
  CHECK_EQUAL([NSLocale canonicalLocaleIdentifierFromString:@"ZH_hans_cn"], @"zh_CN");
  CHECK([NSLocale characterDirectionForLanguage:@"he"] == NSLocaleLanguageDirectionRightToLeft);
  CHECK([NSLocale.availableLocaleIdentifiers containsObject:@"fr_CA"] && [NSLocale.commonISOCurrencyCodes containsObject:@"EUR"]);
  CHECK_EQUAL(L([@"" stringByPaddingToLength:500 withString:@"x_" startingAtIndex:0]).calendarIdentifier, @"gregorian");
}

static void testArguments(void) {
  NSLocale *german = L(@"de_DE"), *turkish = L(@"tr");
  CHECK_EQUAL(([[NSString alloc] initWithFormat:@"%d|%9.2f|%04d|%x|%@" locale:german, 1234567, -1234.5, 2020, 4096, @0.5]),
              @"1.234.567|-1.234,50|2020|1000|0,5");
  CHECK_EQUAL(([[NSString alloc] initWithFormat:@"%6d" locale:L(@"en_US_POSIX"), 12345]), @" 12345");
  CHECK_EQUAL([@1.5 descriptionWithLocale:@{NSLocaleDecimalSeparator : @"·"}], @"1·5");
  CHECK_EQUAL(([NSString localizedStringWithFormat:@"%.1f", 2.5]), @"2,5");
  CHECK_EQUAL(([NSString stringWithFormat:@"%.1f", 2.5]), @"2.5");
  CHECK([[@[ @2.5 ] descriptionWithLocale:german] containsString:@"2,5"]);
  CHECK_EQUAL([@"iI" uppercaseStringWithLocale:turkish], @"İI");
  CHECK_EQUAL([@"istanbul ILIK" capitalizedStringWithLocale:turkish], @"İstanbul Ilık");
  CHECK_EQUAL([@"Iİ" stringByFoldingWithOptions:NSCaseInsensitiveSearch locale:turkish], @"ıi");
  CHECK_RANGE([@"-Iİ" rangeOfString:@"i" options:NSCaseInsensitiveSearch range:NSMakeRange(1, 2) locale:turkish], 2, 1);
  CHECK([@"ä" compare:@"z" options:0 range:NSMakeRange(0, 1) locale:german] < 0 && [@"ä" localizedCompare:@"z"] > 0);
  CHECK([@"ä" compare:@"a" options:NSDiacriticInsensitiveSearch range:NSMakeRange(0, 1) locale:german] == 0);
  CHECK([@"ä" compare:@"A" options:NSDiacriticInsensitiveSearch range:NSMakeRange(0, 1) locale:german] != 0);
  double value;
  CHECK([[NSScanner localizedScannerWithString:@"2,5"] scanDouble:&value] && value == 2.5);
  CHECK([[NSScanner localizedScannerWithString:@"2.5"] scanDouble:&value] && value == 2);
}

static void testTransforms(void) {
  CHECK_EQUAL([@"你好" stringByApplyingTransform:NSStringTransformMandarinToLatin reverse:NO], @"nǐ hǎo");
  CHECK_EQUAL([@"nǐ hǎo" stringByApplyingTransform:NSStringTransformStripDiacritics reverse:NO], @"ni hao");
  CHECK_EQUAL([@"aé" stringByApplyingTransform:NSStringTransformToXMLHex reverse:NO], @"a&#xE9;");
  CHECK_EQUAL([@"a&#xE9;" stringByApplyingTransform:NSStringTransformToXMLHex reverse:YES], @"aé");
  CHECK_EQUAL([@"🐶" stringByApplyingTransform:NSStringTransformToUnicodeName reverse:NO], @"\\N{DOG FACE}");
  CHECK_EQUAL([@"a" stringByApplyingTransform:@"No-Such" reverse:NO], nil);
  NSMutableString *text = [@"(kana)" mutableCopy];
  NSRange range;
  CHECK([text applyTransform:NSStringTransformLatinToKatakana reverse:NO range:NSMakeRange(1, 4) updatedRange:&range]);
  CHECK_EQUAL(text, @"(カナ)");
  CHECK_RANGE(range, 1, 2);
}

int main(void) {
  @autoreleasepool {
    testLocales();
    testArguments();
    testTransforms();
  }
  return finishChecks();
}
