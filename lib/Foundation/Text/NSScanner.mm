#import "String/LocaleName.h"
#include "String/NumberText.h"
#import "String/StringView.h"
#import "Support/Raise.h"
#import <Foundation/NSCharacterSet.h>
#import <Foundation/NSScanner.h>
#include <optional>

using namespace foundation;

/// How many units at the start of `text` are in the set, or are not.
static size_t runLength(std::u16string_view text, NSCharacterSet *set,
                        bool members) {
  size_t length = 0;
  for (size_t next = 0;
       next < text.size() &&
       bool([set longCharacterIsMember:nextCodePoint(text, next)]) == members;)
    length = next;
  return length;
}

@implementation NSScanner {
  std::optional<StringView> _text;
}

+ (instancetype)scannerWithString:(NSString *)string {
  return [[self alloc] initWithString:string];
}

+ (id)localizedScannerWithString:(NSString *)string {
  NSScanner *scanner = [self scannerWithString:string];
  scanner.locale = NSLocale.currentLocale;
  return scanner;
}

- (instancetype)init {
  return [self initWithString:@""];
}

- (instancetype)initWithString:(NSString *)string {
  if ((self = [super init])) {
    _string = newString(StringView(string));
    _text.emplace(_string);
    _charactersToBeSkipped = NSCharacterSet.whitespaceAndNewlineCharacterSet;
  }
  return self;
}

- (id)copyWithZone:(NSZone *)zone {
  NSScanner *copy = [[[self class] alloc] initWithString:_string];
  copy.scanLocation = _scanLocation;
  copy.charactersToBeSkipped = _charactersToBeSkipped;
  copy.caseSensitive = _caseSensitive;
  copy.locale = _locale;
  return copy;
}

- (void)setScanLocation:(NSUInteger)location {
  requireRange(self, _cmd, NSMakeRange(location, 0), _string.length);
  _scanLocation = location;
}

/// The text that follows the characters to be skipped. It lives in `_text`.
static std::u16string_view unscanned(NSScanner *scanner) {
  std::u16string_view rest = scanner->_text->substr(scanner->_scanLocation);
  return rest.substr(runLength(rest, scanner->_charactersToBeSkipped, true));
}

/// Moves past the first `length` units of `rest`, if there are any.
static BOOL advance(NSScanner *scanner, std::u16string_view rest,
                    size_t length) {
  if (length)
    scanner->_scanLocation = scanner->_string.length - rest.size() + length;
  return length != 0;
}

template <class Value>
static BOOL takeValue(NSScanner *scanner, std::u16string_view rest,
                      size_t length, Value value, Value *result) {
  if (length && result)
    *result = value;
  return advance(scanner, rest, length);
}

static BOOL takeText(NSScanner *scanner, std::u16string_view rest,
                     size_t length, NSString **result) {
  if (length && result)
    *result = newString(rest.substr(0, length));
  return advance(scanner, rest, length);
}

static NSRange find(NSScanner *scanner, std::u16string_view rest,
                    NSString *wanted, NSStringCompareOptions options) {
  NSUInteger start = scanner->_string.length - rest.size();
  NSRange found = [scanner->_string
      rangeOfString:wanted
            options:options |
                    (scanner->_caseSensitive ? 0 : NSCaseInsensitiveSearch)range
                   :NSMakeRange(start, rest.size())];
  return found.length ? NSMakeRange(found.location - start, found.length)
                      : NSMakeRange(rest.size(), 0);
}

- (BOOL)isAtEnd {
  return unscanned(self).empty();
}

#pragma mark Numbers, which saturate

template <class Integer>
static BOOL scanSigned(NSScanner *scanner, Integer least, Integer greatest,
                       Integer *result) {
  std::u16string_view rest = unscanned(scanner);
  IntegerText number = parseDecimal(rest);
  return takeValue(scanner, rest, number.length,
                   Integer(number.clamped(least, greatest)), result);
}

template <class Integer>
static BOOL scanUnsigned(NSScanner *scanner,
                         IntegerText parse(std::u16string_view),
                         Integer *result) {
  std::u16string_view rest = unscanned(scanner);
  IntegerText number = parse(rest);
  Integer greatest = ~Integer(0);
  Integer value = number.magnitude < greatest ? number.magnitude : greatest;
  return !number.negative &&
         takeValue(scanner, rest, number.length, value, result);
}

template <class Real> static BOOL scanReal(NSScanner *scanner, Real *result) {
  std::u16string_view rest = unscanned(scanner);
  RealText number =
      parseReal(rest, StringView(decimalSeparator(scanner.locale))[0]);
  return takeValue(scanner, rest, number.length, Real(number.value), result);
}

- (BOOL)scanInt:(int *)result {
  return scanSigned(self, INT_MIN, INT_MAX, result);
}

- (BOOL)scanInteger:(NSInteger *)result {
  return scanSigned(self, NSIntegerMin, NSIntegerMax, result);
}

- (BOOL)scanLongLong:(long long *)result {
  return scanSigned(self, LLONG_MIN, LLONG_MAX, result);
}

- (BOOL)scanUnsignedLongLong:(unsigned long long *)result {
  return scanUnsigned(self, parseDecimal, result);
}

- (BOOL)scanHexInt:(unsigned *)result {
  return scanUnsigned(self, parseHexadecimal, result);
}

- (BOOL)scanHexLongLong:(unsigned long long *)result {
  return scanUnsigned(self, parseHexadecimal, result);
}

- (BOOL)scanFloat:(float *)result {
  return scanReal(self, result);
}

- (BOOL)scanDouble:(double *)result {
  return scanReal(self, result);
}

- (BOOL)scanHexFloat:(float *)result {
  double value;
  BOOL found = [self scanHexDouble:&value];
  if (found && result)
    *result = static_cast<float>(value);
  return found;
}

- (BOOL)scanHexDouble:(double *)result {
  std::u16string_view rest = unscanned(self);
  RealText number = parseHexadecimalReal(rest);
  return takeValue(self, rest, number.length, number.value, result);
}

#pragma mark Text

- (BOOL)scanString:(NSString *)string intoString:(NSString **)result {
  std::u16string_view rest = unscanned(self);
  return takeText(self, rest, find(self, rest, string, NSAnchoredSearch).length,
                  result);
}

- (BOOL)scanUpToString:(NSString *)string intoString:(NSString **)result {
  std::u16string_view rest = unscanned(self);
  return takeText(self, rest, find(self, rest, string, 0).location, result);
}

- (BOOL)scanCharactersFromSet:(NSCharacterSet *)set
                   intoString:(NSString **)result {
  std::u16string_view rest = unscanned(self);
  return takeText(self, rest, runLength(rest, set, true), result);
}

- (BOOL)scanUpToCharactersFromSet:(NSCharacterSet *)set
                       intoString:(NSString **)result {
  std::u16string_view rest = unscanned(self);
  return takeText(self, rest, runLength(rest, set, false), result);
}

@end
