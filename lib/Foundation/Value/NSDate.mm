#import "Support/Raise.h"
#import <Foundation/NSCalendarDate.h>
#import <Foundation/NSDate.h>
#import <Foundation/NSDateFormatter.h>
#import <Foundation/NSLocale.h>
#import <Foundation/NSTimeZone.h>
#import <objc/objc-internal.h>
#include <time.h>

// The starts of the years 4001 and, in the Julian calendar, 1.
static constexpr NSTimeInterval DistantFuture = 63113904000;
static constexpr NSTimeInterval DistantPast = -63114076800;

@interface __NSDate : NSDate
@end

/// A pointer that holds the date: the sign and the 52 fraction bits of its
/// double, and four bits of exponent. Those reach from a day and a half to 136
/// years either side of the reference date; exponent 0 is that date itself.
@interface __NSTaggedDate : __NSDate
@end

static constexpr uint64_t FractionMask = (1ULL << 52) - 1;
static constexpr uint64_t TaggedBias = 1023 + 16;

static bool enableTaggedDates() {
  if (!_objc_taggedPointersEnabled())
    return false;
  _objc_registerTaggedPointerClass(OBJC_TAG_NSDate, [__NSTaggedDate class]);
  return true;
}

/// Gives nil unless a tagged pointer holds `seconds` exactly.
static id taggedDate(NSTimeInterval seconds) {
  static const bool tagging = enableTaggedDates();
  auto bits = __builtin_bit_cast(uint64_t, seconds);
  uint64_t exponent = bits ? (bits >> 52 & 0x7FF) - TaggedBias : 0;
  if (!tagging || (bits && (exponent < 1 || exponent > 15)))
    return nil;
  return (__bridge id)_objc_makeTaggedPointer(
      OBJC_TAG_NSDate,
      bits >> 63 << 56 | exponent << 52 | (bits & FractionMask));
}

@implementation __NSTaggedDate

+ (instancetype)allocWithZone:(NSZone *)zone {
  return (id)[__NSDate allocWithZone:zone];
}

- (NSTimeInterval)timeIntervalSinceReferenceDate {
  uint64_t payload = _objc_getTaggedPointerSignedValue((__bridge void *)self);
  uint64_t bits = (payload >> 56 & 1) << 63 |
                  ((payload >> 52 & 15) + TaggedBias) << 52 |
                  (payload & FractionMask);
  return payload ? __builtin_bit_cast(NSTimeInterval, bits) : 0;
}

@end

@implementation __NSDate {
  NSTimeInterval _seconds;
}

- (instancetype)init {
  return
      [self initWithTimeIntervalSinceReferenceDate:CFAbsoluteTimeGetCurrent()];
}

- (instancetype)initWithTimeIntervalSinceReferenceDate:(NSTimeInterval)seconds {
  if (id tagged = taggedDate(seconds))
    return tagged;
  if ((self = [super init]))
    _seconds = seconds;
  return self;
}

- (NSTimeInterval)timeIntervalSinceReferenceDate {
  return _seconds;
}

@end

@implementation NSDate

+ (instancetype)allocWithZone:(NSZone *)zone {
  if (self == [NSDate class])
    return [__NSDate allocWithZone:zone];
  return [super allocWithZone:zone];
}

- (instancetype)initWithTimeIntervalSinceReferenceDate:(NSTimeInterval)seconds {
  raiseAbstractMethod(self, _cmd);
}

- (NSTimeInterval)timeIntervalSinceReferenceDate {
  raiseAbstractMethod(self, _cmd);
}

+ (NSTimeInterval)timeIntervalSinceReferenceDate {
  return CFAbsoluteTimeGetCurrent();
}

+ (NSDate *)now {
  return [NSDate date];
}

+ (NSDate *)distantFuture {
  return [NSDate dateWithTimeIntervalSinceReferenceDate:DistantFuture];
}

+ (NSDate *)distantPast {
  return [NSDate dateWithTimeIntervalSinceReferenceDate:DistantPast];
}

+ (instancetype)date {
  return [self dateWithTimeIntervalSinceNow:0];
}

+ (instancetype)dateWithTimeIntervalSinceNow:(NSTimeInterval)seconds {
  return
      [self dateWithTimeIntervalSinceReferenceDate:CFAbsoluteTimeGetCurrent() +
                                                   seconds];
}

