// The abstract attributed string, in terms of its two primitives.

#import "AttributedString/ConcreteAttributedStrings.h"
#import "Base/Coding.h"
#import "Base/Varints.h"
#import "Support/Raise.h"
#import <Foundation/NSArray.h>
#import <Foundation/NSDate.h>
#import <Foundation/NSSet.h>

using namespace foundation;

/// One attribute, or with no name the dictionary of them all.
static id valueAt(NSAttributedString *string, NSString *name, NSUInteger index,
                  NSRange *range) {
  NSDictionary *attributes = [string attributesAtIndex:index
                                        effectiveRange:range];
  return name ? attributes[name] : attributes;
}

static id longestValueAt(NSAttributedString *string, NSString *name,
                         NSUInteger index, NSRange *range, NSRange limit) {
  NSRange run, next;
  id value = valueAt(string, name, index, &run);
  if (!range)
    return value;
  auto continuesAt = [&](NSUInteger neighbour) {
    id other = valueAt(string, name, neighbour, &next);
    return other == value || [other isEqual:value];
  };
  while (run.location > limit.location && continuesAt(run.location - 1))
    run = NSUnionRange(run, next);
  while (NSMaxRange(run) < NSMaxRange(limit) && continuesAt(NSMaxRange(run)))
    run = NSUnionRange(run, next);
  *range = NSIntersectionRange(run, limit);
  return value;
}

static void enumerateRuns(NSAttributedString *string, NSString *name,
                          NSRange rest,
                          NSAttributedStringEnumerationOptions options,
                          void(NS_NOESCAPE ^ block)(id, NSRange, BOOL *)) {
  bool reverse = options & NSAttributedStringEnumerationReverse;
  bool longest = !(
      options & NSAttributedStringEnumerationLongestEffectiveRangeNotRequired);
  for (BOOL stop = NO; rest.length && !stop;) {
    NSUInteger index = reverse ? NSMaxRange(rest) - 1 : rest.location;
    NSRange run;
    id value = longest ? longestValueAt(string, name, index, &run, rest)
                       : valueAt(string, name, index, &run);
    run = NSIntersectionRange(run, rest);
    // The block may change the length of the run, but not of what follows it.
    NSUInteger following = string.length - NSMaxRange(run);
    block(value, run, &stop);
    rest.length -= run.length;
    if (!reverse)
      rest.location = string.length - following;
  }
}

@implementation NSAttributedString

+ (instancetype)allocWithZone:(NSZone *)zone {
  if (self == [NSAttributedString class])
    return [NSConcreteAttributedString allocWithZone:zone];
  return [super allocWithZone:zone];
}

- (NSString *)string {
  raiseAbstractMethod(self, _cmd);
}

- (NSDictionary *)attributesAtIndex:(NSUInteger)index
                     effectiveRange:(NSRangePointer)range {
  raiseAbstractMethod(self, _cmd);
}

- (instancetype)initWithString:(NSString *)string {
  return [self initWithString:string attributes:nil];
}

- (instancetype)initWithString:(NSString *)string
                    attributes:(NSDictionary *)attributes {
  raiseAbstractMethod(self, _cmd);
}

- (instancetype)initWithAttributedString:(NSAttributedString *)other {
  raiseAbstractMethod(self, _cmd);
}

- (id)copyWithZone:(NSZone *)zone {
  return [[NSAttributedString alloc] initWithAttributedString:self];
}

- (id)mutableCopyWithZone:(NSZone *)zone {
  return [[NSMutableAttributedString alloc] initWithAttributedString:self];
}

- (NSUInteger)length {
  return self.string.length;
}

- (id)attribute:(NSAttributedStringKey)name
           atIndex:(NSUInteger)index
    effectiveRange:(NSRangePointer)range {
  return [self attributesAtIndex:index effectiveRange:range][name];
}

- (id)attribute:(NSAttributedStringKey)name
                  atIndex:(NSUInteger)index
    longestEffectiveRange:(NSRangePointer)range
                  inRange:(NSRange)limit {
  requireArgument(self, _cmd, name, "name");
  requireRange(self, _cmd, limit, self.length);
  return longestValueAt(self, name, index, range, limit);
}

- (NSDictionary *)attributesAtIndex:(NSUInteger)index
              longestEffectiveRange:(NSRangePointer)range
                            inRange:(NSRange)limit {
  requireRange(self, _cmd, limit, self.length);
  return longestValueAt(self, nil, index, range, limit);
}

- (void)enumerateAttributesInRange:(NSRange)range
                           options:(NSAttributedStringEnumerationOptions)options
                        usingBlock:
                            (void(NS_NOESCAPE ^)(
                                NSDictionary<NSAttributedStringKey, id> *,
                                NSRange, BOOL *))block {
  requireRange(self, _cmd, range, self.length);
  enumerateRuns(self, nil, range, options, block);
}

