// NSCoding for errors, exceptions, notifications, patterns and sort
// descriptors.

#import "Archiving/BuiltinCoding.h"
#import "Support/Raise.h"
#import <Foundation/Foundation.h>

using namespace foundation;

/// A user's information may hold what the caller allows, and what ours holds.
static NSDictionary *decodeUserInfo(NSCoder *coder, NSString *key) {
  NSSet *usual = [NSSet
      setWithObjects:[NSDictionary class], [NSArray class], [NSSet class],
                     [NSString class], [NSValue class], [NSData class],
                     [NSDate class], [NSNull class], [NSURL class],
                     [NSUUID class], [NSError class], nil];
  id userInfo = [coder
      decodeObjectOfClasses:[usual
                                setByAddingObjectsFromSet:coder.allowedClasses
                                                              ?: usual]
                     forKey:key];
  if (userInfo && ![userInfo isKindOfClass:[NSDictionary class]])
    return failDecoding(coder, @"The value for key '%@' is not a dictionary.",
                        key);
  return userInfo;
}

static NSString *decodeString(NSCoder *coder, NSString *key) {
  return decodeChecked(coder, [NSString class], key);
}

@implementation NSError (NSCoding)

+ (BOOL)supportsSecureCoding {
  return YES;
}

- (void)encodeWithCoder:(NSCoder *)coder {
  [coder encodeObject:self.domain forKey:@"NSDomain"];
  [coder encodeInteger:self.code forKey:@"NSCode"];
  [coder encodeObject:self.userInfo.count ? self.userInfo : nil
               forKey:@"NSUserInfo"];
}

- (instancetype)initWithCoder:(NSCoder *)coder {
  NSString *domain = decodeString(coder, @"NSDomain");
  if (!domain)
    return failDecoding(coder, @"An error has no domain.");
  return [self initWithDomain:domain
                         code:[coder decodeIntegerForKey:@"NSCode"]
                     userInfo:decodeUserInfo(coder, @"NSUserInfo")];
}

@end

@implementation NSException (NSCoding)

+ (BOOL)supportsSecureCoding {
  return YES;
}

- (void)encodeWithCoder:(NSCoder *)coder {
  [coder encodeObject:self.name forKey:@"NS.name"];
  [coder encodeObject:self.reason forKey:@"NS.reason"];
  [coder encodeObject:self.userInfo forKey:@"NS.userinfo"];
}

- (instancetype)initWithCoder:(NSCoder *)coder {
  return [self initWithName:decodeString(coder, @"NS.name")
                     reason:decodeString(coder, @"NS.reason")
                   userInfo:decodeUserInfo(coder, @"NS.userinfo")];
}

@end

@implementation NSNotification (NSCoding)

- (void)encodeWithCoder:(NSCoder *)coder {
  [coder encodeObject:self.name forKey:@"NS.name"];
  [coder encodeObject:self.object forKey:@"NS.object"];
  [coder encodeObject:self.userInfo forKey:@"NS.userinfo"];
}

- (instancetype)initWithCoder:(NSCoder *)coder {
  return [self initWithName:decodeString(coder, @"NS.name")
                     object:[coder decodeObjectForKey:@"NS.object"]
                   userInfo:decodeUserInfo(coder, @"NS.userinfo")];
}

@end

@implementation NSRegularExpression (NSCoding)

+ (BOOL)supportsSecureCoding {
  return YES;
}

- (void)encodeWithCoder:(NSCoder *)coder {
  [coder encodeObject:self.pattern forKey:@"NSPattern"];
  [coder encodeInt64:self.options forKey:@"NSOptions"];
}

- (instancetype)initWithCoder:(NSCoder *)coder {
  NSString *pattern = decodeString(coder, @"NSPattern");
  NSUInteger options = [coder decodeInt64ForKey:@"NSOptions"];
  self = pattern && spend(coder, pattern.length)
             ? [self initWithPattern:pattern options:options error:nullptr]
             : nil;
  return self ?: failDecoding(coder, @"A regular expression is damaged.");
}

@end

