// Dates, time zones, calendars, components and intervals.
// FLAGS: -fobjc-arc -fobjc-arc-exceptions
// RUN: env TZ=CST-8 LC_ALL=C %run %s
#import "Inputs/Check.h"
#import "Inputs/Recoded.h"

/// In New York, where in 2021 the clocks skipped 02:00 on 14 March, and
/// repeated 01:00 on 7 November.
static NSCalendar *calendar;

static NSDate *D(NSString *text) { return [NSDate dateWithString:text]; }
#define CHECK_DATE(date, text) CHECK_EQUAL(date, D(text))

static NSDateComponents *C(NSDictionary *values) {
  NSDateComponents *components = [NSDateComponents new];
  [components setValuesForKeysWithDictionary:values];
  return components;
}

static NSDate *next(NSString *start, NSCalendarOptions options, NSDictionary *values) {
  return [calendar nextDateAfterDate:D(start) matchingComponents:C(values) options:options];
}

static void testDates(void) {
  // Each power of two, so as to cross the limits of tagged pointers.
  for (double time = 0x1.0000000000001p-2; time < 0x1p40; time *= 2)
    CHECK([NSDate dateWithTimeIntervalSinceReferenceDate:time].timeIntervalSinceReferenceDate == time &&
          [[NSDate alloc] initWithTimeIntervalSinceReferenceDate:-time].timeIntervalSinceReferenceDate == -time);
  CHECK(D(@"2001-01-01 01:00:00 +0100").timeIntervalSinceReferenceDate == 0 && !D(@"2001-01-01"));
  CHECK_EQUAL(NSDate.distantPast.description, @"0001-01-01 00:00:00 +0000");

  NSCalendarDate *old = [NSCalendarDate dateWithString:@"31 Jan 2020 at 5 o'clock -0300" calendarFormat:@"%d %b %Y at %1H o'clock %z"];
  CHECK(old.dayOfWeek == 5 && old.hourOfDay == 5 && old.dayOfCommonEra == 737455);
  NSCalendarDate *later = [old dateByAddingYears:0 months:1 days:0 hours:1 minutes:0 seconds:0];
  CHECK_EQUAL(later.description, @"29 Feb 2020 at 6 o'clock -0300");
  CHECK_EQUAL([later descriptionWithCalendarFormat:@"%j %w %% %Z"], @"060 6 % GMT-03:00");
  NSInteger days, minutes;
  [later years:NULL months:NULL days:&days hours:NULL minutes:&minutes seconds:NULL sinceDate:old];
  CHECK(days == 29 && minutes == 60);

  NSDateInterval *first = [[NSDateInterval alloc] initWithStartDate:old duration:60];
  NSDateInterval *second = [[NSDateInterval alloc] initWithStartDate:first.endDate endDate:later];
  CHECK([first intersectionWithDateInterval:second].duration == 0 && [first intersectsDateInterval:second]);
  CHECK([recoded(first, nil) isEqual:first] && !recoded(first, @{@"NS.startDate" : later}));
  CHECK_EQUAL([recoded(old, nil) description], old.description);
  CHECK([first compare:second] < 0 && ![first containsDate:later]);
  CHECK_RAISES(NSInvalidArgumentException, [[NSDateInterval alloc] initWithStartDate:later endDate:old]);
}

