#import "CF/Bridge.h"
#import <Foundation/NSDate.h>
#import <Foundation/NSTimeZone.h>

using namespace foundation;

DEFINE_CF_TYPE(CFTimeZone, NSTimeZone)

static NSTimeZone *ns(CFTimeZoneRef zone) { return (NSTimeZone *)zone; }

static NSDate *dateAt(CFAbsoluteTime time) {
  return [NSDate dateWithTimeIntervalSinceReferenceDate:time];
}

CFTimeZoneRef CFTimeZoneCreateWithName(CFAllocatorRef, CFStringRef name,
                                       Boolean triesAbbreviation) {
  return owned([&] {
    return [NSTimeZone timeZoneWithName:ns(name)]
               ?: triesAbbreviation
                  ? [NSTimeZone timeZoneWithAbbreviation:ns(name)]
                  : nil;
  });
}

CFTimeZoneRef CFTimeZoneCreateWithTimeIntervalFromGMT(CFAllocatorRef,
                                                      CFTimeInterval offset) {
  return owned(
      [&] { return [NSTimeZone timeZoneForSecondsFromGMT:lround(offset)]; });
}

CFTimeZoneRef CFTimeZoneCopySystem(void) {
  return owned([] { return NSTimeZone.systemTimeZone; });
}

CFTimeZoneRef CFTimeZoneCopyDefault(void) {
  return owned([] { return NSTimeZone.defaultTimeZone; });
}

CFStringRef CFTimeZoneGetName(CFTimeZoneRef zone) { return cf(ns(zone).name); }

CFTimeInterval CFTimeZoneGetSecondsFromGMT(CFTimeZoneRef zone,
                                           CFAbsoluteTime time) {
  return pooled([&] {
    return CFTimeInterval([ns(zone) secondsFromGMTForDate:dateAt(time)]);
  });
}

Boolean CFTimeZoneIsDaylightSavingTime(CFTimeZoneRef zone,
                                       CFAbsoluteTime time) {
  return pooled(
      [&] { return [ns(zone) isDaylightSavingTimeForDate:dateAt(time)]; });
}

CFStringRef CFTimeZoneCopyAbbreviation(CFTimeZoneRef zone,
                                       CFAbsoluteTime time) {
  return owned([&] { return [ns(zone) abbreviationForDate:dateAt(time)]; });
}

void CFTimeZoneSetDefault(CFTimeZoneRef zone) {
  pooled([&] { NSTimeZone.defaultTimeZone = ns(zone); });
}

void CFTimeZoneResetSystem(void) {
  pooled([] { [NSTimeZone resetSystemTimeZone]; });
}

CFArrayRef CFTimeZoneCopyKnownNames(void) {
  return owned([] { return NSTimeZone.knownTimeZoneNames; });
}

CFTimeInterval CFTimeZoneGetDaylightSavingTimeOffset(CFTimeZoneRef zone,
                                                     CFAbsoluteTime time) {
  return pooled(
      [&] { return [ns(zone) daylightSavingTimeOffsetForDate:dateAt(time)]; });
}

CFAbsoluteTime
CFTimeZoneGetNextDaylightSavingTimeTransition(CFTimeZoneRef zone,
                                              CFAbsoluteTime time) {
  return pooled([&] {
    return [ns(zone) nextDaylightSavingTimeTransitionAfterDate:dateAt(time)]
        .timeIntervalSinceReferenceDate;
  });
}
