#import "Base/Coding.h"
#import "Calendar/ICUCalendar.h"
#import "Support/Raise.h"

using namespace foundation;

NSCalendarIdentifier const NSCalendarIdentifierGregorian = @"gregorian";
NSCalendarIdentifier const NSCalendarIdentifierBuddhist = @"buddhist";
NSCalendarIdentifier const NSCalendarIdentifierChinese = @"chinese";
NSCalendarIdentifier const NSCalendarIdentifierCoptic = @"coptic";
NSCalendarIdentifier const NSCalendarIdentifierEthiopicAmeteMihret =
    @"ethiopic";
NSCalendarIdentifier const NSCalendarIdentifierEthiopicAmeteAlem =
    @"ethiopic-amete-alem";
NSCalendarIdentifier const NSCalendarIdentifierHebrew = @"hebrew";
NSCalendarIdentifier const NSCalendarIdentifierISO8601 = @"iso8601";
NSCalendarIdentifier const NSCalendarIdentifierIndian = @"indian";
NSCalendarIdentifier const NSCalendarIdentifierIslamic = @"islamic";
NSCalendarIdentifier const NSCalendarIdentifierIslamicCivil = @"islamic-civil";
NSCalendarIdentifier const NSCalendarIdentifierIslamicTabular = @"islamic-tbla";
NSCalendarIdentifier const NSCalendarIdentifierIslamicUmmAlQura =
    @"islamic-umalqura";
NSCalendarIdentifier const NSCalendarIdentifierJapanese = @"japanese";
NSCalendarIdentifier const NSCalendarIdentifierPersian = @"persian";
NSCalendarIdentifier const NSCalendarIdentifierRepublicOfChina = @"roc";

static bool isKnownCalendar(NSString *identifier) {
  UErrorCode status = U_ZERO_ERROR;
  static NSArray *const known = takeStrings(
      ICU(ucal_getKeywordValuesForLocale)("calendar", "", false, &status));
  return identifier && [known containsObject:identifier];
}

static NSDateComponents *
componentsOf(std::initializer_list<std::pair<Unit, NSInteger>> values) {
  Fields fields;
  for (auto [unit, value] : values)
    fields[unit] = value;
  return componentsWith(fields);
}

static void
getUnits(NSCalendar *calendar, NSDate *date,
         std::initializer_list<std::pair<Unit, NSInteger *>> results) {
  @synchronized(calendar) {
    ICUCalendar &icu = [calendar _icu].moveTo(date);
    for (auto [unit, result] : results)
      if (result)
        *result = icu.get(unit);
  }
}

@implementation NSCalendar {
  NSLocale *_locale;
  NSTimeZone *_timeZone;
  /// Empty if the locale decides.
  std::optional<NSUInteger> _firstWeekday, _minimumDays;
  std::optional<ICUCalendar> _icu;
  NSTimeZone *_zoneOfICU;
}

+ (NSCalendar *)calendarWithIdentifier:(NSCalendarIdentifier)identifier {
  return [[self alloc] initWithCalendarIdentifier:identifier];
}

- (instancetype)init {
  return [self initWithCalendarIdentifier:NSCalendarIdentifierGregorian];
}

- (id)initWithCalendarIdentifier:(NSCalendarIdentifier)identifier {
  if (!isKnownCalendar(identifier) || !(self = [super init]))
    return nil;
  _calendarIdentifier = [identifier copy];
  _locale = NSLocale.systemLocale;
  _timeZone = NSTimeZone.defaultTimeZone;
  return self;
}

+ (NSCalendar *)currentCalendar {
  return [NSLocale.currentLocale objectForKey:NSLocaleCalendar];
}

+ (NSCalendar *)autoupdatingCurrentCalendar {
  NSCalendar *calendar = self.currentCalendar;
  calendar.timeZone = NSTimeZone.localTimeZone;
  return calendar;
}

- (ICUCalendar &)_icu {
  NSTimeZone *zone = [_timeZone _current];
  if (_icu && zone == _zoneOfICU)
    return *_icu;
  _zoneOfICU = zone;
  std::string locale = localeName(_locale);
  _icu.emplace(withKeyword(locale, "calendar", _calendarIdentifier), zone);
  auto setRule = [&](UCalendarAttribute rule, std::optional<NSUInteger> chosen,
                     int iso) {
    if (chosen)
      ICU(ucal_setAttribute)(_icu->handle(), rule, int32_t(*chosen));
    else if ([_calendarIdentifier isEqual:NSCalendarIdentifierISO8601])
      ICU(ucal_setAttribute)(_icu->handle(), rule, iso);
    else if (locale.empty())
      ICU(ucal_setAttribute)(_icu->handle(), rule, 1);
  };
  setRule(UCAL_FIRST_DAY_OF_WEEK, _firstWeekday, UCAL_MONDAY);
  setRule(UCAL_MINIMAL_DAYS_IN_FIRST_WEEK, _minimumDays, 4);
  return *_icu;
}

