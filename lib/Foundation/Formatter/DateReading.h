#pragma once

#import <Foundation/NSDateFormatter.h>

namespace foundation {
/// ICU's pattern for a format of NSCalendarDate's. ICU counts no weekdays from
/// 0, so "%w" becomes the text `weekday`.
NSString *patternOfCalendarFormat(NSString *calendarFormat,
                                  char16_t weekday = '0');
} // namespace foundation

@interface NSDateFormatter ()
/// Also gives the zone that the text names, or else the formatter's.
- (NSDate *)_dateFromString:(NSString *)string zone:(NSTimeZone **)zone;
@end
