#import "Calendar/ICUCalendar.h"

#include <math.h>

namespace foundation {

/// About four million years, which is within ICU's range. It finds the months
/// of a calendar that follows the moon by searching, so those get 8,700 years.
static NSTimeInterval reachOf(std::string_view kind) {
  bool followsMoon =
      kind.starts_with("islamic") || kind == "chinese" || kind == "dangi";
  return followsMoon ? 0x1p38 : 0x1p47;
}

/// How ICU counts a unit: in which field, and how many of that make one.
struct ICUField {
  UCalendarDateFields field;
  int multiple = 1;
};

static ICUField icuField(Unit unit) {
  static constexpr ICUField Table[] = {
      {UCAL_ERA},           {UCAL_YEAR},
      {UCAL_YEAR_WOY},      {UCAL_MONTH, 3},
      {UCAL_MONTH},         {UCAL_WEEK_OF_YEAR},
      {UCAL_WEEK_OF_MONTH}, {UCAL_DAY_OF_WEEK_IN_MONTH},
      {UCAL_DATE},          {UCAL_DAY_OF_YEAR},
      {UCAL_DAY_OF_WEEK},   {UCAL_HOUR_OF_DAY},
      {UCAL_MINUTE},        {UCAL_SECOND},
      {UCAL_MILLISECOND}};
  static_assert(std::size(Table) == std::size(AllUnits));
  return Table[int(unit)];
}

NSTimeInterval fixedLength(Unit unit) {
  return unit == Unit::Hour         ? 3600
         : unit == Unit::Minute     ? 60
         : unit == Unit::Second     ? 1
         : unit == Unit::Nanosecond ? 1e-9
                                    : 0;
}

/// Whether ICU can add or set this many of a unit of days or more.
static bool isCountable(Unit unit, NSInteger amount) {
  NSInteger most = unit < Unit::Month ? 4'000'000
                   : unit < Unit::Day ? 40'000'000
                                      : 1'000'000'000;
  return amount >= -most && amount <= most;
}

ICUCalendar::ICUCalendar(const std::string &locale, NSTimeZone *zone) {
  StringView name(zone.name);
  UErrorCode status = U_ZERO_ERROR;
  calendar = {ICU(ucal_open)(name.data(), icuLength(name.size()),
                             locale.c_str(), UCAL_DEFAULT, &status),
              {ICU(ucal_close)}};
  requireOpened(status, locale);
  furthest = reachOf(ICU(ucal_getType)(handle(), &status));
  setWallTimes(UCAL_WALLTIME_LAST, UCAL_WALLTIME_FIRST);
}

ICUCalendar::ICUCalendar(const ICUCalendar &other)
    : furthest(other.furthest), fraction(other.fraction) {
  UErrorCode status = U_ZERO_ERROR;
  calendar = {ICU(ucal_clone)(other.handle(), &status), {ICU(ucal_close)}};
  requireSuccess(status);
}

void ICUCalendar::setZone(NSTimeZone *zone) {
  StringView name(zone.name);
  UErrorCode status = U_ZERO_ERROR;
  ICU(ucal_setTimeZone)(handle(), name.data(), icuLength(name.size()), &status);
}

void ICUCalendar::setWallTimes(UCalendarWallTimeOption skipped,
                               UCalendarWallTimeOption repeated) {
  ICU(ucal_setAttribute)(handle(), UCAL_SKIPPED_WALL_TIME, skipped);
  ICU(ucal_setAttribute)(handle(), UCAL_REPEATED_WALL_TIME, repeated);
}

ICUCalendar &ICUCalendar::moveTo(NSTimeInterval time) {
  time = fmin(fmax(time, -furthest), furthest);
  fraction = time - floor(time);
  UErrorCode status = U_ZERO_ERROR;
  ICU(ucal_setMillis)(handle(), icuDate(floor(time)), &status);
  return *this;
}

NSTimeInterval ICUCalendar::time() const {
  UErrorCode status = U_ZERO_ERROR;
  return timeOfICUDate(ICU(ucal_getMillis)(handle(), &status)) + fraction;
}

void ICUCalendar::set(UCalendarDateFields field, int32_t value) {
  ICU(ucal_set)(handle(), field, value);
}

int32_t ICUCalendar::get(UCalendarDateFields field) const {
  UErrorCode status = U_ZERO_ERROR;
  return ICU(ucal_get)(handle(), field, &status);
}

NSInteger ICUCalendar::get(Unit unit) const {
  if (unit == Unit::Nanosecond)
    return NSInteger(fraction * 1e9);
  // A thirteenth month is in the last quarter.
  if (unit == Unit::Quarter)
    return std::min(get(UCAL_MONTH) / 3 + 1, 4);
  return get(icuField(unit).field) + (unit == Unit::Month);
}

Fields ICUCalendar::get(NSCalendarUnit units) const {
  Fields fields;
  for (Unit unit : AllUnits)
    if (units & flagsOf(unit))
      fields[unit] = get(unit);
  fields.leapMonth = fields.has(Unit::Month) && get(UCAL_IS_LEAP_MONTH);
  return fields;
}

NSRange ICUCalendar::limits(Unit unit, bool widest) const {
  if (unit == Unit::Nanosecond)
    return {0, 1'000'000'000};
  if (unit == Unit::Quarter)
    return {1, 4};
  auto limit = [&](UCalendarLimitType type) -> NSInteger {
    UErrorCode status = U_ZERO_ERROR;
    return ICU(ucal_getLimit)(handle(), icuField(unit).field, type, &status) +
           (unit == Unit::Month);
  };
  NSInteger least = limit(widest ? UCAL_MINIMUM : UCAL_GREATEST_MINIMUM);
  // ICU also counts weekdays back from the end of the month, and years below 0.
  if (least < 0)
    least = 1;
  return NSMakeRange(least, limit(widest ? UCAL_MAXIMUM : UCAL_LEAST_MAXIMUM) -
                                least + 1);
}

bool ICUCalendar::compose(const Fields &fields) {
  using enum Unit;
  for (Unit unit : AllUnits)
    if (unit != Nanosecond && !isCountable(unit, fields.valueOr(unit, 0)))
      return false;

  // Without an era, that of today is meant.
  NSInteger era = fields.has(Era) ? fields[Era]
                                  : moveTo(CFAbsoluteTimeGetCurrent()).get(Era);
  ICU(ucal_clear)(handle());
  set(UCAL_ERA, era);
  set(UCAL_YEAR, fields.valueOr(Year, fields.valueOr(YearForWeekOfYear, 1)));
  set(UCAL_MONTH, fields.valueOr(Month, 1) - 1);
  set(UCAL_IS_LEAP_MONTH, fields.leapMonth);

  // Of the ways to name a day, the most direct counts.
  auto setWeekday = [&] {
    set(UCAL_DAY_OF_WEEK,
        fields.valueOr(
            Weekday, ICU(ucal_getAttribute)(handle(), UCAL_FIRST_DAY_OF_WEEK)));
  };
  if (fields.has(Day)) {
    set(UCAL_DATE, fields[Day]);
  } else if (fields.has(DayOfYear)) {
    set(UCAL_DAY_OF_YEAR, fields[DayOfYear]);
  } else if (fields.has(WeekOfYear)) {
    // Given only a year, ICU would look for its week 1 in December.
    set(UCAL_YEAR_WOY,
        fields.valueOr(YearForWeekOfYear, get(UCAL_EXTENDED_YEAR)));
    set(UCAL_WEEK_OF_YEAR, fields[WeekOfYear]);
    setWeekday();
  } else if (fields.has(Weekday) && fields.has(WeekdayOrdinal)) {
    set(UCAL_DAY_OF_WEEK_IN_MONTH, fields[WeekdayOrdinal]);
    setWeekday();
  } else if (fields.has(Weekday) && fields.has(WeekOfMonth)) {
    set(UCAL_WEEK_OF_MONTH, fields[WeekOfMonth]);
    setWeekday();
  } else {
    set(UCAL_DATE, 1);
  }
  for (Unit unit : {Hour, Minute, Second})
    set(icuField(unit).field, fields.valueOr(unit, 0));
  fraction = 0;
  return add(Nanosecond, fields.valueOr(Nanosecond, 0));
}

bool ICUCalendar::add(Unit unit, NSInteger amount, bool wrap) {
  NSTimeInterval length = fixedLength(unit);
  if (length && (!wrap || unit == Unit::Nanosecond)) {
    NSTimeInterval sum = time() + (length < 1 ? amount / 1e9 : amount * length);
    moveTo(sum);
    return reaches(sum);
  }
  if (!isCountable(unit, amount))
    return false;
  auto [field, multiple] = icuField(unit);
  UErrorCode status = U_ZERO_ERROR;
  (wrap ? ICU(ucal_roll) : ICU(ucal_add))(handle(), field, amount * multiple,
                                          &status);
  return U_SUCCESS(status) && reaches(time());
}

NSInteger ICUCalendar::advance(Unit unit, NSTimeInterval target) {
  NSTimeInterval start = time();
  target = fmin(fmax(target, -furthest), furthest);
  NSInteger count;
  if (NSTimeInterval length = fixedLength(unit)) {
    double units = length < 1 ? round((target - start) * 1e9)
                              : trunc((target - start) / length);
    if (fabs(units) >= 0x1p63)
      return NSDateComponentUndefined;
    count = NSInteger(units);
  } else if (unit == Unit::Era) {
    // Eras differ in length, so only those that are passed whole count.
    NSInteger first = get(unit);
    count = moveTo(target).get(unit) - first;
    moveTo(start).add(unit, count);
    if (count && (count > 0 ? time() > target : time() < target))
      count -= count > 0 ? 1 : -1;
  } else {
    auto [field, multiple] = icuField(unit);
    NSTimeInterval whole = target - fraction;
    UErrorCode status = U_ZERO_ERROR;
    count = ICU(ucal_getFieldDifference)(
                handle(), icuDate(target < start ? ceil(whole) : floor(whole)),
                field, &status) /
            multiple;
  }
  moveTo(start).add(unit, count);
  return count;
}

NSTimeInterval ICUCalendar::timeOnDay(int32_t day, NSInteger seconds,
                                      UCalendarWallTimeOption skipped,
                                      UCalendarWallTimeOption repeated) {
  setWallTimes(skipped, repeated);
  ICU(ucal_clear)(handle());
  set(UCAL_JULIAN_DAY, day);
  set(UCAL_MILLISECONDS_IN_DAY, seconds * 1000);
  fraction = 0;
  NSTimeInterval result = time();
  setWallTimes(UCAL_WALLTIME_LAST, UCAL_WALLTIME_FIRST);
  // Until it is moved, ICU has no other fields for a later `set` to build on.
  moveTo(result);
  return result;
}

/// The nearest day of another era. One that never ends is given 140,000 years.
int32_t ICUCalendar::edgeOfEra(int direction) {
  constexpr int32_t LongestEra = 50'000'000;
  int32_t era = get(UCAL_ERA), today = day();
  auto isInEra = [&](int32_t distance) {
    timeOnDay(today + direction * distance);
    return get(UCAL_ERA) == era;
  };
  int32_t inside = 0, outside = 1;
  for (; isInEra(outside); inside = outside, outside *= 2)
    if (outside > LongestEra)
      return direction * LongestEra;
  while (outside - inside > 1) {
    int32_t middle = inside + (outside - inside) / 2;
    (isInEra(middle) ? inside : outside) = middle;
  }
  return today + direction * outside;
}

Period ICUCalendar::periodOf(Unit unit, NSTimeInterval time) {
  using enum Unit;
  moveTo(time);
  if (unit == Nanosecond)
    return {time, time + fixedLength(unit)};
  if (NSTimeInterval length = fixedLength(unit)) {
    NSTimeInterval start =
        floor(time) - fmod(get(Minute) * 60 + get(Second), length);
    return {start, start + length};
  }

  int32_t first = day(), end = first + 1;
  if (unit == Era) {
    first = edgeOfEra(-1) + 1;
    end = moveTo(time).edgeOfEra(1);
  } else if (unit == Year || unit == Quarter || unit == Month) {
    // At noon, no change of the clocks moves the day.
    timeOnDay(first, 12 * 3600);
    if (unit == Quarter)
      set(UCAL_MONTH, (get(Quarter) - 1) * 3);
    set(unit == Year ? UCAL_DAY_OF_YEAR : UCAL_DATE, 1);
    first = day();
    if (unit == Quarter && get(Quarter) == 4)
      return {timeOnDay(first), periodOf(Year, time).end};
    add(unit, 1);
    end = day();
  } else if (unit == YearForWeekOfYear || unit == WeekOfYear ||
             unit == WeekOfMonth) {
    first -= get(UCAL_DOW_LOCAL) - 1;
    end = first + 7;
    if (unit == YearForWeekOfYear) {
      first -= 7 * (get(WeekOfYear) - 1);
      // No calendar's year is longer than this.
      int32_t latest = first + 56 * 7;
      for (timeOnDay(end); end < latest && get(WeekOfYear) > 1; timeOnDay(end))
        end += 7;
    }
  }
  return {timeOnDay(first), timeOnDay(end)};
}

} // namespace foundation