#pragma mark Settings

- (NSUInteger)_weekRule:(UCalendarAttribute)rule {
  return ICU(ucal_getAttribute)([self _icu].handle(), rule);
}

#define SETTING(Type, name, Name, current, change)                             \
  -(Type)name {                                                                \
    @synchronized(self) {                                                      \
      return current;                                                          \
    }                                                                          \
  }                                                                            \
  -(void)set##Name : (Type)value {                                             \
    @synchronized(self) {                                                      \
      change;                                                                  \
      _icu.reset();                                                            \
    }                                                                          \
  }

// clang-format off
SETTING(NSLocale *, locale, Locale, _locale,
        _locale = value ?: NSLocale.systemLocale)
SETTING(NSTimeZone *, timeZone, TimeZone, _timeZone,
        _timeZone = value ?: NSTimeZone.defaultTimeZone)
SETTING(NSUInteger, firstWeekday, FirstWeekday,
        _firstWeekday.value_or([self _weekRule:UCAL_FIRST_DAY_OF_WEEK]),
        _firstWeekday = value)
SETTING(NSUInteger, minimumDaysInFirstWeek, MinimumDaysInFirstWeek,
        _minimumDays.value_or([self _weekRule:UCAL_MINIMAL_DAYS_IN_FIRST_WEEK]),
        _minimumDays = value)
// clang-format on

#pragma mark From components to dates

- (NSDate *)dateFromComponents:(NSDateComponents *)components {
  if (!components)
    return nil;
  NSTimeZone *zone = components.timeZone;
  Fields fields = fieldsOf(components);
  auto compose = [&](ICUCalendar &icu) {
    return icu.compose(fields) ? dateAt(icu.time()) : nil;
  };
  @synchronized(self) {
    if (!zone)
      return compose([self _icu]);
    ICUCalendar elsewhere = [self _icu];
    elsewhere.setZone(zone);
    return compose(elsewhere);
  }
}

- (NSDate *)dateWithEra:(NSInteger)era
                   year:(NSInteger)year
                  month:(NSInteger)month
                    day:(NSInteger)day
                   hour:(NSInteger)hour
                 minute:(NSInteger)minute
                 second:(NSInteger)second
             nanosecond:(NSInteger)nanosecond {
  using enum Unit;
  NSDateComponents *components = componentsOf({{Era, era},
                                               {Year, year},
                                               {Month, month},
                                               {Day, day},
                                               {Hour, hour},
                                               {Minute, minute},
                                               {Second, second},
                                               {Nanosecond, nanosecond}});
  return [self dateFromComponents:components];
}

- (NSDate *)dateWithEra:(NSInteger)era
      yearForWeekOfYear:(NSInteger)year
             weekOfYear:(NSInteger)week
                weekday:(NSInteger)weekday
                   hour:(NSInteger)hour
                 minute:(NSInteger)minute
                 second:(NSInteger)second
             nanosecond:(NSInteger)nanosecond {
  using enum Unit;
  NSDateComponents *components = componentsOf({{Era, era},
                                               {YearForWeekOfYear, year},
                                               {WeekOfYear, week},
                                               {Weekday, weekday},
                                               {Hour, hour},
                                               {Minute, minute},
                                               {Second, second},
                                               {Nanosecond, nanosecond}});
  return [self dateFromComponents:components];
}

#pragma mark From dates to components

- (NSInteger)component:(NSCalendarUnit)unit fromDate:(NSDate *)date {
  NSInteger value = NSDateComponentUndefined;
  if (unitOf(unit) != Unit::None)
    getUnits(self, date, {{unitOf(unit), &value}});
  return value;
}

- (NSDateComponents *)components:(NSCalendarUnit)units fromDate:(NSDate *)date {
  @synchronized(self) {
    NSDateComponents *components =
        componentsWith([self _icu].moveTo(date).get(units));
    if (units & NSCalendarUnitCalendar)
      components.calendar = self;
    if (units & NSCalendarUnitTimeZone)
      components.timeZone = _timeZone;
    return components;
  }
}

- (NSDateComponents *)componentsInTimeZone:(NSTimeZone *)zone
                                  fromDate:(NSDate *)date {
  NSCalendar *elsewhere = [self copy];
  elsewhere.timeZone = zone;
  return [elsewhere components:~NSCalendarUnit(0) fromDate:date];
}

- (void)getEra:(NSInteger *)era
          year:(NSInteger *)year
         month:(NSInteger *)month
           day:(NSInteger *)day
      fromDate:(NSDate *)date {
  using enum Unit;
  getUnits(self, date, {{Era, era}, {Year, year}, {Month, month}, {Day, day}});
}

