// The search for the next date that has given components.

#import "Calendar/ICUCalendar.h"
#include <math.h>

using namespace foundation;
using enum Unit;

namespace {

struct Match {
  NSTimeInterval time;
  bool exact;
};

/// Finds the largest unit that is wrong, steps over the whole of it, and looks
/// again. Each year, month, day or hour is thus visited once at most.
class Search {
public:
  Search(ICUCalendar &icu, const Fields &wanted, NSCalendarOptions options)
      : icu(icu), wanted(wanted), options(options),
        backwards(options & NSCalendarSearchBackwards) {
    for (Unit unit : AllUnits)
      if (wanted.has(unit))
        smallest = unit == Nanosecond       ? Second
                   : unit == WeekdayOrdinal ? Day
                                            : unit;
  }

  std::optional<Match> after(NSTimeInterval start);
  /// The largest unit in which the calendar's moment differs, or None.
  Unit mismatch() const;

private:
  bool isPossible() const;
  bool isPast(Unit unit) const;
  bool isUnwantedRepeat(NSTimeInterval time);
  std::optional<NSTimeInterval> standInFor(Unit unit, NSTimeInterval time);

  NSInteger wantedSeconds() const {
    return wanted.valueOr(Hour, 0) * 3600 + wanted.valueOr(Minute, 0) * 60 +
           wanted.valueOr(Second, 0);
  }

  ICUCalendar &icu;
  const Fields &wanted;
  const NSCalendarOptions options;
  const bool backwards;
  Unit smallest = None;
};

} // namespace

Unit Search::mismatch() const {
  for (Unit unit : AllUnits) {
    if (!wanted.has(unit) || unit == Nanosecond)
      continue;
    if (icu.get(unit) != wanted[unit] ||
        (unit == Month &&
         wanted.leapMonth != bool(icu.get(UCAL_IS_LEAP_MONTH))))
      return unit;
  }
  return None;
}

bool Search::isPossible() const {
  for (Unit unit : AllUnits)
    if (wanted.has(unit) &&
        !NSLocationInRange(wanted[unit], icu.limits(unit, true)))
      return false;
  return smallest != None;
}

/// Whether the wanted era or year lies behind the search, and cannot come
/// again.
bool Search::isPast(Unit unit) const {
  if (unit > YearForWeekOfYear)
    return false;
  bool countsDown = unit == Year && icu.get(UCAL_EXTENDED_YEAR) < 1;
  bool eraFixed =
      unit != Year || wanted.has(Era) || icu.limits(Era, true).length <= 2;
  return eraFixed && !countsDown && (icu.get(unit) < wanted[unit]) == backwards;
}

/// Whether the clock shows this time twice, and the other is the one to take.
bool Search::isUnwantedRepeat(NSTimeInterval time) {
  return wanted.has(Hour) &&
         time !=
             icu.timeOnDay(icu.day(), icu.get(UCAL_MILLISECONDS_IN_DAY) / 1000,
                           UCAL_WALLTIME_NEXT_VALID,
                           options & NSCalendarMatchLast ? UCAL_WALLTIME_LAST
                                                         : UCAL_WALLTIME_FIRST);
}

/// If this month lacks the wanted day, or this day the wanted hour, the time
/// that the options put in its place.
std::optional<NSTimeInterval> Search::standInFor(Unit unit,
                                                 NSTimeInterval time) {
  if (options & NSCalendarMatchStrictly)
    return {};
  bool previous = options & NSCalendarMatchPreviousTimePreservingSmallerUnits;
  bool preserving =
      previous || options & NSCalendarMatchNextTimePreservingSmallerUnits;
  if (unit == Day && !wanted.has(Weekday)) {
    icu.moveTo(icu.periodOf(Month, time).end - 1);
    if (icu.get(Day) < wanted[Day])
      return icu.timeOnDay(icu.day() + !previous,
                           preserving ? wantedSeconds() : 0);
  } else if (unit == Hour) {
    int32_t day = icu.moveTo(time).day();
    icu.timeOnDay(day, wantedSeconds(), UCAL_WALLTIME_LAST);
    if (icu.get(Hour) != wanted[Hour])
      return icu.timeOnDay(day, wantedSeconds(),
                           previous     ? UCAL_WALLTIME_FIRST
                           : preserving ? UCAL_WALLTIME_LAST
                                        : UCAL_WALLTIME_NEXT_VALID);
  }
  return {};
}

