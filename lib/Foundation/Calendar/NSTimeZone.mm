#import "Base/Coding.h"
#import "Calendar/ICUCalendar.h"
#import <Foundation/NSDateFormatter.h>
#import <Foundation/NSDictionary.h>
#import <Foundation/NSNotification.h>
#include <math.h>
#include <time.h>

using namespace foundation;

NSNotificationName const NSSystemTimeZoneDidChangeNotification =
    @"kCFTimeZoneSystemTimeZoneDidChangeNotification";

// Guarded by @synchronized on the class NSTimeZone.
static NSTimeZone *systemZone, *chosenZone;
static NSDictionary<NSString *, NSString *> *chosenAbbreviations;

static NSDictionary<NSString *, NSString *> *standardAbbreviations() {
  return @{
    @"ADT" : @"America/Halifax",
    @"AKDT" : @"America/Juneau",
    @"AKST" : @"America/Juneau",
    @"ART" : @"America/Argentina/Buenos_Aires",
    @"AST" : @"America/Halifax",
    @"BDT" : @"Asia/Dhaka",
    @"BRST" : @"America/Sao_Paulo",
    @"BRT" : @"America/Sao_Paulo",
    @"BST" : @"Europe/London",
    @"CAT" : @"Africa/Harare",
    @"CDT" : @"America/Chicago",
    @"CEST" : @"Europe/Paris",
    @"CET" : @"Europe/Paris",
    @"CLST" : @"America/Santiago",
    @"CLT" : @"America/Santiago",
    @"COT" : @"America/Bogota",
    @"CST" : @"America/Chicago",
    @"EAT" : @"Africa/Addis_Ababa",
    @"EDT" : @"America/New_York",
    @"EEST" : @"Europe/Athens",
    @"EET" : @"Europe/Athens",
    @"EST" : @"America/New_York",
    @"GMT" : @"GMT",
    @"GST" : @"Asia/Dubai",
    @"HKT" : @"Asia/Hong_Kong",
    @"HST" : @"Pacific/Honolulu",
    @"ICT" : @"Asia/Bangkok",
    @"IRST" : @"Asia/Tehran",
    @"IST" : @"Asia/Kolkata",
    @"JST" : @"Asia/Tokyo",
    @"KST" : @"Asia/Seoul",
    @"MDT" : @"America/Denver",
    @"MSD" : @"Europe/Moscow",
    @"MSK" : @"Europe/Moscow",
    @"MST" : @"America/Phoenix",
    @"NDT" : @"America/St_Johns",
    @"NST" : @"America/St_Johns",
    @"NZDT" : @"Pacific/Auckland",
    @"NZST" : @"Pacific/Auckland",
    @"PDT" : @"America/Los_Angeles",
    @"PET" : @"America/Lima",
    @"PHT" : @"Asia/Manila",
    @"PKT" : @"Asia/Karachi",
    @"PST" : @"America/Los_Angeles",
    @"SGT" : @"Asia/Singapore",
    @"TRT" : @"Europe/Istanbul",
    @"UTC" : @"UTC",
    @"WAT" : @"Africa/Lagos",
    @"WEST" : @"Europe/Lisbon",
    @"WET" : @"Europe/Lisbon",
    @"WIT" : @"Asia/Jakarta",
  };
}

/// The minutes of "GMT", "UTC+8", "GMT-0330" or "GMT+5:30".
static std::optional<NSInteger> parseOffset(std::u16string_view name) {
  if (!name.starts_with(u"GMT") && !name.starts_with(u"UTC"))
    return {};
  if (name.size() == 3)
    return 0;
  std::u16string digits(name.substr(4));
  if (digits.size() > 3 && digits[digits.size() - 3] == ':')
    digits.erase(digits.size() - 3, 1);
  if ((name[3] != '+' && name[3] != '-') || digits.empty() ||
      digits.size() > 4 ||
      digits.find_first_not_of(u"0123456789") != digits.npos)
    return {};
  NSInteger number =
      newString(digits).integerValue * (digits.size() <= 2 ? 100 : 1);
  if (number % 100 >= 60)
    return {};
  return (number / 100 * 60 + number % 100) * (name[3] == '-' ? -1 : 1);
}

static NSString *nameOfOffset(NSInteger minutes) {
  return minutes
             ? [NSString
                   stringWithFormat:@"GMT%c%02ld%02ld", minutes < 0 ? '-' : '+',
                                    labs(minutes) / 60, labs(minutes) % 60]
             : @"GMT";
}

static bool isInDatabase(NSString *name) {
  StringView text(name);
  UBool known = false;
  icuString([&](UChar *out, int32_t room, UErrorCode *status) {
    return ICU(ucal_getCanonicalTimeZoneID)(text.data(), icuLength(text.size()),
                                            out, room, &known, status);
  });
  return known;
}

