#import "Base/Coding.h"
#import "Support/Raise.h"
#import <Foundation/NSDateInterval.h>
#import <Foundation/NSString.h>

@implementation NSDateInterval

- (instancetype)init {
  return [self initWithStartDate:NSDate.now duration:0];
}

- (instancetype)initWithStartDate:(NSDate *)start
                         duration:(NSTimeInterval)duration {
  requireArgument(self, _cmd, start, "start date");
  if (!(duration >= 0))
    raiseInMethod(NSInvalidArgumentException, self, _cmd,
                  @"the interval ends before it starts");
  if ((self = [super init])) {
    _startDate = [start copy];
    _endDate = [start dateByAddingTimeInterval:duration];
    _duration = duration;
  }
  return self;
}

- (instancetype)initWithStartDate:(NSDate *)start endDate:(NSDate *)end {
  requireArgument(self, _cmd, end, "end date");
  // Adding the duration to the start could round to another date.
  if ((self = [self initWithStartDate:start
                             duration:[end timeIntervalSinceDate:start]]))
    _endDate = [end copy];
  return self;
}

- (NSComparisonResult)compare:(NSDateInterval *)other {
  return [_startDate compare:other.startDate]
             ?: [_endDate compare:other.endDate];
}

- (BOOL)isEqualToDateInterval:(NSDateInterval *)other {
  return other && [self compare:other] == NSOrderedSame;
}

- (BOOL)containsDate:(NSDate *)date {
  return [date timeIntervalSinceDate:_startDate] >= 0 &&
         [_endDate timeIntervalSinceDate:date] >= 0;
}

- (BOOL)intersectsDateInterval:(NSDateInterval *)other {
  return [self containsDate:other.startDate] || [other containsDate:_startDate];
}

- (NSDateInterval *)intersectionWithDateInterval:(NSDateInterval *)other {
  if (![self intersectsDateInterval:other])
    return nil;
  return [[NSDateInterval alloc]
      initWithStartDate:[_startDate laterDate:other.startDate]
                endDate:[_endDate earlierDate:other.endDate]];
}

- (id)copyWithZone:(NSZone *)zone {
  return self;
}

- (BOOL)isEqual:(id)other {
  return [other isKindOfClass:[NSDateInterval class]] &&
         [self isEqualToDateInterval:other];
}

- (NSUInteger)hash {
  return _startDate.hash * 31 + _endDate.hash;
}

- (NSString *)description {
  return [NSString
      stringWithFormat:
          @"%@ (Start Date) %@ + (Duration) %f seconds = (End Date) %@",
          [super description], _startDate, _duration, _endDate];
}

+ (BOOL)supportsSecureCoding {
  return YES;
}

- (void)encodeWithCoder:(NSCoder *)coder {
  [coder encodeObject:_startDate forKey:@"NS.startDate"];
  [coder encodeObject:_endDate forKey:@"NS.endDate"];
  [coder encodeDouble:_duration forKey:@"NS.duration"];
}

- (instancetype)initWithCoder:(NSCoder *)coder {
  NSDate *start = decodeChecked(coder, [NSDate class], @"NS.startDate");
  NSDate *end = decodeChecked(coder, [NSDate class], @"NS.endDate");
  if (!end || !([end timeIntervalSinceDate:start] >= 0))
    return failDecoding(coder, @"a date interval lacks two dates in order");
  return [self initWithStartDate:start endDate:end];
}

@end
