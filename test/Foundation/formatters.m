// The formatters of dates, numbers, sizes and durations.
// FLAGS: -fobjc-arc -fobjc-arc-exceptions
// RUN: env TZ=Asia/Tokyo LC_ALL=C %run %s
#import "Inputs/Check.h"
#import "Inputs/Recoded.h"
#include <pthread.h>

static NSLocale *L(NSString *name) { return [NSLocale localeWithLocaleIdentifier:name]; }
static NSDate *D(NSString *text) { return [NSDate dateWithString:text]; }
static NSDate *noon(void) { return D(@"2021-01-02 12:04:05 +0900"); }

static void testDates(void) {
  NSDateFormatter *f = [NSDateFormatter new];
  CHECK([[f stringFromDate:noon()] isEqual:@""] && ![f stringForObjectValue:@1]);
  f.dateStyle = NSDateFormatterLongStyle;
  CHECK_EQUAL([f stringFromDate:noon()], @"January 2, 2021");
  CHECK_EQUAL(f.dateFormat, @"MMMM d, y");
  f.doesRelativeDateFormatting = YES;
  // Midnight may pass meanwhile.
  CHECK([@[ @"Today", @"Yesterday" ] containsObject:[f stringFromDate:NSDate.now]]);
  f.doesRelativeDateFormatting = NO;
  f.locale = L(@"fr_FR");
  CHECK_EQUAL([f dateFromString:@"2 janvier 2021"], D(@"2021-01-02 00:00:00 +0900"));
  [f setLocalizedDateFormatFromTemplate:@"MMMMd"];
  CHECK_EQUAL(f.dateFormat, @"d MMMM");
  f.locale = L(@"en_US_POSIX");
  f.dateFormat = @"EEE yy-MM-dd hh:mm:ss.SSS a xxx";
  f.PMSymbol = @"late";
  f.shortWeekdaySymbols = [@"1 2 3 4 5 6 7" componentsSeparatedByString:@" "];
  CHECK_EQUAL([[f copy] stringFromDate:[noon() dateByAddingTimeInterval:0.123]], @"7 21-01-02 12:04:05.123 late +09:00");
  CHECK_EQUAL([recoded(f, nil) stringFromDate:noon()], [f stringFromDate:noon()]);
  CHECK_EQUAL([recoded(f, @{@"NS.attributes" : @{@"dateFormat" : @1}}) dateFormat], @"");
  CHECK(f.monthSymbols.count == 12 && f.weekdaySymbols.count == 7);

  f.dateFormat = @"yy-MM-dd";
  CHECK(![f dateFromString:@"21-02-30"] && ![f dateFromString:@"21-02-03T"] && ![f dateFromString:@""] && [f dateFromString:@"21-02-03 "]);
  CHECK_EQUAL([f dateFromString:@"21-2-3"], D(@"2021-02-03 00:00:00 +0900"));
  CHECK_EQUAL([f dateFromString:@"49-01-01"], D(@"2049-01-01 00:00:00 +0900"));
  f.lenient = YES;
  CHECK_EQUAL([f dateFromString:@"21-02-30"], D(@"2021-03-02 00:00:00 +0900"));
  NSRange range = NSMakeRange(3, 10);
  NSError *error;
  CHECK([f getObjectValue:NULL forString:@"on 21-02-03!!" range:&range error:&error]);
  CHECK_RANGE(range, 3, 8);
  CHECK(![f getObjectValue:NULL forString:@"never" range:NULL error:&error] && error.code == NSFormattingError);
  f.dateFormat = @"HH:mm Z";
  CHECK_EQUAL([f dateFromString:@"10:30 -0100"], D(@"2000-01-01 11:30:00 +0000"));
  CHECK_EQUAL([f stringFromDate:noon()], @"12:04 +0900");
  NSTimeZone.defaultTimeZone = [NSTimeZone timeZoneForSecondsFromGMT:3600];
  CHECK_EQUAL([f stringFromDate:noon()], @"04:04 +0100");
  f.calendar = [NSCalendar calendarWithIdentifier:NSCalendarIdentifierJapanese];
  f.dateFormat = @"G y";
  CHECK_EQUAL([f stringFromDate:noon()], @"Reiwa 3");
  CHECK([[noon() descriptionWithLocale:L(@"de_DE")] hasPrefix:@"Samstag, 2. Januar 2021"]);

  NSISO8601DateFormatter *iso = [NSISO8601DateFormatter new];
  CHECK_EQUAL([iso stringFromDate:noon()], @"2021-01-02T03:04:05Z");
  CHECK([[iso dateFromString:@"2021-01-02T12:04:05+09:00"] isEqual:noon()] && ![iso dateFromString:@"2021-01-02"]);
  iso.formatOptions |= NSISO8601DateFormatWithFractionalSeconds;
  CHECK([[iso dateFromString:@"2021-01-02T03:04:05.5Z"] timeIntervalSinceDate:noon()] == 0.5);
  iso.formatOptions = NSISO8601DateFormatWithYear | NSISO8601DateFormatWithWeekOfYear | NSISO8601DateFormatWithDay;
  CHECK_EQUAL([iso stringFromDate:noon()], @"2020W5306");
}