static NSTimeZone *findSystemZone() {
  tzset();
  time_t now = time(nullptr);
  tm local = {};
  localtime_r(&now, &local);
  NSString *name = icuString(ICU(ucal_getHostTimeZone));
  NSTimeZone *zone = [NSTimeZone timeZoneWithName:name];
  // Of a rule such as TZ=CST-8, ICU gives the letters, which name another zone.
  if (zone &&
      ([name containsString:@"/"] || zone.secondsFromGMT == local.tm_gmtoff))
    return zone;
  return [NSTimeZone timeZoneForSecondsFromGMT:local.tm_gmtoff];
}

static NSString *formatZone(NSTimeZone *zone, NSString *pattern,
                            NSLocale *locale, NSDate *date) {
  NSDateFormatter *formatter = [NSDateFormatter new];
  formatter.locale = locale;
  formatter.timeZone = zone;
  formatter.dateFormat = pattern;
  return [formatter stringFromDate:date];
}

@interface __NSLocalTimeZone : NSTimeZone
@end

@implementation NSTimeZone {
  NSString *_name;
  /// A zone with one offset needs no calendar.
  std::optional<NSInteger> _fixedMinutes;
  std::optional<ICUCalendar> _calendar;
}

+ (instancetype)timeZoneWithName:(NSString *)name {
  return [[self alloc] initWithName:name];
}

- (instancetype)init {
  return [self initWithName:@"GMT"];
}

- (instancetype)initWithName:(NSString *)name {
  if (!name.length || !(self = [super init]))
    return nil;
  _fixedMinutes = parseOffset(StringView(name));
  if (_fixedMinutes ? labs(*_fixedMinutes) > 18 * 60 : !isInDatabase(name))
    return nil;
  _name = _fixedMinutes ? nameOfOffset(*_fixedMinutes) : [name copy];
  return self;
}

+ (instancetype)timeZoneWithAbbreviation:(NSString *)abbreviation {
  if (parseOffset(StringView(abbreviation)))
    return [self timeZoneWithName:abbreviation];
  return [self timeZoneWithName:self.abbreviationDictionary[abbreviation]];
}

+ (instancetype)timeZoneForSecondsFromGMT:(NSInteger)seconds {
  return [self timeZoneWithName:nameOfOffset(lround(seconds / 60.0))];
}

#pragma mark The process's zones

+ (NSTimeZone *)systemTimeZone {
  @synchronized([NSTimeZone class]) {
    if (!systemZone)
      systemZone = findSystemZone();
    return systemZone;
  }
}

+ (void)resetSystemTimeZone {
  NSTimeZone *previous;
  @synchronized([NSTimeZone class]) {
    previous = systemZone;
    systemZone = nil;
  }
  if (previous && ![previous isEqual:self.systemTimeZone])
    [NSNotificationCenter.defaultCenter
        postNotificationName:NSSystemTimeZoneDidChangeNotification
                      object:previous];
}

+ (NSTimeZone *)defaultTimeZone {
  @synchronized([NSTimeZone class]) {
    return chosenZone ?: self.systemTimeZone;
  }
}

+ (void)setDefaultTimeZone:(NSTimeZone *)zone {
  @synchronized([NSTimeZone class]) {
    chosenZone = [zone _current];
  }
}

+ (NSTimeZone *)localTimeZone {
  static NSTimeZone *const local = [__NSLocalTimeZone new];
  return local;
}

+ (NSDictionary<NSString *, NSString *> *)abbreviationDictionary {
  @synchronized([NSTimeZone class]) {
    if (!chosenAbbreviations)
      chosenAbbreviations = standardAbbreviations();
    return chosenAbbreviations;
  }
}

+ (void)setAbbreviationDictionary:(NSDictionary *)abbreviations {
  @synchronized([NSTimeZone class]) {
    chosenAbbreviations = [abbreviations copy];
  }
}

+ (NSArray<NSString *> *)knownTimeZoneNames {
  UErrorCode status = U_ZERO_ERROR;
  NSArray *places = takeStrings(ICU(ucal_openTimeZoneIDEnumeration)(
      UCAL_ZONE_TYPE_CANONICAL_LOCATION, nullptr, nullptr, &status));
  return [[places arrayByAddingObject:@"GMT"]
      sortedArrayUsingSelector:@selector(compare:)];
}

+ (NSString *)timeZoneDataVersion {
  UErrorCode status = U_ZERO_ERROR;
  return @(ICU(ucal_getTZDataVersion)(&status));
}

#pragma mark Offsets

- (NSTimeZone *)_current {
  return self;
}

- (NSString *)name {
  return [self _current]->_name;
}

