#import "Predicate/Operators.h"
#include "Predicate/Lexer.h"
#import "Predicate/Tree.h"
#import "String/StringView.h"
#include "Unicode/Regex.h"
#import <Foundation/NSLocale.h>
#import <objc/message.h>

using namespace foundation;

static bool isString(id value) {
  return [value isKindOfClass:[NSString class]];
}

__attribute__((noreturn)) static void refuse(NSPredicateOperator *operation,
                                             id left, id right) {
  raiseWithReason(
      NSInvalidArgumentException,
      [NSString stringWithFormat:@"Can't use %@ with %@ (%@) and %@ (%@)",
                                 operation.symbol, left, [left class], right,
                                 [right class]]);
}

@interface NSPredicateOperator ()
/// For values that are neither NSNull nor under a modifier.
- (BOOL)test:(id)left against:(id)right;
@end

static NSStringCompareOptions stringOptions(NSPredicateOperator *operation) {
  NSComparisonPredicateOptions options = operation->_options;
  if (options & NSNormalizedPredicateOption)
    return NSLiteralSearch;
  return (options & NSCaseInsensitivePredicateOption ? NSCaseInsensitiveSearch
                                                     : 0) |
         (options & NSDiacriticInsensitivePredicateOption
              ? NSDiacriticInsensitiveSearch
              : 0);
}

static NSComparisonResult compareStrings(NSPredicateOperator *operation,
                                         NSString *left, NSString *right) {
  // The option `l` has no public name.
  constexpr NSComparisonPredicateOptions LocaleSensitive = 8;
  return [left
      compare:right
      options:stringOptions(operation)
        range:NSMakeRange(0, left.length)
       locale:operation->_options & LocaleSensitive ? NSLocale.currentLocale
                                                    : nil];
}

static bool areEqual(NSPredicateOperator *operation, id left, id right) {
  if (operation->_options && isString(left) && isString(right))
    return compareStrings(operation, left, right) == NSOrderedSame;
  return left == right || (right && [left isEqual:right]);
}

static NSComparisonResult order(NSPredicateOperator *operation, id left,
                                id right) {
  if (isString(left) != isString(right) ||
      [left isKindOfClass:[NSNumber class]] !=
          [right isKindOfClass:[NSNumber class]])
    refuse(operation, left, right);
  return isString(left) ? compareStrings(operation, left, right)
                        : [static_cast<NSNumber *>(left) compare:right];
}

@interface NSEqualityPredicateOperator : NSPredicateOperator
@end

@implementation NSEqualityPredicateOperator
- (BOOL)test:(id)left against:(id)right {
  return areEqual(self, left, right) ==
         (_type == NSEqualToPredicateOperatorType);
}
@end

@interface NSComparisonPredicateOperator : NSPredicateOperator
@end

@implementation NSComparisonPredicateOperator
- (BOOL)test:(id)left against:(id)right {
  if (!left != !right)
    return NO;
  NSComparisonResult result = left ? order(self, left, right) : NSOrderedSame;
  switch (_type) {
  case NSLessThanPredicateOperatorType:
    return result < 0;
  case NSLessThanOrEqualToPredicateOperatorType:
    return result <= 0;
  case NSGreaterThanPredicateOperatorType:
    return result > 0;
  default:
    return result >= 0;
  }
}
@end

@interface NSBetweenPredicateOperator : NSPredicateOperator
@end

@implementation NSBetweenPredicateOperator
- (BOOL)test:(id)left against:(id)right {
  if (![right isKindOfClass:[NSArray class]] || [right count] != 2)
    refuse(self, left, right);
  // A format's `%@` may be an array of expressions.
  auto bound = [&](NSUInteger index) -> id {
    id value = right[index];
    return nilForNull([value isKindOfClass:[NSExpression class]]
                          ? [value expressionValueWithObject:nil context:nil]
                          : value);
  };
  id low = bound(0), high = bound(1);
  return left && low && high && order(self, left, low) >= 0 &&
         order(self, left, high) <= 0;
}
@end

@interface NSSubstringPredicateOperator : NSPredicateOperator
@end