static void testNumbers(void) {
  NSNumberFormatter *f = [NSNumberFormatter new];
  CHECK([[f stringFromNumber:@1234.5] isEqual:@"1234"] && [[f stringFromNumber:@ULLONG_MAX] isEqual:@"18446744073709551615"]);
  CHECK([[f numberFromString:@" -1.25 "] isEqual:@-1.25] && ![f numberFromString:@"12x"] && ![f numberFromString:@""]);
  CHECK([f numberFromString:@"9007199254740993"].longLongValue == 9007199254740993);
  NSDictionary *styles = @{@(NSNumberFormatterDecimalStyle) : @"1,002", @(NSNumberFormatterCurrencyStyle) : @"$1,002.00",
                           @(NSNumberFormatterPercentStyle) : @"100,200%", @(NSNumberFormatterScientificStyle) : @"1.002E3",
                           @(NSNumberFormatterSpellOutStyle) : @"one thousand two", @(NSNumberFormatterOrdinalStyle) : @"1,002nd",
                           @(NSNumberFormatterCurrencyPluralStyle) : @"1,002.00 US dollars"};
  for (NSNumber *style in styles) {
    f.numberStyle = style.integerValue;
    CHECK_EQUAL([f stringFromNumber:@1002], styles[style]);
    CHECK_EQUAL([f numberFromString:styles[style]], @1002);
  }
  f.numberStyle = NSNumberFormatterCurrencyStyle;
  f.currencyCode = @"JPY";
  CHECK([[f stringFromNumber:@-2.5] isEqual:@"-¥2"] && f.maximumFractionDigits == 0);

  f = [NSNumberFormatter new];
  f.numberStyle = NSNumberFormatterDecimalStyle;
  f.locale = L(@"de_DE");
  f.maximumFractionDigits = 0;
  f.minimumFractionDigits = 2;
  f.roundingMode = NSNumberFormatterRoundUp;
  f.zeroSymbol = @"nil";
  CHECK([[f stringFromNumber:@1234.501] isEqual:@"1.234,51"] && [[f stringFromNumber:@0] isEqual:@"nil"] && f.maximumFractionDigits == 2);
  f.multiplier = @100;
  CHECK([[f stringFromNumber:@0.07] isEqual:@"7,00"] && [[f numberFromString:@"7"] isEqual:@0.07]);
  f.multiplier = nil;
  f.maximum = @10;
  f.allowsFloats = NO;
  CHECK([f numberFromString:@"10"] && ![f numberFromString:@"11"] && ![f numberFromString:@"1,5"]);

  f = [NSNumberFormatter new];
  f.format = @"#,##0.0 up;flat;(#,##0.0)";
  CHECK([[f stringFromNumber:@1234] isEqual:@"1,234.0 up"] && [[f stringFromNumber:@-2] isEqual:@"(2.0)"]);
  f = [NSNumberFormatter new];
  f.maximumSignificantDigits = 2;
  f.formatWidth = 6;
  f.paddingCharacter = @"*";
  CHECK_EQUAL([f stringFromNumber:@1299], @"**1300");
  f = [NSNumberFormatter new];
  f.generatesDecimalNumbers = YES;
  CHECK_EQUAL([f numberFromString:@"0.12345678901234567890123"].stringValue, @"0.12345678901234567890123");
}

