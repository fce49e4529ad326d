// The extent of a calendar's units, and how they lie in each other.

#import "Calendar/ICUCalendar.h"
#include <math.h>

using namespace foundation;
using enum Unit;

static constexpr NSRange NoRange = {NSNotFound, NSNotFound};

static bool isWeek(Unit unit) {
  return unit == WeekOfYear || unit == WeekOfMonth;
}

/// Units of one length have one rank, and larger units a lower one.
static Unit rankOf(Unit unit) {
  if (unit == YearForWeekOfYear)
    return Year;
  if (isWeek(unit))
    return WeekOfYear;
  return unit >= WeekdayOrdinal && unit <= Weekday ? Day : unit;
}

static bool liesWithin(Unit smaller, Unit larger) {
  return smaller != None && rankOf(larger) < rankOf(smaller);
}

static NSInteger ordinality(ICUCalendar &icu, Unit smaller, Unit larger,
                            NSTimeInterval time) {
  if (rankOf(smaller) == Year)
    return icu.moveTo(time).get(smaller);
  NSTimeInterval start = icu.periodOf(larger, time).start;
  if (smaller == Quarter || smaller == Month)
    return icu.moveTo(start).advance(smaller, time) + 1;

  int32_t firstDay = icu.moveTo(start).day();
  int32_t daysBeforeStart = icu.get(UCAL_DOW_LOCAL) - 1;
  NSInteger days = icu.moveTo(time).day() - firstDay;
  if (isWeek(smaller)) {
    // A first week that is too short is week 0.
    int32_t least =
        ICU(ucal_getAttribute)(icu.handle(), UCAL_MINIMAL_DAYS_IN_FIRST_WEEK);
    return (days + daysBeforeStart) / 7 + (7 - daysBeforeStart >= least);
  }
  if ((smaller == Weekday || smaller == WeekdayOrdinal) && !isWeek(larger))
    return days / 7 + 1;
  if (!fixedLength(smaller))
    return days + 1;
  // By the clock, whatever hours it has skipped.
  NSInteger seconds =
      fixedLength(larger)
          ? NSInteger(time - start)
          : days * 86400 + icu.get(UCAL_MILLISECONDS_IN_DAY) / 1000;
  if (smaller == Nanosecond)
    return NSUInteger(seconds) * 1'000'000'000 + icu.get(Nanosecond) + 1;
  return seconds / NSInteger(fixedLength(smaller)) + 1;
}

static NSRange rangeWithin(ICUCalendar &icu, Unit smaller, Unit larger,
                           NSTimeInterval time) {
  bool takesAllValues =
      fixedLength(smaller) || smaller == Weekday ||
      (larger == Era && rankOf(smaller) != Year) ||
      (larger == Quarter && smaller != Month && smaller != WeekOfYear);
  if (takesAllValues)
    return icu.limits(smaller, true);
  Period period = icu.periodOf(larger, time);
  if (isWeek(larger)) {
    // The days of a week are numbered within a month.
    Period month = icu.periodOf(Month, time);
    period = {fmax(period.start, month.start), fmin(period.end, month.end)};
  }
  NSTimeInterval last = period.end - 1;
  if (smaller == WeekOfYear || (rankOf(larger) == Year && smaller != Month)) {
    // Here the values start again, so the units are counted.
    NSInteger count = ordinality(icu, smaller, larger, last) -
                      ordinality(icu, smaller, larger, period.start) + 1;
    return NSMakeRange(
        rankOf(larger) == Year ? 1 : icu.moveTo(period.start).get(smaller),
        count);
  }
  NSInteger atStart = icu.moveTo(period.start).get(smaller),
            atEnd = icu.moveTo(last).get(smaller);
  return NSMakeRange(std::min(atStart, atEnd), labs(atEnd - atStart) + 1);
}

static BOOL givePeriod(Period period, NSDate **start,
                       NSTimeInterval *interval) {
  if (start)
    *start = dateAt(period.start);
  if (interval)
    *interval = period.end - period.start;
  return YES;
}

static bool isWeekend(ICUCalendar &icu, int32_t day) {
  UErrorCode status = U_ZERO_ERROR;
  return ICU(ucal_isWeekend)(icu.handle(), icuDate(icu.timeOnDay(day)),
                             &status);
}

/// The first day from `day` on, going by `step`, that is in a weekend or is
/// not.
static int32_t findDay(ICUCalendar &icu, int32_t day, int step, bool weekend) {
  for (int tries = 0; tries < 7 && isWeekend(icu, day) != weekend; ++tries)
    day += step;
  return day;
}

static Period weekendAround(ICUCalendar &icu, int32_t day) {
  return {icu.timeOnDay(findDay(icu, day, -1, false) + 1),
          icu.timeOnDay(findDay(icu, day, 1, false))};
}

static NSInteger daysBetween(NSCalendar *calendar, NSDate *first,
                             NSDate *second) {
  @synchronized(calendar) {
    ICUCalendar &icu = [calendar _icu];
    NSInteger day = icu.moveTo(first).day();
    return icu.moveTo(second).day() - day;
  }
}

