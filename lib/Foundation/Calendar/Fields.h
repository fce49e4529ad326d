// The numbers that make up a date.
#pragma once

#import <Foundation/NSCalendar.h>

namespace foundation {

/// The units that have a value, in the order in which they are added: largest
/// first. Columns: the name in NSCalendarUnit, the property, its key in an
/// archive, and its label in a description.
#define CALENDAR_UNITS(UNIT)                                                   \
  UNIT(Era, era, "NS.era", "Era")                                              \
  UNIT(Year, year, "NS.year", "Calendar Year")                                 \
  UNIT(YearForWeekOfYear, yearForWeekOfYear, "NS.yearForWOY",                  \
       "Year for Week of Year")                                                \
  UNIT(Quarter, quarter, "NS.quarter", "Quarter")                              \
  UNIT(Month, month, "NS.month", "Month")                                      \
  UNIT(WeekOfYear, weekOfYear, "NS.weekOfYear", "Week of Year")                \
  UNIT(WeekOfMonth, weekOfMonth, "NS.weekOfMonth", "Week of Month")            \
  UNIT(WeekdayOrdinal, weekdayOrdinal, "NS.weekdayOrdinal", "Weekday Ordinal") \
  UNIT(Day, day, "NS.day", "Day")                                              \
  UNIT(DayOfYear, dayOfYear, "NS.dayOfYear", "Day of Year")                    \
  UNIT(Weekday, weekday, "NS.weekday", "Weekday")                              \
  UNIT(Hour, hour, "NS.hour", "Hour")                                          \
  UNIT(Minute, minute, "NS.minute", "Minute")                                  \
  UNIT(Second, second, "NS.second", "Second")                                  \
  UNIT(Nanosecond, nanosecond, "NS.nanosec", "Nanosecond")

#define UNIT_NAME(Name, ...) Name,
enum class Unit { CALENDAR_UNITS(UNIT_NAME) None };
#undef UNIT_NAME

#define UNIT_VALUE(Name, ...) Unit::Name,
inline constexpr Unit AllUnits[] = {CALENDAR_UNITS(UNIT_VALUE)};
#undef UNIT_VALUE

inline NSCalendarUnit flagsOf(Unit unit) {
#define UNIT_FLAG(Name, ...) NSCalendarUnit##Name,
  constexpr NSCalendarUnit Flags[] = {CALENDAR_UNITS(UNIT_FLAG) 0};
#undef UNIT_FLAG
  return Flags[int(unit)] |
         (unit == Unit::WeekOfYear ? NSWeekCalendarUnit : NSCalendarUnit(0));
}

/// Gives Unit::None unless `flag` names exactly one unit.
inline Unit unitOf(NSCalendarUnit flag) {
  for (Unit unit : AllUnits)
    if (flag && !(flag & ~flagsOf(unit)))
      return unit;
  return Unit::None;
}

struct Fields {
  Fields() {
    for (NSInteger &value : values)
      value = NSDateComponentUndefined;
  }

  NSInteger &operator[](Unit unit) { return values[int(unit)]; }
  NSInteger operator[](Unit unit) const { return values[int(unit)]; }
  bool has(Unit unit) const {
    return (*this)[unit] != NSDateComponentUndefined;
  }
  NSInteger valueOr(Unit unit, NSInteger otherwise) const {
    return has(unit) ? (*this)[unit] : otherwise;
  }
  bool operator==(const Fields &) const = default;

  NSInteger values[int(Unit::None)];
  bool leapMonth = false;
};

/// nil has no fields.
Fields fieldsOf(NSDateComponents *components);
NSDateComponents *componentsWith(const Fields &fields);

} // namespace foundation
