// Searching, and the splitting, trimming and replacing that rest on it.

#import "String/LocaleName.h"
#import "String/Options.h"
#import "String/StringView.h"
#import "Support/Raise.h"
#include "Unicode/Search.h"
#import <Foundation/NSArray.h>
#import <Foundation/NSCharacterSet.h>
#import <Foundation/NSRegularExpression.h>
#include <vector>

using namespace foundation;

static constexpr NSRange Nowhere = {NSNotFound, 0};

static NSRange wholeRange(NSString *string) {
  return NSMakeRange(0, string.length);
}

static std::optional<Span> find(const Search &search, std::u16string_view text,
                                NSStringCompareOptions options) {
  if (options & NSAnchoredSearch)
    return options & NSBackwardsSearch ? search.suffix(text)
                                       : search.prefix(text);
  return options & NSBackwardsSearch ? search.last(text) : search.first(text);
}

/// The matches that do not overlap, from left to right.
static std::vector<Span> findAll(std::u16string_view text, NSString *target,
                                 NSStringCompareOptions options) {
  Search search(StringView(target), foldingFor(options));
  bool backwards = options & NSBackwardsSearch;
  std::vector<Span> matches;
  Span rest = {0, text.size()};
  while (auto found = find(search, slice(text, rest), options)) {
    Span match = {rest.begin + found->begin, rest.begin + found->end};
    matches.push_back(match);
    if (options & NSAnchoredSearch)
      break;
    rest =
        backwards ? Span{rest.begin, match.begin} : Span{match.end, rest.end};
  }
  return backwards ? std::vector<Span>(matches.rbegin(), matches.rend())
                   : matches;
}

/// Gives nil, which matches nothing, for a malformed pattern.
static NSRegularExpression *expressionFor(NSString *pattern,
                                          NSStringCompareOptions options) {
  return [NSRegularExpression
      regularExpressionWithPattern:pattern
                           options:options & NSCaseInsensitiveSearch
                                       ? NSRegularExpressionCaseInsensitive
                                       : 0
                             error:nullptr];
}

static NSMatchingOptions matchingOptionsFor(NSStringCompareOptions options) {
  return options & NSAnchoredSearch ? NSMatchingAnchored : 0;
}

@implementation NSString (NSStringSearching)

- (BOOL)containsString:(NSString *)string {
  return [self rangeOfString:string].location != NSNotFound;
}

- (BOOL)localizedCaseInsensitiveContainsString:(NSString *)string {
  return [self rangeOfString:string
                     options:NSCaseInsensitiveSearch
                       range:wholeRange(self)
                      locale:NSLocale.currentLocale]
             .location != NSNotFound;
}

- (BOOL)localizedStandardContainsString:(NSString *)string {
  return [self localizedStandardRangeOfString:string].location != NSNotFound;
}

- (NSRange)localizedStandardRangeOfString:(NSString *)string {
  return
      [self rangeOfString:string
                  options:NSCaseInsensitiveSearch | NSDiacriticInsensitiveSearch
                    range:wholeRange(self)
                   locale:NSLocale.currentLocale];
}

- (NSRange)rangeOfString:(NSString *)string {
  return [self rangeOfString:string options:0];
}

- (NSRange)rangeOfString:(NSString *)string
                 options:(NSStringCompareOptions)options {
  return [self rangeOfString:string options:options range:wholeRange(self)];
}

- (NSRange)rangeOfString:(NSString *)string
                 options:(NSStringCompareOptions)options
                   range:(NSRange)range {
  requireArgument(self, _cmd, string, "string");
  StringView text(self, range, _cmd);
  if (options & NSRegularExpressionSearch) {
    NSTextCheckingResult *match = [expressionFor(string, options)
        firstMatchInString:self
                   options:matchingOptionsFor(options)
                     range:range];
    return match ? match.range : Nowhere;
  }
  auto match =
      find(Search(StringView(string), foldingFor(options)), text, options);
  return match ? rangeOf(*match, range.location) : Nowhere;
}

- (NSRange)rangeOfString:(NSString *)string
                 options:(NSStringCompareOptions)options
                   range:(NSRange)range
                  locale:(id)locale {
  if (!string || !(options & NSCaseInsensitiveSearch) ||
      options & NSRegularExpressionSearch || !hasDotlessI(locale))
    return [self rangeOfString:string options:options range:range];
  NSRange found = [lowerDottedAndDotlessI([self substringWithRange:range])
      rangeOfString:lowerDottedAndDotlessI(string)
            options:options];
  return found.length
             ? NSMakeRange(range.location + found.location, found.length)
             : found;
}

