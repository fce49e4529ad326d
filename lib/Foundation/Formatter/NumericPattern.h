// Most dates that programs read are all digits, in a pattern such as
// `yyyy-MM-dd'T'HH:mm:ssZ`. ICU spends most of its time on those in a parser of
// numbers, which this goes round.
#pragma once

#include "Unicode/ICU.h"
#include <optional>
#include <unicode/ucal.h>
#include <vector>

namespace foundation {

class NumericPattern {
public:
  /// Nothing if the pattern has a field of names, or one of varying width.
  static std::optional<NumericPattern> of(std::u16string_view pattern);

  /// Sets the fields of a Gregorian calendar. False unless the whole text is
  /// written exactly as the pattern says; the calendar is then of no more use.
  bool read(std::u16string_view text, UCalendar *calendar) const;

private:
  struct Step {
    /// For a step that has no field.
    char16_t literal;
    UCalendarDateFields field;
    size_t digits;
  };
  std::vector<Step> steps;
};

} // namespace foundation