- (void)getEra:(NSInteger *)era
    yearForWeekOfYear:(NSInteger *)year
           weekOfYear:(NSInteger *)week
              weekday:(NSInteger *)weekday
             fromDate:(NSDate *)date {
  using enum Unit;
  getUnits(self, date,
           {{Era, era},
            {YearForWeekOfYear, year},
            {WeekOfYear, week},
            {Weekday, weekday}});
}

- (void)getHour:(NSInteger *)hour
         minute:(NSInteger *)minute
         second:(NSInteger *)second
     nanosecond:(NSInteger *)nanosecond
       fromDate:(NSDate *)date {
  using enum Unit;
  getUnits(self, date,
           {{Hour, hour},
            {Minute, minute},
            {Second, second},
            {Nanosecond, nanosecond}});
}

#pragma mark Arithmetic

- (NSDate *)dateByAddingComponents:(NSDateComponents *)components
                            toDate:(NSDate *)date
                           options:(NSCalendarOptions)options {
  if (!date)
    return nil;
  Fields amounts = fieldsOf(components);
  @synchronized(self) {
    ICUCalendar &icu = [self _icu].moveTo(date);
    for (Unit unit : AllUnits)
      if (amounts.valueOr(unit, 0) &&
          !icu.add(unit, amounts[unit], options & NSCalendarWrapComponents))
        return nil;
    return dateAt(icu.time());
  }
}

- (NSDate *)dateByAddingUnit:(NSCalendarUnit)unit
                       value:(NSInteger)value
                      toDate:(NSDate *)date
                     options:(NSCalendarOptions)options {
  if (unitOf(unit) == Unit::None)
    return nil;
  NSDateComponents *amount = componentsOf({{unitOf(unit), value}});
  return [self dateByAddingComponents:amount toDate:date options:options];
}

- (NSDateComponents *)components:(NSCalendarUnit)units
                        fromDate:(NSDate *)start
                          toDate:(NSDate *)end
                         options:(NSCalendarOptions)options {
  Fields difference;
  @synchronized(self) {
    ICUCalendar &icu = [self _icu].moveTo(start);
    for (Unit unit : AllUnits)
      if (units & flagsOf(unit))
        // Apple's quarters take nothing away from the months.
        difference[unit] =
            unit == Unit::Quarter && units & NSCalendarUnitMonth
                ? 0
                : icu.advance(unit, end.timeIntervalSinceReferenceDate);
  }
  return componentsWith(difference);
}

- (NSDateComponents *)components:(NSCalendarUnit)units
              fromDateComponents:(NSDateComponents *)start
                toDateComponents:(NSDateComponents *)end
                         options:(NSCalendarOptions)options {
  return [self components:units
                 fromDate:[start.calendar ?: self dateFromComponents:start]
                   toDate:[end.calendar ?: self dateFromComponents:end]
                  options:options];
}

#pragma mark As a value

- (id)copyWithZone:(NSZone *)zone {
  NSCalendar *copy =
      [[[self class] alloc] initWithCalendarIdentifier:_calendarIdentifier];
  @synchronized(self) {
    copy->_locale = _locale;
    copy->_timeZone = _timeZone;
    copy->_firstWeekday = _firstWeekday;
    copy->_minimumDays = _minimumDays;
  }
  return copy;
}

- (BOOL)isEqual:(NSCalendar *)other {
  return [other isKindOfClass:[NSCalendar class]] &&
         [_calendarIdentifier isEqual:other.calendarIdentifier] &&
         [self.locale isEqual:other.locale] &&
         [self.timeZone isEqual:other.timeZone] &&
         self.firstWeekday == other.firstWeekday &&
         self.minimumDaysInFirstWeek == other.minimumDaysInFirstWeek;
}

- (NSUInteger)hash {
  return _calendarIdentifier.hash;
}

+ (BOOL)supportsSecureCoding {
  return YES;
}

- (void)encodeWithCoder:(NSCoder *)coder {
  [coder encodeObject:_calendarIdentifier forKey:@"NS.identifier"];
  [coder encodeObject:self.locale forKey:@"NS.locale"];
  [coder encodeObject:self.timeZone forKey:@"NS.timezone"];
  [coder encodeInteger:self.firstWeekday forKey:@"NS.firstwkdy"];
  [coder encodeInteger:self.minimumDaysInFirstWeek forKey:@"NS.mindays"];
}

- (instancetype)initWithCoder:(NSCoder *)coder {
  self = [self initWithCalendarIdentifier:decodeChecked(coder, [NSString class],
                                                        @"NS.identifier")];
  if (!self)
    return failDecoding(coder, @"a calendar has no known identifier");
  self.locale = decodeChecked(coder, [NSLocale class], @"NS.locale");
  self.timeZone = decodeChecked(coder, [NSTimeZone class], @"NS.timezone");
  self.firstWeekday = [coder decodeIntegerForKey:@"NS.firstwkdy"];
  self.minimumDaysInFirstWeek = [coder decodeIntegerForKey:@"NS.mindays"];
  return self;
}

@end