static void testZones(void) {
  CHECK_EQUAL(NSTimeZone.systemTimeZone.name, @"GMT+0800");
  setenv("TZ", "Europe/Paris", 1);
  [NSTimeZone resetSystemTimeZone];
  CHECK_EQUAL(NSTimeZone.localTimeZone.name, @"Europe/Paris");
  NSTimeZone *zone = calendar.timeZone;
  NSDate *summer = D(@"2021-07-01 00:00:00 +0000");
  CHECK([zone secondsFromGMTForDate:summer] == -4 * 3600 && [zone daylightSavingTimeOffsetForDate:summer] == 3600);
  CHECK_EQUAL([zone abbreviationForDate:summer], @"EDT");
  CHECK_DATE([zone nextDaylightSavingTimeTransitionAfterDate:summer], @"2021-11-07 06:00:00 +0000");
  CHECK_EQUAL([zone localizedName:NSTimeZoneNameStyleGeneric locale:NSLocale.currentLocale], @"Eastern Time");
  CHECK_EQUAL([NSTimeZone timeZoneWithAbbreviation:@"EST"], zone);
  CHECK_EQUAL([NSTimeZone timeZoneWithName:@"UTC"], [NSTimeZone timeZoneForSecondsFromGMT:0]);
  CHECK([NSTimeZone timeZoneWithName:@"GMT-3:30"].secondsFromGMT == -12600);
  CHECK(![NSTimeZone timeZoneWithName:@"Mars/Olympus"] && ![NSTimeZone timeZoneForSecondsFromGMT:19 * 3600]);
  CHECK([NSTimeZone.knownTimeZoneNames containsObject:@"Asia/Tokyo"]);

  NSCalendar *fixed = NSCalendar.currentCalendar, *following = NSCalendar.autoupdatingCurrentCalendar;
  CHECK([following component:NSCalendarUnitHour fromDate:summer] == 2);
  NSTimeZone.defaultTimeZone = zone;
  CHECK([following component:NSCalendarUnitHour fromDate:summer] == 20 && [fixed component:NSCalendarUnitHour fromDate:summer] == 2);
}

static void testComponents(void) {
  NSDate *date = [D(@"2021-01-02 03:04:05 -0500") dateByAddingTimeInterval:0.25];
  NSDateComponents *all = [calendar componentsInTimeZone:calendar.timeZone fromDate:date];
  CHECK(all.era == 1 && all.year == 2021 && all.quarter == 1 && all.weekday == 7 && all.weekOfYear == 1 && all.nanosecond == 250000000);
  for (id value in @[ all, calendar, calendar.timeZone ])
    CHECK_EQUAL(recoded(value, nil), value);
  CHECK(!recoded(calendar.timeZone, @{@"NS.name" : @"Mars/Olympus"}));
  CHECK([all.date isEqual:date] && all.validDate && [[all copy] isEqual:all]);
  CHECK([calendar components:NSDayCalendarUnit fromDate:date].month == NSDateComponentUndefined);
  CHECK_DATE([calendar dateFromComponents:C(@{@"year" : @2021, @"month" : @14, @"day" : @0})], @"2022-01-31 00:00:00 -0500");
  CHECK_DATE([calendar dateFromComponents:C(@{@"year" : @2021, @"month" : @11, @"weekday" : @5, @"weekdayOrdinal" : @4})], @"2021-11-25 00:00:00 -0500");
  CHECK_DATE([calendar dateWithEra:1 year:2021 month:3 day:14 hour:2 minute:30 second:0 nanosecond:0], @"2021-03-14 03:30:00 -0400");
  CHECK_DATE([calendar dateWithEra:1 year:2021 month:11 day:7 hour:1 minute:30 second:0 nanosecond:0], @"2021-11-07 01:30:00 -0400");
  CHECK_DATE([calendar dateFromComponents:C(@{@"year" : @2021, @"weekOfYear" : @1, @"weekday" : @2})], @"2020-12-28 00:00:00 -0500");
  CHECK(![C(@{@"year" : @2021, @"month" : @2, @"day" : @29}) isValidDateInCalendar:calendar]);
  CHECK(![calendar dateFromComponents:C(@{@"year" : @(1L << 40)})] && ![NSCalendar calendarWithIdentifier:@"lunar"]);

  NSCalendar *iso = [NSCalendar calendarWithIdentifier:NSCalendarIdentifierISO8601];
  CHECK([iso component:NSCalendarUnitYearForWeekOfYear fromDate:date] == 2020 && iso.firstWeekday == 2);
  CHECK_DATE([iso dateWithEra:1 yearForWeekOfYear:2020 weekOfYear:53 weekday:7 hour:0 minute:0 second:0 nanosecond:0], @"2021-01-02 00:00:00 -0500");
  NSCalendar *chinese = [NSCalendar calendarWithIdentifier:NSCalendarIdentifierChinese];
  NSDateComponents *leap = [chinese components:NSCalendarUnitEra | NSCalendarUnitYear | NSCalendarUnitMonth | NSCalendarUnitDay
                                      fromDate:D(@"2020-06-01 00:00:00 -0400")];
  CHECK(leap.month == 4 && leap.leapMonth);
  CHECK_DATE([chinese dateFromComponents:leap], @"2020-06-01 00:00:00 -0400");
  CHECK_EQUAL(NSCalendar.currentCalendar.weekdaySymbols.firstObject, @"Sunday");
}