@implementation NSSubstringPredicateOperator
- (BOOL)test:(id)left against:(id)right {
  if (!left || !right)
    return NO;
  if (!isString(left) || !isString(right))
    refuse(self, left, right);
  NSStringCompareOptions place =
      NSAnchoredSearch |
      (_type == NSEndsWithPredicateOperatorType ? NSBackwardsSearch : 0);
  return
      [left rangeOfString:right options:stringOptions(self) | place].length !=
      0;
}
@end

@interface NSInPredicateOperator : NSPredicateOperator
@end

@implementation NSInPredicateOperator
- (BOOL)test:(id)left against:(id)right {
  bool isIn = _type == NSInPredicateOperatorType;
  id whole = isIn ? right : left, part = isIn ? left : right;
  if (!whole || (!part && isString(whole)))
    return NO;
  if (isString(whole) && isString(part))
    return [whole rangeOfString:part options:stringOptions(self)].length != 0;
  if ([whole isKindOfClass:[NSDictionary class]])
    whole = [whole allValues];
  if (!isCollection(whole))
    refuse(self, left, right);
  if (!_options)
    return [whole containsObject:part ?: [NSNull null]];
  for (id element in whole)
    if (areEqual(self, part, nilForNull(element)))
      return YES;
  return NO;
}
@end

/// With `*` for any text, `?` for one character, and `\` to quote. After a
/// mismatch only the latest `*` need take more.
static bool matchesWildcards(std::u16string_view text,
                             std::u16string_view pattern) {
  size_t t = 0, p = 0, afterStar = pattern.npos, starEnd = 0;
  while (t < text.size()) {
    if (p < pattern.size() && pattern[p] == '*') {
      afterStar = ++p;
      starEnd = t;
      continue;
    }
    if (p < pattern.size()) {
      bool isAny = pattern[p] == '?';
      p += pattern[p] == '\\' && p + 1 < pattern.size();
      if (nextCodePoint(pattern, p) == nextCodePoint(text, t) || isAny)
        continue;
    }
    if (afterStar == pattern.npos)
      return false;
    nextCodePoint(text, starEnd);
    t = starEnd;
    p = afterStar;
  }
  return pattern.find_first_not_of('*', p) == pattern.npos;
}

static NSString *folded(NSString *string, NSStringCompareOptions options) {
  return options & ~NSLiteralSearch
             ? [string stringByFoldingWithOptions:options locale:nil]
             : string;
}

@interface NSLikePredicateOperator : NSPredicateOperator
@end

@implementation NSLikePredicateOperator
- (BOOL)test:(id)left against:(id)right {
  if (!left || !right)
    return NO;
  if (!isString(left) || !isString(right))
    refuse(self, left, right);
  NSStringCompareOptions options = stringOptions(self);
  return matchesWildcards(StringView(folded(left, options)),
                          StringView(folded(right, options)));
}
@end

@interface _NSCompiledPattern : NSObject {
@public
  NSString *_source;
  Regex _regex;
}
@end

@implementation _NSCompiledPattern
@end

@interface NSMatchingPredicateOperator : NSPredicateOperator
@property _NSCompiledPattern *latestPattern;
@end

@implementation NSMatchingPredicateOperator

- (_NSCompiledPattern *)compile:(NSString *)source {
  _NSCompiledPattern *pattern = self.latestPattern;
  if (pattern && [pattern->_source isEqualToString:source])
    return pattern;
  NSStringCompareOptions options = stringOptions(self);
  pattern = [_NSCompiledPattern new];
  pattern->_source = [source copy];
  if (const char *fault = pattern->_regex.compile(
          StringView(folded(source, options & NSDiacriticInsensitiveSearch)),
          {.ignoreCase = bool(options & NSCaseInsensitiveSearch),
           .dotMatchesNewline = true,
           .anchorsMatchLines = true}))
    raiseWithReason(
        NSInternalInconsistencyException,
        [NSString stringWithFormat:@"Can't do regex matching, reason: Can't "
                                   @"open pattern %s (pattern %@)",
                                   fault, source]);
  return self.latestPattern = pattern;
}