/// Use it only within @synchronized on the zone.
static ICUCalendar &calendarAt(NSTimeZone *zone, NSDate *date) {
  if (!zone->_calendar)
    zone->_calendar.emplace("", zone);
  return zone->_calendar->moveTo(date);
}

- (NSInteger)secondsFromGMTForDate:(NSDate *)date {
  NSTimeZone *zone = [self _current];
  if (zone->_fixedMinutes)
    return *zone->_fixedMinutes * 60;
  @synchronized(zone) {
    ICUCalendar &calendar = calendarAt(zone, date);
    return (calendar.get(UCAL_ZONE_OFFSET) + calendar.get(UCAL_DST_OFFSET)) /
           1000;
  }
}

- (NSTimeInterval)daylightSavingTimeOffsetForDate:(NSDate *)date {
  NSTimeZone *zone = [self _current];
  @synchronized(zone) {
    return zone->_fixedMinutes
               ? 0
               : calendarAt(zone, date).get(UCAL_DST_OFFSET) / 1000.0;
  }
}

- (BOOL)isDaylightSavingTimeForDate:(NSDate *)date {
  return [self daylightSavingTimeOffsetForDate:date] != 0;
}

- (NSDate *)nextDaylightSavingTimeTransitionAfterDate:(NSDate *)date {
  NSTimeZone *zone = [self _current];
  @synchronized(zone) {
    UErrorCode status = U_ZERO_ERROR;
    UDate next;
    bool found = ICU(ucal_getTimeZoneTransitionDate)(
        calendarAt(zone, date).handle(), UCAL_TZ_TRANSITION_NEXT, &next,
        &status);
    return found ? dateAt(timeOfICUDate(next)) : nil;
  }
}

- (NSInteger)secondsFromGMT {
  return [self secondsFromGMTForDate:NSDate.now];
}

- (BOOL)isDaylightSavingTime {
  return [self isDaylightSavingTimeForDate:NSDate.now];
}

- (NSTimeInterval)daylightSavingTimeOffset {
  return [self daylightSavingTimeOffsetForDate:NSDate.now];
}

- (NSDate *)nextDaylightSavingTimeTransition {
  return [self nextDaylightSavingTimeTransitionAfterDate:NSDate.now];
}

#pragma mark Names

- (NSString *)abbreviationForDate:(NSDate *)date {
  return formatZone(self, @"z", NSLocale.currentLocale, date);
}

- (NSString *)abbreviation {
  return [self abbreviationForDate:NSDate.now];
}

- (NSString *)localizedName:(NSTimeZoneNameStyle)style
                     locale:(NSLocale *)locale {
  static constexpr UCalendarDisplayNameType Types[] = {
      UCAL_STANDARD, UCAL_SHORT_STANDARD, UCAL_DST, UCAL_SHORT_DST};
  locale = locale ?: NSLocale.systemLocale;
  if (NSUInteger(style) >= std::size(Types))
    return formatZone(self,
                      style == NSTimeZoneNameStyleGeneric ? @"vvvv" : @"v",
                      locale, NSDate.now);
  ICUCalendar calendar("", self);
  return icuString([&](UChar *out, int32_t room, UErrorCode *status) {
    return ICU(ucal_getTimeZoneDisplayName)(calendar.handle(), Types[style],
                                            localeName(locale).c_str(), out,
                                            room, status);
  });
}

- (NSString *)description {
  return
      [NSString stringWithFormat:@"%@ (%@) offset %ld%s", self.name,
                                 self.abbreviation, self.secondsFromGMT,
                                 self.daylightSavingTime ? " (Daylight)" : ""];
}

#pragma mark As a value

- (id)copyWithZone:(NSZone *)zone {
  return self;
}

- (BOOL)isEqualToTimeZone:(NSTimeZone *)other {
  return [self.name isEqual:other.name];
}

- (BOOL)isEqual:(id)other {
  return [other isKindOfClass:[NSTimeZone class]] &&
         [self isEqualToTimeZone:other];
}

- (NSUInteger)hash {
  return self.name.hash;
}

+ (BOOL)supportsSecureCoding {
  return YES;
}

- (void)encodeWithCoder:(NSCoder *)coder {
  [coder encodeObject:self.name forKey:@"NS.name"];
}

- (instancetype)initWithCoder:(NSCoder *)coder {
  NSString *name = decodeChecked(coder, [NSString class], @"NS.name");
  return [self initWithName:name]
             ?: failDecoding(coder, @"the time zone %@ is unknown", name);
}

@end

@implementation __NSLocalTimeZone

- (NSTimeZone *)_current {
  return NSTimeZone.defaultTimeZone;
}

- (Class)classForCoder {
  return [NSTimeZone class];
}

- (NSString *)description {
  return [NSString stringWithFormat:@"Local Time Zone (%@)", [self _current]];
}

@end
