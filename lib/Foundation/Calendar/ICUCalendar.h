#pragma once

#import "Calendar/Fields.h"
#import "Locale/ICUObjects.h"
#import <Foundation/NSTimeZone.h>
#include <optional>
#include <unicode/ucal.h>

namespace foundation {

/// ICU counts milliseconds from 1970.
inline UDate icuDate(NSTimeInterval time) {
  return (time + NSTimeIntervalSince1970) * 1000;
}

inline NSTimeInterval timeOfICUDate(UDate date) {
  return (date - NSTimeIntervalSince1970 * 1000) / 1000;
}

/// From `start` up to, but not including, `end`.
struct Period {
  NSTimeInterval start, end;
};

/// A calendar in a zone, standing at one moment. Not safe to share.
class ICUCalendar {
public:
  ICUCalendar(const std::string &locale, NSTimeZone *zone);
  ICUCalendar(const ICUCalendar &other);

  UCalendar *handle() const { return calendar.get(); }
  void setZone(NSTimeZone *zone);

  bool reaches(NSTimeInterval time) const {
    return time > -furthest && time < furthest;
  }
  /// Goes to the nearest moment that it reaches.
  ICUCalendar &moveTo(NSTimeInterval time);
  ICUCalendar &moveTo(NSDate *date) {
    return moveTo(date.timeIntervalSinceReferenceDate);
  }
  NSTimeInterval time() const;

  int32_t get(UCalendarDateFields field) const;
  NSInteger get(Unit unit) const;
  Fields get(NSCalendarUnit units) const;
  /// The values that a unit takes at least, or at most.
  NSRange limits(Unit unit, bool widest) const;
  /// The local day, as a Julian day number.
  int32_t day() const { return get(UCAL_JULIAN_DAY); }

  // These move the calendar. A value too large to count with fails.
  bool compose(const Fields &fields);
  bool add(Unit unit, NSInteger amount, bool wrap = false);
  /// Adds as many whole units as fit before `target`, and gives their number.
  NSInteger advance(Unit unit, NSTimeInterval target);
  /// The year, day or other unit that holds `time`.
  Period periodOf(Unit unit, NSTimeInterval time);
  /// When the clock shows `seconds` past midnight. The options choose for a
  /// time that the clock skips or repeats.
  NSTimeInterval
  timeOnDay(int32_t day, NSInteger seconds = 0,
            UCalendarWallTimeOption skipped = UCAL_WALLTIME_NEXT_VALID,
            UCalendarWallTimeOption repeated = UCAL_WALLTIME_FIRST);

private:
  void set(UCalendarDateFields field, int32_t value);
  void setWallTimes(UCalendarWallTimeOption skipped,
                    UCalendarWallTimeOption repeated);
  int32_t edgeOfEra(int direction);

  ICUPointer<UCalendar> calendar;
  NSTimeInterval furthest = 0;
  /// ICU holds whole seconds; this is the rest, which it would round.
  NSTimeInterval fraction = 0;
};

/// The length of an hour or a smaller unit, and 0 for the others.
NSTimeInterval fixedLength(Unit unit);

inline NSDate *dateAt(NSTimeInterval time) {
  return [NSDate dateWithTimeIntervalSinceReferenceDate:time];
}

} // namespace foundation

@interface NSCalendar ()
/// Use it only within @synchronized on the receiver.
- (foundation::ICUCalendar &)_icu;
@end

@interface NSTimeZone ()
/// The zone that the receiver stands for at present.
- (NSTimeZone *)_current;
@end
