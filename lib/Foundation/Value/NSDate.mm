#import "Support/Raise.h"
#import <Foundation/NSDate.h>
#include <time.h>

// The starts of the years 4001 and, in the Julian calendar, 1.
static constexpr NSTimeInterval DistantFuture = 63113904000;
static constexpr NSTimeInterval DistantPast = -63114076800;

@interface __NSDate : NSDate
@end

@implementation __NSDate {
  NSTimeInterval _seconds;
}

- (instancetype)init {
  return
      [self initWithTimeIntervalSinceReferenceDate:CFAbsoluteTimeGetCurrent()];
}

- (instancetype)initWithTimeIntervalSinceReferenceDate:(NSTimeInterval)seconds {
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
  return [[self alloc] initWithTimeIntervalSinceNow:seconds];
}

+ (instancetype)dateWithTimeIntervalSinceReferenceDate:(NSTimeInterval)seconds {
  return [[self alloc] initWithTimeIntervalSinceReferenceDate:seconds];
}

+ (instancetype)dateWithTimeIntervalSince1970:(NSTimeInterval)seconds {
  return [[self alloc] initWithTimeIntervalSince1970:seconds];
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

- (NSString *)description {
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
