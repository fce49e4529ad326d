#pragma once

#import <Foundation/NSDateFormatter.h>

@interface NSDateFormatter ()
/// Also gives the zone that the text names, or else the formatter's.
- (NSDate *)_dateFromString:(NSString *)string zone:(NSTimeZone **)zone;
@end