static void testArithmetic(void) {
  NSDate *eve = D(@"2021-03-13 12:00:00 -0500"), *january = D(@"2020-01-31 00:00:00 -0500");
  CHECK_DATE([calendar dateByAddingUnit:NSCalendarUnitDay value:1 toDate:eve options:0], @"2021-03-14 12:00:00 -0400");
  CHECK([calendar components:NSCalendarUnitQuarter | NSCalendarUnitMonth fromDate:eve
                      toDate:[eve dateByAddingTimeInterval:220 * 86400] options:0].month == 7);
  CHECK_DATE([calendar dateByAddingUnit:NSCalendarUnitHour value:24 toDate:eve options:0], @"2021-03-14 13:00:00 -0400");
  CHECK_DATE([calendar dateByAddingUnit:NSCalendarUnitMonth value:1 toDate:january options:0], @"2020-02-29 00:00:00 -0500");
  CHECK_DATE([calendar dateByAddingUnit:NSCalendarUnitDay value:1 toDate:january options:NSCalendarWrapComponents], @"2020-01-01 00:00:00 -0500");
  NSCalendarUnit units = NSCalendarUnitYear | NSCalendarUnitMonth | NSCalendarUnitDay | NSCalendarUnitMinute;
  CHECK_EQUAL([calendar components:units fromDate:january toDate:eve options:0], C(@{@"year" : @1, @"month" : @1, @"day" : @13, @"minute" : @720}));
  CHECK([calendar components:NSCalendarUnitDay fromDate:eve toDate:january options:0].day == -407);
  CHECK([calendar components:NSCalendarUnitSecond fromDate:eve toDate:NSDate.distantFuture options:0].second > INT_MAX);

  NSDate *start, *sunday = D(@"2021-03-14 12:00:00 -0400");
  NSTimeInterval length;
  CHECK([calendar rangeOfUnit:NSCalendarUnitDay startDate:&start interval:&length forDate:sunday] && length == 23 * 3600);
  CHECK([calendar rangeOfUnit:NSCalendarUnitYearForWeekOfYear startDate:&start interval:&length forDate:eve] && length == 364 * 86400);
  CHECK_DATE(start, @"2020-12-27 00:00:00 -0500");
  CHECK([calendar rangeOfWeekendStartDate:&start interval:&length containingDate:sunday] && length == 47 * 3600);
  CHECK([calendar nextWeekendStartDate:&start interval:NULL options:0 afterDate:eve]);
  CHECK_DATE(start, @"2021-03-20 00:00:00 -0400");
  [[NSCalendar calendarWithIdentifier:NSCalendarIdentifierJapanese] rangeOfUnit:NSCalendarUnitEra startDate:&start interval:NULL forDate:eve];
  CHECK_DATE(start, @"2019-05-01 00:00:00 -0400");
  CHECK_RANGE([calendar rangeOfUnit:NSCalendarUnitDay inUnit:NSCalendarUnitMonth forDate:D(@"2020-02-10 00:00:00 +0000")], 1, 29);
  CHECK_RANGE([calendar rangeOfUnit:NSCalendarUnitDay inUnit:NSCalendarUnitYear forDate:january], 1, 366);
  CHECK_RANGE([calendar rangeOfUnit:NSCalendarUnitWeekOfMonth inUnit:NSCalendarUnitMonth forDate:eve], 1, 5);
  CHECK_RANGE([calendar rangeOfUnit:NSCalendarUnitMonth inUnit:NSCalendarUnitDay forDate:eve], NSNotFound, NSNotFound);
  NSDate *never = [NSDate dateWithTimeIntervalSinceNow:1e300];
  for (NSCalendar *any in @[ calendar, [NSCalendar calendarWithIdentifier:NSCalendarIdentifierIslamicUmmAlQura] ]) {
    CHECK(![any dateByAddingUnit:NSCalendarUnitDay value:1 toDate:never options:0]);
    CHECK([any rangeOfUnit:NSCalendarUnitYearForWeekOfYear startDate:NULL interval:NULL forDate:never]);
  }
  CHECK_RANGE([calendar minimumRangeOfUnit:NSCalendarUnitDay], 1, 28);
  CHECK([calendar ordinalityOfUnit:NSCalendarUnitDay inUnit:NSCalendarUnitYear forDate:eve] == 72);
  CHECK([calendar ordinalityOfUnit:NSCalendarUnitWeekday inUnit:NSCalendarUnitMonth forDate:eve] == 2);
  CHECK([calendar isDate:eve equalToDate:sunday toUnitGranularity:NSCalendarUnitMonth] && ![calendar isDate:eve inSameDayAsDate:sunday]);
  CHECK([calendar compareDate:eve toDate:sunday toUnitGranularity:NSCalendarUnitWeekOfYear] == NSOrderedAscending);
}

