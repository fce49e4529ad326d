#import "Data/DataView.h"
#import "String/StringView.h"
#import "Support/Raise.h"
#include "Unicode/CodePointSet.h"
#import <Foundation/NSCharacterSet.h>
#import <objc/runtime.h>

using namespace foundation;

@interface NSCharacterSet () {
@package
  CodePointSet _members;
}
@end

static id newSet(Class cls, const CodePointSet &members) NS_RETURNS_RETAINED {
  NSCharacterSet *set = [[cls alloc] init];
  set->_members = members;
  return set;
}

/// The user's subclass can only be asked about each code point in turn.
static CodePointSet membersOf(NSCharacterSet *set) {
  Class cls = object_getClass(set);
  if (cls == [NSCharacterSet class] || cls == [NSMutableCharacterSet class])
    return set->_members;
  CodePointSet members;
  for (char32_t c = 0; set && c < CodePointSet::Limit; c++)
    if ([set longCharacterIsMember:c])
      members.append(c);
  return members;
}

static CodePointSet membersInRange(id receiver, SEL selector, NSRange range) {
  requireRange(receiver, selector, range, CodePointSet::Limit);
  return CodePointSet(range.location, NSMaxRange(range));
}

// These common sets are spelt out, so that they do not load ICU.
#define SPACES                                                                 \
  u"\t "                                                                       \
  u"\u00A0\u1680\u2000\u2001\u2002\u2003\u2004\u2005\u2006\u2007\u2008\u2009"  \
  u"\u200A\u200B\u202F\u205F\u3000"
#define NEWLINES u"\n\v\f\r\x85\u2028\u2029"
#define URL_BASICS                                                             \
  u"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-._~!$&'()*" \
  u"+,="

#define PREDEFINED_SET(name, members)                                          \
  +(NSCharacterSet *)name##CharacterSet {                                      \
    static NSCharacterSet *const set =                                         \
        newSet([NSCharacterSet class], CodePointSet::members);                 \
    return self == [NSCharacterSet class] ? set : newSet(self, set->_members); \
  }

@implementation NSCharacterSet

// clang-format off
PREDEFINED_SET(whitespace, ofText(SPACES))
PREDEFINED_SET(newline, ofText(NEWLINES))
PREDEFINED_SET(whitespaceAndNewline, ofText(SPACES NEWLINES))
PREDEFINED_SET(control, ofPattern(u"[[:Cc:][:Cf:]]"))
PREDEFINED_SET(decimalDigit, ofPattern(u"[:Nd:]"))
PREDEFINED_SET(letter, ofPattern(u"[[:L:][:M:]]"))
PREDEFINED_SET(lowercaseLetter, ofPattern(u"[:Ll:]"))
PREDEFINED_SET(uppercaseLetter, ofPattern(u"[[:Lu:][:Lt:]]"))
PREDEFINED_SET(capitalizedLetter, ofPattern(u"[:Lt:]"))
PREDEFINED_SET(nonBase, ofPattern(u"[:M:]"))
PREDEFINED_SET(alphanumeric, ofPattern(u"[[:L:][:M:][:N:]]"))
PREDEFINED_SET(decomposable, ofPattern(u"[:dt=Canonical:]"))
PREDEFINED_SET(illegal, ofPattern(u"[:Cn:]"))
PREDEFINED_SET(punctuation, ofPattern(u"[:P:]"))
PREDEFINED_SET(symbol, ofPattern(u"[:S:]"))
PREDEFINED_SET(URLUserAllowed, ofText(URL_BASICS ";"))
PREDEFINED_SET(URLPasswordAllowed, ofText(URL_BASICS ";"))
PREDEFINED_SET(URLHostAllowed, ofText(URL_BASICS ";:[]"))
PREDEFINED_SET(URLPathAllowed, ofText(URL_BASICS ";:@/"))
PREDEFINED_SET(URLQueryAllowed, ofText(URL_BASICS ";:@/?"))
PREDEFINED_SET(URLFragmentAllowed, ofText(URL_BASICS ";:@/?"))
// clang-format on

+ (instancetype)characterSetWithRange:(NSRange)range {
  return newSet(self, membersInRange(self, _cmd, range));
}

+ (instancetype)characterSetWithCharactersInString:(NSString *)string {
  return newSet(self, CodePointSet::ofText(StringView(string)));
}

+ (instancetype)characterSetWithBitmapRepresentation:(NSData *)data {
  return newSet(self, CodePointSet::ofBitmap(bytesOf(data)));
}

+ (instancetype)characterSetWithContentsOfFile:(NSString *)path {
  NSData *data = [NSData dataWithContentsOfFile:path];
  return data ? [self characterSetWithBitmapRepresentation:data] : nil;
}

- (NSData *)bitmapRepresentation {
  return newData(membersOf(self).bitmap());
}

- (BOOL)characterIsMember:(unichar)character {
  return _members.contains(character);
}

- (BOOL)longCharacterIsMember:(UTF32Char)character {
  return character <= 0xFFFF ? [self characterIsMember:character]
                             : _members.contains(character);
}

- (BOOL)isSupersetOfSet:(NSCharacterSet *)other {
  return (membersOf(other) & ~membersOf(self)).empty();
}

- (BOOL)hasMemberInPlane:(uint8_t)plane {
  constexpr char32_t PlaneSize = CodePointSet::PlaneSize;
  char32_t begin = plane * PlaneSize;
  return begin < CodePointSet::Limit &&
         !(membersOf(self) & CodePointSet(begin, begin + PlaneSize)).empty();
}

- (NSCharacterSet *)invertedSet {
  return newSet([NSCharacterSet class], ~membersOf(self));
}

- (id)copyWithZone:(NSZone *)zone {
  return [self isMemberOfClass:[NSCharacterSet class]]
             ? self
             : newSet([NSCharacterSet class], membersOf(self));
}

- (id)mutableCopyWithZone:(NSZone *)zone {
  return newSet([NSMutableCharacterSet class], membersOf(self));
}

- (BOOL)isEqual:(id)other {
  return other == self || ([other isKindOfClass:[NSCharacterSet class]] &&
                           membersOf(self) == membersOf(other));
}

- (NSUInteger)hash {
  return membersOf(self).hash();
}

@end

@implementation NSMutableCharacterSet

- (void)addCharactersInRange:(NSRange)range {
  _members.setMembership(membersInRange(self, _cmd, range), true);
}

- (void)removeCharactersInRange:(NSRange)range {
  _members.setMembership(membersInRange(self, _cmd, range), false);
}

- (void)addCharactersInString:(NSString *)string {
  _members.setMembership(CodePointSet::ofText(StringView(string)), true);
}

- (void)removeCharactersInString:(NSString *)string {
  _members.setMembership(CodePointSet::ofText(StringView(string)), false);
}

- (void)formUnionWithCharacterSet:(NSCharacterSet *)other {
  _members = _members | membersOf(other);
}

- (void)formIntersectionWithCharacterSet:(NSCharacterSet *)other {
  _members = _members & membersOf(other);
}

- (void)invert {
  _members = ~_members;
}

@end