- (void)enumerateAttribute:(NSAttributedStringKey)name
                   inRange:(NSRange)range
                   options:(NSAttributedStringEnumerationOptions)options
                usingBlock:(void(NS_NOESCAPE ^)(id, NSRange, BOOL *))block {
  requireArgument(self, _cmd, name, "name");
  requireRange(self, _cmd, range, self.length);
  enumerateRuns(self, name, range, options, block);
}

- (NSAttributedString *)attributedSubstringFromRange:(NSRange)range {
  NSString *text = [self.string substringWithRange:range];
  NSMutableAttributedString *part =
      [[NSMutableAttributedString alloc] initWithString:text];
  enumerateRuns(self, nil, range, 0, ^(id attributes, NSRange run, BOOL *) {
    run.location -= range.location;
    [part setAttributes:attributes range:run];
  });
  return [part copy];
}

- (BOOL)isEqualToAttributedString:(NSAttributedString *)other {
  if (!other || ![self.string isEqualToString:other.string])
    return NO;
  for (NSUInteger index = 0, length = self.length; index < length;) {
    NSRange mine, theirs;
    if (![valueAt(self, nil, index, &mine)
            isEqual:valueAt(other, nil, index, &theirs)])
      return NO;
    index = MIN(NSMaxRange(mine), NSMaxRange(theirs));
  }
  return YES;
}

- (BOOL)isEqual:(id)other {
  return other == self || ([other isKindOfClass:[NSAttributedString class]] &&
                           [self isEqualToAttributedString:other]);
}

- (NSUInteger)hash {
  return self.string.hash;
}

- (NSString *)description {
  NSMutableString *text = [NSMutableString string];
  enumerateRuns(
      self, nil, {0, self.length}, 0, ^(id attributes, NSRange run, BOOL *) {
        [text appendFormat:@"%@%@", [self.string substringWithRange:run],
                           attributes];
      });
  return text;
}

#pragma mark Coding

+ (BOOL)supportsSecureCoding {
  return YES;
}

/// One run is stored as its dictionary. More are an array of dictionaries, and
/// for each run its length and the place of its dictionary.
- (void)encodeWithCoder:(NSCoder *)coder {
  NSMutableArray *dictionaries = [NSMutableArray array];
  NSMutableData *runs = [NSMutableData data];
  enumerateRuns(self, nil, {0, self.length}, 0,
                ^(id attributes, NSRange run, BOOL *) {
                  appendVarint(runs, run.length);
                  appendVarint(runs, dictionaries.count);
                  [dictionaries addObject:attributes];
                });
  [coder encodeObject:self.string forKey:@"NSString"];
  if (dictionaries.count > 1) {
    [coder encodeObject:dictionaries forKey:@"NSAttributes"];
    [coder encodeObject:runs forKey:@"NSAttributeInfo"];
  } else if (dictionaries.count) {
    [coder encodeObject:dictionaries[0] forKey:@"NSAttributes"];
  }
}

static NSAttributedString *decodeRuns(NSString *string, NSArray *dictionaries,
                                      NSData *runs) {
  std::vector<NSUInteger> numbers;
  if (![dictionaries isKindOfClass:[NSArray class]] ||
      !readVarints(runs, numbers) || numbers.size() % 2)
    return nil;
  NSMutableAttributedString *text =
      [[NSMutableAttributedString alloc] initWithString:string];
  NSUInteger start = 0;
  for (size_t i = 0; i < numbers.size(); i += 2) {
    NSUInteger length = numbers[i], place = numbers[i + 1];
    if (length > text.length - start || place >= dictionaries.count ||
        ![dictionaries[place] isKindOfClass:[NSDictionary class]])
      return nil;
    [text setAttributes:dictionaries[place] range:NSMakeRange(start, length)];
    start += length;
  }
  return text;
}

- (instancetype)initWithCoder:(NSCoder *)coder {
  NSString *string = decodeChecked(coder, [NSString class], @"NSString");
  NSData *runs = decodeChecked(coder, [NSData class], @"NSAttributeInfo");
  // An attribute is a property list, or of a class that the caller allows.
  NSMutableSet *classes = [NSMutableSet
      setWithObjects:[NSArray class], [NSDictionary class], [NSString class],
                     [NSValue class], [NSData class], [NSDate class], nil];
  [classes unionSet:coder.allowedClasses ?: [NSSet set]];
  id attributes = [coder decodeObjectOfClasses:classes forKey:@"NSAttributes"];
  if (string &&
      (!attributes || [attributes isKindOfClass:[NSDictionary class]]))
    return [self initWithString:string attributes:attributes];
  NSAttributedString *text =
      string ? decodeRuns(string, attributes, runs) : nil;
  return text ? [self initWithAttributedString:text]
              : failDecoding(coder, @"an attributed string has damaged runs");
}

@end