static void testMatching(void) {
  NSString *march = @"2021-03-13 12:00:00 -0500", *november = @"2021-11-06 12:00:00 -0400";
  NSDictionary *skipped = @{@"hour" : @2, @"minute" : @30}, *repeated = @{@"hour" : @1}, *leapDay = @{@"month" : @2, @"day" : @29};
  CHECK_DATE(next(march, NSCalendarMatchNextTime, skipped), @"2021-03-14 03:00:00 -0400");
  CHECK_DATE(next(march, NSCalendarMatchNextTimePreservingSmallerUnits, skipped), @"2021-03-14 03:30:00 -0400");
  CHECK_DATE(next(march, NSCalendarMatchPreviousTimePreservingSmallerUnits, skipped), @"2021-03-14 01:30:00 -0500");
  CHECK_DATE(next(march, NSCalendarMatchStrictly, skipped), @"2021-03-15 02:30:00 -0400");
  CHECK_DATE(next(november, NSCalendarMatchNextTime, repeated), @"2021-11-07 01:00:00 -0400");
  CHECK_DATE(next(november, NSCalendarMatchNextTime | NSCalendarMatchLast, repeated), @"2021-11-07 01:00:00 -0500");
  CHECK_DATE(next(march, NSCalendarMatchStrictly, leapDay), @"2024-02-29 00:00:00 -0500");
  CHECK_DATE(next(march, NSCalendarMatchNextTime, leapDay), @"2022-03-01 00:00:00 -0500");
  CHECK_DATE(next(march, NSCalendarMatchStrictly | NSCalendarSearchBackwards, leapDay), @"2020-02-29 00:00:00 -0500");
  CHECK(!next(march, NSCalendarMatchStrictly, @{@"month" : @2, @"day" : @30}) && !next(march, 0, @{@"year" : @2020}));
  CHECK_DATE([calendar dateBySettingHour:0 minute:0 second:0 ofDate:D(march) options:0], @"2021-03-13 00:00:00 -0500");
  NSMutableArray *unlucky = [NSMutableArray array];
  [calendar enumerateDatesStartingAfterDate:D(march) matchingComponents:C(@{@"weekday" : @6, @"day" : @13})
                                    options:NSCalendarMatchStrictly usingBlock:^(NSDate *date, BOOL exact, BOOL *stop) {
    [unlucky addObject:date];
    *stop = unlucky.count == 2;
  }];
  CHECK_EQUAL(unlucky, (@[ D(@"2021-08-13 00:00:00 -0400"), D(@"2022-05-13 00:00:00 -0400") ]));
}

int main(void) {
  @autoreleasepool {
    calendar = [NSCalendar calendarWithIdentifier:NSCalendarIdentifierGregorian];
    calendar.timeZone = [NSTimeZone timeZoneWithName:@"America/New_York"];
    testDates();
    testZones();
    testComponents();
    testArithmetic();
    testMatching();
  }
  return finishChecks();
}
