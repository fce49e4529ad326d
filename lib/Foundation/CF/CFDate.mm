#import "CF/Bridge.h"
#import <Foundation/NSDate.h>

using namespace foundation;

DEFINE_CF_TYPE(CFDate, NSDate)

const CFTimeInterval kCFAbsoluteTimeIntervalSince1970 = NSTimeIntervalSince1970;
const CFTimeInterval kCFAbsoluteTimeIntervalSince1904 = 3061152000;

CFDateRef CFDateCreate(CFAllocatorRef, CFAbsoluteTime time) {
  return cf([[NSDate alloc] initWithTimeIntervalSinceReferenceDate:time]);
}

CFAbsoluteTime CFDateGetAbsoluteTime(CFDateRef date) {
  return [(NSDate *)date timeIntervalSinceReferenceDate];
}

CFTimeInterval CFDateGetTimeIntervalSinceDate(CFDateRef date, CFDateRef other) {
  return CFDateGetAbsoluteTime(date) - CFDateGetAbsoluteTime(other);
}

CFComparisonResult CFDateCompare(CFDateRef first, CFDateRef second,
                                 void * /*context*/) {
  return CFComparisonResult([(NSDate *)first compare:(NSDate *)second]);
}