- (BOOL)test:(id)left against:(id)right {
  if (!left || !right)
    return NO;
  if (!isString(left) || !isString(right))
    refuse(self, left, right);
  NS_VALID_UNTIL_END_OF_SCOPE _NSCompiledPattern *pattern =
      [self compile:right];
  StringView text(
      folded(left, stringOptions(self) & NSDiacriticInsensitiveSearch));
  RegexMatcher matcher(pattern->_regex, text, {0, text.size()}, {});
  bool matches = matcher.matchesWhole();
  if (matcher.failed())
    raiseWithReason(
        NSInternalInconsistencyException,
        [NSString stringWithFormat:@"Can't do regex matching, reason: the "
                                   @"pattern %@ backtracks too much",
                                   right]);
  return matches;
}

@end

@interface NSCustomPredicateOperator : NSPredicateOperator
@end

@implementation NSCustomPredicateOperator

- (BOOL)test:(id)left against:(id)right {
  return reinterpret_cast<BOOL (*)(id, SEL, id)>(objc_msgSend)(left, _selector,
                                                               right) != NO;
}

- (NSString *)symbol {
  return NSStringFromSelector(_selector);
}

@end

static Class classForType(NSPredicateOperatorType type) {
  switch (type) {
  case NSLessThanPredicateOperatorType:
  case NSLessThanOrEqualToPredicateOperatorType:
  case NSGreaterThanPredicateOperatorType:
  case NSGreaterThanOrEqualToPredicateOperatorType:
    return [NSComparisonPredicateOperator class];
  case NSEqualToPredicateOperatorType:
  case NSNotEqualToPredicateOperatorType:
    return [NSEqualityPredicateOperator class];
  case NSMatchesPredicateOperatorType:
    return [NSMatchingPredicateOperator class];
  case NSLikePredicateOperatorType:
    return [NSLikePredicateOperator class];
  case NSBeginsWithPredicateOperatorType:
  case NSEndsWithPredicateOperatorType:
    return [NSSubstringPredicateOperator class];
  case NSInPredicateOperatorType:
  case NSContainsPredicateOperatorType:
    return [NSInPredicateOperator class];
  case NSBetweenPredicateOperatorType:
    return [NSBetweenPredicateOperator class];
  case NSCustomSelectorPredicateOperatorType:
    return [NSCustomPredicateOperator class];
  }
  return Nil;
}

@implementation NSPredicateOperator

+ (NSPredicateOperator *)operatorWithType:(NSPredicateOperatorType)type
                                 modifier:
                                     (NSComparisonPredicateModifier)modifier
                                  options:(NSComparisonPredicateOptions)options
                                 selector:(SEL)selector {
  NSPredicateOperator *operation = [classForType(type) new];
  if (!operation || modifier > NSAnyPredicateModifier ||
      !selector == (type == NSCustomSelectorPredicateOperatorType))
    raiseWithReason(
        NSInvalidArgumentException,
        [NSString stringWithFormat:
                      @"Unknown predicate operator %lu with modifier %lu",
                      (NSUInteger)type, (NSUInteger)modifier]);
  operation->_type = type;
  operation->_modifier = modifier;
  operation->_options = options;
  operation->_selector = selector;
  return operation;
}

- (BOOL)test:(id)left against:(id)right {
  raiseAbstractMethod(self, _cmd);
}

- (BOOL)holdsBetween:(id)left right:(id)right {
  left = nilForNull(left);
  right = nilForNull(right);
  if (_modifier == NSDirectPredicateModifier)
    return [self test:left against:right];
  if (left && !isCollection(left))
    raiseWithReason(NSInvalidArgumentException,
                    @"The left hand side for an ALL or ANY operator must be "
                    @"either an NSArray or an NSSet.");
  bool isAny = _modifier == NSAnyPredicateModifier;
  for (id element in left)
    if (bool([self test:nilForNull(element) against:right]) == isAny)
      return isAny;
  return !isAny;
}

- (NSString *)symbol {
  std::u16string text;
  for (const Comparison &comparison : Comparisons)
    if (comparison.type == _type)
      text = comparison.spelling;
  if (_options) {
    text += '[';
    for (size_t bit = 0; bit < OptionLetters.size(); bit++)
      if (_options >> bit & 1)
        text += OptionLetters[bit];
    text += ']';
  }
  return newString(text);
}

- (BOOL)isEqual:(id)object {
  NSPredicateOperator *other = object;
  return other.class == self.class && other->_type == _type &&
         other->_modifier == _modifier && other->_options == _options &&
         other->_selector == _selector;
}

- (NSUInteger)hash {
  return _type;
}

@end