std::optional<Match> Search::after(NSTimeInterval start) {
  // Enough for any date that exists, such as a Monday 29 February.
  constexpr int MostSteps = 20000;
  if (!isPossible() || !isfinite(start))
    return {};
  NSTimeInterval fraction = wanted.valueOr(Nanosecond, 0) / 1e9;
  auto isAhead = [&](NSTimeInterval time) {
    return backwards ? time + fraction < start : time + fraction > start;
  };
  NSTimeInterval time = icu.periodOf(smallest, start).start;
  for (int step = 0; step < MostSteps; ++step) {
    icu.moveTo(time);
    Unit wrong = mismatch();
    if (wrong == None) {
      if (isAhead(time) && !isUnwantedRepeat(time))
        return Match{time + fraction, true};
      wrong = smallest;
    } else if (isPast(wrong)) {
      return {};
    } else if (auto standIn = standInFor(wrong, time);
               standIn && isAhead(*standIn)) {
      return Match{*standIn, false};
    }
    // A week of a month ends with the month.
    Period skipped = icu.periodOf(
        wrong == WeekOfMonth && smallest != wrong ? Day : wrong, time);
    time = backwards ? icu.periodOf(smallest, skipped.start - 1).start
                     : skipped.end;
  }
  return {};
}

static NSDateComponents *timeOfDay(NSInteger hour, NSInteger minute,
                                   NSInteger second) {
  Fields fields;
  fields[Hour] = hour;
  fields[Minute] = minute;
  fields[Second] = second;
  return componentsWith(fields);
}

static std::optional<Match> nextMatch(NSCalendar *calendar, NSDate *date,
                                      NSDateComponents *components,
                                      NSCalendarOptions options) {
  if (!date)
    return {};
  Fields wanted = fieldsOf(components);
  @synchronized(calendar) {
    return Search([calendar _icu], wanted, options)
        .after(date.timeIntervalSinceReferenceDate);
  }
}

@implementation NSCalendar (NSCalendarMatching)

- (BOOL)date:(NSDate *)date matchesComponents:(NSDateComponents *)components {
  Fields wanted = fieldsOf(components);
  @synchronized(self) {
    ICUCalendar &icu = [self _icu].moveTo(date);
    // A date of today resolves a tenth of a microsecond.
    return Search(icu, wanted, 0).mismatch() == None &&
           (!wanted.has(Nanosecond) ||
            fabs(double(icu.get(Nanosecond)) - wanted[Nanosecond]) <= 500);
  }
}

- (void)enumerateDatesStartingAfterDate:(NSDate *)date
                     matchingComponents:(NSDateComponents *)components
                                options:(NSCalendarOptions)options
                             usingBlock:(void(NS_NOESCAPE ^)(NSDate *, BOOL,
                                                             BOOL *))block {
  for (BOOL stop = NO; !stop;) {
    std::optional<Match> match = nextMatch(self, date, components, options);
    if (!match)
      return;
    date = dateAt(match->time);
    block(date, match->exact, &stop);
  }
}

- (NSDate *)nextDateAfterDate:(NSDate *)date
           matchingComponents:(NSDateComponents *)components
                      options:(NSCalendarOptions)options {
  std::optional<Match> match = nextMatch(self, date, components, options);
  return match ? dateAt(match->time) : nil;
}

- (NSDate *)nextDateAfterDate:(NSDate *)date
                 matchingUnit:(NSCalendarUnit)unit
                        value:(NSInteger)value
                      options:(NSCalendarOptions)options {
  NSDateComponents *components = [NSDateComponents new];
  [components setValue:value forComponent:unit];
  return [self nextDateAfterDate:date
              matchingComponents:components
                         options:options];
}

- (NSDate *)nextDateAfterDate:(NSDate *)date
                 matchingHour:(NSInteger)hour
                       minute:(NSInteger)minute
                       second:(NSInteger)second
                      options:(NSCalendarOptions)options {
  return [self nextDateAfterDate:date
              matchingComponents:timeOfDay(hour, minute, second)
                         options:options];
}

- (NSDate *)dateBySettingUnit:(NSCalendarUnit)unit
                        value:(NSInteger)value
                       ofDate:(NSDate *)date
                      options:(NSCalendarOptions)options {
  if ([self component:unit fromDate:date] == value)
    return date;
  return [self nextDateAfterDate:date
                    matchingUnit:unit
                           value:value
                         options:options];
}

- (NSDate *)dateBySettingHour:(NSInteger)hour
                       minute:(NSInteger)minute
                       second:(NSInteger)second
                       ofDate:(NSDate *)date
                      options:(NSCalendarOptions)options {
  NSDate *eve = [[self startOfDayForDate:date] dateByAddingTimeInterval:-0.5];
  NSDateComponents *time = timeOfDay(hour, minute, second);
  NSCalendarOptions forwards = options & ~NSCalendarSearchBackwards;
  NSDate *found = [self nextDateAfterDate:eve
                       matchingComponents:time
                                  options:forwards];
  // The direction counts only if this day lacks the time.
  if (found && options != forwards && ![self isDate:found inSameDayAsDate:date])
    return [self nextDateAfterDate:eve matchingComponents:time options:options];
  return found;
}

@end
