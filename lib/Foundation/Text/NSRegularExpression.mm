#import "String/StringView.h"
#import "Support/Raise.h"
#import "Text/Patterns.h"
#include "Unicode/Regex.h"
#import <Foundation/FoundationErrors.h>
#import <Foundation/NSArray.h>
#import <Foundation/NSDictionary.h>
#include <vector>

using namespace foundation;

typedef void (^MatchHandler)(NSTextCheckingResult *, NSMatchingFlags, BOOL *);

/// A matching option: the block leaves the string alone.
static constexpr NSMatchingOptions BlockIsOurs = 1UL << 63;

/// For the methods that collect matches, and have nobody to report to.
static NSMatchingOptions collecting(NSMatchingOptions options) {
  return (options & ~(NSMatchingReportProgress | NSMatchingReportCompletion)) |
         BlockIsOurs;
}

static Regex::Options patternOptions(NSRegularExpressionOptions options) {
  return {.ignoreCase = bool(options & NSRegularExpressionCaseInsensitive),
          .allowComments =
              bool(options & NSRegularExpressionAllowCommentsAndWhitespace),
          .literal = bool(options & NSRegularExpressionIgnoreMetacharacters),
          .dotMatchesNewline =
              bool(options & NSRegularExpressionDotMatchesLineSeparators),
          .anchorsMatchLines =
              bool(options & NSRegularExpressionAnchorsMatchLines),
          .unixLines = bool(options & NSRegularExpressionUseUnixLineSeparators),
          .unicodeWords =
              bool(options & NSRegularExpressionUseUnicodeWordBoundaries)};
}

static RegexMatcher::Options matchOptions(NSMatchingOptions options) {
  return {.anchored = bool(options & NSMatchingAnchored),
          .transparentBounds = bool(options & NSMatchingWithTransparentBounds),
          .anchoringBounds = !(options & NSMatchingWithoutAnchoringBounds)};
}

static NSMatchingFlags flagsOf(const RegexMatcher &matcher) {
  return (matcher.hitEnd() ? NSMatchingHitEnd : 0) |
         (matcher.requiredEnd() ? NSMatchingRequiredEnd : 0) |
         (matcher.failed() ? NSMatchingInternalError : 0);
}

namespace {
/// The caller's block, and whether it has asked to stop.
struct Observer {
  __unsafe_unretained MatchHandler block;
  BOOL stop = NO;

  static bool reportProgress(void *context) {
    auto *observer = static_cast<Observer *>(context);
    observer->block(nil, NSMatchingProgress, &observer->stop);
    return !observer->stop;
  }
};
} // namespace

NSString *foundation::escapeWithBackslashes(NSString *string,
                                            std::u16string_view special) {
  std::u16string escaped;
  for (char16_t unit : StringView(string)) {
    if (special.find(unit) != special.npos)
      escaped += '\\';
    escaped += unit;
  }
  return newString(escaped);
}

@implementation NSRegularExpression {
  Regex _regex;
}

+ (NSRegularExpression *)
    regularExpressionWithPattern:(NSString *)pattern
                         options:(NSRegularExpressionOptions)options
                           error:(NSError **)error {
  return [[self alloc] initWithPattern:pattern options:options error:error];
}

- (instancetype)init {
  return [self initWithPattern:@"(?:)" options:0 error:nullptr];
}

- (instancetype)initWithPattern:(NSString *)pattern
                        options:(NSRegularExpressionOptions)options
                          error:(NSError **)error {
  requireArgument(self, _cmd, pattern, "pattern");
  if (!(self = [super init]))
    return nil;
  _pattern = [pattern copy];
  _options = options;
  const char *fault =
      _regex.compile(StringView(pattern), patternOptions(options));
  if (!fault)
    return self;
  if (error)
    *error = [NSError
        errorWithDomain:NSCocoaErrorDomain
                   code:NSFormattingError
               userInfo:@{
                 NSLocalizedDescriptionKey : [NSString
                     stringWithFormat:@"The value “%@” is invalid.", pattern],
                 NSDebugDescriptionErrorKey : @(fault),
                 @"NSInvalidValue" : _pattern,
               }];
  return nil;
}

