#import "Base/Coding.h"
#import "Calendar/Fields.h"
#import <Foundation/NSString.h>
#import <Foundation/NSTimeZone.h>

using namespace foundation;

#define UNIT_KEY(Name, name, key, label) @key,
static NSString *const ArchiveKeys[] = {CALENDAR_UNITS(UNIT_KEY)};

#define UNIT_LABEL(Name, name, key, label) label,
static const char *const Labels[] = {CALENDAR_UNITS(UNIT_LABEL)};

#define UNIT_ACCESSORS(Name, name, ...)                                        \
  -(NSInteger)name {                                                           \
    return _fields[Unit::Name];                                                \
  }                                                                            \
  -(void)set##Name : (NSInteger)value {                                        \
    _fields[Unit::Name] = value;                                               \
  }

static bool areEqual(id a, id b) { return a == b || [a isEqual:b]; }

@implementation NSDateComponents {
  Fields _fields;
}

Fields foundation::fieldsOf(NSDateComponents *components) {
  return components ? components->_fields : Fields();
}

NSDateComponents *foundation::componentsWith(const Fields &fields) {
  NSDateComponents *components = [NSDateComponents new];
  components->_fields = fields;
  return components;
}

// clang-format off
CALENDAR_UNITS(UNIT_ACCESSORS)
// clang-format on

- (NSInteger)week {
  return self.weekOfYear;
}

- (void)setWeek:(NSInteger)week {
  self.weekOfYear = week;
}

- (BOOL)isLeapMonth {
  return _fields.leapMonth;
}

- (void)setLeapMonth:(BOOL)leapMonth {
  _fields.leapMonth = leapMonth;
}

- (NSInteger)valueForComponent:(NSCalendarUnit)flag {
  Unit unit = unitOf(flag);
  return unit == Unit::None ? NSInteger(NSDateComponentUndefined)
                            : _fields[unit];
}

- (void)setValue:(NSInteger)value forComponent:(NSCalendarUnit)flag {
  if (Unit unit = unitOf(flag); unit != Unit::None)
    _fields[unit] = value;
}

- (NSDate *)date {
  return [self.calendar dateFromComponents:self];
}

- (BOOL)isValidDate {
  NSCalendar *calendar = self.calendar;
  return calendar && [self isValidDateInCalendar:calendar];
}

- (BOOL)isValidDateInCalendar:(NSCalendar *)calendar {
  // A value that is out of range carries into the others.
  NSDate *date = [calendar dateFromComponents:self];
  if (NSTimeZone *zone = self.timeZone) {
    calendar = [calendar copy];
    calendar.timeZone = zone;
  }
  return date && [calendar date:date matchesComponents:self];
}

- (id)copyWithZone:(NSZone *)zone {
  NSDateComponents *copy = componentsWith(_fields);
  copy.calendar = self.calendar;
  copy.timeZone = self.timeZone;
  return copy;
}

- (BOOL)isEqual:(NSDateComponents *)other {
  return [other isKindOfClass:[NSDateComponents class]] &&
         _fields == other->_fields && areEqual(self.calendar, other.calendar) &&
         areEqual(self.timeZone, other.timeZone);
}

- (NSUInteger)hash {
  NSUInteger hash = 0;
  for (NSInteger value : _fields.values)
    hash = hash * 61 + value;
  return hash;
}

- (NSString *)description {
  NSMutableString *text =
      [NSMutableString stringWithFormat:@"%@ {", [super description]];
  if (self.calendar)
    [text appendFormat:@"\n    Calendar: %@", self.calendar.calendarIdentifier];
  if (self.timeZone)
    [text appendFormat:@"\n    TimeZone: %@", self.timeZone];
  for (Unit unit : AllUnits)
    if (_fields.has(unit))
      [text appendFormat:@"\n    %s: %ld", Labels[int(unit)], _fields[unit]];
  if (_fields.leapMonth)
    [text appendString:@"\n    Leap Month: 1"];
  [text appendString:@"\n}"];
  return text;
}

+ (BOOL)supportsSecureCoding {
  return YES;
}

- (void)encodeWithCoder:(NSCoder *)coder {
  for (Unit unit : AllUnits)
    if (_fields.has(unit))
      [coder encodeInteger:_fields[unit] forKey:ArchiveKeys[int(unit)]];
  [coder encodeBool:_fields.leapMonth forKey:@"NS.isLeapMonth"];
  [coder encodeObject:self.calendar forKey:@"NS.calendar"];
  [coder encodeObject:self.timeZone forKey:@"NS.timezone"];
}

- (instancetype)initWithCoder:(NSCoder *)coder {
  if (!(self = [super init]))
    return nil;
  for (Unit unit : AllUnits)
    if ([coder containsValueForKey:ArchiveKeys[int(unit)]])
      _fields[unit] = [coder decodeIntegerForKey:ArchiveKeys[int(unit)]];
  _fields.leapMonth = [coder decodeBoolForKey:@"NS.isLeapMonth"];
  _calendar = decodeChecked(coder, [NSCalendar class], @"NS.calendar");
  _timeZone = decodeChecked(coder, [NSTimeZone class], @"NS.timezone");
  return self;
}

@end