// The names that Apple's archives give to a match, by its number of groups.
// clang-format off
#define MATCH_CLASS(Size)                                                      \
  @interface NS##Size##RegularExpressionCheckingResult : NSTextCheckingResult  \
  @end                                                                         \
  @implementation NS##Size##RegularExpressionCheckingResult                    \
  @end
MATCH_CLASS(Simple)
MATCH_CLASS(Extended)
MATCH_CLASS(Complex)
// clang-format on

@implementation NSTextCheckingResult (NSCoding)

SECURE_CODING_AS(NSComplexRegularExpressionCheckingResult)

- (void)encodeWithCoder:(NSCoder *)coder {
  NSMutableArray *ranges = [NSMutableArray array];
  for (NSUInteger i = 0; i < self.numberOfRanges; i++)
    [ranges addObject:[NSValue valueWithRange:[self rangeAtIndex:i]]];
  [coder encodeInteger:self.range.location forKey:@"NSRangeLocation"];
  [coder encodeInteger:self.range.length forKey:@"NSRangeLength"];
  [coder encodeObject:self.regularExpression forKey:@"NSRegularExpression"];
  [coder encodeObject:ranges forKey:@"NSRangeArray"];
}

- (instancetype)initWithCoder:(NSCoder *)coder {
  NSArray *values = [coder decodeArrayOfObjectsOfClass:[NSValue class]
                                                forKey:@"NSRangeArray"];
  std::vector<NSRange> ranges;
  for (NSValue *value in values)
    if ([value isKindOfClass:[NSValue class]] &&
        strcmp(value.objCType, @encode(NSRange)) == 0)
      ranges.push_back(value.rangeValue);
  if (ranges.empty() || ranges.size() != values.count ||
      !spend(coder, ranges.size() * sizeof(NSRange)))
    return failDecoding(coder, @"A match is damaged.");
  return [NSTextCheckingResult
      regularExpressionCheckingResultWithRanges:ranges.data()
                                          count:ranges.size()
                              regularExpression:decodeChecked(
                                                    coder,
                                                    [NSRegularExpression class],
                                                    @"NSRegularExpression")];
}

@end

/// A descriptor's key and selector call methods, so one that was decoded
/// securely compares nothing until the program has looked at it.
@interface _NSUntrustedSortDescriptor : NSSortDescriptor
@property BOOL allowsEvaluation;
@end

@implementation _NSUntrustedSortDescriptor

- (Class)classForCoder {
  return [NSSortDescriptor class];
}

- (void)allowEvaluation {
  self.allowsEvaluation = YES;
}

- (id)reversedSortDescriptor {
  Class cls = self.allowsEvaluation ? [NSSortDescriptor class]
                                    : [_NSUntrustedSortDescriptor class];
  return [[cls alloc] initWithKey:self.key
                        ascending:!self.ascending
                         selector:self.selector];
}

- (NSComparisonResult)compareObject:(id)first toObject:(id)second {
  if (!self.allowsEvaluation)
    raiseInMethod(NSInternalInconsistencyException, self, _cmd,
                  @"a decoded sort descriptor needs -allowEvaluation");
  return [super compareObject:first toObject:second];
}

@end

@implementation NSSortDescriptor (NSCoding)

+ (BOOL)supportsSecureCoding {
  return YES;
}

- (void)allowEvaluation {
}

- (void)encodeWithCoder:(NSCoder *)coder {
  if (!self.selector)
    raiseInMethod(NSInvalidArgumentException, self, _cmd,
                  @"a comparator block cannot be archived");
  [coder encodeObject:self.key forKey:@"NSKey"];
  [coder encodeBool:self.ascending forKey:@"NSAscending"];
  [coder encodeObject:NSStringFromSelector(self.selector) forKey:@"NSSelector"];
}

- (instancetype)initWithCoder:(NSCoder *)coder {
  if (coder.requiresSecureCoding && [self class] == [NSSortDescriptor class])
    self = [_NSUntrustedSortDescriptor alloc];
  return
      [self initWithKey:decodeString(coder, @"NSKey")
              ascending:[coder decodeBoolForKey:@"NSAscending"]
               selector:NSSelectorFromString(decodeString(coder, @"NSSelector")
                                                 ?: @"compare:")];
}

@end