static void testSizes(void) {
  NSByteCountFormatter *f = [NSByteCountFormatter new];
  NSDictionary *sizes = @{@0 : @"Zero KB", @1 : @"1 byte", @999 : @"999 bytes", @1500 : @"2 KB", @999999 : @"1 MB",
                          @1550000 : @"1.6 MB", @-1234567890 : @"-1.23 GB", @LLONG_MAX : @"9.22 EB"};
  for (NSNumber *size in sizes)
    CHECK_EQUAL([f stringForObjectValue:size], sizes[size]);
  f.countStyle = NSByteCountFormatterCountStyleMemory;
  f.allowedUnits = NSByteCountFormatterUseKB;
  f.includesActualByteCount = YES;
  CHECK_EQUAL([f stringFromByteCount:1 << 21], @"2,048 KB (2,097,152 bytes)");
  f.adaptive = f.includesUnit = NO;
  CHECK_EQUAL([f stringFromByteCount:1300], @"1.27");
}

static void testDurations(void) {
  NSDateComponentsFormatter *f = [NSDateComponentsFormatter new];
  NSArray *forms = @[ @"1:00:05", @"1h 5s", @"1 hr, 5 sec", @"1 hour, 5 seconds", @"one hour, five seconds", @"1hr 5sec" ];
  for (NSUInteger style = 0; style < forms.count; style++) {
    f.unitsStyle = style;
    CHECK_EQUAL([f stringFromTimeInterval:3605], forms[style]);
  }
  f.unitsStyle = NSDateComponentsFormatterUnitsStyleFull;
  f.maximumUnitCount = 1;
  f.includesApproximationPhrase = f.includesTimeRemainingPhrase = YES;
  CHECK_EQUAL([f stringFromTimeInterval:6000], @"About 2 hours remaining");
  f = [NSDateComponentsFormatter new];
  f.allowedUnits = NSCalendarUnitMinute | NSCalendarUnitSecond;
  f.zeroFormattingBehavior = NSDateComponentsFormatterZeroFormattingBehaviorPad;
  CHECK([[f stringFromTimeInterval:7] isEqual:@"00:07"] && [[f stringFromTimeInterval:-3661] isEqual:@"-61:01"]);
  CHECK_RAISES(NSInvalidArgumentException, f.allowedUnits = NSCalendarUnitEra);
}

static void *formatAndRead(void *shared) {
  NSDateFormatter *formatter = (__bridge id)shared;
  for (int i = 0; i < 100; i++) {
    @autoreleasepool {
      NSDate *date = [NSDate dateWithTimeIntervalSince1970:i * 1000003];
      formatter.lenient = i / 50;
      if (![[formatter dateFromString:[formatter stringFromDate:date]] isEqual:date])
        return shared;
    }
  }
  return NULL;
}

static void testSharing(void) {
  NS_VALID_UNTIL_END_OF_SCOPE NSDateFormatter *formatter = [NSDateFormatter new];
  formatter.dateFormat = @"yyyy-MM-dd HH:mm:ss Z";
  pthread_t thread;
  void *failed;
  pthread_create(&thread, NULL, formatAndRead, (__bridge void *)formatter);
  CHECK(!formatAndRead((__bridge void *)formatter));
  CHECK(pthread_join(thread, &failed) == 0 && !failed);
}

static void testOldBehaviour(void) {
  NSDateFormatter *dates = [[NSDateFormatter alloc] initWithDateFormat:@"%d %b %Y at %R" allowNaturalLanguage:NO];
  dates.timeZone = [NSTimeZone timeZoneWithName:@"Asia/Tokyo"];
  CHECK_EQUAL([dates stringFromDate:noon()], @"02 Jan 2021 at 12:04");
  CHECK([(NSCalendarDate *)[dates dateFromString:@"03 Feb 2021 at 01:02"] dayOfYear] == 34);
  for (NSString *text in @[ @"2021-01-02 04:04:05 GMT+0100", @"2021-01-02 12:04:05 Asia/Tokyo" ])
    CHECK([[NSCalendarDate dateWithString:text calendarFormat:@"%Y-%m-%d %T %Z"] isEqualToDate:noon()]);
  NSDictionary *names = @{NSAMPMDesignation : @[ @"fm", @"em" ]};
  CHECK_EQUAL([[noon() dateWithCalendarFormat:nil timeZone:dates.timeZone] descriptionWithCalendarFormat:@"%I %p" locale:names], @"12 em");

  NSNumberFormatter.defaultFormatterBehavior = NSNumberFormatterBehavior10_0;
  NSNumberFormatter *numbers = [NSNumberFormatter new];
  NSNumberFormatter.defaultFormatterBehavior = NSNumberFormatterBehaviorDefault;
  CHECK_EQUAL([numbers stringFromNumber:@1234.567], @"1,234.57");
  numbers.format = @"__000";
  CHECK_EQUAL([numbers stringFromNumber:@12], @"  012");
  CHECK_EQUAL([[NSNumberFormatter new] stringFromNumber:@1234.567], @"1235");
}