+ (instancetype)dateWithTimeIntervalSinceReferenceDate:(NSTimeInterval)seconds {
  if (id tagged = self == [NSDate class] ? taggedDate(seconds) : nil)
    return tagged;
  return [[self alloc] initWithTimeIntervalSinceReferenceDate:seconds];
}

+ (instancetype)dateWithTimeIntervalSince1970:(NSTimeInterval)seconds {
  return [self
      dateWithTimeIntervalSinceReferenceDate:seconds - NSTimeIntervalSince1970];
}

+ (instancetype)dateWithTimeInterval:(NSTimeInterval)seconds
                           sinceDate:(NSDate *)date {
  return [[self alloc] initWithTimeInterval:seconds sinceDate:date];
}

- (instancetype)initWithTimeIntervalSinceNow:(NSTimeInterval)seconds {
  return
      [self initWithTimeIntervalSinceReferenceDate:CFAbsoluteTimeGetCurrent() +
                                                   seconds];
}

- (instancetype)initWithTimeIntervalSince1970:(NSTimeInterval)seconds {
  return [self
      initWithTimeIntervalSinceReferenceDate:seconds - NSTimeIntervalSince1970];
}

- (instancetype)initWithTimeInterval:(NSTimeInterval)seconds
                           sinceDate:(NSDate *)date {
  return [self initWithTimeIntervalSinceReferenceDate:
                   date.timeIntervalSinceReferenceDate + seconds];
}

- (id)copyWithZone:(NSZone *)zone {
  return self;
}

- (NSTimeInterval)timeIntervalSinceNow {
  return self.timeIntervalSinceReferenceDate - CFAbsoluteTimeGetCurrent();
}

- (NSTimeInterval)timeIntervalSince1970 {
  return self.timeIntervalSinceReferenceDate + NSTimeIntervalSince1970;
}

- (NSTimeInterval)timeIntervalSinceDate:(NSDate *)other {
  return other ? self.timeIntervalSinceReferenceDate -
                     other.timeIntervalSinceReferenceDate
               : __builtin_nan("");
}

- (instancetype)dateByAddingTimeInterval:(NSTimeInterval)seconds {
  return [[self class] dateWithTimeInterval:seconds sinceDate:self];
}

- (id)addTimeInterval:(NSTimeInterval)seconds {
  return [self dateByAddingTimeInterval:seconds];
}

- (NSDate *)earlierDate:(NSDate *)other {
  return [self compare:other] == NSOrderedDescending ? other : self;
}

- (NSDate *)laterDate:(NSDate *)other {
  return [self compare:other] == NSOrderedAscending ? other : self;
}

- (NSComparisonResult)compare:(NSDate *)other {
  NSTimeInterval difference = [self timeIntervalSinceDate:other];
  return NSComparisonResult((difference > 0) - (difference < 0));
}

- (BOOL)isEqualToDate:(NSDate *)other {
  return other && self.timeIntervalSinceReferenceDate ==
                      other.timeIntervalSinceReferenceDate;
}

- (BOOL)isEqual:(id)other {
  return other == self ||
         ([other isKindOfClass:[NSDate class]] && [self isEqualToDate:other]);
}

- (NSUInteger)hash {
  return @(self.timeIntervalSinceReferenceDate).hash;
}

- (NSString *)descriptionWithLocale:(id)locale {
  if (![locale isKindOfClass:[NSLocale class]])
    return self.description;
  NSDateFormatter *formatter = [NSDateFormatter new];
  formatter.locale = locale;
  formatter.dateStyle = formatter.timeStyle = NSDateFormatterFullStyle;
  return [formatter stringFromDate:self];
}

- (NSString *)description {
  // Before October 1582 the calendar is Julian, which the C library lacks.
  if (self.timeIntervalSince1970 < -12219292800)
    return [self
        descriptionWithCalendarFormat:nil
                             timeZone:[NSTimeZone timeZoneForSecondsFromGMT:0]
                               locale:nil];
  time_t seconds = @(__builtin_floor(self.timeIntervalSince1970)).longValue;
  tm utc;
  if (!gmtime_r(&seconds, &utc))
    return [super description];
  return [NSString stringWithFormat:@"%04ld-%02d-%02d %02d:%02d:%02d +0000",
                                    utc.tm_year + 1900L, utc.tm_mon + 1,
                                    utc.tm_mday, utc.tm_hour, utc.tm_min,
                                    utc.tm_sec];
}

@end