@implementation NSCalendar (NSCalendarRanges)

- (NSRange)minimumRangeOfUnit:(NSCalendarUnit)unit {
  @synchronized(self) {
    return unitOf(unit) == None ? NoRange
                                : [self _icu].limits(unitOf(unit), false);
  }
}

- (NSRange)maximumRangeOfUnit:(NSCalendarUnit)unit {
  @synchronized(self) {
    return unitOf(unit) == None ? NoRange
                                : [self _icu].limits(unitOf(unit), true);
  }
}

- (NSRange)rangeOfUnit:(NSCalendarUnit)smaller
                inUnit:(NSCalendarUnit)larger
               forDate:(NSDate *)date {
  if (!liesWithin(unitOf(smaller), unitOf(larger)))
    return NoRange;
  @synchronized(self) {
    return rangeWithin([self _icu], unitOf(smaller), unitOf(larger),
                       date.timeIntervalSinceReferenceDate);
  }
}

- (NSUInteger)ordinalityOfUnit:(NSCalendarUnit)smaller
                        inUnit:(NSCalendarUnit)larger
                       forDate:(NSDate *)date {
  if (!liesWithin(unitOf(smaller), unitOf(larger)))
    return NSNotFound;
  @synchronized(self) {
    return ordinality([self _icu], unitOf(smaller), unitOf(larger),
                      date.timeIntervalSinceReferenceDate);
  }
}

- (BOOL)rangeOfUnit:(NSCalendarUnit)unit
          startDate:(NSDate **)start
           interval:(NSTimeInterval *)interval
            forDate:(NSDate *)date {
  if (unitOf(unit) == None || !date)
    return NO;
  @synchronized(self) {
    return givePeriod(
        [self _icu].periodOf(unitOf(unit), date.timeIntervalSinceReferenceDate),
        start, interval);
  }
}

- (NSDate *)startOfDayForDate:(NSDate *)date {
  NSDate *start;
  [self rangeOfUnit:NSCalendarUnitDay
          startDate:&start
           interval:nullptr
            forDate:date];
  return start;
}

#pragma mark Comparing

- (NSComparisonResult)compareDate:(NSDate *)first
                           toDate:(NSDate *)second
                toUnitGranularity:(NSCalendarUnit)units {
  // Programs pass sets of units too, of which the smallest counts.
  Unit smallest = None;
  for (Unit unit : AllUnits)
    if (units & flagsOf(unit))
      smallest = unit;
  if (smallest == None)
    return NSOrderedSame;
  @synchronized(self) {
    Period period =
        [self _icu].periodOf(smallest, first.timeIntervalSinceReferenceDate);
    NSTimeInterval time = second.timeIntervalSinceReferenceDate;
    if (time == period.start)
      return NSOrderedSame;
    return NSComparisonResult((time < period.start) - (time >= period.end));
  }
}

- (BOOL)isDate:(NSDate *)first
          equalToDate:(NSDate *)second
    toUnitGranularity:(NSCalendarUnit)unit {
  return [self compareDate:first toDate:second
             toUnitGranularity:unit] == NSOrderedSame;
}

- (BOOL)isDate:(NSDate *)first inSameDayAsDate:(NSDate *)second {
  return daysBetween(self, first, second) == 0;
}

- (BOOL)isDateInToday:(NSDate *)date {
  return daysBetween(self, NSDate.now, date) == 0;
}

- (BOOL)isDateInYesterday:(NSDate *)date {
  return daysBetween(self, NSDate.now, date) == -1;
}

- (BOOL)isDateInTomorrow:(NSDate *)date {
  return daysBetween(self, NSDate.now, date) == 1;
}

#pragma mark Weekends

- (BOOL)isDateInWeekend:(NSDate *)date {
  @synchronized(self) {
    ICUCalendar &icu = [self _icu].moveTo(date);
    return isWeekend(icu, icu.day());
  }
}

- (BOOL)rangeOfWeekendStartDate:(NSDate **)start
                       interval:(NSTimeInterval *)interval
                 containingDate:(NSDate *)date {
  @synchronized(self) {
    ICUCalendar &icu = [self _icu].moveTo(date);
    int32_t day = icu.day();
    return isWeekend(icu, day) &&
           givePeriod(weekendAround(icu, day), start, interval);
  }
}

- (BOOL)nextWeekendStartDate:(NSDate **)start
                    interval:(NSTimeInterval *)interval
                     options:(NSCalendarOptions)options
                   afterDate:(NSDate *)date {
  int step = options & NSCalendarSearchBackwards ? -1 : 1;
  @synchronized(self) {
    ICUCalendar &icu = [self _icu].moveTo(date);
    int32_t day =
        findDay(icu, findDay(icu, icu.day(), step, false), step, true);
    return isWeekend(icu, day) &&
           givePeriod(weekendAround(icu, day), start, interval);
  }
}

@end