+ (NSString *)escapedPatternForString:(NSString *)string {
  return escapeWithBackslashes(string, u"*?+[(){}^$|\\./");
}

- (id)copyWithZone:(NSZone *)zone {
  return self;
}

- (BOOL)isEqual:(id)object {
  NSRegularExpression *other = object;
  return [other isKindOfClass:[NSRegularExpression class]] &&
         self.options == other.options &&
         [self.pattern isEqualToString:other.pattern];
}

- (NSUInteger)hash {
  return self.pattern.hash;
}

- (NSString *)description {
  return [NSString stringWithFormat:@"%@ %@ 0x%lx", [super description],
                                    self.pattern, self.options];
}

- (NSUInteger)numberOfCaptureGroups {
  return _regex.groupCount();
}

- (NSUInteger)_numberOfGroupNamed:(NSString *)name {
  return _regex.groupNamed(StringView(name)).value_or(NSNotFound);
}

- (void)enumerateMatchesInString:(NSString *)string
                         options:(NSMatchingOptions)options
                           range:(NSRange)range
                      usingBlock:(NS_NOESCAPE MatchHandler)block {
  requireArgument(self, _cmd, string, "string");
  // A copy, since the block may change a mutable string.
  StringView text(
      options & BlockIsOurs ? string : static_cast<NSString *>([string copy]));
  requireRange(self, _cmd, range, text.size());

  Observer observer = {block};
  RegexMatcher matcher(_regex, text, spanOf(range), matchOptions(options));
  if (options & NSMatchingReportProgress)
    matcher.reportProgress(Observer::reportProgress, &observer);
  std::vector<NSRange> ranges(_regex.groupCount() + 1);
  while (!observer.stop && matcher.next()) {
    for (size_t number = 0; number < ranges.size(); number++) {
      std::optional<Span> group = matcher.group(number);
      ranges[number] = group ? rangeOf(*group) : NSMakeRange(NSNotFound, 0);
    }
    block([NSTextCheckingResult
              regularExpressionCheckingResultWithRanges:ranges.data()
                                                  count:ranges.size()
                                      regularExpression:self],
          flagsOf(matcher), &observer.stop);
  }
  if (!observer.stop && (options & NSMatchingReportCompletion))
    block(nil, flagsOf(matcher) | NSMatchingCompleted, &observer.stop);
  else if (matcher.failed())
    raiseInMethod(
        NSGenericException, self, _cmd,
        @"matching the pattern %@ needs more than %d MiB for backtracking",
        _pattern, RegexMatcher::BacktrackingLimit >> 20);
}

- (NSArray<NSTextCheckingResult *> *)matchesInString:(NSString *)string
                                             options:(NSMatchingOptions)options
                                               range:(NSRange)range {
  NSMutableArray *matches = [NSMutableArray array];
  [self enumerateMatchesInString:string
                         options:collecting(options)
                           range:range
                      usingBlock:^(NSTextCheckingResult *match, NSMatchingFlags,
                                   BOOL *) {
                        [matches addObject:match];
                      }];
  return matches;
}

- (NSUInteger)numberOfMatchesInString:(NSString *)string
                              options:(NSMatchingOptions)options
                                range:(NSRange)range {
  return [self matchesInString:string options:options range:range].count;
}

- (NSTextCheckingResult *)firstMatchInString:(NSString *)string
                                     options:(NSMatchingOptions)options
                                       range:(NSRange)range {
  __block NSTextCheckingResult *first;
  [self enumerateMatchesInString:string
                         options:collecting(options)
                           range:range
                      usingBlock:^(NSTextCheckingResult *match, NSMatchingFlags,
                                   BOOL *stop) {
                        first = match;
                        *stop = YES;
                      }];
  return first;
}

- (NSRange)rangeOfFirstMatchInString:(NSString *)string
                             options:(NSMatchingOptions)options
                               range:(NSRange)range {
  NSTextCheckingResult *match = [self firstMatchInString:string
                                                 options:options
                                                   range:range];
  return match ? match.range : NSMakeRange(NSNotFound, 0);
}

@end