- (NSRange)rangeOfCharacterFromSet:(NSCharacterSet *)set {
  return [self rangeOfCharacterFromSet:set options:0];
}

- (NSRange)rangeOfCharacterFromSet:(NSCharacterSet *)set
                           options:(NSStringCompareOptions)options {
  return [self rangeOfCharacterFromSet:set
                               options:options
                                 range:wholeRange(self)];
}

- (NSRange)rangeOfCharacterFromSet:(NSCharacterSet *)set
                           options:(NSStringCompareOptions)options
                             range:(NSRange)range {
  requireArgument(self, _cmd, set, "character set");
  StringView text(self, range, _cmd);
  bool backwards = options & NSBackwardsSearch;
  size_t index = backwards ? text.size() : 0,
         last = backwards ? 0 : text.size();
  while (index != last) {
    size_t from = index;
    char32_t c =
        backwards ? previousCodePoint(text, index) : nextCodePoint(text, index);
    if ([set longCharacterIsMember:c])
      return rangeOf(backwards ? Span{index, from} : Span{from, index},
                     range.location);
    if (options & NSAnchoredSearch)
      break;
  }
  return Nowhere;
}

static NSArray<NSString *> *piecesBetween(std::u16string_view text,
                                          const std::vector<Span> &separators) {
  NSMutableArray *pieces =
      [NSMutableArray arrayWithCapacity:separators.size() + 1];
  size_t begin = 0;
  for (Span separator : separators) {
    [pieces addObject:newString(slice(text, {begin, separator.begin}))];
    begin = separator.end;
  }
  [pieces addObject:newString(text.substr(begin))];
  return pieces;
}

- (NSArray<NSString *> *)componentsSeparatedByString:(NSString *)separator {
  requireArgument(self, _cmd, separator, "separator");
  StringView text(self);
  return piecesBetween(text, findAll(text, separator, 0));
}

- (NSArray<NSString *> *)componentsSeparatedByCharactersInSet:
    (NSCharacterSet *)set {
  requireArgument(self, _cmd, set, "character set");
  StringView text(self);
  std::vector<Span> separators;
  for (size_t begin = 0, end = 0; begin < text.size(); begin = end)
    if ([set longCharacterIsMember:nextCodePoint(text, end)])
      separators.push_back({begin, end});
  return piecesBetween(text, separators);
}

- (NSString *)stringByTrimmingCharactersInSet:(NSCharacterSet *)set {
  requireArgument(self, _cmd, set, "character set");
  StringView text(self);
  Span kept = {0, text.size()};
  for (size_t next = 0; next < kept.end &&
                        [set longCharacterIsMember:nextCodePoint(text, next)];)
    kept.begin = next;
  for (size_t next = kept.end;
       next > kept.begin &&
       [set longCharacterIsMember:previousCodePoint(text, next)];)
    kept.end = next;
  return newString(slice(text, kept));
}

- (NSString *)stringByReplacingOccurrencesOfString:(NSString *)target
                                        withString:(NSString *)replacement {
  return [self stringByReplacingOccurrencesOfString:target
                                         withString:replacement
                                            options:0
                                              range:wholeRange(self)];
}

- (NSString *)stringByReplacingOccurrencesOfString:(NSString *)target
                                        withString:(NSString *)replacement
                                           options:
                                               (NSStringCompareOptions)options
                                             range:(NSRange)range {
  NSMutableString *result = [self mutableCopy];
  [result replaceOccurrencesOfString:target
                          withString:replacement
                             options:options
                               range:range];
  return [result copy];
}

@end

@implementation NSMutableString (NSStringSearching)

- (NSUInteger)replaceOccurrencesOfString:(NSString *)target
                              withString:(NSString *)replacement
                                 options:(NSStringCompareOptions)options
                                   range:(NSRange)range {
  requireArgument(self, _cmd, target, "target");
  requireArgument(self, _cmd, replacement, "replacement");
  StringView text(self, range, _cmd), inserted(replacement);
  if (options & NSRegularExpressionSearch)
    return [expressionFor(target, options)
        replaceMatchesInString:self
                       options:matchingOptionsFor(options)
                         range:range
                  withTemplate:replacement];

  std::vector<Span> matches = findAll(text, target, options);
  if (matches.empty())
    return 0;
  std::u16string result;
  size_t begin = 0;
  for (Span match : matches) {
    result.append(slice(text, {begin, match.begin})).append(inserted);
    begin = match.end;
  }
  [self replaceCharactersInRange:NSMakeRange(range.location, begin)
                      withString:newString(result)];
  return matches.size();
}

@end