static void testEditingAndFractions(void) {
  NSNumberFormatter *numbers = [NSNumberFormatter new];
  numbers.numberStyle = NSNumberFormatterDecimalStyle;
  numbers.minimumGroupingDigits = 2;
  numbers.textAttributesForNegativeValues = @{@"colour" : @"red"};
  CHECK_EQUAL([numbers attributedStringForObjectValue:@-1000 withDefaultAttributes:@{@"size" : @1}],
              [[NSAttributedString alloc] initWithString:@"-1000" attributes:@{@"colour" : @"red", @"size" : @1}]);
  numbers.positivePrefix = @"+";
  CHECK_EQUAL([numbers stringFromNumber:@(NAN)], @"NaN");
  numbers.positivePrefix = nil;
  numbers.partialStringValidationEnabled = YES;
  for (NSString *typed in @[ @"", @"-", @"1.", @"1x" ])
    CHECK([numbers isPartialStringValid:typed newEditingString:NULL errorDescription:NULL] == ![typed hasSuffix:@"x"]);

  NSDateComponentsFormatter *durations = [NSDateComponentsFormatter new];
  durations.unitsStyle = NSDateComponentsFormatterUnitsStyleAbbreviated;
  durations.collapsesLargestUnit = YES;
  CHECK_EQUAL([durations stringFromTimeInterval:63], @"63s");
  CHECK_EQUAL([durations stringFromTimeInterval:90], @"1m 30s");
  durations.allowsFractionalUnits = YES;
  durations.maximumUnitCount = 1;
  CHECK_EQUAL([durations stringFromTimeInterval:5400], @"1.5h");
}

/// Text that is exactly a pattern of digits has a reader of its own. A space after it leaves it to ICU.
static void testReadingDigits(void) {
  unsigned short seed[3] = {1, 2, 3};
  NSDateFormatter *f = [NSDateFormatter new];
  for (NSString *pattern in @[ @"yyyy-MM-dd'T'HH:mm:ss.SSSZZZZZ", @"yyyyMMddHHmmss", @"dd/MM/yyyy HH:mm Z", @"HH:mm", @"yyyy年MM" ])
    for (NSString *zone in @[ @"America/New_York", @"Australia/Lord_Howe" ]) {
      f.dateFormat = pattern;
      f.timeZone = [NSTimeZone timeZoneWithName:zone];
      for (int i = 0, count = atoi(getenv("MUTATIONS") ?: "60"); i < count; i++) {
        NSMutableString *text = [[f stringFromDate:[NSDate dateWithTimeIntervalSince1970:jrand48(seed) * 1.001]] mutableCopy];
        for (int edits = i % 3; edits--;)
          [text replaceCharactersInRange:NSMakeRange(nrand48(seed) % text.length, 1)
                              withString:[@"0123456789012+-:Z" substringWithRange:NSMakeRange(nrand48(seed) % 17, 1)]];
        CHECK_EQUAL((@[ text, [f dateFromString:text] ?: @0 ]), (@[ text, [f dateFromString:[text stringByAppendingString:@" "]] ?: @0 ]));
      }
    }
  f.dateFormat = @"yyyy-MM-dd HH:mm";
  f.timeZone = [NSTimeZone timeZoneWithName:@"America/New_York"];
  CHECK_EQUAL([f dateFromString:@"2021-03-14 02:30"], nil);
  CHECK_EQUAL([f dateFromString:@"2021-11-07 01:30"], [f dateFromString:@"2021-11-07 01:30 "]);
}

int main(void) {
  @autoreleasepool {
    testDates();
    testNumbers();
    testSizes();
    testDurations();
    testSharing();
    testOldBehaviour();
    testEditingAndFractions();
    testReadingDigits();
  }
  return finishChecks();
}
